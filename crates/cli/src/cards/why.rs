//! `whodunit cards why`.

use std::path::PathBuf;

use whodunit_cards::{Card, Owner};
use whodunit_reports::WhyReport;

use super::source::Source;
use crate::failure::Outcome;

const EXAMPLES: &str = "\
Examples:
  whodunit cards why examples/clue.txt knife
  whodunit cards why examples/clue.txt dining room --json
  whodunit cards why examples/clue.txt knife --not hidden";

/// Prove where a card is or is not, or show two deals that disagree about it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The notebook, or - for standard input
    file: PathBuf,
    /// The card; a prefix will do
    #[arg(required = true)]
    card: Vec<String>,
    /// Explain only why this player, or `hidden`, does not have it
    #[arg(long, value_name = "NAME")]
    not: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let (source, card) = (Source::open(Some(&self.file))?, self.card.join(" "));
        let Some(owner) = self.not else {
            return show(&source, &card, self.json);
        };
        let table = source.notebook.table();
        let (card, owner) = (table.card_named(&card)?, table.owner_named(&owner)?);
        show_cell(&source, card, owner, self.json)
    }
}

/// Explains one mark of the grid.
pub(super) fn show_cell(source: &Source, card: Card, owner: Owner, json: bool) -> Outcome {
    let report = WhyReport::of_cell(source.voice(), card, owner);
    source.answer(json, report, |page, report| report.write_cell(page, source.voice()))
}

pub(super) fn show(source: &Source, card: &str, json: bool) -> Outcome {
    let (voice, card) = (source.voice(), source.notebook.table().card_named(card)?);
    source.answer(json, WhyReport::new(voice, card), |page, report| report.write(page, voice))
}
