//! What some piles can still take of the cards to come, which shows most dead ends at a glance.

use super::plan::Plan;
use crate::engine::number::{Histogram, sums};
use crate::engine::position::Position;
use crate::engine::shared_sets::{SETS, lanes, shared_sets};
use crate::rules::card::CardSet;

/// A byte for each of the position's shared sets.
type Counts = u128;
const ONES: Counts = Counts::from_le_bytes([1; SETS]);
/// No count reaches a byte's top bit, so it can show a borrow.
const TOPS: Counts = ONES << 7;

#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    least: Counts,
    most: Counts,
    must: CardSet,
    may: CardSet,
}

impl Outlook {
    /// What two lots of piles take together, unless both must have one card.
    pub(super) fn with(self, other: Self) -> Option<Self> {
        (!self.must.meets(other.must)).then_some(Self {
            least: self.least + other.least,
            most: self.most + other.most,
            must: self.must | other.must,
            may: self.may | other.may,
        })
    }

    /// Whether this and `other` could share out exactly what `rest` takes.
    #[inline]
    pub(super) fn completes(&self, other: &Self, rest: &Self) -> bool {
        let spare = (rest.most | TOPS) - (self.least + other.least);
        let excess = ((self.most + other.most) | TOPS) - rest.least;
        (spare & excess & TOPS == TOPS)
            & !self.must.meets(other.must)
            & (self.may | other.may == rest.may)
    }

    /// Sorts by the most widely shared set first.
    pub(super) fn rank(&self) -> u64 {
        ((self.least + self.most) as u64).swap_bytes()
    }

    fn either(self, other: Self) -> Self {
        let bytewise = |a: Counts, b: Counts, pick: fn(u8, u8) -> u8| {
            let (a, b) = (a.to_le_bytes(), b.to_le_bytes());
            Counts::from_le_bytes(std::array::from_fn(|set| pick(a[set], b[set])))
        };
        Self {
            least: bytewise(self.least, other.least, u8::min),
            most: bytewise(self.most, other.most, u8::max),
            must: self.must & other.must,
            may: self.may | other.may,
        }
    }
}

pub(super) struct Outlooks {
    /// For each pile, layer and node.
    pub(super) piles: Vec<Vec<Vec<Outlook>>>,
    /// For each layer, taking every card that is left.
    pub(super) rest: Vec<Outlook>,
}

impl Outlooks {
    pub(super) fn new(position: &Position, plan: &Plan) -> Self {
        let lanes = lanes(&shared_sets(position, usize::MAX));
        let taking = |depth: usize, later: Outlook| {
            let (card, counts) = (plan.order[depth], lanes[plan.order[depth].index()] & ONES);
            later.with(Outlook { least: counts, most: counts, must: card.into(), may: card.into() })
        };
        let backwards = || (0..plan.order.len()).rev();
        let mut rest = vec![Outlook::default(); plan.order.len() + 1];
        backwards()
            .for_each(|depth| rest[depth] = taking(depth, rest[depth + 1]).unwrap_or_default());
        let piles = plan.piles.iter().map(|hands| {
            let mut layers = vec![vec![Outlook::default()]; plan.order.len() + 1];
            for depth in backwards() {
                let after = |next: Option<u32>| Some(layers[depth + 1][next? as usize]);
                let outlooks = hands.layers[depth].iter().map(|node| {
                    let ways =
                        [after(node.skip), after(node.take).and_then(|later| taking(depth, later))];
                    ways.into_iter().flatten().reduce(Outlook::either).unwrap_or_default()
                });
                layers[depth] = outlooks.collect();
            }
            layers
        });
        Self { piles: piles.collect(), rest }
    }

    /// About what share of a layer's states can share out the rest, taking the sets as independent.
    pub(super) fn live_share(&self, depth: usize) -> f64 {
        let fits = |(set, left): (usize, u8)| {
            let left = usize::from(left);
            let sums =
                |count: fn(&Outlook) -> Counts| self.chances_of_sums(depth, set, count, left);
            let not_over: f64 = sums(|node| node.least)[..=left].iter().sum();
            not_over - sums(|node| node.most)[..left].iter().sum::<f64>()
        };
        let sets = self.rest[depth].least.to_le_bytes().into_iter().enumerate();
        sets.filter(|&(_, left)| left > 0).map(fits).product()
    }

    /// The chance of each sum of the piles' `count` of a set, up to `most`, at random nodes.
    fn chances_of_sums(
        &self,
        depth: usize,
        set: usize,
        count: fn(&Outlook) -> Counts,
        most: usize,
    ) -> Histogram {
        let pile = |layers: &Vec<Vec<Outlook>>| {
            let (nodes, mut chances) = (&layers[depth], [0.0; _]);
            let share = 1.0 / nodes.len() as f64;
            nodes
                .iter()
                .for_each(|node| chances[usize::from(count(node).to_le_bytes()[set])] += share);
            chances
        };
        sums(self.piles.iter().map(pile), most)
    }
}
