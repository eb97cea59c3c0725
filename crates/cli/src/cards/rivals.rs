//! `whodunit cards rivals`.

use std::path::PathBuf;

use whodunit_reports::RivalsReport;

use super::source::Source;
use crate::failure::Outcome;

const EXAMPLES: &str = "\
Examples:
  whodunit cards rivals examples/clue.txt";

/// Which of my cards each rival has seen, and how close they are
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The notebook [default: standard input]
    file: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        show(&Source::open(self.file.as_deref())?, self.json)
    }
}

pub(super) fn show(source: &Source, json: bool) -> Outcome {
    source
        .answer_for_seat(json, RivalsReport::new(source.voice()), |page, report| report.write(page))
}
