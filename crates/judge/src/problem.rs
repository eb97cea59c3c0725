//! The three problems.

use std::fmt;

use crate::kit::Kit;
use crate::{Limits, broadcast, ducks, vienna};

/// A contest problem that the judge knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
        self.kit().name()
    }

    /// The contest's time and memory limits, and 8 MB of output.
    pub fn limits(self) -> Limits {
        self.kit().limits()
    }

    pub(crate) fn kit(self) -> &'static dyn Kit {
        match self {
            Self::Vienna => &vienna::Vienna,
            Self::Broadcast => &broadcast::Broadcast,
            Self::Ducks => &ducks::Ducks,
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}
