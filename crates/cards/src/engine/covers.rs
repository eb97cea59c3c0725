//! The ways to deal every set of one size to all the piles but one, for each pile in turn.
//!
//! This is inclusion and exclusion a block at a time: the tables over all subsets are never whole, and only the
//! sets of the wanted size are kept.

use std::num::Wrapping;
use std::ops::{Add, Mul, Neg, Sub};

use crate::engine::budget::{Budget, TooHard};
use crate::engine::number::{multinomial, rounded_product};
use crate::engine::subsets::Mask;

/// A block has a cell for each choice among the lowest so many cards, and fits the second cache.
const LOW: usize = 15;
/// No block is smaller than this.
const LINE: usize = 16;
/// Cells that fit the first cache.
const CACHED: usize = 2048;
/// The blocks are shared out between this many threads at most, each with sums of its own.
const LOTS: usize = 2;

/// A machine word whose arithmetic wraps: the terms overflow, but no answer does.
trait Word:
    Copy + Send + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Neg<Output = Self>
{
    fn new(count: u32) -> Self;
    fn widen(self) -> u64;
}

impl<T: Copy + Send + From<u32> + Into<u64>> Word for Wrapping<T>
where
    Self: Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Neg<Output = Self>,
{
    fn new(count: u32) -> Self {
        Self(count.into())
    }

    fn widen(self) -> u64 {
        self.0.into()
    }
}

/// A number for every set of one size.
pub(crate) struct BySet<'a, T = u64> {
    order: &'a Order,
    /// Where the sets with each choice of high cards start, and where the last end.
    starts: Vec<usize>,
    values: Vec<T>,
}

/// The sets of low cards, by size.
pub(crate) struct Order {
    cards: usize,
    low: usize,
    by_size: Vec<Vec<u16>>,
    places: Vec<u16>,
}

impl Order {
    pub(crate) fn new(cards: usize) -> Self {
        Self::with_low(cards, LOW)
    }

    fn with_low(cards: usize, most: usize) -> Self {
        let low = cards.clamp(LINE.ilog2() as usize, most);
        let mut by_size = vec![Vec::new(); low + 1];
        let place = |set: u16| {
            let alike = &mut by_size[set.count_ones() as usize];
            alike.push(set);
            alike.len() as u16 - 1
        };
        let places = (0..1 << low).map(place).collect();
        Self { cards, low, by_size, places }
    }

    fn blocks(&self) -> usize {
        1 << self.cards.saturating_sub(self.low)
    }

    /// The low cards that make a set of `size` with the high cards of `block`.
    fn completing(&self, block: usize, size: usize) -> &[u16] {
        let lacking = size.checked_sub(block.count_ones() as usize);
        lacking.and_then(|lacking| self.by_size.get(lacking)).map_or(&[], Vec::as_slice)
    }

    /// For each of `hands`, the ways to deal each set of `sizes[that one]` cards to the others.
    pub(crate) fn deal_to_others(
        &self,
        hands: &[&[Mask]],
        sizes: &[usize],
        budget: &mut Budget,
    ) -> Result<Vec<BySet<'_>>, TooHard> {
        let most_ways = |&dealt: &usize| {
            let all = hands
                .iter()
                .map(|hands| hands.first().map_or(0, |hand| hand.count_ones() as usize));
            let every_pile = rounded_product(multinomial(all.clone()));
            every_pile
                / rounded_product(multinomial([dealt, all.sum::<usize>().saturating_sub(dealt)]))
        };
        // Half the width is twice the speed.
        match sizes.iter().map(most_ways).all(|ways| ways < f64::from(u32::MAX)) {
            true => self.include_and_exclude::<Wrapping<u32>>(hands, sizes, budget),
            false => self.include_and_exclude::<Wrapping<u64>>(hands, sizes, budget),
        }
    }

    fn include_and_exclude<T: Word>(
        &self,
        hands: &[&[Mask]],
        sizes: &[usize],
        budget: &mut Budget,
    ) -> Result<Vec<BySet<'_>>, TooHard> {
        let lots = Vec::from_iter(0..LOTS.min(self.blocks()));
        let sum = |&lot: &usize, budget: &mut Budget| {
            let mut sums = Vec::from_iter(sizes.iter().map(|&size| BySet::zeros(self, size)));
            let (mut within, mut product) =
                (vec![Vec::new(); hands.len()], vec![T::new(1); 1 << self.low]);
            for block in (lot..self.blocks()).step_by(LOTS) {
                budget.spend(
                    (hands.len() << self.low) / 2
                        + hands.iter().map(|hands| hands.len() / 8).sum::<usize>(),
                )?;
                within
                    .iter_mut()
                    .zip(hands)
                    .for_each(|(table, hands)| self.within(hands, block, table));
                for (left_out, (sums, &size)) in sums.iter_mut().zip(sizes).enumerate() {
                    for (start, part) in (0..).step_by(CACHED).zip(product.chunks_mut(CACHED)) {
                        let others = within.iter().enumerate().filter(|other| other.0 != left_out);
                        let mut factors = others
                            .map(|(_, table)| table[start..].iter().map(|&count| T::new(count)));
                        match factors.next() {
                            Some(first) => part
                                .iter_mut()
                                .zip(first)
                                .for_each(|(product, factor)| *product = factor),
                            None => part.fill(T::new(1)),
                        }
                        for factors in factors {
                            part.iter_mut()
                                .zip(factors)
                                .for_each(|(product, factor)| *product = *product * factor);
                        }
                    }
                    over_subsets(&mut product, T::sub);
                    sums.add_block(block, size, &product);
                }
            }
            Ok(sums)
        };
        let mut parts = budget.each(&lots, budget.left() / lots.len() as u64, sum).into_iter();
        let mut whole = parts.next().expect("there is a block")?;
        for part in parts {
            for (whole, part) in whole.iter_mut().zip(part?) {
                whole.values.iter_mut().zip(part.values).for_each(|(sum, part)| *sum = *sum + part);
            }
        }
        let widen = |BySet { starts, values, .. }: BySet<'_, T>| BySet {
            order: self,
            starts,
            values: values.into_iter().map(T::widen).collect(),
        };
        Ok(whole.into_iter().map(widen).collect())
    }

    /// How many of `hands` lie within each set of `block`.
    fn within(&self, hands: &[Mask], block: usize, table: &mut Vec<u32>) {
        table.clear();
        table.resize(1 << self.low, 0);
        for hand in hands.iter().map(|&hand| hand as usize) {
            table[hand % (1 << self.low)] += u32::from(hand >> self.low & !block == 0);
        }
        over_subsets(table, u32::wrapping_add);
    }
}

