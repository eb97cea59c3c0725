//! `whodunit cards advise`.

use std::path::PathBuf;

use whodunit_cards::{Offer, Table};
use whodunit_player::{Practice, Reach, View, advise, advise_at};
use whodunit_reports::VerdictReport;

use super::offer::OfferFlags;
use super::source::Source;
use crate::failure::{Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  whodunit cards advise examples/clue.txt
  whodunit cards advise examples/clue.txt --reach 'lounge, dining room'
  whodunit cards advise examples/clue.txt --at hall --roll 7";

/// What to do on my turn, and why
///
/// It weighs what I learn against what I give away, reads the rivals' tells, and plays the game
/// out. Ask again after my question has been answered, to hear whether to accuse.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The notebook [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    pawn: Pawn,
    #[command(flatten)]
    board: OfferFlags,
    /// Also list the best question in each room
    #[arg(long)]
    rooms: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Where my pawn is, or can get to.
#[derive(clap::Args)]
struct Pawn {
    /// The rooms that I can get to on this turn
    #[arg(long, value_name = "ROOMS", conflicts_with = "at")]
    reach: Vec<String>,
    /// The room that I am in on the classic board, or my suspect before my first move
    #[arg(long, value_name = "ROOM")]
    at: Option<String>,
    /// What I rolled; staying and the secret passage both replace the roll
    #[arg(long, value_name = "N", requires = "at", value_parser = clap::value_parser!(u8).range(1..))]
    roll: Option<u8>,
    /// Somebody's suggestion moved me here, so I may stay
    #[arg(long, requires = "at")]
    moved: bool,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let source = Source::open(self.file.as_deref())?;
        let table = source.notebook.table();
        show(&source, &self.board.offer(table)?, self.pawn.reach(table)?, self.rooms, self.json)
    }
}

impl Pawn {
    fn reach(&self, table: &Table) -> Result<Reach, Failure> {
        let reach = match &self.at {
            Some(at) => table.card_named(at).map(|at| Reach::From {
                at,
                roll: self.roll.map(usize::from),
                moved: self.moved,
            }),
            None if self.reach.is_empty() => Ok(Reach::Anywhere),
            None => {
                let rooms = self.reach.iter().map(|rooms| table.cards_named(rooms));
                rooms.collect::<Result<_, _>>().map(Reach::Rooms)
            }
        };
        Ok(reach?)
    }
}

pub(super) fn show(
    source: &Source,
    offer: &Offer,
    reach: Reach,
    rooms: bool,
    json: bool,
) -> Outcome {
    // A practice game knows what is open to me, unless I ask about something else.
    let is_told = *offer != Offer::default() || reach != Reach::Anywhere;
    let practice = Practice::boxed(&source.text).filter(|_| !is_told);
    let verdict = match practice.as_ref().and_then(|it| Some((it.view(), it.due()?))) {
        Some((view, prompt)) => advise_at(view, prompt),
        None => View::new(&source.notebook)
            .map_err(Into::into)
            .and_then(|view| advise(view, offer, reach)),
    };
    let report = verdict.map(|verdict| VerdictReport::new(source.voice(), &verdict));
    source.answer_for_seat(json, report, |page, report| report.write(page, source.voice(), rooms))
}
