//! The partial deals of one run, kept a pile at a time, so that each loop is short and its rounds
//! independent.

use std::iter::zip;

use rand::RngExt;

use crate::engine::Random;
use crate::engine::pile::Pile;

/// A forbidden move leads to this node, which comes before each layer's own and has no promise.
pub(super) const DEAD: u32 = 0;

/// What one node makes of the layer's card.
#[derive(Clone, Copy, Default)]
pub(super) struct Choice {
    /// How the promise changes if it skips the card.
    pub(super) skip: f64,
    /// How much better taking it is.
    pub(super) take: f64,
    /// The next node if it skips and if it takes.
    pub(super) next: [u32; 2],
}

pub(super) struct Deals {
    pub(super) weights: Vec<f64>,
    /// For each pile and deal, its node.
    nodes: Vec<Vec<u32>>,
    /// Room for the next of those, and for how much all piles before each want the card.
    spare: Vec<Vec<u32>>,
    wants: Vec<Vec<f64>>,
}

impl Deals {
    pub(super) fn new(piles: usize, size: usize) -> Self {
        let nodes = vec![vec![DEAD + 1; size]; piles];
        let (weights, wants) = (vec![1.0 / size as f64; size], vec![vec![0.0; size]; piles + 1]);
        Self { weights, spare: nodes.clone(), nodes, wants }
    }

    /// Gives the next card to a pile by chance in each deal, and says which.
    pub(super) fn extend(&mut self, choices: &[Vec<Choice>], random: &mut Random) -> Vec<Pile> {
        let Self { weights, nodes, spare, wants } = self;
        for (pile, choices) in choices.iter().enumerate() {
            let (before, after) = wants.split_at_mut(pile + 1);
            let moves = zip(zip(&nodes[pile], &mut spare[pile]), zip(&before[pile], &mut after[0]));
            for (weight, ((&node, next), (before, after))) in zip(&mut *weights, moves) {
                let choice = &choices[node as usize];
                (*weight, *after, *next) =
                    (*weight * choice.skip, before + choice.take, choice.next[0]);
            }
        }
        let all = &wants[choices.len()];
        let points = Vec::from_iter(all.iter().map(|all| all * random.random::<f64>()));
        let mut passed = vec![0u64; points.len()];
        for wants in &wants[1..choices.len()] {
            for (passed, (want, point)) in zip(&mut passed, zip(wants, &points)) {
                *passed += u64::from(want <= point);
            }
        }
        let take = |(deal, passed): (usize, u64)| {
            let taker = Pile::new(passed as usize);
            spare[taker][deal] = choices[taker][nodes[taker][deal] as usize].next[1];
            weights[deal] *= all[deal];
            taker
        };
        let takers = passed.into_iter().enumerate().map(take).collect();
        std::mem::swap(nodes, spare);
        takers
    }

    /// Keeps each deal as often as it weighs, by marks at even steps from `offset`. Returns the
    /// original of each.
    pub(super) fn resample(&mut self, total: f64, offset: f64) -> Vec<u32> {
        let size = self.weights.len();
        let (mut originals, mut reached) = (Vec::with_capacity(size + 1), offset);
        for (deal, weight) in (0..).zip(&self.weights) {
            reached += weight / total * size as f64;
            originals.resize(reached as usize, deal);
        }
        // Rounding may leave one too many or too few.
        originals.resize(size, originals[0]);
        for (nodes, spare) in zip(&self.nodes, &mut self.spare) {
            zip(spare, &originals).for_each(|(copy, &original)| *copy = nodes[original as usize]);
        }
        std::mem::swap(&mut self.nodes, &mut self.spare);
        self.weights.fill(total / size as f64);
        originals
    }

    /// The weights, once every card is dealt.
    pub(super) fn finish(mut self) -> Vec<f64> {
        for nodes in &self.nodes {
            zip(&mut self.weights, nodes)
                .filter(|deal| *deal.1 == DEAD)
                .for_each(|deal| *deal.0 = 0.0);
        }
        self.weights
    }
}
