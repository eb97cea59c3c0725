//! Runs a program on edge cases and then random ones, until it fails.

use std::io;
use std::time::{Duration, Instant};

use rand::prelude::*;

use crate::plan::{Judge, Plan, Progress, share};
use crate::ruling::Score;
use crate::run::{Ending, Run, Trial, Verdict};
use crate::shape::{Rng, Shape};
use crate::shrink::{Shrinking, shrink};
use crate::variant::Variant;

/// The result of a stress test.
#[derive(Clone, Debug)]
pub struct Report {
    /// How many cases were tried, the failing one included.
    pub cases: u64,
    /// How many edge cases were not reached, for a failure or for [`Plan::cases`].
    pub edge_cases_left: usize,
    /// The most CPU time that any of the cases took.
    pub slowest: Duration,
    /// For Multi Communication, the run on each of its inputs. Otherwise empty.
    pub sheet: Vec<Trial>,
    /// The first failure, shrunk.
    pub failure: Option<Failure>,
}

impl Report {
    /// The failure's verdict, if there is one. Acceptance means little while edge cases are left.
    pub fn verdict(&self) -> Verdict {
        let failure = self.failure.as_ref();
        failure.map_or(Verdict::Accepted, |failure| failure.trial.verdict())
    }

    /// The sheet's total.
    pub fn score(&self) -> Option<Score> {
        let scores = self.sheet.iter().filter_map(|trial| trial.ruling.score);
        (!self.sheet.is_empty()).then(|| scores.sum())
    }
}

/// A legal input that breaks a program.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The shape of the case that failed first.
    pub shape: &'static Shape,
    /// The smallest input found that fails in the same way, and the run on it.
    pub trial: Trial,
    /// A right output for that input.
    pub expected: String,
    /// How it was reached.
    pub shrinking: Shrinking,
}

impl Variant {
    /// Tries `program` on edge cases and then on random ones, and shrinks the first failure.
    /// Multi Communication has only a few inputs, and is always run on all of them.
    ///
    /// # Errors
    /// The first that `program` returns.
    pub fn stress(
        &self,
        plan: Plan,
        mut program: impl FnMut(&str, Progress) -> io::Result<Run>,
    ) -> io::Result<Report> {
        let kit = self.kit();
        let mut judge = |input: String, progress| {
            let run = program(&input, progress)?;
            let output = if run.ending == Ending::Finished { &run.output[..] } else { &[] };
            let ruling = kit.check(input.as_bytes(), output).expect("our own inputs are legal");
            Ok(Trial { input, run, ruling })
        };
        let (mut report, first) = self.search(plan, &mut judge)?;
        if let Some((shape, trial)) = first {
            let (trial, shrinking) = shrink(&*kit, plan, trial, &mut judge)?;
            report.failure =
                Some(Failure { shape, expected: kit.answer(&trial.input), trial, shrinking });
        }
        Ok(report)
    }

    fn search(
        &self,
        plan: Plan,
        judge: &mut Judge<'_>,
    ) -> io::Result<(Report, Option<(&'static Shape, Trial)>)> {
        let scored = self.kit().is_scored();
        let edges = self.edge_cases(plan.seed);
        let edge_count = edges.len() as u64;
        let most = if scored { edge_count } else { plan.cases.max(1) };
        let mut report = Report {
            cases: 0,
            edge_cases_left: edges.len(),
            slowest: Duration::ZERO,
            sheet: Vec::new(),
            failure: None,
        };
        let mut rng = Rng::seed_from_u64(!plan.seed);
        let random = self.shapes().into_iter().cycle();
        let random = random.map(|shape| (shape, self.draw(shape, &mut rng)));

        let (start, mut first) = (Instant::now(), None);
        for (shape, input) in edges.into_iter().chain(random) {
            let done = |count: u64| report.cases as f64 / count as f64;
            let spent = share(start, plan.search_time).min(done(edge_count)).max(done(most));
            if spent >= 1.0 {
                break;
            }
            let progress = Progress { shrinking: false, spent, patience: 1 };
            let mut trial = judge(input, progress)?;
            // A busy machine or a cold start is not the program's fault.
            if trial.run.ending == Ending::OutOfTime {
                trial = judge(trial.input, progress)?;
            }
            report.cases += 1;
            report.edge_cases_left = report.edge_cases_left.saturating_sub(1);
            report.slowest = report.slowest.max(trial.run.time);
            if scored {
                report.sheet.push(trial.clone());
            }
            if trial.verdict() != Verdict::Accepted {
                first.get_or_insert((shape, trial));
                if !scored {
                    break;
                }
            }
        }
        Ok((report, first))
    }
}
