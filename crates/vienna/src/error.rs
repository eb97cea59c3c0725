//! What can be wrong with a game, and where.

use std::io;

use crate::letters::Letters;
use crate::player::Player;
use crate::sizes::MAX_TURNS;

/// Why some letters, a game or its text make no sense.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// A character that names no card.
    #[error("{0:?} is not a card: the cards are A to R")]
    NotACard(char),
    /// One word names a card twice.
    #[error("card {0} appears twice in one word")]
    Repeated(char),
    /// Two hands, or a hand and the gang, share cards.
    #[error("card {0} is dealt twice")]
    DealtTwice(char),
    /// A hand, gang or question of the wrong size.
    #[error("{what} has {size} cards, but `{letters}` has {}", letters.len())]
    WrongSize {
        /// What the letters stand for, in words.
        what: &'static str,
        /// How many cards that takes.
        size: usize,
        /// The letters given.
        letters: Letters,
    },
    /// An answer that the player's hand contradicts.
    #[error(
        "player {player} answers {answer} to {question}, but their hand {hand} holds {} of those",
        (*hand & *question).len()
    )]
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
    #[error("expected {expected}, found `{found}`")]
    Unexpected {
        /// What belongs there, in words.
        expected: &'static str,
        /// The word, cut short if it is long.
        found: String,
    },
    /// The input stops inside a game.
    #[error("the input ends inside a game: expected {expected}")]
    CutShort {
        /// What should come next, in words.
        expected: &'static str,
    },
    /// A game that claims more than [`MAX_TURNS`] turns.
    #[error("a game may have at most {MAX_TURNS} turns")]
    TooManyTurns,
    /// Nothing but white space.
    #[error("the input is empty: expected the number of turns of a game")]
    Empty,
}

/// Why a [`Reader`](super::Reader) stopped.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The text is not a game.
    #[error("line {line}: {fault}")]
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
