//! A game against the program: the deal, my moves, and the check of my pencil marks.

use serde::Deserialize;
use whodunit_player::{Mode, Move, Practice};
use whodunit_reports::{Language, PaperReport, Voice};

use super::header::Header;
use super::places::{card_at, owner_at};
use super::reading::{Reading, read};
use super::refusal::Answer;

/// Only the header's rules and its number of players count.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Invitation {
    header: Box<Header>,
    level: String,
    seed: u64,
    /// Whether to leave the piles, search cards or board in the box.
    #[cfg_attr(test, ts(optional))]
    free: Option<bool>,
}

impl Invitation {
    pub(super) fn answer(&self, language: Language) -> Answer<Reading> {
        let setup = Practice::setup(self.header.rules()?, Some(self.header.seats()))?;
        let mode = Mode::free_if(self.free == Some(true));
        read(Practice::start(&setup, mode, self.level.parse()?, self.seed)?.text(), language)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Play {
    /// One of the table's moves, or `resign`.
    #[serde(rename = "move")]
    choice: String,
}

impl Play {
    pub(super) fn answer(&self, text: &str, language: Language) -> Answer<Reading> {
        let mut practice = Practice::resume(text)?;
        match self.choice.as_str() {
            "resign" => practice.resign(),
            choice => practice.play(Move::read(choice, practice.notebook().table())?),
        }?;
        read(practice.text(), language)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Paper {
    marks: Vec<PencilMark>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PencilMark {
    card: usize,
    owner: usize,
    has: bool,
}

impl Paper {
    pub(super) fn answer(&self, voice: Voice<'_>) -> Answer<PaperReport> {
        let table = voice.notebook().table();
        let mark = |&PencilMark { card, owner, has }| {
            let (card, owner) = (card_at(table.deck(), card)?, owner_at(table, owner)?);
            Ok(whodunit_player::Mark { card, owner, has })
        };
        let marks = self.marks.iter().map(mark).collect::<Answer<Vec<_>>>()?;
        Ok(PaperReport::new(voice, &marks)?)
    }
}
