//! The reason for an answer, as data.

use crate::count::Count;

/// An answer with its reason.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Explanation {
    /// The recording, without the white space around it.
    pub letters: Vec<char>,
    /// Who says each letter, up to the first impossible one.
    pub voices: Vec<Voice>,
    /// What that shows.
    pub finding: Finding,
    /// The answer, as [`Call::count_lines`](crate::Call::count_lines) gives it.
    pub count: Count,
}

/// Who says one letter of a recording.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Voice {
    /// The duck, from 1, in order of first appearance.
    pub duck: usize,
    /// Which letter of the call it is, from 1.
    pub place: usize,
}

/// The reason for an answer. Positions in the recording count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finding {
    /// The recording is possible.
    Flock {
        /// The fewest ducks.
        ducks: usize,
        /// The first letter at which all of them are in a call.
        busiest: usize,
        /// Whether every way to share the letters out has that many calls open there. If not,
        /// the call comes back to a letter, and a search has ruled out any smaller flock.
        forced: bool,
    },
    /// No duck can say this letter, however those before it are shared out.
    Impossible {
        /// The first such letter. It may be outside the call.
        at: usize,
    },
    /// Every letter can be said, but some call is always left unfinished.
    Unfinished {
        /// The duck whose unfinished call starts first.
        duck: usize,
        /// Where that call starts.
        since: usize,
        /// How many of its letters are said.
        said: usize,
    },
}
