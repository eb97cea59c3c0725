//! `whodunit broadcast trace`.

use std::io::{self, Write};
use std::path::PathBuf;

use whodunit_broadcast::{Protocol, Replay};
use whodunit_reports::broadcast::{MOST_DRAWN, Trace};
use whodunit_reports::say;

use super::reading;
use crate::failure::{ANSWERED, Failure, Outcome};
use crate::input::Input;
use crate::{language, picture};

const EXAMPLES: &str = "\
Examples:
  whodunit broadcast trace 12 --parent 10 --svg spread.svg
  whodunit broadcast trace 1000000000000 --parent 42 --person 7
  whodunit broadcast trace 4 --parent 4 --table examples/broadcast-slow.txt";

/// The most people that are listed; any one of far more can be followed with `--person`.
const MOST_LISTED: u64 = 4096;

/// Show turn by turn who writes, reads and knows what, and what each letter means
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The number of people; with --person, up to 2^62
    #[arg(value_name = "N")]
    people: u64,
    /// Who the parent is
    #[arg(long, value_name = "P")]
    parent: u64,
    /// Follow this person alone
    #[arg(long, value_name = "I")]
    person: Option<u64>,
    /// Replay this table instead of the optimal protocol; - is standard input
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    /// Draw how knowledge spreads
    #[arg(long, value_name = "PATH")]
    svg: Option<PathBuf>,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let protocol = Protocol::new(self.people)?;
        let (language, everyone) = (language(), self.person.is_none());
        if everyone && self.svg.is_some() && self.people > MOST_DRAWN {
            return Err(Failure::new(say!(language, broadcast_drawing_limit, most = MOST_DRAWN)));
        } else if everyone && self.people > MOST_LISTED {
            return Err(Failure::new(say!(language, broadcast_listing_limit, most = MOST_LISTED)));
        }
        let replay = self.read_table()?;
        let trace = Trace::new(language, protocol, replay.as_ref(), self.parent, self.person)?;
        if let Some(path) = &self.svg {
            picture::save(path, &trace.picture().map_err(Failure::new)?)?;
        }
        write!(io::stdout(), "{}", trace.text())?;
        Ok(ANSWERED)
    }

    fn read_table(&self) -> Result<Option<Replay>, Failure> {
        let Some(path) = &self.table else {
            return Ok(None);
        };
        let Input { name, reader } = Input::open(Some(path))?;
        let replay = Replay::read(self.people, self.parent, reader);
        replay.map(Some).map_err(|error| reading(&name, error))
    }
}
