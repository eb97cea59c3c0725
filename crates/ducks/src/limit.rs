//! How much is taken on, and the name for going past it.

/// The most letters in a call.
pub const LONGEST_CALL: usize = 64;
/// The longest recording that is explained.
pub const LONGEST_EXPLAINED: usize = 100_000;
/// The longest recording that is held for a search.
pub const LONGEST_SEARCHED: usize = 1_000_000;
/// Bounds a search's memory. Each way to have said a recording has a counter per place.
pub const MOST_AT_ONCE: usize = 400_000;
/// Bounds a search's time.
pub const MOST_WORK: usize = 500_000_000;
/// Bounds the memory of an explanation, which has to retrace its steps, to 200 MB.
pub const MOST_LINKS: usize = 50_000_000;

/// A limit that a recording is past. The alternative would be a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Limit {
    /// The search for a call such as `banana` would take too much time or memory.
    Work,
    /// That search is too large to retrace, though a count alone may be within reach.
    WorkToExplain,
    /// The recording is too long to search.
    TooLongToSearch,
    /// The recording is too long to explain.
    TooLongToExplain,
}
