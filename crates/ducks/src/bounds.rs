//! What is known of a count that may not be settled.

/// Where the fewest ducks lies. Both ends are proved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bounds {
    /// No smaller flock could have made the recording.
    pub at_least: u64,
    /// The smallest flock that was found to make it. With none, it may yet be impossible.
    pub at_most: Option<u64>,
}

impl Bounds {
    pub(crate) fn exactly(ducks: u64) -> Self {
        Self { at_least: ducks, at_most: Some(ducks) }
    }
}
