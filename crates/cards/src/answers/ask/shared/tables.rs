//! The open cards as the bits of a word, and the hands that each pile may hold.

use std::sync::OnceLock;

use crate::answers::narrowed::Narrowed;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::listing;
use crate::engine::pile::{HIDDEN, MAX_PILES, Pile};
use crate::engine::subsets::{Mask, hands_within, keep_exact_covers, multiply};
use crate::rules::card::CardSet;

/// The most cards in a question.
pub(super) const MAX_PLACES: usize = 4;

pub(super) struct Tables<'a> {
    pub(super) known: &'a Narrowed,
    /// For each pile, in ascending order.
    pub(super) hands: Vec<Vec<Mask>>,
    within: [OnceLock<Vec<u32>>; MAX_PILES],
}

impl<'a> Tables<'a> {
    pub(super) fn new(known: &'a Narrowed, budget: &mut Budget) -> Result<Self, TooHard> {
        let mut tables = Self { known, hands: Vec::new(), within: Default::default() };
        for pile in known.open.piles() {
            let hands = listing::hands(&known.open, pile, budget)?;
            let mut hands = Vec::from_iter(hands.into_iter().map(|hand| tables.mask(hand)));
            hands.sort_unstable();
            tables.hands.push(hands);
        }
        Ok(tables)
    }

    /// Those of `cards` that are open.
    pub(super) fn mask(&self, cards: impl Into<CardSet>) -> Mask {
        cards.into().packed(self.known.open.cards)
    }

    pub(super) fn all(&self) -> Mask {
        self.mask(self.known.open.cards)
    }

    /// The piles that are dealt open cards, whether or not anyone holds them.
    pub(super) fn dealt(&self) -> impl Iterator<Item = Pile> {
        self.known.open.piles().filter(|&pile| pile != HIDDEN && self.known.open.sizes[pile] > 0)
    }

    /// For each set of the right size, the ways to deal it to those piles that `takes` accepts.
    pub(super) fn ways(&self, takes: impl Fn(Pile) -> bool) -> Vec<u64> {
        let (cards, mut table) = (self.known.open.cards.len(), vec![1; self.all() as usize + 1]);
        for pile in self.dealt().filter(|&pile| takes(pile)) {
            multiply(
                &mut table,
                self.within[pile].get_or_init(|| hands_within(&self.hands[pile], cards)),
            );
        }
        keep_exact_covers(&mut table);
        table
    }
}

/// Every subset of `set`, itself first and the empty set last.
pub(super) fn subsets(set: Mask) -> impl Iterator<Item = Mask> {
    std::iter::successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
}
