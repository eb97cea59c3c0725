//! `whodunit vienna`: the contest's Black Vienna.

mod argument;
mod explain;
mod json;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use whodunit_vienna::Reader;

pub(crate) use self::explain::write_explanation;
use crate::failure::{ANSWERED, Failure, Outcome};
use crate::input::Input;

const EXAMPLES: &str = "\
Examples:
  whodunit vienna examples/vienna.in
  echo '2  ABCDE FGHIJ KLMNO PQR  2 PQR 0  3 PQR 0' | whodunit vienna --explain";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// Games in the contest's format [default: standard input]
    file: Option<PathBuf>,
    /// Show how many gangs each player still considers, and why someone knows or nobody does
    #[arg(long)]
    explain: bool,
    /// Print the counts as JSON, one line per game; with --explain, the reason too
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub(crate) fn run(self) -> Outcome {
        let input = Input::open(self.file.as_deref())?;
        let watched = io::stdout().is_terminal();
        let mut out = BufWriter::new(io::stdout().lock());
        for (number, game) in (1..).zip(Reader::new(input.reader)) {
            let game = match game {
                Ok(game) => game,
                Err(error) => {
                    out.flush()?;
                    return Err(Failure::at(input.name, error));
                }
            };
            if self.json {
                json::write(&mut out, number, &game, self.explain)?;
            } else if self.explain {
                write_explanation(&mut out, number, &game)?;
            } else if let Some(turn) = game.solve() {
                writeln!(out, "{turn}")?;
            } else {
                out.write_all(b"?\n")?;
            }
            if watched {
                out.flush()?;
            }
        }
        out.flush()?;
        Ok(ANSWERED)
    }
}
