//! A question as the scorers see it, and the players who answer it.

use super::reply::{Kind, Numbering};
use crate::answers::narrowed::Narrowed;
use crate::engine::budget::TooHard;
use crate::engine::pile::Pile;
use crate::engine::position::Classes;
use crate::rules::card::{Card, CardSet};
use crate::rules::question::Topic;
use crate::table::event::{Event, Response};
use crate::table::fact::Fact;
use crate::table::seat::{Owner, Seat};
use crate::table::seated::Table;

/// The other players, each by their turn to answer.
pub(super) struct Rivals {
    pub(super) asker: Seat,
    pub(super) seats: Vec<Seat>,
    pub(super) piles: Vec<Pile>,
    /// The cards that each knows the asker to have seen.
    shown: Vec<CardSet>,
    /// If an unanswered suggestion earns a look at another face-down card, those seen so far.
    pub(super) peeked: Option<CardSet>,
}

impl Rivals {
    pub(super) fn new<'a>(
        table: &Table,
        asker: Seat,
        events: impl IntoIterator<Item = &'a Event>,
    ) -> Self {
        let seats = Vec::from_iter(table.seats_after(asker));
        let mut shown = vec![CardSet::EMPTY; table.players().len()];
        let mut peeked = CardSet::EMPTY;
        for event in events {
            match *event {
                Event::Suggestion { asker: to, ref responses, .. } if to == asker => {
                    for &(seat, response) in responses {
                        if let Response::Shows(Some(card)) = response {
                            shown[seat] |= card;
                        }
                    }
                }
                Event::Showing { owner: Owner::Player(seat), cards } => shown[seat] |= cards,
                Event::Showing { owner: Owner::FaceDown, cards } => peeked |= cards,
                Event::Note(fact) if fact == Fact::has(Owner::FaceDown, fact.cards) => {
                    peeked |= fact.cards;
                }
                _ => {}
            }
        }
        let (piles, shown) = seats.iter().map(|&seat| (Pile::of(seat), shown[seat])).unzip();
        let peeks = table.allows_peeks()
            && table.rules().answers().is_suggestion()
            && peeked.len() < table.face_down();
        Self { asker, seats, piles, shown, peeked: peeks.then_some(peeked) }
    }

    pub(super) fn turn_of(&self, pile: Pile) -> Option<usize> {
        self.piles.iter().position(|&rival| rival == pile)
    }
}

/// Questions with equal shapes have the same prospects, place for place.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Shape {
    pub(super) numbering: Numbering,
    /// For each place, the card's class, or the settled cards of its owner.
    likes: Vec<CardSet>,
    /// For each turn, the place of a card that this rival can show again.
    pub(super) repeats: Vec<Option<usize>>,
}

#[derive(Debug)]
pub(super) struct Probe {
    pub(super) shape: Shape,
    /// The card at each place.
    pub(super) cards: Vec<Card>,
}

impl Probe {
    pub(super) fn new(
        table: &Table,
        (asked, topic): &(Option<Seat>, Topic),
        rivals: &Rivals,
        known: &Narrowed,
        classes: &Classes,
    ) -> Result<Self, TooHard> {
        let kind = match asked.and_then(|seat| rivals.turn_of(Pile::of(seat))) {
            Some(turn) if topic.shows_cards() => Kind::Cards(turn),
            Some(turn) => Kind::Count(turn),
            None if rivals.peeked.is_some() => Kind::ShownOrPeek,
            None if table.rules().answers().stops_at_first() => Kind::FirstShown,
            None => Kind::AllShown,
        };
        let like = |card: Card| {
            let mut sets =
                classes.0.iter().chain(rivals.piles.iter().map(|&pile| &known.held[pile]));
            sets.find(|set| set.contains(card)).copied().unwrap_or_default()
        };
        let mut cards = Vec::from_iter(topic.cards.iter());
        cards.sort_by_key(|&card| like(card));
        let repeat = |shown: &CardSet| {
            let first = (*shown & topic.cards).first().filter(|_| asked.is_none())?;
            cards.iter().position(|&card| card == first)
        };
        let shape = Shape {
            numbering: Numbering::new(kind, cards.len(), rivals.seats.len())
                .ok_or(TooHard::Work)?,
            likes: cards.iter().map(|&card| like(card)).collect(),
            repeats: rivals.shown.iter().map(repeat).collect(),
        };
        Ok(Self { shape, cards })
    }

    pub(super) fn kind(&self) -> Kind {
        self.shape.numbering.kind
    }

    pub(super) fn set(&self) -> CardSet {
        self.cards.iter().copied().collect()
    }

    /// The places whose cards are among `cards`.
    pub(super) fn places(&self, cards: CardSet) -> impl Iterator<Item = usize> {
        (0..self.cards.len()).filter(move |&place| cards.contains(self.cards[place]))
    }
}
