//! The questions that the table allows.

use serde::Deserialize;
use whodunit_cards::{Seat, Table};

use super::places::{cards_at, seat_at};
use super::refusal::Answer;

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(super) struct Offer {
    topics: Vec<Vec<usize>>,
    seats: Vec<Seat>,
}

impl Offer {
    pub(super) fn at(&self, table: &Table) -> Answer<whodunit_cards::Offer> {
        let mut offer = whodunit_cards::Offer::default();

        for topic in &self.topics {
            offer.topics.push(cards_at(table.deck(), topic)?);
        }
        // Free choices overlap with each other and with the printed searches.
        offer.topics.sort();
        offer.topics.dedup();
        let most = 2 * table.rules().printed_topics().len().max(table.deck().cards().len());
        if offer.topics.len() > most {
            return Err(format!("at most {most} cards can be on offer").into());
        }
        for &seat in &self.seats {
            offer.seats.push(seat_at(table, seat)?);
        }
        Ok(offer)
    }
}
