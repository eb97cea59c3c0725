//! `whodunit vienna`: the contest's Black Vienna.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use whodunit_reports::vienna::GameReport;
use whodunit_vienna::Reader;

use crate::failure::{ANSWERED, Failure, Outcome};
use crate::input::Input;
use crate::language;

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
            let game = game.map_err(|error| Failure::within(&input.name, error))?;
            if self.json || self.explain {
                let report = match self.explain {
                    true => GameReport::argued(language(), number, &game).map_err(Failure::of)?,
                    false => GameReport::counted(number, &game),
                };
                match (self.json, number) {
                    (true, _) => writeln!(out, "{}", serde_json::to_string(&report)?)?,
                    (false, 1) => write!(out, "{}", report.text(language()))?,
                    (false, _) => write!(out, "\n{}", report.text(language()))?,
                }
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
