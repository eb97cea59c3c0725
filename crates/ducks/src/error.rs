//! Why a call or a recording was refused.

use std::io;

use crate::bounds::Bounds;
use crate::limit::{LONGEST_CALL, Limit};

/// Why a word cannot be a call.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum CallError {
    /// It has no letters, or too many.
    #[error("a call has 1 to {} letters", LONGEST_CALL)]
    Length,
    /// It holds white space or a control character.
    #[error("a call is one word, with no white space or control characters")]
    NotOneWord,
}

/// A limit, and what was proved before it was met.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub(crate) limit: Limit,
    pub(crate) bounds: Option<Bounds>,
}

impl From<Limit> for Refusal {
    fn from(limit: Limit) -> Self {
        Self { limit, bounds: None }
    }
}

impl From<Refusal> for Limit {
    fn from(refusal: Refusal) -> Self {
        refusal.limit
    }
}

/// Why a stream of recordings stopped early.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// There is nothing in it but white space.
    #[error("line 1: the input is empty: expected a recording")]
    Empty,
    /// It holds bytes that are not UTF-8.
    #[error("line {line}: this is not UTF-8 text")]
    NotText {
        /// Where, from 1.
        line: u64,
    },
    /// A recording is past a limit.
    #[error("line {line}: {limit}{}", bounds.map_or(String::new(), |known| format!("; {known}")))]
    Refused {
        /// Where, from 1.
        line: u64,
        /// Which limit.
        limit: Limit,
        /// What a search proved before it stopped.
        bounds: Option<Bounds>,
    },
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}
