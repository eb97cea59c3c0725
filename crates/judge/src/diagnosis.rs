//! What more can be said of a failing program than the input that breaks it.

use std::time::Instant;

use crate::obstacle::Obstacle;
use crate::pitfalls::Pitfall;
use crate::plan::{Judge, Plan, Progress, share};
use crate::run::{Trial, Verdict};
use crate::task::{Case, Task};

/// How many small inputs a slow program is given, and how many times the limit for each.
const SMALL_INPUTS: usize = 12;
const PATIENCE: u32 = 3;

/// What lies behind a failure.
#[derive(Clone, Debug)]
pub enum Diagnosis {
    /// Its wrong answers are those of a known mistake.
    Likely(Pitfall),
    /// It is too slow, and right on so many small inputs. With none, it finished none.
    SlowButRight(usize),
    /// It is too slow, and also fails on this small input.
    SlowAndWrong(Box<Trial>),
}

/// The known mistake behind a wrong answer.
pub(crate) fn of_wrong(
    task: &dyn Task,
    failed: &Trial,
    judge: &mut Judge<'_>,
) -> Result<Option<Diagnosis>, Obstacle> {
    let mut trials = vec![failed.clone()];
    // A scored task has been run on all that it has.
    for input in task.telltales().into_iter().filter(|it| !task.is_scored() && *it != failed.input)
    {
        trials.push(judge(input, Progress { shrinking: true, spent: 1.0, patience: 1 })?);
    }
    Ok(task.likely_pitfall(&trials).map(Diagnosis::Likely))
}

/// How a slow program does on small inputs. Also the run, if even the smallest is too much for it.
pub(crate) fn of_slow(
    task: &dyn Task,
    edges: &[Case],
    plan: Plan,
    judge: &mut Judge<'_>,
) -> Result<(Diagnosis, Option<Trial>), Obstacle> {
    let (start, mut right) = (Instant::now(), 0);
    let mut inputs = Vec::from_iter(edges.iter().map(|case| &case.input));
    inputs.sort_by_key(|input| input.len());
    for input in inputs.into_iter().take(SMALL_INPUTS).cloned().chain(task.telltales()) {
        let spent = share(start, plan.shrink_time);
        if right > 0 && spent >= 1.0 {
            break;
        }
        let trial = judge(input, Progress { shrinking: true, spent, patience: PATIENCE })?;
        match trial.verdict() {
            Verdict::Accepted => right += 1,
            Verdict::TimeLimit if right == 0 => {
                return Ok((Diagnosis::SlowButRight(0), Some(trial)));
            }
            Verdict::TimeLimit => break,
            _ => return Ok((Diagnosis::SlowAndWrong(trial.into()), None)),
        }
    }
    Ok((Diagnosis::SlowButRight(right), None))
}
