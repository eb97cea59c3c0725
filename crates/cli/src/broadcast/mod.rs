//! `whodunit broadcast`: Multi Communication.

mod blame;
mod bound;
pub(crate) mod check;
mod picture;
mod solve;
mod told;
mod trace;
mod words;

use crate::failure::Outcome;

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
