//! `whodunit judge`: the judge kit.

mod check;
mod export;
mod generate;
mod process;
mod stress;
mod validate;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use whodunit_judge::Problem;

use crate::failure::Outcome;

const EXAMPLES: &str = "\
Examples:
  whodunit judge stress ducks -- python3 solution.py
  whodunit judge generate vienna --seed 7 | whodunit judge validate vienna
  whodunit judge export broadcast multicommunication";

/// Test your own program on the three problems, or put them on your own judge
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Generate(generate::Arguments),
    Validate(validate::Arguments),
    Check(check::Arguments),
    Stress(stress::Arguments),
    Export(export::Arguments),
}

impl Arguments {
    pub(crate) fn run(self) -> Outcome {
        match self.command {
            Command::Generate(arguments) => arguments.run(),
            Command::Validate(arguments) => arguments.run(),
            Command::Check(arguments) => arguments.run(),
            Command::Stress(arguments) => arguments.run(),
            Command::Export(arguments) => arguments.run(),
        }
    }
}

fn problem() -> impl TypedValueParser<Value = Problem> {
    let problems = || Problem::ALL.iter().copied();
    PossibleValuesParser::new(problems().map(Problem::name)).try_map(move |name| {
        let named = problems().find(|problem| problem.name() == name);
        named.ok_or("no such problem")
    })
}