impl<'a, T> BySet<'a, T> {
    fn zeros(order: &'a Order, size: usize) -> Self
    where
        T: Word,
    {
        let mut starts = vec![0];
        for block in 0..order.blocks() {
            starts.push(starts[block] + order.completing(block, size).len());
        }
        Self { order, values: vec![T::new(0); starts[order.blocks()]], starts }
    }

    /// Takes in the exact covers of low cards within the high cards of `block`.
    fn add_block(&mut self, block: usize, size: usize, covers: &[T])
    where
        T: Word,
    {
        let mut supersets =
            Vec::from_iter((0..self.order.blocks()).filter(|high| block & !high == 0));
        supersets.sort_by_key(|high| high.count_ones());
        for alike in supersets.chunk_by(|a, b| a.count_ones() == b.count_ones()) {
            let odd = (alike[0] ^ block).count_ones() % 2 == 1;
            let term = |&low: &u16| {
                if odd { -covers[usize::from(low)] } else { covers[usize::from(low)] }
            };
            let terms = Vec::from_iter(self.order.completing(alike[0], size).iter().map(term));
            for &high in alike {
                let sums = self.values[self.starts[high]..].iter_mut();
                sums.zip(&terms).for_each(|(sum, term)| *sum = *sum + *term);
            }
        }
    }
}

impl BySet<'_> {
    /// The number for `set`, which has the right size.
    pub(crate) fn get(&self, set: Mask) -> u64 {
        let (set, low) = (set as usize, self.order.low);
        self.values[self.starts[set >> low] + usize::from(self.order.places[set % (1 << low)])]
    }
}

/// For each card in turn, combines each set that has it with the same set without it.
fn over_subsets<T: Copy>(table: &mut [T], combine: impl Fn(T, T) -> T + Copy) {
    let pass = |table: &mut [T], half: usize| {
        for pair in table.chunks_exact_mut(2 * half) {
            let (without, with) = pair.split_at_mut(half);
            with.iter_mut()
                .zip(without)
                .for_each(|(with, without)| *with = combine(*with, *without));
        }
    };
    if table.len() > CACHED {
        let half = table.len() / 2;
        table.chunks_exact_mut(half).for_each(|part| over_subsets(part, combine));
        return pass(table, half);
    }
    // With the lengths known, these four passes unroll.
    for line in table.as_chunks_mut::<LINE>().0 {
        for half in [1, 2, 4, 8] {
            for set in (0..LINE).filter(|set| set & half != 0) {
                line[set] = combine(line[set], line[set - half]);
            }
        }
    }
    (LINE.ilog2()..table.len().ilog2()).for_each(|card| pass(table, 1 << card));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::plain::random_position;
    use crate::engine::subsets::packed_hands;

    #[test]
    fn counts_may_pass_32_bits() {
        let pairs = Vec::from_iter((0..1u32 << 16).filter(|set| set.count_ones() == 2));
        let (order, budget) = (Order::new(16), &mut Budget::unlimited());
        let ways = order.deal_to_others(&[&pairs[..]; 9], &[16; 9], budget).unwrap();
        assert_eq!(ways[0].get(0xffff), (1..=16).product::<u64>() >> 8);
    }

    #[test]
    fn each_set_has_its_ways_to_be_dealt() {
        for seed in 0..60 {
            let position = random_position(seed, 10);
            let hands =
                Vec::from_iter(position.piles().skip(1).map(|pile| packed_hands(&position, pile)));
            let hands = Vec::from_iter(hands.iter().map(Vec::as_slice));
            let dealt = position.sizes[1..].iter().sum::<usize>();
            let sizes = Vec::from_iter(position.sizes[1..].iter().map(|size| dealt - size));
            let order = Order::with_low(position.cards.len(), 5);
            let ways = order.deal_to_others(&hands, &sizes, &mut Budget::unlimited()).unwrap();
            for (left_out, ways) in ways.iter().enumerate() {
                let others = hands.iter().enumerate().filter(|other| other.0 != left_out);
                let unions = others.fold(vec![0], |unions, (_, hands)| {
                    let apart = |union: u32| {
                        hands
                            .iter()
                            .filter(move |&hand| hand & union == 0)
                            .map(move |hand| hand | union)
                    };
                    unions.into_iter().flat_map(apart).collect()
                });
                for set in (0..1u32 << position.cards.len())
                    .filter(|set| set.count_ones() as usize == sizes[left_out])
                {
                    let wanted = unions.iter().filter(|&&union| union == set).count();
                    assert_eq!(ways.get(set), wanted as u64, "seed {seed}");
                }
            }
        }
    }
}
