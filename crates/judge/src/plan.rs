//! The budget of a stress test, and how much of it is spent.

use std::time::{Duration, Instant};

use crate::obstacle::Obstacle;
use crate::run::Trial;

/// How long to search and to shrink. The default is seed 0 and ten seconds for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The same seed gives the same cases in the same order.
    pub seed: u64,
    /// After this long no random case is started. The edge cases are run however long they take.
    pub search_time: Duration,
    /// No case of either kind is started after this many.
    pub cases: u64,
    /// After this long the smallest failure so far is reported.
    pub shrink_time: Duration,
    /// Whether to go on after a failure, with the subtasks that can still earn points.
    pub subtasks: bool,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            seed: 0,
            search_time: Duration::from_secs(10),
            cases: u64::MAX,
            shrink_time: Duration::from_secs(10),
            subtasks: false,
        }
    }
}

impl Plan {
    /// No random cases, so that everyone meets the same ones on any machine.
    pub fn grading(seed: u64, shrink_time: Duration) -> Self {
        Self { seed, search_time: Duration::ZERO, shrink_time, subtasks: true, ..Self::default() }
    }
}

/// Where a stress test stands as it starts a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// Whether a failure has been found.
    pub shrinking: bool,
    /// The share of this stage's budget that is spent, from 0 to 1.
    pub spent: f64,
    /// Allow this run so many times the time limit. It is 1 unless a time-out is being shrunk.
    pub patience: u32,
}

/// Runs the program on an input and judges the run.
pub(crate) type Judge<'a> = dyn FnMut(String, Progress) -> Result<Trial, Obstacle> + 'a;

/// How much of `budget` has gone since `start`, up to 1.
pub(crate) fn share(start: Instant, budget: Duration) -> f64 {
    start.elapsed().div_duration_f64(budget).min(1.0)
}
