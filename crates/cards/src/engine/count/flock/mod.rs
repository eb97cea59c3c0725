//! Deals many times over at once, each card as the guide thinks likely, and weighs the deals by how
//! wrong it was (sequential importance sampling).
//!
//! Unlike a thinned sweep it never merges partial deals. With many players few are ever alike, and
//! it then gets as far in a sixth of the time.

use rand::RngExt;

use super::guide::Guide;
use super::tally::Tally;
use crate::engine::Random;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::pile::{HIDDEN, MAX_PILES, Pile};
use crate::rules::card::{CardSet, MAX_CARDS};

/// Once the weights are so uneven that the flock is worth only this share of its size, the heavy
/// deals are copied over the light ones.
const THIN: f64 = 0.4;
/// The promise of a move that is not allowed. It keeps the arithmetic free of cases.
const NEVER: f64 = 1e-25;

#[derive(Clone, Copy)]
struct Partial {
    nodes: [u32; MAX_PILES],
    /// The pile that took each card so far.
    takers: [Pile; MAX_CARDS],
}

/// What one node makes of the layer's card.
#[derive(Clone, Copy)]
struct Choice {
    /// How the promise changes if it skips the card.
    skip: f64,
    /// How much better taking it is.
    take: f64,
    /// The next node if it skips and if it takes, or [`BARRED`].
    next: [u32; 2],
}

const BARRED: u32 = u32::MAX;

pub(super) struct Flock<'a> {
    guide: &'a Guide<'a>,
    /// For each layer, pile and node.
    choices: Vec<Vec<Vec<Choice>>>,
}

impl<'a> Flock<'a> {
    pub(super) fn new(guide: &'a Guide<'a>) -> Self {
        let plan = guide.plan;
        let choices = |depth: usize, pile: Pile| {
            let promise = &guide.promise[pile];
            let after =
                |next: Option<u32>| next.map_or(NEVER, |next| promise[depth + 1][next as usize]);
            let nodes = plan.piles[pile].layers[depth].iter().zip(&promise[depth]);
            Vec::from_iter(nodes.map(|(node, now)| Choice {
                skip: after(node.skip) / now,
                take: node.take.map_or(0.0, |_| {
                    plan.factors[depth][pile] * after(node.take) / after(node.skip)
                }),
                next: [node.skip, node.take].map(|next| next.unwrap_or(BARRED)),
            }))
        };
        let layer = |depth| Pile::all(plan.piles.len()).map(|pile| choices(depth, pile)).collect();
        Self { guide, choices: (0..plan.order.len()).map(layer).collect() }
    }

    /// An unbiased estimate of the deals' weight and of how it divides, from `size` deals.
    pub(super) fn run(
        &self,
        size: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(f64, Tally), TooHard> {
        let mut deals = vec![Partial { nodes: [0; MAX_PILES], takers: [HIDDEN; MAX_CARDS] }; size];
        let (mut weights, mut tally) = (vec![1.0 / size as f64; size], Tally::none());
        for (depth, choices) in self.choices.iter().enumerate() {
            budget.spend(size * (2 + choices.len() / 4))?;
            for (deal, weight) in deals.iter_mut().zip(&mut weights).filter(|deal| *deal.1 > 0.0) {
                *weight *= deal.extend(depth, choices, random.random());
            }
            let total = weights.iter().sum::<f64>();
            if total == 0.0 {
                return Ok((0.0, tally));
            }
            if THIN
                * size as f64
                * weights.iter().map(|weight| (weight / total).powi(2)).sum::<f64>()
                > 1.0
            {
                deals = resample(&deals, &weights, total, random.random());
                weights = vec![total / size as f64; deals.len()];
            }
        }
        for (deal, &weight) in deals.iter().zip(&weights).filter(|deal| *deal.1 > 0.0) {
            let cards = self.guide.plan.order.iter().zip(deal.takers);
            cards.clone().for_each(|(card, pile)| tally.holdings[card.index()][pile] += weight);
            let hidden = cards.filter(|card| card.1 == HIDDEN).map(|card| *card.0);
            tally.solutions.push((CardSet::from_iter(hidden), weight));
        }
        Ok((weights.iter().sum(), tally))
    }
}

impl Partial {
    /// Gives the next card to the pile that `chance` falls on. Returns the factor on the weight.
    fn extend(&mut self, depth: usize, choices: &[Vec<Choice>], chance: f64) -> f64 {
        let (mut skips, mut takes, mut reached) = (1.0, 0.0, [0.0; MAX_PILES]);
        let mut nexts = [[BARRED; 2]; MAX_PILES];
        for (pile, choices) in choices.iter().enumerate().take(MAX_PILES) {
            let choice = &choices[self.nodes[pile] as usize];
            (skips, takes) = (skips * choice.skip, takes + choice.take);
            (reached[pile], nexts[pile]) = (takes, choice.next);
        }
        let taker = reached[..choices.len()].iter().filter(|&&sum| sum <= chance * takes).count();
        let mut barred = false;
        for (pile, node) in self.nodes[..choices.len()].iter_mut().enumerate() {
            *node = nexts[pile][usize::from(pile == taker)];
            barred |= *node == BARRED;
        }
        if barred || taker == choices.len() {
            return 0.0;
        }
        self.takers[depth] = Pile::new(taker);
        skips * takes
    }
}

/// About as many deals, each as often as it weighs, by marks at even steps from `offset`.
fn resample(deals: &[Partial], weights: &[f64], total: f64, offset: f64) -> Vec<Partial> {
    let (mut kept, mut reached) = (Vec::with_capacity(deals.len() + 1), offset);
    for (&deal, weight) in deals.iter().zip(weights) {
        reached += weight / total * deals.len() as f64;
        kept.resize(reached as usize, deal);
    }
    kept
}
