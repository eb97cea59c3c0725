//! `whodunit cards odds`.

use std::path::PathBuf;

use whodunit_cards::{Error, Notebook, Odds};
use whodunit_player::odds_with_tells;
use whodunit_reports::{OddsReport, Voice, say};

use super::source::Source;
use crate::bars::progress_bar;
use crate::failure::Outcome;

const EXAMPLES: &str = "\
Examples:
  whodunit cards odds examples/clue.txt
  whodunit cards odds examples/sleuth.txt --exact --json";

/// The chance that each player, or the hidden pile, holds each card
///
/// The odds are exact unless counting would take more than about a second; then they are an
/// estimate, labelled with its margin. What is marked as proven is always exact. If no deal fits
/// the notebook, this shows the lines that conflict and exits with 1.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The notebook [default: standard input]
    file: Option<PathBuf>,
    /// Count exactly, however long that takes
    #[arg(long)]
    exact: bool,
    /// Estimate from this seed, even where the odds could be exact
    #[arg(long, value_name = "SEED", conflicts_with = "exact")]
    estimate: Option<u64>,
    /// Weigh the deals by what the players chose to ask and show; this rests on a model
    #[arg(long, conflicts_with_all = ["exact", "estimate"])]
    tells: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let source = Source::open(self.file.as_deref())?;
        if self.tells {
            return show_tells(&source, self.json);
        }
        let odds = match self.estimate {
            Some(seed) => source.notebook.estimated_odds(seed),
            None if self.exact => count_patiently(&source.notebook),
            None => source.notebook.odds(),
        };
        show(&source, odds, self.json)
    }
}

fn count_patiently(notebook: &Notebook) -> Result<Odds, Error> {
    const STEPS: f64 = 1000.0;
    let bar = progress_bar(&say!(crate::language(), odds_counting), STEPS as u64);
    bar.enable_steady_tick(std::time::Duration::from_millis(500));
    notebook.exact_odds(|done| bar.set_position((done * STEPS) as u64))
}

pub(super) fn show(source: &Source, odds: Result<Odds, Error>, json: bool) -> Outcome {
    show_as(source, odds, OddsReport::new, json)
}

pub(super) fn show_tells(source: &Source, json: bool) -> Outcome {
    show_as(source, odds_with_tells(&source.notebook), OddsReport::with_tells, json)
}

fn show_as(
    source: &Source,
    odds: Result<Odds, Error>,
    name: fn(Voice<'_>, &Odds) -> Result<OddsReport, Error>,
    json: bool,
) -> Outcome {
    let report = odds.as_ref().map_err(Clone::clone).and_then(|odds| name(source.voice(), odds));
    source.answer(json, report, |page, report| {
        odds.iter().for_each(|odds| report.write(page, source.voice(), odds));
    })
}
