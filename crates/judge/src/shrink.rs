//! Makes a failing input as small as it can while it still fails in the same way.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use crate::obstacle::Obstacle;
use crate::plan::{Judge, Plan, Progress, share};
use crate::run::{Ending, Trial};
use crate::task::Task;

/// The smallest input that times out is on the very edge, and would pass as often as not. One
/// that needs this many times the limit fails again for whoever tries it.
const TIME_OUT_MARGIN: u32 = 2;

/// How a failure was made smaller.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shrinking {
    /// The input that failed first.
    pub original: String,
    /// How many more times the program was run.
    pub runs: u64,
    /// Whether it ran out of things to try, and not out of time.
    pub finished: bool,
}

pub(crate) fn shrink(
    task: &dyn Task,
    plan: Plan,
    first: Trial,
    judge: &mut Judge<'_>,
) -> Result<(Trial, Shrinking), Obstacle> {
    let mut shrinker = Shrinker {
        task,
        judge,
        start: Instant::now(),
        budget: plan.shrink_time,
        tried: HashSet::new(),
        hasher: RandomState::new(),
        record: Shrinking { original: first.input.clone(), runs: 0, finished: true },
    };
    let mut best = shrinker.simplify(first)?;
    // Every part of an input can pass while some other, smaller input fails.
    let probes = (shrinker.record.finished && !plan.shrink_time.is_zero())
        .then(|| task.probes(&best.input, plan.seed));
    for probe in probes.into_iter().flatten() {
        if let Some(trial) = shrinker.fails_like(&best, probe)? {
            let rival = shrinker.simplify(trial)?;
            if rival.input.len() < best.input.len() {
                best = rival;
            }
            break;
        }
    }
    Ok((best, shrinker.record))
}

struct Shrinker<'a, 'b> {
    task: &'a dyn Task,
    judge: &'a mut Judge<'b>,
    start: Instant,
    budget: Duration,
    /// Hashes, since the program's measured memory starts from our own.
    tried: HashSet<u64>,
    hasher: RandomState,
    record: Shrinking,
}

impl Shrinker<'_, '_> {
    /// Takes simpler inputs until none fails.
    fn simplify(&mut self, mut best: Trial) -> Result<Trial, Obstacle> {
        // After a success, go on from the same place: the bolder steps have only just failed.
        let mut resume = 0;
        loop {
            match self.first_simpler(&best, resume)? {
                Some((at, trial)) => (resume, best) = (at, trial),
                None if resume > 0 => resume = 0,
                None => return Ok(best),
            }
        }
    }

    fn first_simpler(
        &mut self,
        best: &Trial,
        from: usize,
    ) -> Result<Option<(usize, Trial)>, Obstacle> {
        for (at, input) in self.task.simpler(&best.input).enumerate().skip(from) {
            if let Some(trial) = self.fails_like(best, input)? {
                return Ok(Some((at, trial)));
            }
            if !self.record.finished {
                break;
            }
        }
        Ok(None)
    }

    fn fails_like(&mut self, model: &Trial, input: String) -> Result<Option<Trial>, Obstacle> {
        if !self.tried.insert(self.hasher.hash_one(&input)) {
            return Ok(None);
        }
        let spent = share(self.start, self.budget);
        if spent >= 1.0 {
            self.record.finished = false;
            return Ok(None);
        }
        if !self.task.admits(&input) {
            return Ok(None);
        }
        self.record.runs += 1;
        let patience = if model.run.ending == Ending::OutOfTime { TIME_OUT_MARGIN } else { 1 };
        let trial = (self.judge)(input, Progress { shrinking: true, spent, patience })?;
        Ok(Some(trial).filter(|trial| trial.ends_like(model)))
    }
}
