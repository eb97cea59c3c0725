//! How much is taken on, and the name for going past it.

pub(crate) const LONGEST_CALL: usize = 64;
pub(crate) const LONGEST_EXPLAINED: usize = 100_000;
/// The longest recording that is held for a search.
pub(crate) const LONGEST_SEARCHED: usize = 1_000_000;
/// Bounds a search's memory. Each way to have said a recording has a counter per place.
pub(crate) const MOST_AT_ONCE: usize = 400_000;
/// Bounds a search's time.
pub(crate) const MOST_WORK: usize = 500_000_000;
/// Bounds the memory of an explanation, which has to retrace its steps, to 200 MB.
pub(crate) const MOST_LINKS: usize = 50_000_000;

/// A limit that a recording is past. The alternative would be a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    /// The search for a call such as `banana` would take too much time or memory.
    #[error(
        "this call's repeated letters can be shared out in too many ways: the work limit is {} \
         counters at once and {} in all",
        MOST_AT_ONCE,
        MOST_WORK
    )]
    Work,
    /// That search is too large to retrace, though a count alone may be within reach.
    #[error(
        "this call's repeated letters can be shared out in too many ways to explain: the work \
         limit is {} partial ways",
        MOST_LINKS
    )]
    WorkToExplain,
    /// The recording is too long to search.
    #[error(
        "with a call that comes back to a letter, the limit is {} letters in a recording",
        LONGEST_SEARCHED
    )]
    TooLongToSearch,
    /// The recording is too long to explain.
    #[error("the limit for an explanation is {} letters", LONGEST_EXPLAINED)]
    TooLongToExplain,
}
