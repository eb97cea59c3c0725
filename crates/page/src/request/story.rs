//! Turns in words, and how a game against the program stands.

use serde::Serialize;
use whodunit_player::Practice;
use whodunit_reports::{Language, PracticeReport, TableReport, TurnReport, Voice};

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
    table: TableReport,
    #[serde(skip)]
    pub(super) ending: Option<String>,
}

/// `None` for an ordinary game, as a practice game becomes if its text is changed by hand.
pub(super) fn standing(text: &str, language: Language) -> Option<Standing> {
    let practice = Practice::is_practice(text).then(|| Practice::resume(text))?.ok()?;
    let report =
        PracticeReport::new(Voice::at_table(practice.notebook()).speaking(language), &practice);
    let (table, ending) = (TableReport::of_practice(language, &practice), report.ending);
    Some(Standing { opening: report.opening, table, ending: ending.map(|ending| ending.text) })
}
