//! `whodunit cards show`.

use std::path::PathBuf;

use whodunit_cards::{CardSet, Seat};
use whodunit_reports::ShowReport;

use super::source::Source;
use crate::failure::Outcome;

const EXAMPLES: &str = "\
Examples:
  whodunit cards show examples/clue.txt --to Bob --of 'Plum, Rope, Hall'";

/// Which card to show, and why
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The notebook [default: standard input]
    file: Option<PathBuf>,
    /// Who made the suggestion
    #[arg(long, value_name = "PLAYER")]
    to: String,
    /// The cards that they suggested
    #[arg(long, value_name = "CARDS")]
    of: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let source = Source::open(self.file.as_deref())?;
        let table = source.notebook.table();
        let asker = table.seat_named(&self.to)?;
        show(&source, asker, table.cards_named(&self.of)?, self.json)
    }
}

pub(super) fn show(source: &Source, asker: Seat, cards: CardSet, json: bool) -> Outcome {
    let report = ShowReport::new(source.voice(), asker, cards);
    source.answer_for_seat(json, report, |page, report| report.write(page, source.voice()))
}
