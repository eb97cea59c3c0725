//! Looks for a deal among lists of each pile's hands.
//!
//! Late in a game of counts the lists are short, and they tell exactly how many cards of a set each
//! pile can hold. Those numbers must add up to the set, which no single bound can see.

use crate::engine::budget::{Budget, TooHard};
use crate::engine::listing;
use crate::engine::pile::Pile;
use crate::engine::position::{NO_CARDS, Piles, Position};
use crate::engine::shared_sets::{SETS, lanes, shared_sets};
use crate::rules::card::CardSet;

/// Longer lists than these, all piles together, are not worth filtering.
const MAX_HANDS: usize = 600_000;

/// A byte for each set, in which bit `n` stands for holding `n` of its cards.
type Counts = u128;

#[derive(Clone, Copy)]
struct Hand {
    cards: CardSet,
    counts: Counts,
}

/// What some hands have in common, or what is asked of a hand.
#[derive(Clone, Copy, PartialEq)]
struct Outline {
    must: CardSet,
    may: CardSet,
    counts: Counts,
}

impl Outline {
    fn allows(self, hand: &Hand) -> bool {
        self.must.is_subset(hand.cards)
            & hand.cards.is_subset(self.may)
            & (hand.counts & !self.counts == 0)
    }
}

pub(super) struct Lists {
    cards: CardSet,
    /// The size of each set.
    totals: Vec<usize>,
    /// How often each set has failed to add up. The search turns to the worst first.
    dead_ends: [u32; SETS],
    /// Each pile's hands. A branch of the search keeps those still allowed at the front.
    hands: Vec<Vec<Hand>>,
}

/// For one pile in a branch: how many hands are left, and what they have in common.
type Left = (usize, Outline);

impl Lists {
    pub(super) fn new(position: &Position, budget: &mut Budget) -> Result<Self, TooHard> {
        let sets = shared_sets(position, u8::BITS as usize - 1);
        let lanes = lanes(&sets);
        let counted = |cards: CardSet| {
            let none = Counts::from_le_bytes([1; SETS]);
            let counts = cards.iter().fold(none, |sum, card| sum + (sum & lanes[card.index()]));
            Hand { cards, counts }
        };
        let (mut hands, mut listed) = (Vec::new(), 0);
        for pile in position.piles() {
            let list = listing::hands(position, pile, budget)?;
            listed += list.len();
            budget.spend(list.len())?;
            if listed > MAX_HANDS {
                return Err(TooHard::Work);
            }
            hands.push(list.into_iter().map(counted).collect());
        }
        let totals = sets.iter().map(|set| set.len()).collect();
        Ok(Self { cards: position.cards, totals, dead_ends: [1; SETS], hands })
    }

    /// A deal within `may`.
    pub(super) fn find(
        &mut self,
        may: &Piles,
        budget: &mut Budget,
    ) -> Result<Option<Piles>, TooHard> {
        let mut left = Vec::new();
        for (pile, &may) in Pile::all(self.hands.len()).zip(may) {
            let asked = Outline { must: CardSet::EMPTY, may, counts: Counts::MAX };
            left.push(self.keep(pile, self.hands[pile].len(), asked, budget)?);
        }
        self.descend(left, budget)
    }

    /// Moves those of the first `count` hands that are as `asked` to the front.
    fn keep(
        &mut self,
        pile: Pile,
        count: usize,
        asked: Outline,
        budget: &mut Budget,
    ) -> Result<Left, TooHard> {
        budget.spend(1 + count / 3)?;
        let (hands, mut kept) = (&mut self.hands[pile][..count], 0);
        for place in 0..count {
            let allowed = asked.allows(&hands[place]);
            hands.swap(kept, place);
            kept += usize::from(allowed);
        }
        let nothing = Outline { must: self.cards, may: CardSet::EMPTY, counts: 0 };
        let outline = hands[..kept].iter().fold(nothing, |all, hand| Outline {
            must: all.must & hand.cards,
            may: all.may | hand.cards,
            counts: all.counts | hand.counts,
        });
        Ok((kept, outline))
    }

