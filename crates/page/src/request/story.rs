//! Turns in words, and how a game against the program stands.

use serde::Serialize;
use whodunit_player::{Practice, Prompt};
use whodunit_reports::{Language, PracticeReport, TurnReport, Voice};

use super::places::places;

/// Something said about one turn.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Told {
    pub(super) turn: usize,
    pub(super) text: String,
}

pub(super) fn told(turns: Vec<TurnReport>) -> Vec<Told> {
    turns.into_iter().map(|TurnReport { turn, text, .. }| Told { turn, text }).collect()
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Standing {
    opening: String,
    turns: Vec<Told>,
    /// How many of the turns I have seen before.
    news: usize,
    due: Option<Due>,
    #[serde(skip)]
    pub(super) ending: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Due {
    Ask { text: String },
    Accuse { text: String },
    Show { text: String, asker: usize, cards: Vec<usize>, choices: Vec<usize> },
}

/// `None` for an ordinary game, as a practice game becomes if its text is changed by hand.
pub(super) fn standing(text: &str, language: Language) -> Option<Standing> {
    let practice = Practice::is_practice(text).then(|| Practice::resume(text))?.ok()?;
    let report =
        PracticeReport::new(Voice::at_table(practice.notebook()).speaking(language), &practice);
    let hand = practice.notebook().table().hand();
    let due = practice.due().zip(report.due).map(|(prompt, text)| match prompt {
        Prompt::Show { asker, cards } => {
            Due::Show { text, asker, cards: places(cards), choices: places(cards & hand) }
        }
        Prompt::Accuse => Due::Accuse { text },
        Prompt::Ask => Due::Ask { text },
    });
    let (turns, ending) = (told(report.turns), report.ending.map(|ending| ending.text));
    Some(Standing { opening: report.opening, turns, news: report.news, due, ending })
}
