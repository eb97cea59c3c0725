//! The three problems.

use std::fmt;

/// A contest problem that the judge knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    /// Black Vienna, from ICPC Mid-Central USA 2009.
    Vienna,
    /// Multi Communication, from the JOI Spring Training Camp 2024/25.
    Broadcast,
    /// Ducks, from TopCoder and the Baekjoon Online Judge.
    Ducks,
}

impl Problem {
    /// Every problem.
    pub const ALL: &[Self] = &[Self::Vienna, Self::Broadcast, Self::Ducks];

    /// `vienna`, `broadcast` or `ducks`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Vienna => "vienna",
            Self::Broadcast => "broadcast",
            Self::Ducks => "ducks",
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}
