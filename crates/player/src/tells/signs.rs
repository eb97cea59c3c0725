//! The things in a notebook that hint at who holds a card.

use whodunit_cards::{Card, CardSet, Error, Event, Notebook, Odds, Owner, Response, Seat};

use super::habit::Habit;
use crate::notepad::Notepad;
use crate::{Layout, Question, View};

/// A hint that one player holds one card, or does not.
#[derive(Clone, Copy)]
enum Sign {
    /// They named it.
    Named,
    /// The same, by the rate at which they name their own cards.
    NamedByHabit,
    /// The same, by what their other cards say of that rate.
    Evidence,
    /// They named it more than once.
    NamedAgain,
    /// They first named it on their third turn or later.
    NamedLate,
    /// They named it once and moved on, and often name their own cards.
    Filler,
    /// They named it beside cards that may be theirs.
    BesideOwn,
    /// They named it beside more than one that is probably theirs, so it was the real question.
    Isolated,
    /// They showed me a new card when they could have shown this one.
    Withheld,
    /// They answered a suggestion of it, and the asker named it again.
    AskerKept,
    /// They asked another player about it.
    Inquired,
    /// They were asked about it, and the asker asked about it again.
    InquiredAgain,
    /// They chose a question about it over those on offer that are not. Where the offer is known,
    /// this takes the place of the last two.
    Preferred,
}

pub(crate) const SIGNS: usize = Sign::Preferred as usize + 1;

/// How much of each sign there is for each player and card.
pub(crate) struct Signs(Vec<Vec<[f64; SIGNS]>>);

impl Signs {
    pub(crate) fn new(notebook: &Notebook, layout: &Layout) -> Result<Self, Error> {
        let table = notebook.table();
        let mut signs =
            Self(vec![vec![[0.0; SIGNS]; table.deck().cards().len()]; table.players().len()]);
        if let Layout::Piles(piles) = layout {
            signs.read_choices(notebook, &piles.offers);
            return Ok(signs);
        }
        let odds = table.rules().answers().is_suggestion().then(|| notebook.odds()).transpose()?;
        for (seat, player) in table.seats().zip(table.players()) {
            let events = notebook.entries().iter().map(|entry| &entry.event);
            let theirs =
                events.filter(|event| event.player() == Some(seat) && event.question().is_some());
            let questions = Vec::from_iter(theirs);
            match &odds {
                _ if table.me() == Some(seat) => {}
                Some(odds) => {
                    let share = player.hand_size as f64 / table.deck().cards().len() as f64;
                    signs.read_suggestions(seat, share, &questions, odds);
                }
                None => signs.read_inquiries(seat, &questions),
            }
        }
        for (holder, cards, shown) in View::new(notebook).into_iter().flat_map(View::new_shows) {
            signs.add(holder, cards - shown, Sign::Withheld, 1.0);
        }
        Ok(signs)
    }

    pub(crate) fn of(&self, seat: Seat, card: Card) -> &[f64; SIGNS] {
        &self.0[seat][card.index()]
    }

    fn add(&mut self, seat: Seat, cards: impl Into<CardSet>, sign: Sign, amount: f64) {
        cards.into().iter().for_each(|card| self.0[seat][card.index()][sign as usize] += amount);
    }

    /// `share` is their part of the deck.
    fn read_suggestions(&mut self, seat: Seat, share: f64, theirs: &[&Event], odds: &Odds) {
        let holds = |card| odds.chance(card, Owner::Player(seat));
        let habit =
            Habit::new(&Vec::from_iter(theirs.iter().map(|event| cards(event))), share, holds);
        self.add(seat, all_cards(theirs), Sign::Named, 1.0);
        self.add(seat, all_cards(theirs), Sign::NamedByHabit, habit.rate());
        habit.evidence().for_each(|(card, amount)| self.add(seat, card, Sign::Evidence, amount));
        for (turn, event) in theirs.iter().enumerate() {
            let (named, later) = (cards(event), all_cards(&theirs[turn + 1..]));
            let (new, turns_since) = (named - all_cards(&theirs[..turn]), theirs.len() - turn - 1);
            self.add(seat, new & later, Sign::NamedAgain, 1.0);
            self.add(seat, new, Sign::NamedLate, f64::from(turn >= 2));
            self.add(seat, new - later, Sign::Filler, turns_since.min(3) as f64 * habit.rate());
            for card in named.iter() {
                let others: f64 = (named - card).iter().map(holds).sum();
                self.add(seat, card, Sign::BesideOwn, others.min(2.0));
                self.add(seat, card, Sign::Isolated, (others - 1.0).clamp(0.0, 1.0));
            }
            for holder in replies(event).iter().filter(|reply| reply.1.shows()) {
                self.add(holder.0, named & later, Sign::AskerKept, 1.0);
            }
        }
    }

