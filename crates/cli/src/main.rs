//! The `whodunit` command.

mod broadcast;
mod cards;
mod ducks;
mod failure;
mod input;
mod judge;
mod picture;
mod terminal;
mod vienna;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::failure::Outcome;

/// Exact deduction from partial evidence
#[derive(Parser)]
#[command(name = "whodunit", version, max_term_width = 100)]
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
}

impl Command {
    fn run(self) -> Outcome {
        match self {
            Self::Cards(arguments) => arguments.run(),
            Self::Vienna(arguments) => arguments.run(),
            Self::Broadcast(arguments) => arguments.run(),
            Self::Ducks(arguments) => arguments.run(),
            Self::Judge(arguments) => arguments.run(),
        }
    }
}

fn main() -> ExitCode {
    Arguments::parse()
        .command
        .run()
        .unwrap_or_else(failure::Failure::report)
}
