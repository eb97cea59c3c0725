//! All that one phone is told of a party. Nothing else leaves the host.

use serde::Serialize;
use whodunit_cards::{Notebook, Seat};
use whodunit_player::notebook_text;
use whodunit_reports::{CoachReport, Language, TableReport, Voice, say};

use super::log::Help;
use super::{Handover, Party};
use crate::request::reading::{Reading, read};
use crate::request::refusal::Answer;
use crate::request::review::{self, Coaching};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Sight {
    /// How many changes there have been. A later sight has more.
    step: usize,
    title: String,
    help: Help,
    /// How many games have been dealt.
    round: usize,
    chairs: Vec<Occupant>,
    /// Each time in this game that a seat changed hands, or nearly did.
    handovers: Vec<String>,
    me: Option<Seat>,
    /// How many moves I have made.
    moves: usize,
    /// Both are there once I have a seat and cards.
    table: Option<TableReport>,
    notebook: Option<Reading>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Occupant {
    /// Empty for a seat that is still free.
    name: String,
    is_host: bool,
    /// Whether a person plays it now, and whether one ever did.
    is_played: bool,
    was_taken: bool,
    has_link: bool,
    wants_more: bool,
}

impl Party {
    pub(super) fn sight(&self, me: Option<Seat>, language: Language) -> Answer<Sight> {
        let chairs = self.chairs.iter().map(|chair| Occupant {
            name: chair.name.clone(),
            is_host: chair.is_host,
            is_played: chair.is_played,
            was_taken: chair.secret.is_some(),
            has_link: chair.ticket.is_some(),
            wants_more: chair.wants_more,
        });
        let handovers = self.handovers.iter().map(|&(seat, how)| {
            let name = &self.chairs[seat].name;
            match how {
                Handover::Linked { by } => {
                    say!(language, friends_linked, name, by = self.chairs[by].name)
                }
                Handover::Claimed => say!(language, friends_claimed, name),
                Handover::Vacated => say!(language, friends_vacated, name),
                Handover::Returned => say!(language, friends_returned, name),
            }
        });
        let playing = self.game.as_ref().zip(me);
        let notebook = playing.map(|(game, seat)| match self.is_over() {
            true => read(&notebook_text(game, seat)?, language),
            false => read(&game.view(seat).notebook().to_string(), language),
        });
        Ok(Sight {
            step: self.entries,
            title: language.title(&self.rules),
            help: self.help,
            round: self.round,
            chairs: chairs.collect(),
            handovers: handovers.collect(),
            me,
            moves: me.map_or(0, |seat| self.chairs[seat].moves),
            table: playing.map(|(game, seat)| TableReport::new(language, game, seat)),
            notebook: notebook.transpose()?,
        })
    }

    pub(super) fn coaching(&self, seat: Seat, language: Language) -> Answer<Coaching> {
        let game = self.game.as_ref().filter(|_| self.is_over()).ok_or("the game is not over")?;
        let notebook: Notebook = notebook_text(game, seat)?.parse()?;
        let voice = Voice::at_table(&notebook).speaking(language);
        Ok(review::coached(CoachReport::of_match(voice, game)?))
    }
}
