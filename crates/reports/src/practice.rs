//! A practice game: what happened, and what is asked of me.

use whodunit_player::{Practice, Prompt};

use crate::screen::{DIM, PLAIN, Page};
use crate::table::TableEnding;
use crate::turn::{TurnReport, the_deal};
use crate::{Voice, say, table};

/// A practice game at my next decision, or at its end.
#[derive(Clone, Debug)]
pub struct PracticeReport {
    /// The game, the rivals and my hand, in a few sentences.
    pub opening: String,
    /// Every turn so far, but for a suggestion that waits for my card.
    pub turns: Vec<TurnReport>,
    /// Where in `turns` the ones since my last move begin.
    pub news: usize,
    /// What is asked of me, until the game is over.
    pub due: Option<String>,
    /// How it ended, once it is.
    pub ending: Option<TableEnding>,
    /// Each move of a pawn, with how many suggestions and accusations came before it.
    trips: Vec<(usize, String)>,
    /// Where in `trips` the ones since my last move begin.
    new_trips: usize,
}

impl PracticeReport {
    /// Words `practice`, whose notebook `voice` speaks of.
    pub fn new(voice: Voice<'_>, practice: &Practice) -> Self {
        let (level, seed, mut turns) = (practice.level(), practice.seed(), TurnReport::all(voice));
        if let Some(Prompt::Show { .. }) = practice.due() {
            turns.pop();
        }
        let (title, deal, level) =
            (voice.language().title(voice.table().rules()), the_deal(voice), level.name());
        let trips = practice.game().layout().pawns().into_iter().flat_map(|pawns| &pawns.trips);
        Self {
            opening: say!(voice.language(), practice_opening, title, level, seed, deal),
            news: practice.turns_before_news().min(turns.len()),
            turns,
            due: practice.due().map(|prompt| table::asked(voice, practice.view(), prompt)),
            ending: ending(voice, practice),
            trips: trips.map(|trip| (trip.after, table::trip(voice, trip))).collect(),
            new_trips: practice.trips_before_news(),
        }
    }

    /// The turns and walks since my last move, or `all` of them.
    pub fn write_turns(&self, page: &mut Page, all: bool) {
        let mut trips = self.trips.iter().skip(if all { 0 } else { self.new_trips }).peekable();
        let mut played = 0;
        for (place, turn) in self.turns.iter().enumerate() {
            while let Some(trip) = trips.next_if(|trip| turn.player.is_some() && trip.0 <= played) {
                page.item("     | ", DIM, &trip.1);
            }
            played += usize::from(turn.player.is_some());
            if all || place >= self.news {
                page.numbered(turn.turn, PLAIN, &turn.text);
            }
        }
        trips.filter(|trip| trip.0 <= played).for_each(|trip| page.item("     | ", DIM, &trip.1));
    }
}

/// How `practice` ended, once it has.
pub(crate) fn ending(voice: Voice<'_>, practice: &Practice) -> Option<TableEnding> {
    let (language, solution) = (voice.language(), voice.table().list(practice.solution()?));
    let mut ending = TableEnding::new(voice, practice.winner(), practice.game().score());
    if practice.view().is_out() {
        ending.text = say!(language, practice_out);
    } else if practice.game().due().is_some() {
        ending.text = say!(language, practice_gave_up);
    }
    ending.text = [ending.text, say!(language, practice_solution, solution)].join(" ");
    Some(ending)
}
