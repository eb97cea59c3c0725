//! Cards, seats and owners as the page names them: by their places, from 0.

use whodunit_cards::{Card, CardSet, Deck, Owner, Seat, Table};

use super::refusal::Answer;

pub(super) fn places(cards: CardSet) -> Vec<usize> {
    cards.iter().map(Card::index).collect()
}

pub(super) fn card_at(deck: &Deck, place: usize) -> Answer<Card> {
    (deck.cards().iter().nth(place)).ok_or_else(|| format!("the deck has no card {place}").into())
}

pub(super) fn cards_at(deck: &Deck, places: &[usize]) -> Answer<CardSet> {
    places.iter().map(|&place| card_at(deck, place)).collect()
}

pub(super) fn seat_at(table: &Table, seat: Seat) -> Answer<Seat> {
    (Some(seat).filter(|&seat| table.has_seat(seat)))
        .ok_or_else(|| format!("the table has no seat {}", seat.number()).into())
}

/// An owner is a column of the grid. The last is the hidden pile.
pub(super) fn owner_at(table: &Table, column: usize) -> Answer<Owner> {
    table.owners().nth(column).ok_or_else(|| format!("the table has no seat {column}").into())
}

pub(super) fn column_of(table: &Table, owner: Owner) -> usize {
    table.owners().take_while(|&other| other != owner).count()
}

/// For each card, something about each owner.
pub(super) fn grid<T>(table: &Table, cell: impl Fn(Card, Owner) -> T) -> Vec<Vec<T>> {
    let row = |card| table.owners().map(|owner| cell(card, owner)).collect();
    table.deck().cards().iter().map(row).collect()
}
