//! Makes a failing input as small as it can while it still fails in the same way.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::Instant;

use crate::obstacle::Obstacle;
use crate::plan::{Judge, Plan, Progress, share};
use crate::run::{Ending, Trial};
use crate::task::{Inputs, Task};

/// The smallest input that times out is on the very edge, and would pass as often as not. One
/// that needs this many times the limit fails again for whoever tries it.
const TIME_OUT_MARGIN: u32 = 2;

/// How a failure was made smaller.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shrinking {
    /// The input that failed first.
    pub original: String,
    /// How many more inputs were tried.
    pub runs: u64,
    /// Whether it ran out of things to try, and not out of time.
    pub finished: bool,
}

struct Shrinker<'a, 'b> {
    task: &'a dyn Task,
    judge: &'a mut Judge<'b>,
    plan: Plan,
    start: Instant,
    /// Hashes, since the program's measured memory starts from our own.
    tried: HashSet<u64>,
    record: Shrinking,
}

/// Starts from `failed`, which is the run on `original` or on something smaller.
pub(crate) fn shrink(
    task: &dyn Task,
    plan: Plan,
    (original, failed): (String, Trial),
    judge: &mut Judge<'_>,
) -> Result<(Trial, Shrinking), Obstacle> {
    let (start, record) = (Instant::now(), Shrinking { original, runs: 0, finished: true });
    let mut shrinker = Shrinker { task, judge, plan, start, tried: HashSet::new(), record };
    let mut best = shrinker.simplify(failed)?;
    // Every part of an input can pass while some other, smaller input fails.
    if shrinker.record.finished
        && !plan.shrink_time.is_zero()
        && let Some((_, probe)) =
            shrinker.first_like(&best, task.probes(&best.input, plan.seed), 0)?
    {
        best = std::cmp::min_by_key(best, shrinker.simplify(probe)?, |trial| trial.input.len());
    }
    Ok((best, shrinker.record))
}

impl Shrinker<'_, '_> {
    /// Takes simpler inputs until none fails.
    fn simplify(&mut self, mut best: Trial) -> Result<Trial, Obstacle> {
        // After a success, go on from the same place: the bolder steps have only just failed.
        let mut resume = 0;
        loop {
            match self.first_like(&best, self.task.simpler(&best.input), resume)? {
                Some(found) => (resume, best) = found,
                None if resume > 0 => resume = 0,
                None => return Ok(best),
            }
        }
    }

    /// The first input, from that place on, that is new and fails as `model` does.
    fn first_like(
        &mut self,
        model: &Trial,
        inputs: Inputs<'_>,
        from: usize,
    ) -> Result<Option<(usize, Trial)>, Obstacle> {
        let patience = if model.run.ending == Ending::OutOfTime { TIME_OUT_MARGIN } else { 1 };
        for (at, input) in inputs.enumerate().skip(from) {
            let is_new = self.tried.insert(self.tried.hasher().hash_one(&input));
            let spent = share(self.start, self.plan.shrink_time);
            if is_new && spent >= 1.0 {
                self.record.finished = false;
                break;
            }
            if is_new && self.task.admits(&input) {
                self.record.runs += 1;
                let trial = (self.judge)(input, Progress { shrinking: true, spent, patience })?;
                if trial.ends_like(model) {
                    return Ok(Some((at, trial)));
                }
            }
        }
        Ok(None)
    }
}
