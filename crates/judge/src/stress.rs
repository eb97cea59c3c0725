//! Runs a program on edge cases and then random ones, until it fails.

use std::io;
use std::time::{Duration, Instant};

use rand::prelude::*;

use crate::generate::Rng;
use crate::shrink::shrink;
use crate::{Ending, Problem, Run, Score, Shape, Shrinking, Trial, Verdict};

/// How long to search and to shrink. The default is seed 0 and ten seconds for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// The same seed gives the same cases in the same order.
    pub seed: u64,
    /// After this long no case is started, other than the first.
    pub search_time: Duration,
    /// Nor after this many.
    pub cases: u64,
    /// After this long the smallest failure so far is reported.
    pub shrink_time: Duration,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            seed: 0,
            search_time: Duration::from_secs(10),
            cases: u64::MAX,
            shrink_time: Duration::from_secs(10),
        }
    }
}

/// Where a stress test stands as it starts a run.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// Whether a failure has been found.
    pub shrinking: bool,
    /// The share of this stage's budget that is spent, from 0 to 1.
    pub spent: f64,
}

/// The result of a stress test.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// How many cases were tried, the failing one included.
    pub cases: u64,
    /// How many edge cases the budget did not reach.
    pub edge_cases_left: usize,
    /// For Multi Communication, the run on each of its inputs. Otherwise empty.
    pub sheet: Vec<Trial>,
    /// The first failure, shrunk.
    pub failure: Option<Failure>,
}

impl Report {
    /// The failure's verdict, if there is one.
    pub fn verdict(&self) -> Verdict {
        let failure = self.failure.as_ref();
        failure.map_or(Verdict::Accepted, |failure| failure.trial.verdict())
    }

    /// The sheet's total.
    pub fn score(&self) -> Option<Score> {
        let scores = self.sheet.iter().filter_map(|trial| trial.ruling.score);
        scores.reduce(|sum, score| Score {
            points: sum.points + score.points,
            out_of: sum.out_of + score.out_of,
        })
    }
}

/// A legal input that breaks a program.
#[derive(Clone, Debug)]
#[non_exhaustive]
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

impl Problem {
    /// Tries `program` on edge cases and then on random ones, and shrinks the first failure.
    /// Multi Communication has only three inputs, and is always run on all of them.
    ///
    /// ```
    /// use whodunit_judge::{Ending, Plan, Problem, Run, Verdict};
    ///
    /// // This counts calls, not ducks, and never finds a recording impossible.
    /// let report = Problem::Ducks.stress(Plan::default(), |input, _progress| {
    ///     Ok(Run::new(Ending::Finished, input.matches('q').count().to_string()))
    /// })?;
    /// assert_eq!(report.verdict(), Verdict::WrongAnswer);
    /// assert_eq!(report.failure.unwrap().trial.input.trim().len(), 5);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    /// The first that `program` returns.
    pub fn stress(
        self,
        plan: Plan,
        mut program: impl FnMut(&str, Progress) -> io::Result<Run>,
    ) -> io::Result<Report> {
        let kit = self.kit();
        let mut judge = |input: String, progress| {
            let run = program(&input, progress)?;
            Ok(Trial::judge(kit, input, run))
        };
        let (mut report, first) = self.search(plan, &mut judge)?;
        if let Some((shape, trial)) = first {
            let (trial, shrinking) = shrink(kit, plan, trial, &mut judge)?;
            report.failure =
                Some(Failure { shape, expected: kit.answer(&trial.input), trial, shrinking });
        }
        Ok(report)
    }

    fn search(
        self,
        plan: Plan,
        judge: &mut Judge<'_>,
    ) -> io::Result<(Report, Option<(&'static Shape, Trial)>)> {
        let scored = self.kit().is_scored();
        let edges: Vec<_> = self.edge_cases(plan.seed).collect();
        let mut report =
            Report { cases: 0, edge_cases_left: edges.len(), sheet: Vec::new(), failure: None };
        let (most, time) = match scored {
            true => (edges.len() as u64, Duration::MAX),
            false => (plan.cases, plan.search_time),
        };
        let mut rng = Rng::seed_from_u64(!plan.seed);
        let random = self.shapes().iter().cycle();
        let random = random.map(|shape| (shape, shape.draw(&mut rng)));

        let (start, mut first) = (Instant::now(), None);
        for (shape, input) in edges.into_iter().chain(random) {
            let spent = share(start, time).max(report.cases as f64 / most as f64);
            if spent >= 1.0 && report.cases > 0 {
                break;
            }
            let progress = Progress { shrinking: false, spent: spent.min(1.0) };
            let mut trial = judge(input, progress)?;
            // A busy machine or a cold start is not the program's fault.
            if trial.run.ending == Ending::OutOfTime {
                trial = judge(trial.input, progress)?;
            }
            report.cases += 1;
            report.edge_cases_left = report.edge_cases_left.saturating_sub(1);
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

/// Runs the program on an input and judges the run.
pub(crate) type Judge<'a> = dyn FnMut(String, Progress) -> io::Result<Trial> + 'a;

/// How much of `budget` has gone since `start`, up to 1.
pub(crate) fn share(start: Instant, budget: Duration) -> f64 {
    start.elapsed().div_duration_f64(budget).min(1.0)
}
