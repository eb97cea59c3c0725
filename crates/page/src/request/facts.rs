//! What the answers say outright, with nothing deduced: the marks that anyone would copy down.

use serde::Serialize;
use whodunit_cards::{Card, Fact, Owner};
use whodunit_reports::Voice;

use super::places::grid;
use super::refusal::Answer;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Facts {
    /// For each card and owner: whether they have it, if that was said or shown.
    marks: Vec<Vec<Option<bool>>>,
}

pub(super) fn facts(voice: Voice<'_>) -> Answer<Facts> {
    let (notebook, table) = (voice.notebook(), voice.notebook().table());
    let told = Vec::from_iter(notebook.entries().iter().flat_map(|it| it.event.facts(table)));
    let mark = |card: Card, owner: Owner| {
        let mut about = told.iter().filter(|fact| fact.cards.contains(card));
        about.find_map(|fact: &Fact| match fact.owner == owner {
            is_theirs if fact.least == fact.cards.len() => Some(is_theirs),
            is_theirs => (is_theirs && fact.most == 0).then_some(false),
        })
    };
    Ok(Facts { marks: grid(table, mark) })
}
