//! Why a notebook that was read gives no answer.

use crate::engine::budget::TooHard;
use crate::engine::count::tally::MAX_SHAPES;
use crate::notebook::error::NotebookError;
use crate::table::seat::Seat;

/// Why a question about a notebook has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Error {
    /// No deal fits the notebook.
    Impossible(Conflict),
    /// A line could well have been meant another way. [`Notebook::doubts`](crate::Notebook::doubts)
    /// lists them.
    Doubtful,
    /// The work limit ran out. Only large custom decks come near it.
    TooHard,
    /// The [`Watch`](crate::Watch) over this work was cancelled.
    Cancelled,
    /// More solutions remain than this limit, even with alike ones counted as one.
    TooManySolutions(usize),
    /// A `reveal` line cannot be read.
    Unreadable(#[from] NotebookError),
    /// The review cannot tell what these seats held.
    HandsMissing(Vec<Seat>),
    /// The review cannot tell the solution from the cards face down.
    SolutionMissing,
    /// Advice was asked for a spectator.
    NoSeat,
    /// The offer leaves nothing to ask.
    NoQuestion,
    /// The cards so named were on offer together, but the rules have no such question.
    IllegalQuestion(String),
    /// There are more questions than this limit.
    TooManyQuestions(usize),
}

/// Lines of a notebook that cannot all be right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// Lines that cannot all hold, none of them spare.
    pub lines: Vec<usize>,
    /// Every line whose removal alone makes the notebook possible.
    pub repairs: Vec<usize>,
}

impl From<TooHard> for Error {
    fn from(limit: TooHard) -> Self {
        match limit {
            TooHard::Work => Self::TooHard,
            TooHard::Cancelled => Self::Cancelled,
            TooHard::Solutions => Self::TooManySolutions(MAX_SHAPES),
        }
    }
}
