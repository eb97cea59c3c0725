//! `whodunit judge`: the judge kit.

mod check;
mod export;
mod generate;
mod grade;
mod seed;
mod setup;
mod stress;
mod validate;
mod variant;

use crate::failure::Outcome;

const EXAMPLES: &str = "\
Examples:
  whodunit judge stress ducks solution.py
  whodunit judge grade vienna submissions --csv grades.csv
  whodunit judge export ducks frogs --call croak --format domjudge";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    command: Box<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    Stress(stress::Arguments),
    Grade(grade::Arguments),
    Export(export::Arguments),
    Generate(generate::Arguments),
    Validate(validate::Arguments),
    Check(check::Arguments),
}

impl Arguments {
    pub(crate) fn run(self) -> Outcome {
        match *self.command {
            Command::Stress(arguments) => arguments.run(),
            Command::Grade(arguments) => arguments.run(),
            Command::Export(arguments) => arguments.run(),
            Command::Generate(arguments) => arguments.run(),
            Command::Validate(arguments) => arguments.run(),
            Command::Check(arguments) => arguments.run(),
        }
    }
}
