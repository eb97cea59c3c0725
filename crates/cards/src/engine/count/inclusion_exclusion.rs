//! Counts by inclusion and exclusion over every subset of the cards.
//!
//! Hands of the right sizes make a deal exactly when they cover the deck, and covers are counted by
//! an alternating sum, over each subset, of the choices of hands that stay within it.

use ethnum::U256;

use super::tally::Tally;
use crate::engine::number::binomial;
use crate::engine::pile::HIDDEN;
use crate::engine::position::Position;
use crate::engine::subsets::{hands_within, multiply, packed_hands, sums_over_supersets};
use crate::rules::card::CardSet;

/// Entries that stay in the fastest cache while each factor is applied.
const BLOCK: usize = 2048;

/// Roughly the steps that [`tally`] takes.
pub(super) fn cost(position: &Position) -> u64 {
    let hands =
        position.piles().map(|pile| binomial(position.may[pile].len(), position.sizes[pile]));
    ((position.sizes.len() as u64) << position.cards.len()) / 2 + 10 * hands.sum::<u64>()
}

pub(super) fn tally(position: &Position) -> Tally {
    let cards = Vec::from_iter(position.cards.iter());
    let hands = Vec::from_iter(position.piles().map(|pile| packed_hands(position, pile)));
    let within = Vec::from_iter(hands.iter().map(|hands| hands_within(hands, cards.len())));
    let mut terms = vec![0; 1 << cards.len()];
    let signs =
        [0, 1].map(|odd| Vec::from_iter((0..BLOCK).map(|set| sign(set.count_ones() + odd))));

    let mut tally = Tally::none();
    for pile in position.piles() {
        for (place, block) in terms.chunks_mut(BLOCK).enumerate() {
            let odd = (cards.len() + place.count_ones() as usize) % 2;
            block.copy_from_slice(&signs[odd][..block.len()]);
            for other in position.piles().filter(|&other| other != pile) {
                multiply(block, &within[other][place * BLOCK..]);
            }
        }
        let mut weights = Vec::new();
        sums_over_supersets(&hands[pile], &mut terms, &mut weights);
        for (&mask, &deals) in hands[pile].iter().zip(&weights).filter(|(_, deals)| **deals > 0) {
            let hand =
                (0..cards.len()).filter(|place| mask >> place & 1 == 1).map(|place| cards[place]);
            hand.clone().for_each(|card| tally.holdings[card.index()][pile] += deals as f64);
            if pile == HIDDEN {
                tally.deals += U256::from(deals);
                tally.solutions.push((CardSet::from_iter(hand), deals as f64));
            }
        }
    }
    tally
}

fn sign(cards_left_out: u32) -> u64 {
    if cards_left_out.is_multiple_of(2) { 1 } else { 1u64.wrapping_neg() }
}
