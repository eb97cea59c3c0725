//! Seeded choices, the same on every platform.

use rand::RngExt;
use whodunit_cards::{Card, CardSet};
pub(crate) use whodunit_game::{Random, seeded};

pub(crate) fn one_of(cards: CardSet, random: &mut Random) -> Option<Card> {
    match cards.len() {
        0 | 1 => cards.first(),
        count => cards.iter().nth(random.random_range(0..count)),
    }
}

/// `count` cards, taken from the first of `pools` and, when that runs out, from the next.
pub(crate) fn draw(count: usize, pools: &[CardSet], random: &mut Random) -> CardSet {
    (0..count).fold(CardSet::EMPTY, |drawn, _| {
        let card = pools.iter().find_map(|&pool| one_of(pool - drawn, random));
        card.map_or(drawn, |card| drawn | card)
    })
}
