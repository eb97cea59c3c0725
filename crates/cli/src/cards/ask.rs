//! `whodunit cards ask`.

use std::path::PathBuf;

use whodunit_cards::Offer;
use whodunit_player::{Error, ranking};
use whodunit_reports::AskReport;

use super::offer::OfferFlags;
use super::source::Source;
use crate::failure::Outcome;

pub(super) const TOP: usize = 5;

const EXAMPLES: &str = "\
Examples:
  whodunit cards ask examples/clue.txt --room lounge
  whodunit cards ask examples/black-vienna.txt --offer ACL --offer HUZ --offer JMO
  whodunit cards ask examples/sleuth.txt --offer red --offer 'blue free choice' --player Cy";

/// List my questions by what their replies tell me about the solution
///
/// Information is in bits: one bit is worth as much as halving a set of equally likely solutions.
/// A player who has shown me a card is expected to show it again. For what to do, see `advise`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The notebook [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    board: OfferFlags,
    /// List them in the order of `advise`, which also counts what a question gives away
    #[arg(long)]
    discreet: bool,
    /// How many questions to show; JSON lists them all
    #[arg(long, value_name = "N", default_value_t = TOP)]
    top: usize,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let source = Source::open(self.file.as_deref())?;
        let offer = self.board.offer(source.notebook.table())?;
        show(&source, offer, self.discreet, self.top, self.json)
    }
}

pub(super) fn show(
    source: &Source,
    offer: Offer,
    discreet: bool,
    top: usize,
    json: bool,
) -> Outcome {
    let (notebook, offer) = (&source.notebook, Offer { exact_for: top, ..offer });
    let report = || -> Result<_, Error> {
        let order = if discreet { ranking(notebook, &offer)? } else { Vec::new() };
        let order = Vec::from_iter(order.iter().map(|question| (question.asked, question.cards)));
        Ok(AskReport::new(source.voice(), &offer, &notebook.ask_in_order(&offer, &order)?))
    };
    source.answer_for_seat(json, report(), |page, report| report.write(page, source.voice(), top))
}
