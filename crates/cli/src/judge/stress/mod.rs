//! `whodunit judge stress`.

mod json;
mod report;
mod save;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use whodunit_judge::{Ending, Limits, Plan, Problem, Report, Trial};

use super::process::Runner;
use crate::failure::{ANSWERED, Failure, Outcome, WRONG, conclude};
use crate::terminal::{note, progress_bar};

const MEGABYTE: f64 = (1 << 20) as f64;

const EXAMPLES: &str = "\
Examples:
  whodunit judge stress vienna -- ./solution
  whodunit judge stress ducks -- python3 solution.py
  whodunit judge stress broadcast --time-limit 3 -- java Main";

/// Find a small input that breaks your program
///
/// Runs COMMAND, with no shell, on edge cases and then on random ones. The first failure is shrunk,
/// explained, and saved for `oj test`. Exits 0 if there is none, and 1 if there is. This is not a
/// sandbox: run only programs that you trust.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Which problem
    #[arg(value_parser = super::problem())]
    problem: Problem,
    /// The program and its arguments
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// The same seed gives the same cases
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How long to look for a failure [default: 10, or unlimited with --cases]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    search_time: Option<Duration>,
    /// Try at most this many cases
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u64).range(1..))]
    cases: Option<u64>,
    /// How long to shrink a failure [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    shrink_time: Option<Duration>,
    /// Wall-clock time for one run [default: the contest's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Resident memory for one run [default: the contest's]
    #[arg(long, value_name = "MB", value_parser = megabytes)]
    memory_limit: Option<u64>,
    /// Output of one run [default: 8]
    #[arg(long, value_name = "MB", value_parser = megabytes)]
    output_limit: Option<u64>,
    /// Where to save the failing case
    #[arg(long, value_name = "DIR", default_value = "test")]
    save: PathBuf,
    /// Save nothing
    #[arg(long, conflicts_with = "save")]
    no_save: bool,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let limits = self.limits();
        let report = self.stress(limits)?;
        let failure = report.failure.as_ref();
        let saved = failure.filter(|_| !self.no_save).and_then(|failure| {
            let unsaved = |error| note(format!("cannot save in {}: {error}", self.save.display()));
            let saved = save::save(&self.save, self.problem, failure);
            saved.map_err(unsaved).ok()
        });
        let printed = if self.json {
            json::print(&report, limits, saved.as_ref())
        } else {
            report::write(&mut io::stdout(), self.problem, &report, limits, saved.as_ref())
        };
        conclude(failure.map_or(ANSWERED, |_| WRONG), printed)
    }

    fn stress(&self, limits: Limits) -> Result<Report, Failure> {
        let mut runner = Runner::new(&self.command[0], &self.command[1..], limits)?;
        let bar = progress_bar("testing", 1000);
        let mut runs = 0u64;
        let report = self.problem.stress(self.plan(), |input, progress| {
            runs += 1;
            bar.set_prefix(if progress.shrinking { "shrinking" } else { "testing" });
            bar.set_message(format!("run {runs}"));
            bar.set_position((progress.spent * 1000.0) as u64);
            runner.run(input)
        });
        drop(bar);
        runner.obey_signal()?;
        Ok(report?)
    }

    fn plan(&self) -> Plan {
        let mut plan = Plan::default();
        if let Some(cases) = self.cases {
            (plan.cases, plan.search_time) = (cases, Duration::MAX);
        }
        plan.seed = self.seed;
        plan.search_time = self.search_time.unwrap_or(plan.search_time);
        plan.shrink_time = self.shrink_time.unwrap_or(plan.shrink_time);
        plan
    }

    fn limits(&self) -> Limits {
        let mut limits = self.problem.limits();
        limits.time = self.time_limit.unwrap_or(limits.time);
        limits.memory = self.memory_limit.unwrap_or(limits.memory);
        limits.output = self.output_limit.unwrap_or(limits.output);
        limits
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().map(Duration::try_from_secs_f64);
    seconds.and_then(Result::ok).ok_or("expected seconds, such as 2 or 0.5")
}

fn megabytes(text: &str) -> Result<u64, &'static str> {
    match text.parse::<f64>() {
        Ok(megabytes) if megabytes > 0.0 => Ok((megabytes * MEGABYTE) as u64),
        _ => Err("expected megabytes, such as 256"),
    }
}

/// One line on why a trial got its verdict.
fn reason(trial: &Trial, limits: Limits) -> String {
    let megabytes = |bytes: u64| (bytes as f64 / MEGABYTE * 1000.0).round() / 1000.0;
    match &trial.run.ending {
        Ending::Crashed(status) => status.clone(),
        Ending::OutOfTime => format!("still running after {} s", limits.time.as_secs_f64()),
        Ending::OutOfMemory => format!("more than {} MB resident", megabytes(limits.memory)),
        Ending::TooMuchOutput => format!("more than {} MB printed", megabytes(limits.output)),
        _ => trial.ruling.reason.clone(),
    }
}
