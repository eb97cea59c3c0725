//! A game against the program: the deal, my moves, and the check of my pencil marks.

use serde::Deserialize;
use whodunit_player::{Practice, Question};
use whodunit_reports::{Language, PaperReport, Voice, say};

use super::header::Header;
use super::places::{card_at, cards_at, owner_at};
use super::refusal::Answer;
use super::revise::Revised;
use super::view::{self, View};

/// Only the header's rules and its number of players count.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Invitation {
    header: Box<Header>,
    level: String,
    seed: u64,
}

impl Invitation {
    pub(super) fn answer(&self, language: Language) -> Answer<View> {
        let setup = Practice::setup(self.header.rules()?, Some(self.header.seats()))?;
        view::read(Practice::start(&setup, self.level.parse()?, self.seed)?.text(), language)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Play {
    #[serde(rename = "move")]
    choice: Move,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "lowercase")]
enum Move {
    Ask { asked: Option<usize>, cards: Vec<usize> },
    Show { card: usize },
    Accuse { cards: Vec<usize> },
    Wait,
    Resign,
}

impl Play {
    pub(super) fn answer(&self, text: &str, language: Language) -> Answer<Revised> {
        use whodunit_player::Move::{Accuse, Ask, Show, Wait};
        let mut practice = Practice::resume(text)?;
        let deck = &practice.notebook().table().deck().clone();
        match self.choice {
            Move::Ask { asked, ref cards } => {
                practice.play(Ask(Question { asked, cards: cards_at(deck, cards)? }))
            }
            Move::Show { card } => practice.play(Show(card_at(deck, card)?)),
            Move::Accuse { ref cards } => practice.play(Accuse(cards_at(deck, cards)?)),
            Move::Wait => practice.play(Wait),
            Move::Resign => practice.resign(),
        }?;
        let notebook = view::read(practice.text(), language)?;
        Ok(Revised { notebook, done: say!(language, practice_moved), is_routine: true })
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
            let (card, owner) = (card_at(table.deck(), card)?, owner_at(table, Some(owner))?);
            Ok(whodunit_player::Mark { card, owner, has })
        };
        let marks = self.marks.iter().map(mark).collect::<Answer<Vec<_>>>()?;
        Ok(PaperReport::new(voice, &marks)?)
    }
}
