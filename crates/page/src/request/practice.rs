//! A game against the program: the deal, my moves, and the check of my pencil marks.

use serde::{Deserialize, Serialize};
use whodunit_player::{Level, Practice, Question};
use whodunit_reports::{Language, MarkReport, PaperReport, Voice, say};

use super::header::Header;
use super::places::{card_at, cards_at, owner_at};
use super::refusal::Answer;
use super::revise::Revised;
use super::view::{self, View};
use whodunit_reports::StepReport;

pub(super) fn level_named(name: &str) -> Answer<Level> {
    name.parse().map_err(|_| format!("no level is called `{name}`").into())
}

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
        view::read(Practice::start(&setup, level_named(&self.level)?, self.seed)?.text(), language)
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

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Findings {
    summary: String,
    unfounded: Vec<Finding>,
    missed: Vec<Finding>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Finding {
    text: String,
    steps: Vec<StepReport>,
}

impl Paper {
    pub(super) fn answer(&self, voice: Voice<'_>) -> Answer<Findings> {
        let table = voice.notebook().table();
        let mark = |&PencilMark { card, owner, has }| {
            let (card, owner) = (card_at(table.deck(), card)?, owner_at(table, Some(owner))?);
            Ok(whodunit_player::Mark { card, owner, has })
        };
        let marks = self.marks.iter().map(mark).collect::<Answer<Vec<_>>>()?;
        let PaperReport { summary, unfounded, missed, .. } = PaperReport::new(voice, &marks)?;
        let finding = |MarkReport { text, steps, .. }| Finding { text, steps };
        let [unfounded, missed] =
            [unfounded, missed].map(|all| all.into_iter().map(finding).collect());
        Ok(Findings { summary, unfounded, missed })
    }
}
