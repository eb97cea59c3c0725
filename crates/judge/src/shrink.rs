//! Makes a failing input as small as it can while it still fails in the same way.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::ops::Range;
use std::time::{Duration, Instant};

use rand::SeedableRng;

use crate::generate::Rng;
use crate::kit::Kit;
use crate::stress::{Judge, share};
use crate::{Plan, Progress, Trial};

/// How a failure was made smaller.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shrinking {
    /// The input that failed first.
    pub original: String,
    /// How many more times the program was run.
    pub runs: u64,
    /// Whether it ran out of things to try, and not out of time.
    pub finished: bool,
}

pub(crate) fn shrink(
    kit: &dyn Kit,
    plan: Plan,
    first: Trial,
    judge: &mut Judge<'_>,
) -> io::Result<(Trial, Shrinking)> {
    let mut shrinker = Shrinker {
        kit,
        judge,
        start: Instant::now(),
        budget: plan.shrink_time,
        tried: HashSet::new(),
        hasher: RandomState::new(),
        record: Shrinking { original: first.input.clone(), runs: 0, finished: true },
    };
    let mut best = shrinker.simplify(first)?;
    // Every part of an input can pass while some other, smaller input fails.
    let mut rng = Rng::seed_from_u64(plan.seed);
    for probe in kit.probes(&best.input, &mut rng) {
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
    kit: &'a dyn Kit,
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
    fn simplify(&mut self, mut best: Trial) -> io::Result<Trial> {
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

    fn first_simpler(&mut self, best: &Trial, from: usize) -> io::Result<Option<(usize, Trial)>> {
        for (at, input) in self.kit.simpler(&best.input).enumerate().skip(from) {
            if let Some(trial) = self.fails_like(best, input)? {
                return Ok(Some((at, trial)));
            }
            if !self.record.finished {
                break;
            }
        }
        Ok(None)
    }

    fn fails_like(&mut self, model: &Trial, input: String) -> io::Result<Option<Trial>> {
        if !self.tried.insert(self.hasher.hash_one(&input)) {
            return Ok(None);
        }
        let spent = share(self.start, self.budget);
        if spent >= 1.0 {
            self.record.finished = false;
            return Ok(None);
        }
        self.record.runs += 1;
        let shrinking = true;
        let trial = (self.judge)(input, Progress { shrinking, spent })?;
        Ok(Some(trial).filter(|trial| trial.ends_like(model)))
    }
}

/// Stretches of `0..length` to cut out: halves, then quarters, down to single items.
pub(crate) fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let halve = |&width: &usize| (width > 1).then(|| width.div_ceil(2));
    std::iter::successors(halve(&length), halve).flat_map(move |width| {
        let starts = (0..length).step_by(width).rev();
        starts.map(move |start| start..length.min(start + width))
    })
}

pub(crate) fn without<T: Clone>(items: &[T], stretch: Range<usize>) -> Vec<T> {
    [&items[..stretch.start], &items[stretch.end..]].concat()
}
