//! The one kind of thing that is ever observed.

use super::seat::Owner;
use crate::rules::card::CardSet;

/// One observation: `owner` holds from `least` to `most` of `cards`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    /// Whom it is about.
    pub owner: Owner,
    /// The cards counted.
    pub cards: CardSet,
    /// They hold no fewer.
    pub least: usize,
    /// They hold no more.
    pub most: usize,
}

impl Fact {
    /// `owner` holds from `least` to `most` of `cards`.
    pub fn between(owner: Owner, least: usize, most: usize, cards: CardSet) -> Self {
        Self { owner, cards, least, most }
    }

    pub(crate) fn exactly(owner: Owner, count: usize, cards: CardSet) -> Self {
        Self::between(owner, count, count, cards)
    }

    /// `owner` holds all of `cards`.
    pub fn has(owner: Owner, cards: CardSet) -> Self {
        Self::exactly(owner, cards.len(), cards)
    }

    /// `owner` holds none of `cards`.
    pub fn lacks(owner: Owner, cards: CardSet) -> Self {
        Self::exactly(owner, 0, cards)
    }

    /// Whether it is true of an owner who holds `hand`.
    pub fn allows(self, hand: CardSet) -> bool {
        (self.least..=self.most).contains(&(hand & self.cards).len())
    }

    /// `owner` does not hold all of `cards`, of which there is at least one.
    pub(crate) fn not_all(owner: Owner, cards: CardSet) -> Self {
        Self::between(owner, 0, cards.len() - 1, cards)
    }
}
