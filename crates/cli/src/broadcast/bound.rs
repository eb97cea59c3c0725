//! `whodunit broadcast bound`.

use std::io::{self, Write};

use serde_json::json;
use whodunit_broadcast::Protocol;
use whodunit_reports::broadcast::bound;

use crate::failure::{ANSWERED, Outcome};
use crate::language;
use crate::terminal::print_json;

const EXAMPLES: &str = "\
Examples:
  whodunit broadcast bound 48
  whodunit broadcast bound 1000000000000 --json";

/// Say how many turns N people need, and why no fewer will do
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The number of people, up to 2^62
    #[arg(value_name = "N")]
    people: u64,
    /// Print the number of turns as JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let protocol = Protocol::new(self.people)?;
        if self.json {
            print_json(&json!({ "people": self.people, "turns": protocol.turns() }))?;
        } else {
            write!(io::stdout(), "{}", bound(language(), protocol))?;
        }
        Ok(ANSWERED)
    }
}
