//! Why a call or a recording was refused.

use std::io;

use crate::{call, explain, search};

/// Why a word cannot be a call.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CallError {
    /// It has no letters, or too many.
    #[error("a call has 1 to {} letters", call::LONGEST)]
    Length,
    /// It holds white space or a control character.
    #[error("a call is one word, with no white space or control characters")]
    NotOneWord,
}

/// A limit that a recording is past. The alternative would be a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// The search for a call such as `banana` would take too much time or memory.
    #[error(
        "this call's repeated letters can be shared out in too many ways: the work limit is {} \
         counters at once and {} in all",
        search::MOST_AT_ONCE,
        search::MOST_WORK
    )]
    Work,
    /// That search is too large to retrace, though a count alone may be within reach.
    #[error(
        "this call's repeated letters can be shared out in too many ways to explain: the work \
         limit is {} partial ways",
        search::MOST_LINKS
    )]
    WorkToExplain,
    /// The recording is too long to search.
    #[error(
        "with a call that comes back to a letter, the limit is {} letters in a recording",
        search::LONGEST
    )]
    TooLongToSearch,
    /// The recording is too long to explain.
    #[error("the limit for an explanation is {} letters", explain::LONGEST)]
    TooLongToExplain,
}

/// Why a stream of recordings stopped early.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There is nothing in it but white space.
    #[error("line 1: the input is empty: expected a recording")]
    Empty,
    /// It holds bytes that are not UTF-8.
    #[error("line {line}: this is not UTF-8 text")]
    #[non_exhaustive]
    NotText {
        /// Where, from 1.
        line: u64,
    },
    /// A recording is past a limit.
    #[error("line {line}: {limit}")]
    #[non_exhaustive]
    Refused {
        /// Where, from 1.
        line: u64,
        /// Which limit.
        limit: Limit,
    },
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}
