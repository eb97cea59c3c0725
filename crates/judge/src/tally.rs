//! The points that a program can still earn, as its edge cases are run.

use crate::run::{Trial, Verdict};
use crate::task::Subtask;

/// Each subtask with its lowest share so far, once one of its cases has run.
pub(crate) struct Tally(Vec<(Subtask, Option<f64>)>);

impl Tally {
    pub(crate) fn new(subtasks: Vec<Subtask>) -> Self {
        let real = subtasks.into_iter().filter(|it| it.points > 0.0 && !it.cases.is_empty());
        Self(real.map(|subtask| (subtask, None)).collect())
    }

    /// Whether the case can still change the grade.
    pub(crate) fn turns_on(&self, at: usize) -> bool {
        let mut open = self.0.iter().filter(|(_, share)| *share != Some(0.0));
        open.any(|(subtask, _)| subtask.cases.contains(&at) || subtask.needs.contains(&at))
    }

    pub(crate) fn record(&mut self, at: usize, trial: &Trial) {
        let share = match (trial.verdict(), trial.ruling.score) {
            (Verdict::Accepted, Some(score)) => f64::from(score.points) / f64::from(score.out_of),
            (Verdict::Accepted, None) => 1.0,
            _ => 0.0,
        };
        let failed = trial.verdict() != Verdict::Accepted;
        for (subtask, lowest) in &mut self.0 {
            if subtask.cases.contains(&at) || failed && subtask.needs.contains(&at) {
                *lowest = Some(lowest.unwrap_or(share).min(share));
            }
        }
    }

    /// Out of 100, rounded down, so that only full marks are 100.
    pub(crate) fn earned(&self) -> Option<u32> {
        let total: f64 = self.0.iter().map(|(subtask, _)| subtask.points).sum();
        let won: f64 = self.0.iter().map(|(it, share)| it.points * share.unwrap_or(0.0)).sum();
        (total > 0.0).then(|| (100.0 * won / total + 1e-4).min(100.0) as u32)
    }
}
