//! Draws random deals as paths through a graph.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::graph::Graph;
use super::guide::Guide;
use crate::engine::Random;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::pile::HIDDEN;
use crate::engine::position::{NO_CARDS, Piles};
use crate::rules::card::CardSet;

impl Graph<'_> {
    /// Independent deals, each as likely as its weight here. The graph has at least one.
    pub(super) fn sample(&self, count: usize, random: &mut Random) -> Vec<Piles> {
        // A layer at a time, so that its states stay in the cache.
        let (mut deals, mut states) = (vec![NO_CARDS; count], vec![0; count]);
        for (&card, layers) in self.plan.order.iter().zip(self.layers.windows(2)) {
            for (deal, state) in deals.iter_mut().zip(&mut states) {
                let edges = layers[0]
                    .edges(*state)
                    .map(|(edge, boost)| (edge, boost * layers[1].ways[edge.target()]));
                let edge = weighted(edges, layers[0].ways[*state], random);
                deal[edge.pile()] |= card;
                *state = edge.target();
            }
        }
        for (deal, state) in deals.iter_mut().zip(states) {
            self.deal_tail(deal, state, random);
            debug_assert_eq!(CardSet::from_iter(*deal).len(), self.plan.order.len());
        }
        deals
    }

    fn deal_tail(&self, deal: &mut Piles, state: usize, random: &mut Random) {
        let (plan, end) = (self.plan, self.ends[state]);
        let (mut node, mut dealt) = (plan.node_number(plan.head, end, HIDDEN), Vec::new());
        for (depth, &card) in plan.order.iter().enumerate().skip(plan.head) {
            let here = plan.piles[HIDDEN].layers[depth][node];
            let moves =
                [(here.skip, false), (here.take, true)].into_iter().filter_map(|(next, hide)| {
                    Some((
                        (next? as usize, hide),
                        self.hidden_ways[depth + 1][next? as usize] as f64,
                    ))
                });
            let hide;
            (node, hide) = weighted(moves, self.hidden_ways[depth][node] as f64, random);
            if hide { deal[HIDDEN] |= card } else { dealt.push(card) }
        }
        dealt.shuffle(random);
        let mut dealt = dealt.into_iter();
        for (hand, need) in deal[HIDDEN.index() + 1..].iter_mut().zip(plan.tail_needs(end)) {
            *hand |= CardSet::from_iter(dealt.by_ref().take(need));
        }
    }
}

impl Guide<'_> {
    /// Deals from thinned graphs of so much `width` in all. Two halves are as fair as one whole, and
    /// keep two cores busy.
    pub(super) fn sample(
        &self,
        width: usize,
        count: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Vec<Piles>, TooHard> {
        let half = |&seed: &u64, budget: &mut Budget| {
            self.thinned(width / 2, &mut Random::seed_from_u64(seed), budget)
        };
        loop {
            let halves = budget.all(&random.random::<[u64; 2]>(), half)?;
            let total = halves[0].total() + halves[1].total();
            if total > 0.0 {
                let first = (0..count).filter(|_| random.random_bool(halves[0].total() / total));
                let first = first.count();
                let mut deals = halves[0].sample(first, random);
                deals.extend(halves[1].sample(count - first, random));
                deals.shuffle(random);
                return Ok(deals);
            }
        }
    }
}

/// The weights of the `choices` add up to `total`.
fn weighted<T>(choices: impl Iterator<Item = (T, f64)>, total: f64, random: &mut Random) -> T {
    let mut left = random.random::<f64>() * total;
    let mut chosen = None;
    for (choice, weight) in choices.filter(|choice| choice.1 > 0.0) {
        chosen = Some(choice);
        left -= weight;
        if left < 0.0 {
            break;
        }
    }
    chosen.expect("a live state has a live successor")
}
