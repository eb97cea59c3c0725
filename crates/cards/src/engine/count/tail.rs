//! The cards after the head, which the players may share out in any way.

use super::plan::Plan;
use super::tally::{Holdings, keep_solution};
use crate::engine::budget::{Budget, TooHard};
use crate::engine::number::binomial;
use crate::engine::pile::{HIDDEN, Pile};
use crate::rules::card::CardSet;

/// Adds the tail's cards to `holdings`. For each node of the hidden pile after the head, `weights`
/// has the players' deals that lead to it, and then each player's share of those by their need.
pub(super) fn add_holdings(plan: &Plan, weights: Vec<Vec<f64>>, holdings: &mut Holdings) {
    for (pile, weights) in Pile::all(weights.len()).zip(weights) {
        let flows = plan.piles[HIDDEN].flows(plan.head, weights, |_| 1.0);
        for (card, [skip, take]) in plan.order[plan.head..].iter().zip(flows) {
            holdings[card.index()][pile] = if pile == HIDDEN { take } else { skip };
        }
    }
}

/// A hidden pile as far as the card at `depth`, where its automaton stands at `node`.
#[derive(Clone, Copy, Default)]
pub(super) struct Prefix {
    pub(super) depth: usize,
    pub(super) node: usize,
    pub(super) cards: CardSet,
}

impl Prefix {
    fn need(self, plan: &Plan) -> usize {
        plan.piles[HIDDEN].layers[self.depth][self.node].need.into()
    }

    /// Whether the head's cards can add nothing to it.
    pub(super) fn is_past_head(self, plan: &Plan) -> bool {
        self.need(plan) == 0 || self.depth == plan.head
    }

    /// With the next card hidden, or not, if the pile's own bounds allow that.
    pub(super) fn then(self, plan: &Plan, hide: bool) -> Option<Self> {
        let node = plan.piles[HIDDEN].layers[self.depth][self.node];
        Some(Self {
            depth: self.depth + 1,
            node: if hide { node.take } else { node.skip }? as usize,
            cards: if hide { self.cards | plan.order[self.depth] } else { self.cards },
        })
    }

    /// Keeps one solution of each shape that the tail makes of this. Each solution has `deals`.
    pub(super) fn complete(
        self,
        plan: &Plan,
        deals: f64,
        found: &mut Vec<(CardSet, f64)>,
        budget: &mut Budget,
    ) -> Result<(), TooHard> {
        if self.need(plan) == 0 {
            return keep_solution(found, (self.cards, deals));
        }
        let class = plan.runs.iter().find(|run| run.contains(plan.order[self.depth]));
        let size = class.expect("every card is in a run").len();
        for count in 0..=size.min(self.need(plan)) {
            budget.spend(5 + size)?;
            if let Some(next) = (0..size).try_fold(self, |so_far, at| so_far.then(plan, at < count))
            {
                next.complete(plan, deals * binomial(size, count) as f64, found, budget)?;
            }
        }
        Ok(())
    }
}
