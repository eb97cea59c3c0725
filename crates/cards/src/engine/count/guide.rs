//! Thins the sweep's layers at random, keeping the states that are likely to matter.
//!
//! A state kept with chance p counts 1/p times, so every count stays unbiased whatever the guide
//! believes (Fearnhead and Clifford's resampling). A better guide only lowers the variance.

use rand::RngExt;

use super::graph::Graph;
use super::plan::{Plan, State};
use crate::engine::Random;
use crate::engine::budget::{Budget, TooHard};

const ROUNDS: usize = 20;
/// Prices stay within this factor of 1, so that their products cannot overflow.
const PRICE_RANGE: f64 = 1e4;
/// No node is thought hopeless, as every one leads to some hand.
const LEAST_PROMISE: f64 = 1e-12;

pub(super) struct Guide<'a> {
    plan: &'a Plan,
    /// For each pile, layer and node, how promising it is beside the best of its layer.
    promise: Vec<Vec<Vec<f64>>>,
}

impl<'a> Guide<'a> {
    /// Belief propagation: a card is worth more to a pile the less the other piles want it.
    pub(super) fn new(plan: &'a Plan) -> Self {
        let mut prices = vec![vec![1.0; plan.order.len()]; plan.piles.len()];
        let mut wants = prices.clone();
        for pile in (0..plan.piles.len())
            .cycle()
            .take(ROUNDS * plan.piles.len())
        {
            for (depth, price) in prices[pile].iter_mut().enumerate() {
                let rivals = (0..plan.piles.len())
                    .filter(|&other| other != pile)
                    .map(|other| wants[other][depth]);
                *price = (*price / rivals.sum::<f64>())
                    .sqrt()
                    .clamp(1.0 / PRICE_RANGE, PRICE_RANGE);
            }
            let flows = plan.piles[pile].flows(0, vec![1.0], |depth| prices[pile][depth]);
            wants[pile] = flows
                .iter()
                .map(|[skip, take]| (take / skip).min(PRICE_RANGE))
                .collect();
        }
        let promise = plan.piles.iter().zip(&prices).map(|(hands, prices)| {
            let mut layers = hands.completions(|depth| prices[depth]);
            for layer in &mut layers {
                let best = layer.iter().copied().fold(0.0, f64::max);
                layer
                    .iter_mut()
                    .for_each(|promise| *promise = (*promise / best).max(LEAST_PROMISE));
            }
            layers
        });
        Self {
            plan,
            promise: promise.collect(),
        }
    }

    /// A graph with about `width` live states in each layer.
    pub(super) fn thinned(
        &self,
        width: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Graph<'a>, TooHard> {
        let mut thin = |depth: usize, states: &[State], reach: &[f64]| {
            if states.len() <= width {
                return Vec::new();
            }
            let scores = Vec::from_iter(
                states
                    .iter()
                    .zip(reach)
                    .map(|(&state, &reach)| reach * self.of(depth, state)),
            );
            boosts(&scores, width, random)
        };
        Graph::build(self.plan, Some(&mut thin), budget)
    }

    fn of(&self, depth: usize, state: State) -> f64 {
        let piles = self.promise.iter().enumerate();
        piles
            .map(|(pile, promise)| promise[depth][self.plan.node_number(depth, state, pile)])
            .product()
    }
}

/// Keeps about `width` of the scores, each with a chance in proportion to it, or for certain.
fn boosts(scores: &[f64], width: usize, random: &mut Random) -> Vec<f64> {
    let mut certain = scores.iter().sum::<f64>() / width as f64;
    for _ in 0..4 {
        let kept: f64 = scores.iter().map(|score| (score / certain).min(1.0)).sum();
        certain *= kept / width as f64;
    }
    // One random offset and even strides keep each state with its chance, and spread them well.
    let mut credit: f64 = random.random();
    let boost = |score: &f64| {
        let chance = (score / certain).min(1.0);
        credit += chance;
        if credit < 1.0 {
            return 0.0;
        }
        credit -= 1.0;
        1.0 / chance
    };
    scores.iter().map(boost).collect()
}