    /// `offers` has, for each question, all those that could have been put instead.
    fn read_choices(&mut self, notebook: &Notebook, offers: &[Vec<Question>]) {
        let (table, mut public) = (notebook.table(), Notepad::blank(notebook.table()));
        let events = notebook.entries().iter().map(|entry| &entry.event);
        let turns = events.filter_map(|event| Some((event, event.player()?, event.question()?)));
        for ((event, seat, (asked, cards)), offer) in turns.zip(offers) {
            let unsure = |Question { asked, cards }| {
                asked.map_or(cards, |asked| cards & public.may.of(asked)) - public.may.placed()
            };
            // Whatever their hand, people take a card with more open letters more often.
            let appeal = |question| ((unsure(question) & public.suspects()).len() as f64).exp2();
            let all: f64 = offer.iter().copied().map(appeal).sum();
            self.add(seat, unsure(Question { asked, cards }), Sign::Preferred, 1.0);
            for &other in offer {
                self.add(seat, unsure(other), Sign::Preferred, -appeal(other) / all);
            }
            event.facts(table).into_iter().for_each(|fact| public.note_once(fact));
            public.think();
        }
    }

    fn read_inquiries(&mut self, seat: Seat, theirs: &[&Event]) {
        for (turn, event) in theirs.iter().enumerate() {
            if let Some((Some(asked), named)) = event.question() {
                // One card among many says little.
                let amount = (3.0 / named.len() as f64).powi(2).min(1.0);
                let new = named - all_cards(&theirs[..turn]);
                self.add(seat, new, Sign::Inquired, amount);
                self.add(asked, new & all_cards(&theirs[turn + 1..]), Sign::InquiredAgain, amount);
            }
        }
    }
}

fn cards(event: &Event) -> CardSet {
    event.question().map_or(CardSet::EMPTY, |question| question.1)
}

fn all_cards(events: &[&Event]) -> CardSet {
    events.iter().map(|event| cards(event)).collect()
}

fn replies(event: &Event) -> &[(Seat, Response)] {
    match event {
        Event::Suggestion { responses, .. } => responses,
        _ => &[],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_counts_by_how_much_more_it_was_chosen_than_chance_would_have_it() {
        let text = "game: black-vienna\nplayers: Ann, Bob, Cy\n\
                    Ann asks Cy about ACL: 0\nBob asks Cy about BHV: 1";
        let notebook: Notebook = text.parse().unwrap();
        let (table, mut signs) = (notebook.table(), Signs::new(&notebook, &Layout::Free).unwrap());
        let about =
            |letters| Question { asked: Some(Seat(2)), cards: table.cards_named(letters).unwrap() };
        let offers = [["ACL", "BHV"], ["BHV", "ALM"]].map(|offer| offer.map(about).to_vec());
        signs.read_choices(&notebook, &offers);
        let amount = |seat, letter| {
            signs.of(seat, table.card_named(letter).unwrap())[Sign::Preferred as usize]
        };
        assert_eq!(
            [amount(Seat(0), "A"), amount(Seat(0), "H"), amount(Seat(0), "M")],
            [0.5, -0.5, 0.0]
        );
        // All know by then that Cy lacks A and L, so that card has a quarter of the other's appeal.
        let amounts = ["H", "M", "A"].map(|letter| (amount(Seat(1), letter) * 10.0).round());
        assert_eq!(amounts, [2.0, -2.0, 0.0]);
    }
}
