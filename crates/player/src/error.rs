//! Why the player has no answer.

use whodunit_cards::{Mistake, NotebookError};
use whodunit_game::Illegal;

/// Why there is no advice, or why a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Error {
    /// The notebook has no answer: it is impossible, say, or a spectator's.
    Notebook(#[from] whodunit_cards::Error),
    /// The table or the move is against the rules.
    Illegal(#[from] Illegal),
    /// The distances on this game's board are not known.
    NoBoard,
    /// This card was given as a place on the board.
    NotARoom(String),
    /// The dice cannot show so much: they show at most this.
    Roll(usize),
    /// A level has another name.
    NoSuchLevel,
    /// The notebook has no comment that gives a level and a seed.
    NotPractice,
    /// The comment on this line should give a level and a seed.
    BadLabel(usize),
    /// A practice game's header is not the one that its seed deals.
    OtherDeal,
    /// This line of a practice game cannot have happened in its deal.
    Misfit(usize),
    /// A name that was typed cannot be read.
    Name(NotebookError),
    /// A typed line is no pencil mark.
    BadMark,
    /// The pencil mark on this line of a file cannot be read.
    OnLine(usize, Box<Self>),
    /// A question was typed at the end of my turn.
    EndOrAccuse,
    /// What was typed is none of these cards, one of which I must show.
    ShowOneOf(Vec<String>),
    /// No position of the right length was found.
    NoPuzzle,
    /// A puzzle seats from so many players to so many.
    PuzzleSeats(usize, usize),
}

impl From<Mistake> for Error {
    fn from(mistake: Mistake) -> Self {
        Self::Illegal(mistake.into())
    }
}

impl From<NotebookError> for Error {
    fn from(error: NotebookError) -> Self {
        Self::Notebook(error.into())
    }
}
