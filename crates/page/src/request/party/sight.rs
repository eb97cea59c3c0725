//! All that one phone is told of a party. Nothing else leaves the host.

use serde::Serialize;
use whodunit_cards::Notebook;
use whodunit_player::notebook_text;
use whodunit_reports::{CoachReport, Language, TableReport, Voice, say};

use super::log::Help;
use super::{Party, Sitter};
use crate::request::refusal::Answer;
use crate::request::review::{self, Coaching};
use crate::request::view::{self, View};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::request) struct Sight {
    /// How many changes there have been. A later sight has more.
    step: usize,
    title: String,
    help: Help,
    /// How many games have been dealt.
    round: usize,
    chairs: Vec<Occupant>,
    me: Option<usize>,
    /// How many moves I have made.
    moves: usize,
    /// Both are there once I have a seat and cards.
    table: Option<TableReport>,
    notebook: Option<View>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Occupant {
    /// Empty for a seat that is still free.
    name: String,
    who: Who,
    was_taken: bool,
    wants_more: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Who {
    Host,
    Guest,
    Awaited,
    Program,
}

impl Party {
    pub(super) fn sight(&self, me: Option<usize>, language: Language) -> Answer<Sight> {
        let chairs = self.chairs.iter().map(|chair| Occupant {
            name: chair.name.clone(),
            who: match chair.sitter {
                Sitter::Person(_) if chair.is_host => Who::Host,
                Sitter::Person(_) => Who::Guest,
                Sitter::Awaited(_) => Who::Awaited,
                Sitter::Program => Who::Program,
            },
            was_taken: chair.was_taken,
            wants_more: chair.wants_more,
        });
        let playing = self.game.as_ref().zip(me);
        let notebook = playing.map(|(game, seat)| match self.is_over() {
            true => view::read(&notebook_text(game, seat)?, language),
            false => view::read(&game.view(seat).notebook().to_string(), language),
        });
        Ok(Sight {
            step: self.entries,
            title: self.rules.title().to_owned(),
            help: self.help,
            round: self.round,
            chairs: chairs.collect(),
            me,
            moves: me.map_or(0, |seat| self.chairs[seat].moves),
            table: playing.map(|(game, seat)| TableReport::new(language, game, seat)),
            notebook: notebook.transpose()?,
        })
    }

    pub(super) fn coaching(&self, me: Option<usize>, language: Language) -> Answer<Coaching> {
        let seat = me.filter(|&seat| seat < self.chairs.len());
        let seat = seat.ok_or_else(|| say!(language, friends_no_seat))?;
        let game = self.game.as_ref().filter(|_| self.is_over()).ok_or("the game is not over")?;
        let notebook: Notebook = notebook_text(game, seat)?.parse()?;
        let voice = Voice::at_table(&notebook).speaking(language);
        Ok(review::coached(CoachReport::of_match(voice, game)?))
    }
}