    fn descend(
        &mut self,
        mut left: Vec<Left>,
        budget: &mut Budget,
    ) -> Result<Option<Piles>, TooHard> {
        if !self.settle(&mut left, budget)? {
            return Ok(None);
        }
        let open = Pile::all(left.len()).filter(|&pile| left[pile].0 > 1);
        let Some(pile) = open.min_by_key(|&pile| left[pile].0) else {
            let mut deal = NO_CARDS;
            deal.iter_mut().zip(left).for_each(|(hand, (_, outline))| *hand = outline.must);
            return Ok(Some(deal));
        };
        let (count, outline) = left[pile];
        for asked in self.halves(pile, outline) {
            let mut left = left.clone();
            left[pile] = self.keep(pile, count, asked, budget)?;
            if let Some(deal) = self.descend(left, budget)? {
                return Ok(Some(deal));
            }
        }
        Ok(None)
    }

    /// Parts a pile's hands by their count of some set, or else by a card.
    fn halves(&self, pile: Pile, outline: Outline) -> [Outline; 2] {
        let (first, counts) = (self.hands[pile][0], outline.counts.to_le_bytes());
        let open = (0..self.totals.len()).filter(|&set| !counts[set].is_power_of_two());
        if let Some(set) = open.max_by_key(|&set| self.dead_ends[set]) {
            let lane = Counts::from(u8::MAX) << (8 * set);
            return [!first.counts, first.counts]
                .map(|barred| Outline { counts: outline.counts & !(barred & lane), ..outline });
        }
        let card = (first.cards - outline.must).take(1);
        debug_assert!(!card.is_empty(), "two hands of one size differ in a card of each");
        [Outline { must: card, ..outline }, Outline { may: outline.may - card, ..outline }]
    }

    /// Drops hands that the other piles rule out, until none is. Says whether every pile has some.
    fn settle(&mut self, left: &mut [Left], budget: &mut Budget) -> Result<bool, TooHard> {
        loop {
            budget.spend(5 + left.len() * self.totals.len() / 3)?;
            let Some(asked) = self.demands(left) else {
                return Ok(false);
            };
            let mut changed = false;
            for (pile, (left, asked)) in Pile::all(left.len()).zip(left.iter_mut().zip(asked)) {
                if asked != left.1 {
                    (*left, changed) = (self.keep(pile, left.0, asked, budget)?, true);
                }
                if left.0 == 0 {
                    return Ok(false);
                }
            }
            if !changed {
                return Ok(true);
            }
        }
    }

    /// What the other piles ask of each pile's hand, unless they plainly cannot all be met.
    fn demands(&mut self, left: &[Left]) -> Option<Vec<Outline>> {
        let [mut taken, mut once, mut twice] = [CardSet::EMPTY; 3];
        for &(count, Outline { must, may, .. }) in left {
            if count == 0 || taken.meets(must) {
                return None;
            }
            (taken, twice, once) = (taken | must, twice | (once & may), once | may);
        }
        if once != self.cards {
            return None;
        }
        let mut counts = Vec::from_iter(left.iter().map(|left| left.1.counts.to_le_bytes()));
        for (set, &total) in self.totals.iter().enumerate() {
            let least = |counts: &[u8; SETS]| counts[set].trailing_zeros() as usize;
            let most = |counts: &[u8; SETS]| counts[set].ilog2() as usize;
            let spare = total.checked_sub(counts.iter().map(least).sum());
            let excess = counts.iter().map(most).sum::<usize>().checked_sub(total);
            let (Some(spare), Some(excess)) = (spare, excess) else {
                self.dead_ends[set] = self.dead_ends[set].saturating_add(1);
                return None;
            };
            for counts in &mut counts {
                let (low, high) = (most(counts).saturating_sub(excess), least(counts) + spare);
                counts[set] &= (u8::MAX << low) & (u8::MAX >> 7usize.saturating_sub(high));
            }
        }
        let asked = left.iter().zip(counts).map(|(&(_, Outline { must, may, .. }), counts)| {
            let counts = Counts::from_le_bytes(counts);
            Outline { must: must | (may - twice), may: may - (taken - must), counts }
        });
        Some(asked.collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::plain::{assert_finds_exactly_the_deals, random_position};

    #[test]
    fn the_lists_allow_exactly_the_deals() {
        let budget = &mut Budget::unlimited();
        for seed in 0..400 {
            let position = random_position(seed, 10);
            let mut lists = Lists::new(&position, budget).unwrap();
            assert_finds_exactly_the_deals(&position, seed, |may| lists.find(may, budget).unwrap());
        }
    }
}
