//! The `whodunit` command.

mod failure;
mod input;
mod terminal;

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
enum Command {}

impl Command {
    fn run(self) -> Outcome {
        match self {}
    }
}

fn main() -> ExitCode {
    Arguments::parse()
        .command
        .run()
        .unwrap_or_else(failure::Failure::report)
}
