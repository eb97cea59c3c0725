//! What can be wrong with a game, and where.

use std::io;

use crate::letters::Letters;
use crate::player::Player;

/// What a word of the contest's input stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A game's number of turns, or the closing 0.
    Length,
    /// A player's hand.
    Hand(Player),
    /// The hidden cards.
    Gang,
    /// The player asked.
    Asked,
    /// The letters shown to them.
    Question,
    /// How many of those they hold.
    Answer,
    /// Nothing, since the closing 0 has come.
    End,
}

/// Why some letters, a game or its text make no sense.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Fault {
    /// A character that names no card.
    NotACard(char),
    /// One word names a card twice.
    Repeated(char),
    /// Two hands, or a hand and the gang, share cards.
    DealtTwice(char),
    /// A hand, gang or question of the wrong size.
    WrongSize {
        /// What the letters stand for.
        part: Part,
        /// How many cards that takes.
        size: usize,
        /// The letters given.
        letters: Letters,
    },
    /// An answer that the player's hand contradicts.
    FalseAnswer {
        /// Who answered.
        player: Player,
        /// Their cards.
        hand: Letters,
        /// The letters they were shown.
        question: Letters,
        /// What they said.
        answer: usize,
    },
    /// A word that does not belong where it stands.
    Unexpected {
        /// What belongs there.
        expected: Part,
        /// The word, cut short if it is long.
        found: String,
    },
    /// The input stops inside a game.
    CutShort {
        /// What should come next.
        expected: Part,
    },
    /// A game that claims more than [`MAX_TURNS`](crate::MAX_TURNS) turns.
    TooManyTurns,
    /// Nothing but white space.
    Empty,
}

/// Why a [`Reader`](super::Reader) stopped.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum ReadError {
    /// The text is not a game.
    Malformed {
        /// Counted from 1.
        line: u64,
        /// What is wrong there.
        fault: Fault,
    },
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}
