//! The argument for one mark in the grid.

use serde::Deserialize;
use whodunit_reports::{Voice, WhyReport};

use super::places::{card_at, owner_at};
use super::refusal::Answer;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Mark {
    card: usize,
    /// A column of the grid. Without it, the card as a whole.
    #[cfg_attr(test, ts(optional))]
    owner: Option<usize>,
}

impl Mark {
    pub(super) fn answer(&self, voice: Voice<'_>) -> Answer<WhyReport> {
        let table = voice.notebook().table();
        let card = card_at(table.deck(), self.card)?;
        Ok(match self.owner {
            Some(column) => WhyReport::of_cell(voice, card, owner_at(table, column)?)?,
            None => WhyReport::new(voice, card)?,
        })
    }
}
