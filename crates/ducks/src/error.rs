//! Why a call or a recording was refused.

use std::io;

use crate::bounds::Bounds;
use crate::limit::Limit;

/// Why a word cannot be a call.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum CallError {
    /// It has no letters, or too many.
    Length,
    /// It holds white space or a control character.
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
#[error("{self:?}")]
pub enum ReadError {
    /// There is nothing in it but white space.
    Empty,
    /// It holds bytes that are not UTF-8.
    NotText {
        /// Where, from 1.
        line: u64,
    },
    /// A recording is past a limit.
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
