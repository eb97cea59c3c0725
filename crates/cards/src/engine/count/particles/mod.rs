//! Deals many times over at once, each card as the guide thinks likely, and weighs the deals by how
//! wrong it was (a particle filter: each partial deal is a particle).
//!
//! Unlike a thinned sweep it never merges partial deals. With many players few are ever alike, and
//! it then gets as far in a sixth of the time.

mod deals;

use std::iter::zip;

use rand::RngExt;

use self::deals::{Choice, DEAD, Deals};
use super::guide::Guide;
use super::tally::Tally;
use crate::engine::Random;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::pile::{HIDDEN, Pile};
use crate::rules::card::CardSet;

/// Once the weights are so uneven that the deals are worth only this share of their number, the heavy
/// deals are copied over the light ones.
const THIN: f64 = 0.7;
/// The promise of a move that is not allowed. It keeps the arithmetic free of cases.
const NEVER: f64 = 1e-25;

pub(super) struct Particles<'a> {
    guide: &'a Guide<'a>,
    /// For each layer, pile and node.
    choices: Vec<Vec<Vec<Choice>>>,
}

/// What became of one card.
struct Dealt {
    /// The pile that took it in each deal.
    takers: Vec<Pile>,
    /// If the deals were copied afterwards, the original of each.
    originals: Option<Vec<u32>>,
}

impl<'a> Particles<'a> {
    pub(super) fn new(guide: &'a Guide<'a>) -> Self {
        let plan = guide.plan;
        let choices = |depth: usize, pile: Pile| {
            let promise = &guide.promise[pile];
            let after =
                |next: Option<u32>| next.map_or(NEVER, |next| promise[depth + 1][next as usize]);
            let nodes = plan.piles[pile].layers[depth].iter().zip(&promise[depth]);
            let choices = nodes.map(|(node, now)| Choice {
                skip: after(node.skip) / now,
                take: node.take.map_or(0.0, |_| {
                    plan.factors[depth][pile] * after(node.take) / after(node.skip)
                }),
                next: [node.skip, node.take].map(|next| next.map_or(DEAD, |next| next + 1)),
            });
            Vec::from_iter([Choice::default()].into_iter().chain(choices))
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
        let (mut deals, mut history) = (Deals::new(self.guide.plan.piles.len(), size), Vec::new());
        for choices in &self.choices {
            budget.spend(size * (1 + choices.len() / 8))?;
            let takers = deals.extend(choices, random);
            let (total, squares) =
                deals.weights.iter().fold((0.0, 0.0), |(total, squares), weight| {
                    (total + weight, squares + weight * weight)
                });
            if total == 0.0 {
                return Ok((0.0, Tally::none()));
            }
            let is_thin = THIN * size as f64 * squares > total * total;
            let originals = is_thin.then(|| deals.resample(total, random.random()));
            history.push(Dealt { takers, originals });
        }
        let weights = deals.finish();
        Ok((weights.iter().sum(), self.look_back(&history, &weights)))
    }

    /// Follows each deal back through its originals.
    fn look_back(&self, history: &[Dealt], weights: &[f64]) -> Tally {
        let mut tally = Tally::none();
        let mut places = Vec::from_iter((0..weights.len()).filter(|&deal| weights[deal] > 0.0));
        tally.solutions = places.iter().map(|&deal| (CardSet::EMPTY, weights[deal])).collect();
        for (&card, dealt) in zip(&self.guide.plan.order, history).rev() {
            for (place, (hidden, weight)) in zip(&mut places, &mut tally.solutions) {
                *place = dealt.originals.as_ref().map_or(*place, |from| from[*place] as usize);
                tally.holdings[card.index()][dealt.takers[*place]] += *weight;
                if dealt.takers[*place] == HIDDEN {
                    *hidden |= card;
                }
            }
        }
        tally
    }
}
