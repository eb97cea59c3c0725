//! What follows a question: a count, the cards found, or those who show.

use super::readings::each;
use crate::notebook::error::Parsed;
use crate::notebook::names::Names;
use crate::notebook::vocabulary::Vocabulary;
use crate::notebook::words::Phrase;
use crate::rules::card::{Card, CardSet};
use crate::rules::mistake::{Cause, NameKind};
use crate::table::event::{Event, Response};
use crate::table::seat::Seat;

type Shows = Vec<(Seat, Response)>;

impl Vocabulary<'_> {
    pub(super) fn count_or_cards(
        &self,
        asker: Seat,
        asked: Seat,
        cards: CardSet,
        answer: Phrase<'_>,
    ) -> Parsed<Event> {
        let nothing = ["-", "nothing"].contains(&answer.folded().as_str()).then_some(0);
        if let Some(count) = answer.count().or(nothing) {
            return Ok(Event::Inquiry { asker, asked, cards, count });
        }
        if answer.is_empty() || !self.table.rules().topic(cards).shows_cards() {
            return Err(answer.blame(Cause::CountMissing { most: cards.len() }));
        }
        let word_by_word = || {
            let held = (0..answer.len()).map(|place| self.cards.among(cards, answer.word(place)));
            let held = CardSet::from_iter(held.collect::<Parsed<Vec<_>>>().ok()?);
            (held.len() == answer.len()).then_some(held)
        };
        let held = self.cards.among(cards, answer).or_else(|error| word_by_word().ok_or(error))?;
        Ok(Event::Search { asker, asked, cards, held })
    }

    /// `answer` names those who show. Where every holder does, the others have passed.
    pub(super) fn suggestions(
        &self,
        asker: Seat,
        cards: CardSet,
        answer: Phrase<'_>,
    ) -> Vec<Parsed<Event>> {
        let event = |shows: Shows| Event::suggestion(self.table, asker, cards, &shows);
        let folded = answer.folded();
        match folded.as_str() {
            _ if self.players.exact(&folded).is_some() => {}
            "?" => return vec![Ok(Event::Suggestion { asker, cards, responses: Vec::new() })],
            "-" | "0" | "nobody" | "no one" => return vec![Ok(event(Vec::new()))],
            "no" | "none" if self.players.only(&folded).is_none() => {
                return vec![Ok(event(Vec::new()))];
            }
            "" => return vec![Err(answer.blame(Cause::WhoShowed))],
            _ => {}
        }
        let mut shown = Names::new(NameKind::Card);
        for card in cards.iter() {
            for spelling in self.table.deck().spellings(card) {
                shown.add(spelling, self.table.deck().name(card), card);
            }
        }
        let readings = self.shows(answer, &shown, cards.len());
        readings.into_iter().map(|shows| shows.map(event)).collect()
    }

    /// The readings of `said` as up to `most` players, each perhaps with one of the cards `shown`.
    fn shows(&self, said: Phrase<'_>, shown: &Names<Card>, most: usize) -> Vec<Parsed<Shows>> {
        let said = said.strip(&[","]).unwrap_or(said);
        if said.is_empty() {
            return vec![Ok(Vec::new())];
        }
        if most == 0 {
            return vec![Err(said.blame(Cause::TooManyShow))];
        }
        let several = !self.table.rules().answers().stops_at_first();
        each(self.leading_seats(said), |(seat, rest)| {
            let whole = rest.find(&[","]).unwrap_or(rest.len());
            let ends = if several { 0..=whole } else { whole..=whole };
            let responses = ends.rev().map(|end| {
                let card = (end > 0).then(|| shown.resolve(rest.before(end))).transpose()?;
                Ok(((seat, Response::Shows(card)), rest.slice(end..rest.len())))
            });
            each(responses.collect(), |(first, rest)| {
                let others = self.shows(rest, shown, most - 1).into_iter();
                others.map(|others| Ok([vec![first], others?].concat())).collect()
            })
        })
    }
}
