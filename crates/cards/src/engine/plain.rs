//! The plain twin of the whole engine, which lists every deal, and small positions to try it on.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::engine::Random;
use crate::engine::pile::Pile;
use crate::engine::position::{Bound, NO_CARDS, Piles, Position, give};
use crate::rules::card::{Card, CardSet};

pub(crate) fn every_deal(position: &Position) -> Vec<Piles> {
    position.piles().fold(vec![NO_CARDS], |deals, pile| {
        let extend = |deal: Piles| {
            let hands =
                (position.may[pile] - CardSet::from_iter(deal)).choose(position.sizes[pile]);
            let allowed = move |&hand: &CardSet| {
                position.bounds.iter().all(|bound| bound.pile != pile || bound.allows(hand))
            };
            hands.filter(allowed).map(move |hand| {
                std::array::from_fn(|p| if p == pile.index() { hand } else { deal[p] })
            })
        };
        deals.into_iter().flat_map(extend).collect()
    })
}

/// Up to `most_cards` cards under random bounds. Most hold for one deal, but some do not.
pub(crate) fn random_position(seed: u64, most_cards: usize) -> Position {
    let random = &mut Random::seed_from_u64(seed);
    let mut cards =
        Vec::from_iter((0..random.random_range(most_cards / 2..=most_cards)).map(Card::new));
    let piles = random.random_range(3..=5);
    let mut deal = NO_CARDS;
    cards.shuffle(random);
    for (place, &card) in cards.iter().enumerate() {
        deal[if place % 4 == 3 { random.random_range(0..piles) } else { place % piles }] |= card;
    }
    let all = CardSet::from_iter(deal);
    let sizes = deal[..piles].iter().map(|hand| hand.len()).collect();
    let mut position = Position {
        cards: all,
        sizes,
        may: NO_CARDS,
        bounds: Vec::new(),
        marked: Vec::new(),
        layout: Default::default(),
    };
    position.may[..piles].fill(all);
    for _ in 0..random.random_range(0..most_cards) {
        let (pile, size) =
            (Pile::new(random.random_range(0..piles)), random.random_range(1..=most_cards / 2));
        let cards = CardSet::from_iter(cards.partial_shuffle(random, size).0.iter().copied());
        let held = if random.random_ratio(1, 12) {
            random.random_range(0..=size)
        } else {
            (deal[pile] & cards).len()
        };
        let (least, most) =
            [(held, held), (held.min(1), size), (0, held)][random.random_range(0..3)];
        position.bounds.push(Bound { pile, cards, least, most });
    }
    position
}

/// Gives each card in turn to one pile, and holds the deal that `find` gives to [`every_deal`].
pub(crate) fn assert_finds_exactly_the_deals(
    position: &Position,
    seed: u64,
    mut find: impl FnMut(&Piles) -> Option<Piles>,
) {
    let deals = every_deal(position);
    for (card, pile) in position.cards.iter().zip(position.piles().cycle()) {
        let mut may = position.may;
        give(&mut may, pile, card.into());
        let mut fitting = deals.iter().filter(|deal| deal[pile].contains(card));
        match find(&may) {
            Some(found) => assert!(fitting.any(|deal| *deal == found), "seed {seed}"),
            None => assert_eq!(fitting.next(), None, "seed {seed}"),
        }
    }
}
