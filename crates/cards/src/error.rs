//! Why a notebook that was read gives no answer.

use crate::engine::budget::TooHard;
use crate::engine::count::tally::MAX_SHAPES;
use crate::notebook::error::NotebookError;

/// Why a question about a notebook has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// No deal fits the notebook.
    #[error("no deal fits this notebook")]
    Impossible(Conflict),
    /// A line could well have been meant another way. [`Notebook::doubts`](crate::Notebook::doubts)
    /// lists them.
    #[error("a line of this notebook is doubtful")]
    Doubtful,
    /// The work limit ran out. Only large custom decks come near it.
    #[error("this position needs more work than the limit allows")]
    TooHard,
    /// The [`Watch`](crate::Watch) over this work was cancelled.
    #[error("cancelled")]
    Cancelled,
    /// More solutions remain than this limit, even with alike ones counted as one.
    #[error("over {0} different kinds of solution remain, which is the limit")]
    TooManySolutions(usize),
    /// A `reveal` line cannot be read.
    #[error(transparent)]
    Unreadable(#[from] NotebookError),
    /// The review cannot tell what these seats held.
    #[error("the review needs every hand")]
    HandsMissing(Vec<usize>),
    /// The review cannot tell the solution from the cards face down.
    #[error("the review needs the solution; add `reveal hidden: CARDS`")]
    SolutionMissing,
    /// Advice was asked for a spectator.
    #[error("advice is for a player: give `me:` and `hand:` in the header")]
    NoSeat,
    /// The offer leaves nothing to ask.
    #[error("no legal question fits what is on offer")]
    NoQuestion,
    /// These cards were on offer together, but the rules have no such question.
    #[error("no one question is about `{0}`; offer each question on its own")]
    IllegalQuestion(String),
    /// There are more questions than this limit.
    #[error("there are over {0} questions to rank; name a card that the question must include")]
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
