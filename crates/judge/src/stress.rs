//! Runs a program on edge cases and then random ones, until it fails.

use std::collections::HashMap;
use std::io;
use std::time::{Duration, Instant};

use crate::diagnosis::{self, Diagnosis};
use crate::obstacle::Obstacle;
use crate::plan::{Judge, Plan, Progress, share};
use crate::ruling::{Finding, Reason, Ruling, Score};
use crate::run::{Ending, Run, Trial, Verdict};
use crate::shrink::{Shrinking, shrink};
use crate::tally::Tally;
use crate::task::{Case, Task};
use crate::variant::Variant;

/// So many runs are remembered, each with at most so many bytes of input and output.
const REMEMBERED: usize = 1024;

/// The result of a stress test.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// How many cases were tried, the failing one included.
    pub cases: u64,
    /// How many edge cases were not reached, for a failure or for [`Plan::cases`].
    pub edge_cases_left: usize,
    /// The most CPU time that any of the cases took.
    pub slowest: Duration,
    /// For a scored task, the run on each of its inputs. Otherwise empty.
    pub sheet: Vec<Trial>,
    /// The first failure, shrunk.
    pub failure: Option<Failure>,
    /// What the task's subtasks earn out of 100, if all that bears on them was run.
    pub earned: Option<u32>,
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

    /// Out of 100: the sheet's total, what the subtasks earn, or else all or nothing.
    pub fn grade(&self) -> u32 {
        let points = self.score().map(|score| score.points).or(self.earned);
        points.unwrap_or(if self.failure.is_none() { 100 } else { 0 })
    }
}

/// A legal input that breaks a program.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The name of the case that failed first.
    pub shape: String,
    /// The smallest input found that fails in the same way, and the run on it.
    pub trial: Trial,
    /// A right output for that input.
    pub expected: String,
    /// How it was reached.
    pub shrinking: Shrinking,
    /// What lies behind it, if that can be told.
    pub diagnosis: Option<Diagnosis>,
}

impl Variant {
    /// [`stress`] on this variant.
    pub fn stress(
        &self,
        plan: Plan,
        mut program: impl FnMut(&str, Progress) -> io::Result<Run>,
    ) -> io::Result<Report> {
        stress(self, plan, |input, progress| Ok(program(input, progress)?)).map_err(|it| match it {
            Obstacle::Io(error) => error,
            other => io::Error::other(other),
        })
    }
}

/// Tries `program` on edge cases and then on random ones, and shrinks the first failure. A scored
/// task is always run on all of its edge cases, and on nothing else.
///
/// # Errors
/// The first that `program` or the task returns.
pub fn stress(
    task: &dyn Task,
    plan: Plan,
    program: impl FnMut(&str, Progress) -> Result<Run, Obstacle>,
) -> Result<Report, Obstacle> {
    stress_on(task, &task.edge_cases(plan.seed), plan, program)
}

pub(crate) fn stress_on(
    task: &dyn Task,
    edges: &[Case],
    plan: Plan,
    mut program: impl FnMut(&str, Progress) -> Result<Run, Obstacle>,
) -> Result<Report, Obstacle> {
    // Shrinking and diagnosis come back to the same few short inputs.
    let mut known = HashMap::<String, Run>::new();
    let mut judge = |edge: Option<usize>, input: String, progress: Progress| {
        let run = known.get(&input).filter(|_| progress.shrinking).cloned();
        let run = run.map_or_else(|| program(&input, progress), Ok)?;
        let is_short = input.len() + run.output.len() + run.errors.len() <= REMEMBERED;
        if is_short && run.ending == Ending::Finished && known.len() < REMEMBERED {
            known.insert(input.clone(), run.clone());
        }
        let output = if run.ending == Ending::Finished { &run.output[..] } else { &[] };
        let mut ruling = match edge {
            // Somebody else's checker may not survive an empty output.
            _ if run.ending != Ending::Finished && !task.is_scored() => {
                Ruling::new(Finding::Malformed, Reason::Refused)
            }
            Some(at) => task.rule_edge_case(at, &input, output)?,
            None => task.rule(&input, output)?,
        };
        if let Some([_, file]) = task.files().filter(|_| output.is_empty()) {
            ruling.reason = Reason::NoFile(file);
        }
        Ok(Trial { input, run, ruling })
    };
    let (mut report, first) = search(task, edges, plan, &mut judge)?;
    let judge = &mut |input, progress| judge(None, input, progress);
    report.failure = first.map(|first| examine(task, edges, plan, first, judge)).transpose()?;
    Ok(report)
}

