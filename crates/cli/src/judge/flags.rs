//! The flags that `stress`, `grade` and `export` share.

use std::time::Duration;

use whodunit_judge::runner::{Encoding, Override, OverrideError, Tools};
use whodunit_judge::{Limits, Task};
use whodunit_reports::say;

use crate::failure::Failure;
use crate::language;
use crate::terminal::note;

const LIMITS: &str = "Limits on a run";
const SOURCES: &str = "Source files";

#[derive(clap::Args)]
pub(super) struct RunFlags {
    /// CPU time [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = LIMITS)]
    time_limit: Option<Duration>,
    /// Resident memory, and the stack [default: the problem's]
    #[arg(long, value_name = "MB", value_parser = megabytes, help_heading = LIMITS)]
    memory_limit: Option<u64>,
    /// Output [default: the problem's]
    #[arg(long, value_name = "MB", value_parser = megabytes, help_heading = LIMITS)]
    output_limit: Option<u64>,
    /// Another compiler, such as cpp='clang++ -O2 -o {program} {source}'. The languages are c, cpp,
    /// rust, java, kotlin, python and node
    #[arg(long, value_name = "LANGUAGE=COMMAND", value_parser = command, help_heading = SOURCES)]
    compile: Vec<Override>,
    /// Another way to run it, such as python='pypy3 {source}'
    #[arg(long, value_name = "LANGUAGE=COMMAND", value_parser = command, help_heading = SOURCES)]
    run: Vec<Override>,
    /// The encoding of sources, tests and file names that are not UTF-8, such as cp949
    #[arg(long, value_name = "NAME", value_parser = encoding, help_heading = SOURCES)]
    encoding: Option<Encoding>,
}

impl RunFlags {
    pub(super) fn limits(&self, task: &dyn Task) -> Limits {
        let Limits { time, memory, output } = task.limits();
        Limits {
            time: self.time_limit.unwrap_or(time),
            memory: self.memory_limit.unwrap_or(memory),
            output: self.output_limit.unwrap_or(output),
        }
    }

    pub(super) fn tools(&self) -> Tools {
        let (compile, run) = (self.compile.clone(), self.run.clone());
        Tools { compile, run, encoding: self.encoding, shared: None }
    }

    pub(super) fn has_time_limit(&self) -> bool {
        self.time_limit.is_some()
    }
}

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

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().map(Duration::try_from_secs_f64);
    seconds.and_then(Result::ok).ok_or_else(|| say!(language(), judge_seconds))
}

fn megabytes(text: &str) -> Result<u64, String> {
    match text.parse::<f64>() {
        Ok(megabytes) if megabytes > 0.0 => Ok((megabytes * f64::from(1 << 20)) as u64),
        _ => Err(say!(language(), judge_megabytes)),
    }
}

fn encoding(name: &str) -> Result<Encoding, String> {
    Encoding::named(name).ok_or_else(|| say!(language(), class_encoding))
}

fn command(text: &str) -> Result<Override, String> {
    text.parse().map_err(|error| match error {
        OverrideError::Language(names) => {
            say!(language(), judge_override, names = names.join(", "))
        }
        OverrideError::Quotation => say!(language(), judge_quotation),
    })
}
