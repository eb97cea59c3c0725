//! `whodunit broadcast`: Multi Communication.

mod bound;
pub(crate) mod check;
mod picture;
mod solve;
mod trace;
mod words;

use whodunit_broadcast::Error;

use crate::failure::{Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  whodunit broadcast solve 32 | whodunit broadcast check 32
  whodunit broadcast trace 8 --parent 3";

/// Multi Communication: how do N people find the parent, one letter a turn?
///
/// Only the parent knows who they are. In each turn everyone writes T or F on their own board and
/// then reads one board. At the end everyone must know the parent.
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
            _ => Self::new(error),
        }
    }
}

/// Names the input, if it is to blame for `error`.
fn reading(name: &str, error: Error) -> Failure {
    match error {
        Error::Table { .. } | Error::Io(_) => Failure::at(name, error),
        _ => error.into(),
    }
}
