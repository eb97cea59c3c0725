//! Thins the sweep's layers at random, keeping the moves that are likely to matter.
//!
//! A move kept with chance p counts 1/p times, so every count stays unbiased whatever the guide
//! believes (Fearnhead and Clifford's resampling). A better guide only lowers the variance.

use rand::RngExt;

use super::graph::Graph;
use super::moves::Moves;
use super::plan::{Plan, State};
use crate::engine::Random;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::pile::Pile;

const ROUNDS: usize = 20;
/// Prices stay within this factor of 1, so that their products cannot overflow.
const PRICE_RANGE: f64 = 1e4;
/// No node is thought hopeless, as every one leads to some hand.
const LEAST_PROMISE: f64 = 1e-12;
/// Promises count to this power. Where few deals fit, the guide is too sure of itself, and the rare
/// deals that prove it wrong would outweigh all others.
const TRUST: f64 = 0.8;

pub(super) struct Guide<'a> {
    pub(super) plan: &'a Plan,
    /// For each pile, layer and node, how promising it is beside the best of its layer.
    pub(super) promise: Vec<Vec<Vec<f64>>>,
}

impl<'a> Guide<'a> {
    /// Belief propagation: a card is worth more to a pile the less the other piles want it.
    pub(super) fn new(plan: &'a Plan, budget: &mut Budget) -> Result<Self, TooHard> {
        let nodes = plan.piles.iter().flat_map(|hands| &hands.layers).map(Vec::len).sum::<usize>();
        budget.spend(ROUNDS * nodes)?;
        let mut prices = vec![vec![1.0; plan.order.len()]; plan.piles.len()];
        let mut wants = prices.clone();
        let factor = |depth: usize, pile: Pile| plan.factors[depth][pile];
        for pile in Pile::all(plan.piles.len()).cycle().take(ROUNDS * plan.piles.len()) {
            for (depth, price) in prices[pile].iter_mut().enumerate() {
                let rivals = Pile::all(plan.piles.len())
                    .filter(|&other| other != pile)
                    .map(|other| wants[other][depth] * factor(depth, other));
                *price = (*price * factor(depth, pile) / rivals.sum::<f64>())
                    .sqrt()
                    .clamp(1.0 / PRICE_RANGE, PRICE_RANGE);
            }
            let flows = plan.piles[pile].flows(0, vec![1.0], |depth| prices[pile][depth]);
            wants[pile] = flows.iter().map(|[skip, take]| (take / skip).min(PRICE_RANGE)).collect();
        }
        let promise = plan.piles.iter().zip(&prices).map(|(hands, prices)| {
            let mut layers = hands.completions(|depth| prices[depth]);
            for layer in &mut layers {
                let best = layer.iter().copied().fold(0.0, f64::max);
                for promise in layer {
                    *promise = (*promise / best).powf(TRUST).max(LEAST_PROMISE);
                }
            }
            layers
        });
        Ok(Self { plan, promise: promise.collect() })
    }

    /// A graph with at most about `width` edges in each layer.
    pub(super) fn thinned(
        &self,
        width: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Graph<'a>, TooHard> {
        budget.spend(self.promise.iter().flatten().map(Vec::len).sum())?;
        let mut scores = Vec::new();
        let mut thin = |depth: usize, moves: &Moves, states: &[State], reach: &[f64]| {
            let outlooks = self.outlooks(depth);
            scores.clear();
            // A move's score guesses how many deals go through it, up to a factor for the layer.
            for (&state, &reach) in states.iter().zip(reach) {
                let (nodes, takers) = moves.options(state);
                let all_skip = outlooks
                    .iter()
                    .zip(nodes)
                    .fold(reach, |score, (outlook, node)| score * outlook[node].0);
                takers.for_each(|pile| scores.push(all_skip * outlooks[pile][nodes[pile]].1));
            }
            if scores.len() > width { boosts(&scores, width, random) } else { Vec::new() }
        };
        Graph::build(self.plan, Some(&mut thin), budget)
    }

    /// For each pile and node, the promise of skipping the card, and how much better taking it is.
    fn outlooks(&self, depth: usize) -> Vec<Vec<(f64, f64)>> {
        let piles = self.plan.piles.iter().zip(&self.promise).zip(self.plan.factors[depth]);
        let piles = piles.map(|((hands, promise), factor)| {
            let after =
                |next: Option<u32>| next.map_or(1.0, |next| promise[depth + 1][next as usize]);
            hands.layers[depth]
                .iter()
                .map(|node| (after(node.skip), factor * after(node.take) / after(node.skip)))
                .collect()
        });
        piles.collect()
    }
}

/// Keeps about `width` of the scores, each with a chance in proportion to it, or for certain.
fn boosts(scores: &[f64], width: usize, random: &mut Random) -> Vec<f64> {
    let mut scale = width as f64 / scores.iter().sum::<f64>();
    for _ in 0..2 {
        scale *= width as f64 / scores.iter().map(|score| (score * scale).min(1.0)).sum::<f64>();
    }
    // The doubtful moves are laid end to end, and one random point falls in each unit of length.
    // A single offset for all units would beat against the regular pattern of the moves.
    let (mut reached, mut unit, mut point) = (0.0, 0.0, random.random::<f64>());
    let boost = |score: &f64| {
        let (chance, mut hits) = (score * scale, 0.0);
        if chance >= 1.0 {
            return 1.0;
        }
        reached += chance;
        while point < reached {
            (hits, unit) = (hits + 1.0, unit + 1.0);
            point = unit + random.random::<f64>();
        }
        if hits > 0.0 { hits / chance } else { 0.0 }
    };
    scores.iter().map(boost).collect()
}
