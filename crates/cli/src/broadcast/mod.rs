//! `whodunit broadcast`: Multi Communication.

mod bound;
mod check;
mod solve;
mod trace;

use whodunit_broadcast::Error;

use crate::failure::{Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  whodunit broadcast solve 32 | whodunit broadcast check 32
  whodunit broadcast trace 8 --parent 3";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Solve(solve::Arguments),
    Check(check::Arguments),
    Bound(bound::Arguments),
    Trace(trace::Arguments),
}

impl Arguments {
    pub(crate) fn run(self) -> Outcome {
        match self.command {
            Command::Solve(arguments) => arguments.run(),
            Command::Check(arguments) => arguments.run(),
            Command::Bound(arguments) => arguments.run(),
            Command::Trace(arguments) => arguments.run(),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Io(error) => error.into(),
            _ => Self::of(error),
        }
    }
}

/// Names the input, if it is to blame for `error`.
fn reading(name: &str, error: Error) -> Failure {
    match error {
        Error::Table { .. } | Error::Io(_) => Failure::within(name, error),
        _ => error.into(),
    }
}
