//! `whodunit broadcast check`.

use std::io::{self, Write};
use std::path::PathBuf;

use whodunit_broadcast::check;
use whodunit_reports::broadcast::CheckReport;

use super::reading;
use crate::failure::{ANSWERED, Outcome, WRONG, conclude};
use crate::input::Input;
use crate::language;
use crate::terminal::print_json;

const EXAMPLES: &str = "\
Examples:
  whodunit broadcast solve 48 | whodunit broadcast check 48
  whodunit broadcast check 4 examples/broadcast-cheat.txt";

/// Judge anyone's table, and give its contest score
///
/// Exits 0 for a valid table, 1 for an inconsistent or ambiguous one, and 2 for a malformed one.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The number of people
    #[arg(value_name = "N")]
    people: u64,
    /// A table in the judge's format [default: standard input]
    file: Option<PathBuf>,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let Input { name, reader } = Input::open(self.file.as_deref())?;
        let verdict = check(self.people, reader).map_err(|error| reading(&name, error))?;
        let report = CheckReport::new(language(), &verdict);
        let printed = match self.json {
            true => print_json(&report),
            false => write!(io::stdout(), "{}", report.text),
        };
        conclude(verdict.violation.map_or(ANSWERED, |_| WRONG), printed)
    }
}