/// Shrinks and diagnoses, unless the plan has no time for that.
fn examine(
    task: &dyn Task,
    edges: &[Case],
    mut plan: Plan,
    (shape, mut trial): (String, Trial),
    judge: &mut Judge<'_>,
) -> Result<Failure, Obstacle> {
    let (original, start, mut diagnosis) = (trial.input.clone(), Instant::now(), None);
    let verdict = Some(trial.verdict()).filter(|_| !plan.shrink_time.is_zero());
    if verdict == Some(Verdict::TimeLimit) && !task.is_scored() {
        let (found, smallest) = diagnosis::of_slow(task, edges, plan, judge)?;
        diagnosis = Some(found);
        // Every run of such a program is long, and that one was a step of shrinking too.
        if let Some(smallest) = smallest.filter(|it| it.input.len() <= trial.input.len()) {
            (trial, plan.shrink_time) =
                (smallest, plan.shrink_time.saturating_sub(start.elapsed()));
        }
    }
    let (trial, shrinking) = shrink(task, plan, (original, trial), judge)?;
    if verdict == Some(Verdict::WrongAnswer) {
        diagnosis = diagnosis::of_wrong(task, &trial, judge)?;
    }
    Ok(Failure { shape, expected: task.answer(&trial.input)?, trial, shrinking, diagnosis })
}

fn search(
    task: &dyn Task,
    edges: &[Case],
    plan: Plan,
    judge: &mut impl FnMut(Option<usize>, String, Progress) -> Result<Trial, Obstacle>,
) -> Result<(Report, Option<(String, Trial)>), Obstacle> {
    let scored = task.is_scored();
    let edge_count = edges.len() as u64;
    let most = if scored { edge_count } else { plan.cases.max(1) };
    let mut report = Report { edge_cases_left: edges.len(), ..Report::default() };
    let mut tally = Tally::new(task.subtasks(edges));
    let (start, mut first) = (Instant::now(), None);
    for (at, case) in edges.iter().cloned().map(Ok).chain(task.random_cases(plan.seed)).enumerate()
    {
        let edge = Some(at).filter(|&at| (at as u64) < edge_count);
        match edge {
            _ if first.is_none() || scored => {}
            Some(at) if tally.turns_on(at) => {}
            Some(_) => continue,
            None => break,
        }
        let done = |count: u64| report.cases as f64 / count as f64;
        let spent = share(start, plan.search_time).min(done(edge_count)).max(done(most));
        if spent >= 1.0 {
            break;
        }
        let (Case { name, input }, progress) =
            (case?, Progress { shrinking: false, spent, patience: 1 });
        let mut trial = judge(edge, input, progress)?;
        // A busy machine or a cold start is not the program's fault.
        if trial.run.ending == Ending::OutOfTime {
            trial = judge(edge, trial.input, progress)?;
        }
        report.cases += 1;
        report.edge_cases_left = report.edge_cases_left.saturating_sub(1);
        report.slowest = report.slowest.max(trial.run.time);
        tally.record(at, &trial);
        if scored {
            report.sheet.push(trial.clone());
        }
        if trial.verdict() != Verdict::Accepted {
            first.get_or_insert((name, trial));
            if !scored && !plan.subtasks {
                break;
            }
        }
    }
    let is_whole = report.edge_cases_left == 0 || plan.subtasks && plan.cases >= edge_count;
    report.earned = tally.earned().filter(|_| is_whole && !scored);
    Ok((report, first))
}
