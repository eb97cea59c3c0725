//! The seed of secret data.

use whodunit_judge::Task;
use whodunit_reports::say;

use crate::failure::Failure;
use crate::language;
use crate::terminal::note;

/// The seed given, or one that nobody can know. A spreadsheet keeps 15 digits of a number.
pub(super) fn secret_seed(given: Option<u64>) -> Result<u64, Failure> {
    given.map_or_else(|| Ok(getrandom::u64().map_err(Failure::new)? % 10u64.pow(15)), Ok)
}

/// Tells of a seed that was drawn, unless the task's inputs are the same under any.
pub(super) fn tell_seed(task: &dyn Task, given: Option<u64>, seed: u64) {
    match (task.is_scored(), given) {
        (false, None) => note(say!(language(), judge_fresh_seed, seed)),
        (true, Some(_)) => note(say!(language(), judge_seed_unused)),
        _ => {}
    }
}
