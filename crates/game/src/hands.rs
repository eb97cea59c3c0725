//! A set of cards for each owner.

use std::ops::{Index, IndexMut};

use whodunit_cards::{CardSet, Deal, MAX_PLAYERS, Owner, Seat, Table};

/// What each owner holds, or may hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hands([CardSet; MAX_PLAYERS + 2]);

impl Hands {
    /// The `cards` of each owner at `table`.
    pub fn new(table: &Table, cards: impl Fn(Owner) -> CardSet) -> Self {
        let mut hands = Self::default();
        table.owners().for_each(|owner| hands[owner] = cards(owner));
        hands
    }

    /// The hands of `deal`.
    pub fn of_deal(table: &Table, deal: &Deal) -> Self {
        Self::new(table, |owner| deal.hand(owner))
    }

    /// The cards of a player.
    pub fn of(&self, seat: Seat) -> CardSet {
        self.0[seat]
    }

    /// The cards of the hidden pile.
    pub fn hidden(&self) -> CardSet {
        self[Owner::Hidden]
    }

    /// The cards that stand with exactly one owner.
    pub fn placed(&self) -> CardSet {
        let (mut once, mut twice) = (CardSet::EMPTY, CardSet::EMPTY);
        for cards in self.0 {
            twice |= once & cards;
            once |= cards;
        }
        once - twice
    }

    /// Leaves each of `cards` only with the owner that it has in `deal`.
    pub fn place(&mut self, cards: CardSet, deal: &Self) {
        self.0.iter_mut().zip(deal.0).for_each(|(may, held)| *may -= cards - held);
    }

    /// Takes `cards` from all but `owner`.
    pub fn reserve(&mut self, owner: Owner, cards: CardSet) {
        let kept = self[owner];
        self.0.iter_mut().for_each(|other| *other -= cards);
        self[owner] = kept;
    }
}

/// Face-up cards are out of play, so nothing asks for them.
fn place(owner: Owner) -> usize {
    match owner {
        Owner::Player(seat) => seat.number(),
        Owner::Hidden => MAX_PLAYERS,
        Owner::FaceDown | Owner::FaceUp => MAX_PLAYERS + 1,
    }
}

impl Index<Owner> for Hands {
    type Output = CardSet;

    fn index(&self, owner: Owner) -> &CardSet {
        &self.0[place(owner)]
    }
}

impl IndexMut<Owner> for Hands {
    fn index_mut(&mut self, owner: Owner) -> &mut CardSet {
        &mut self.0[place(owner)]
    }
}

#[cfg(test)]
mod tests {
    use whodunit_cards::{Game, Notebook};

    use super::*;

    #[test]
    fn a_card_is_placed_once_only_one_owner_may_hold_it() {
        let table = Game::named("clue").unwrap().rules().table_for(&["A", "B", "C"]).unwrap();
        let dealt = Notebook::new(table.clone()).random_deals(1, 0).unwrap().remove(0);
        let (deal, all) = (Hands::of_deal(&table, &dealt), table.deck().cards());
        assert!(table.owners().all(|owner| deal[owner] == dealt.hand(owner)));
        assert_eq!(deal.placed(), all);

        let (mut may, hand) = (Hands::new(&table, |_| all), deal.of(Seat(1)));
        assert_eq!(may.placed(), CardSet::EMPTY);
        may.place(hand, &deal);
        assert_eq!((may.placed(), may.of(Seat(1)), may.hidden()), (hand, all, all - hand));
        may.reserve(Owner::Hidden, deal.hidden());
        assert_eq!((may.placed(), may.hidden()), (hand | deal.hidden(), all - hand));
    }
}
