//! Half of the players as one automaton, whose nodes are numbered apart for each total need.

use rustc_hash::FxHashMap;

use crate::engine::count::plan::{Plan, State};
use crate::engine::pile::Pile;

/// From a node of one layer to a node of the next, each by its place in its rank.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) from: u32,
    pub(super) to: u32,
}

/// The nodes of one layer that need the same number of cards.
#[derive(Clone, Default)]
pub(super) struct Rank {
    /// The fields of the other piles are zero.
    pub(super) states: Vec<State>,
    /// If none of these players takes the card.
    pub(super) skips: Vec<Link>,
    /// For each of them, into the rank below.
    pub(super) takes: Vec<(Pile, Vec<Link>)>,
}

pub(super) struct Side {
    piles: Vec<Pile>,
    /// For each layer and need.
    pub(super) layers: Vec<Vec<Rank>>,
}

impl Side {
    pub(super) fn new(plan: &Plan, piles: Vec<Pile>) -> Self {
        let need = piles.iter().map(|&pile| usize::from(plan.node(0, 0, pile).need)).sum::<usize>();
        let mut ranks = vec![Rank::default(); need + 1];
        ranks[need].states.push(0);
        Self { piles, layers: vec![ranks] }
    }

    /// Adds a layer, reached from the ranks with these `needs`. Returns how many nodes it has.
    pub(super) fn grow(&mut self, plan: &Plan, needs: &[usize]) -> usize {
        let depth = self.layers.len() - 1;
        let mut next = vec![Rank::default(); self.layers[depth].len()];
        let mut places = FxHashMap::default();
        for &need in needs {
            let rank = &mut self.layers[depth][need];
            let mut links = |taker: Option<Pile>| {
                let link = |(from, &state): (u32, &State)| {
                    let moved = self.piles.iter().try_fold(0, |moved, &pile| {
                        let node = plan.node(depth, state, pile);
                        let node = if taker == Some(pile) { node.take } else { node.skip }?;
                        Some(moved | plan.field(depth + 1, pile, node))
                    })?;
                    let states = &mut next[need - usize::from(taker.is_some())].states;
                    let to = *places.entry(moved).or_insert_with(|| {
                        states.push(moved);
                        states.len() as u32 - 1
                    });
                    Some(Link { from, to })
                };
                Vec::from_iter((0..).zip(&rank.states).filter_map(link))
            };
            rank.skips = links(None);
            rank.takes = self.piles.iter().map(|&pile| (pile, links(Some(pile)))).collect();
        }
        self.layers.push(next);
        places.len()
    }

    /// For each node of one rank after the head, what each player still needs.
    pub(super) fn needs_after_head(
        &self,
        plan: &Plan,
        need: usize,
    ) -> impl Iterator<Item = impl Iterator<Item = (Pile, usize)>> {
        self.layers[plan.head][need].states.iter().map(move |&state| {
            self.piles
                .iter()
                .map(move |&pile| (pile, plan.node(plan.head, state, pile).need.into()))
        })
    }
}
