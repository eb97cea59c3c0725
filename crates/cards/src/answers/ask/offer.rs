//! Which questions are on offer.

use crate::error::Error;
use crate::notebook::error::NotebookError;
use crate::rules::card::CardSet;
use crate::rules::question::{FreeChoice, Topic};
use crate::table::seat::Seat;
use crate::table::seated::Table;

const MAX_QUESTIONS: usize = 20_000;

/// What the board allows. The default is every legal question.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// Cards that the question must include, such as the room that I stand in.
    pub including: CardSet,
    /// The inquiry or search cards on offer. If none is given, all are.
    pub topics: Vec<CardSet>,
    /// The seats that may be asked. If none is given, all may.
    pub seats: Vec<Seat>,
    /// Where it takes too long to be exact for every question, be so for this many of the first.
    /// It is 5 by default.
    pub exact_for: usize,
}

impl Default for Offer {
    fn default() -> Self {
        let (including, topics, seats) = Default::default();
        Self { including, topics, seats, exact_for: 5 }
    }
}

impl Offer {
    /// Whom `asker` may ask, if one player, and about what.
    pub(super) fn questions(
        &self,
        table: &Table,
        asker: Seat,
    ) -> Result<Vec<(Option<Seat>, Topic)>, Error> {
        let mut topics = match self.topics.is_empty() {
            true => table.rules().topics(self.including, MAX_QUESTIONS + 1),
            false => Vec::new(),
        };
        for &cards in &self.topics {
            if !table.rules().is_legal(cards) {
                return Err(Error::IllegalQuestion(table.describe(cards & table.deck().cards())));
            }
            if self.including.is_subset(cards) && topics.iter().all(|topic| topic.cards != cards) {
                topics.push(table.rules().topic(cards));
            }
        }
        let offered = |seat: &Seat| self.seats.is_empty() || self.seats.contains(seat);
        let asked = match table.rules().answers().is_suggestion() {
            true => vec![None],
            false => table.seats_after(asker).filter(offered).map(Some).collect(),
        };
        match asked.len() * topics.len() {
            0 => Err(Error::NoQuestion),
            1..=MAX_QUESTIONS => Ok(asked
                .iter()
                .flat_map(|&asked| topics.iter().map(move |topic| (asked, topic.clone())))
                .collect()),
            _ => Err(Error::TooManyQuestions(MAX_QUESTIONS)),
        }
    }
}

impl Table {
    /// The [topics](Offer::topics) that one card on offer allows: those of a free choice, such as
    /// `red free choice`, or else the one that [`cards_named`](Self::cards_named) reads.
    pub fn topics_named(&self, card: &str) -> Result<Vec<CardSet>, NotebookError> {
        let (lower, choices) = (card.to_lowercase(), self.rules().free_choices());
        let words =
            Vec::from_iter(lower.split([' ', '\t', '-', ',', ':']).filter(|word| !word.is_empty()));
        let fixed = match words[..] {
            [ref fixed @ .., "free", "choice"]
            | [ref fixed @ .., "free"]
            | ["free", "choice", ref fixed @ ..] => fixed,
            _ => return Ok(vec![self.cards_named(card)?]),
        };
        let traits = match fixed {
            [] => Vec::new(),
            _ => self.rules().topic(self.cards_named(&fixed.join(" "))?).traits,
        };
        let name = [traits.join(" "), "free choice".to_owned()].join(" ");
        let named = |choice: &&FreeChoice| choice.name == name.trim_start();
        match choices.iter().find(named).filter(|_| traits.is_empty() == fixed.is_empty()) {
            Some(choice) => Ok(choice.topics.clone()),
            None => Ok(vec![self.cards_named(card)?]),
        }
    }
}
