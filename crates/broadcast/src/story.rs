//! What one person does, sees and knows.

use std::fmt;
use std::ops::{Range, RangeInclusive};

/// What a board can hold. The parent starts with `T`, the rest with `F`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Letter {
    /// False.
    F,
    /// True.
    T,
}

impl From<bool> for Letter {
    fn from(truth: bool) -> Self {
        if truth { Self::T } else { Self::F }
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::F => "F",
            Self::T => "T",
        })
    }
}

/// What a person chooses in one turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    /// The letter they put on their own board.
    pub writes: Letter,
    /// Whose board they then read.
    pub reads: u64,
}

/// One person's turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Step {
    /// What they chose.
    pub action: Move,
    /// The letter on the board they read.
    pub sees: Letter,
}

/// The people who, for all that someone has seen, could be the parent.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Suspects(Vec<RangeInclusive<u64>>);

impl Suspects {
    /// Joins ascending ranges where they touch, and drops the empty ones.
    pub(crate) fn new(ranges: impl IntoIterator<Item = RangeInclusive<u64>>) -> Self {
        let mut joined: Vec<RangeInclusive<u64>> = Vec::new();
        for range in ranges.into_iter().filter(|range| !range.is_empty()) {
            match joined.last_mut() {
                Some(last) if last.end() + 1 == *range.start() => {
                    *last = *last.start()..=*range.end();
                }
                _ => joined.push(range),
            }
        }
        Self(joined)
    }

    /// Those who sit at these distances ahead of `person`, on a ring of `people`.
    pub(crate) fn on_ring(people: u64, person: u64, distances: Range<u64>) -> Self {
        let (first, last) = (person + distances.start, person + distances.end - 1);
        let wrapped = first.saturating_sub(people).max(1)..=last.saturating_sub(people);
        Self::new([wrapped, first..=last.min(people)])
    }

    /// How many there are: at least one.
    pub fn count(&self) -> u64 {
        let lengths = self.0.iter().map(|range| range.end() - range.start() + 1);
        lengths.sum()
    }

    /// Their numbers, as ascending ranges that do not touch.
    pub fn ranges(&self) -> &[RangeInclusive<u64>] {
        &self.0
    }

    /// The parent, once only one suspect is left.
    pub fn only(&self) -> Option<u64> {
        (self.count() == 1).then(|| *self.0[0].start())
    }
}

/// One person's part in one run.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Story {
    /// Their turns, in order.
    pub steps: Vec<Step>,
    /// Whom they suspect after 0, 1, 2, ... turns: one entry more than `steps`.
    pub suspects: Vec<Suspects>,
    /// For each step, the parents under whom the board read has `T` in that turn, if it ever has.
    pub meanings: Vec<Option<Suspects>>,
}
