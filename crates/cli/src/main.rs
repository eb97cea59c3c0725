//! The `whodunit` command.

mod broadcast;
mod cards;
mod ducks;
mod failure;
mod input;
mod judge;
mod manual;
mod picture;
mod serve;
mod terminal;
mod vienna;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::failure::Outcome;

const EXAMPLES: &str = "\
Examples:
  whodunit cards play game.txt
  echo quqacukqauackck | whodunit ducks --explain
  whodunit broadcast solve 32 | whodunit broadcast check 32

Exit codes: 0 answered; 1 well formed but wrong; 2 malformed, or wrong usage.";

/// Exact deduction from partial evidence
#[derive(Parser)]
#[command(name = "whodunit", version, max_term_width = 100, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Cards(cards::Arguments),
    Vienna(vienna::Arguments),
    Broadcast(broadcast::Arguments),
    Ducks(ducks::Arguments),
    Judge(judge::Arguments),
    Serve(serve::Arguments),
    Completions(manual::Completions),
    Man(manual::Man),
}

impl Command {
    fn run(self) -> Outcome {
        match self {
            Self::Cards(arguments) => arguments.run(),
            Self::Vienna(arguments) => arguments.run(),
            Self::Broadcast(arguments) => arguments.run(),
            Self::Ducks(arguments) => arguments.run(),
            Self::Judge(arguments) => arguments.run(),
            Self::Serve(arguments) => arguments.run(),
            Self::Completions(arguments) => arguments.run(),
            Self::Man(arguments) => arguments.run(),
        }
    }
}

fn main() -> ExitCode {
    Arguments::parse().command.run().unwrap_or_else(failure::Failure::report)
}
