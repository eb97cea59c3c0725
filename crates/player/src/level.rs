//! How hard the rivals or a puzzle are.

use std::fmt;
use std::str::FromStr;

use crate::error::Error;
use crate::strategy::Strategy;

/// How well the rivals play, or how long a puzzle's argument is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Rivals who keep a plain notepad.
    Easy,
    /// Rivals who deduce everything, and wait for proof.
    #[default]
    Medium,
    /// Rivals who follow all of this crate's advice.
    Hard,
}

impl Level {
    /// Easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// How rivals of this level play.
    pub fn strategy(self) -> Strategy {
        match self {
            Self::Easy => Strategy::Notepad,
            Self::Medium => Strategy::Reasoner,
            Self::Hard => Strategy::Expert,
        }
    }

    /// `easy`, `medium` or `hard`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let is_named = |level: &Self| level.name().eq_ignore_ascii_case(name.trim());
        Self::ALL.into_iter().find(is_named).ok_or(Error::NoSuchLevel)
    }
}
