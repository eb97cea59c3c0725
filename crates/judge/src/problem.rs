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

    /// What judges call it, other than by its title.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Vienna => &["vienna", "3915", "POJ 3915"],
            Self::Broadcast => &["broadcast", "34111", "BOJ 34111", "joisp2025_i"],
            Self::Ducks => &["ducks", "12933", "BOJ 12933", "Quacking"],
        }
    }

    /// An input and a right output that give nothing away.
    pub fn example(self) -> [&'static str; 2] {
        match self {
            Self::Vienna => [include_str!("vienna/package/samples/2.in"), "7\n?\n"],
            Self::Broadcast => ["4\n", include_str!("broadcast/package/samples/1.ans")],
            Self::Ducks => ["quqackuackquack\n", "2\n"],
        }
    }

    /// The source of an accepted program in C++, and of one in Python.
    pub fn solutions(self) -> [&'static str; 2] {
        match self {
            Self::Vienna => [
                include_str!("vienna/package/submissions/accepted/hand_pairs.cpp"),
                include_str!("vienna/package/submissions/accepted/hand_pairs.py"),
            ],
            Self::Broadcast => [
                include_str!("broadcast/package/submissions/accepted/ring.cpp"),
                include_str!("broadcast/package/submissions/accepted/ring.py"),
            ],
            Self::Ducks => [
                include_str!("ducks/package/submissions/accepted/counters.cpp"),
                include_str!("ducks/package/submissions/accepted/counters.py"),
            ],
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}
