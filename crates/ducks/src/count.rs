//! The answer for a recording.

/// The answer for one recording.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Count {
    /// The fewest ducks, or `None` if no flock could have made the recording.
    pub ducks: Option<u64>,
    /// The first character that is not in the call. Any such makes the recording impossible.
    pub stranger: Option<Stranger>,
}

/// A character that is not in the call.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stranger {
    /// Its position in the recording, from 1.
    pub at: u64,
    /// The character.
    pub letter: char,
}
