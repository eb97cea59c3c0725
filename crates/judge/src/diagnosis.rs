//! What more can be said of a failing program than the input that breaks it.

use std::io;
use std::time::Instant;

use crate::pitfalls::Pitfall;
use crate::plan::{Judge, Plan, Progress, share};
use crate::run::{Trial, Verdict};
use crate::task::Task;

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

/// Runs the program on a few more small inputs, unless the plan allows no shrinking either.
pub(crate) fn diagnose<E: From<io::Error>>(
    task: &dyn Task,
    plan: Plan,
    failed: &Trial,
    judge: &mut Judge<'_, E>,
) -> Result<Option<Diagnosis>, E> {
    let start = Instant::now();
    let progress =
        |patience| Progress { shrinking: true, spent: share(start, plan.shrink_time), patience };
    match failed.verdict() {
        _ if plan.shrink_time.is_zero() => Ok(None),
        Verdict::WrongAnswer => {
            let mut trials = vec![failed.clone()];
            // A scored task has been run on all that it has.
            for input in task.telltales().into_iter().filter(|_| !task.is_scored()) {
                if input != failed.input {
                    trials.push(judge(input, progress(1))?);
                }
            }
            Ok(task.likely_pitfall(&trials).map(Diagnosis::Likely))
        }
        Verdict::TimeLimit if !task.is_scored() => {
            let mut inputs =
                Vec::from_iter(task.edge_cases(plan.seed)?.into_iter().map(|it| it.input));
            inputs.sort_by_key(String::len);
            inputs.truncate(SMALL_INPUTS);
            let mut right = 0;
            for input in inputs.into_iter().chain(task.telltales()) {
                if right > 0 && start.elapsed() > plan.shrink_time {
                    break;
                }
                let trial = judge(input, progress(PATIENCE))?;
                match trial.verdict() {
                    Verdict::Accepted => right += 1,
                    Verdict::TimeLimit => break,
                    _ => return Ok(Some(Diagnosis::SlowAndWrong(trial.into()))),
                }
            }
            Ok(Some(Diagnosis::SlowButRight(right)))
        }
        _ => Ok(None),
    }
}
