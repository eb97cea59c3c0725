//! `whodunit cards ask`.

use std::path::PathBuf;

use whodunit_cards::{Offer, Table};
use whodunit_player::{Error, ranking};
use whodunit_reports::{AskReport, say};

use super::source::{Source, bad_name};
use crate::failure::{Failure, Outcome};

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
    board: Board,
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

/// What the board allows.
#[derive(clap::Args, Default)]
pub(super) struct Board {
    /// A card that the question must include, such as the room I stand in
    #[arg(long, visible_alias = "room", value_name = "CARD")]
    pub(super) with: Vec<String>,
    /// An inquiry or search card on offer; repeat for each
    #[arg(long, value_name = "CARDS")]
    pub(super) offer: Vec<String>,
    /// A player who may be asked; repeat for each
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let source = Source::open(self.file.as_deref())?;
        let offer = self.board.offer(source.notebook.table())?;
        show(&source, offer, self.discreet, self.top, self.json)
    }
}

impl Board {
    pub(super) fn offer(&self, table: &Table) -> Result<Offer, Failure> {
        if table.rules().answers().is_suggestion() && !self.player.is_empty() {
            return Err(Failure::new(say!(crate::language(), ask_player_has_no_use)));
        }
        let cards = |lists: &[String]| {
            lists.iter().map(|list| table.cards_named(list)).collect::<Result<Vec<_>, _>>()
        };
        let including = cards(&self.with).map_err(bad_name)?.into_iter().collect();
        let mut offer = Offer { including, ..Offer::default() };
        for card in &self.offer {
            offer.topics.extend(table.topics_named(card).map_err(bad_name)?);
        }
        offer.seats = self
            .player
            .iter()
            .map(|name| table.seat_named(name))
            .collect::<Result<_, _>>()
            .map_err(bad_name)?;
        Ok(offer)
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
