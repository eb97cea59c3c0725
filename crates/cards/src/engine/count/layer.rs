//! One layer of the sweep: its states' edges, and the ways to finish from each.

use crate::engine::factors::{EVEN, Row};
use crate::engine::pile::{HIDDEN, Pile};

/// Gives a layer's card to a pile, and leads to a state of the next layer.
#[derive(Clone, Copy)]
pub(super) struct Edge(u32);

impl Edge {
    const PILE_BITS: u32 = 4;

    pub(super) fn new(pile: Pile, target: u32) -> Self {
        debug_assert!(target.leading_zeros() >= Self::PILE_BITS);
        Self(target << Self::PILE_BITS | pile.index() as u32)
    }

    pub(super) fn pile(self) -> Pile {
        Pile::new((self.0 & ((1 << Self::PILE_BITS) - 1)) as usize)
    }

    pub(super) fn target(self) -> usize {
        (self.0 >> Self::PILE_BITS) as usize
    }
}

pub(super) struct Layer {
    /// Where each state's edges end.
    pub(super) ends: Vec<u32>,
    pub(super) edges: Vec<Edge>,
    /// In a thinned layer, how many edges each one stands for; else empty.
    pub(super) boosts: Vec<f64>,
    /// What an edge to each pile weighs besides.
    pub(super) factors: Row,
    /// The ways to finish the deal from each state.
    pub(super) ways: Vec<f64>,
}

impl Default for Layer {
    fn default() -> Self {
        let (ends, edges, boosts, ways) = Default::default();
        Self { ends, edges, boosts, factors: EVEN, ways }
    }
}

impl Layer {
    pub(super) fn states(&self) -> std::ops::Range<usize> {
        0..self.ends.len()
    }

    /// The edges from `state`, each with its weight.
    pub(super) fn edges(&self, state: usize) -> impl Iterator<Item = (Edge, f64)> + Clone {
        let start = state.checked_sub(1).map_or(0, |before| self.ends[before]);
        (start as usize..self.ends[state] as usize).map(|place| {
            let (edge, boost) = (self.edges[place], self.boosts.get(place).unwrap_or(&1.0));
            (edge, boost * self.factors[edge.pile()])
        })
    }

    /// The edge from `state` that hides the card, or else the others. A hiding edge comes first.
    pub(super) fn edges_that(&self, hide: bool, state: usize) -> &[Edge] {
        let start = state.checked_sub(1).map_or(0, |before| self.ends[before]);
        let edges = &self.edges[start as usize..self.ends[state] as usize];
        let hiding = usize::from(edges.first().is_some_and(|edge| edge.pile() == HIDDEN));
        if hide { &edges[..hiding] } else { &edges[hiding..] }
    }

    /// Carries a weight on each state along the edges, and shows each one to `visit`.
    pub(super) fn push(
        &self,
        weights: &[f64],
        targets: usize,
        mut visit: impl FnMut(Edge, f64),
    ) -> Vec<f64> {
        let mut next = vec![0.0; targets];
        for (state, &weight) in weights.iter().enumerate() {
            for (edge, boost) in self.edges(state) {
                next[edge.target()] += weight * boost;
                visit(edge, weight * boost);
            }
        }
        next
    }

    /// For each state, the sum of the weights on the next layer that its edges lead to.
    pub(super) fn pull(&self, weights: &[f64]) -> Vec<f64> {
        let onward = |state| {
            self.edges(state).fold(0.0, |sum, (edge, boost)| sum + boost * weights[edge.target()])
        };
        self.states().map(onward).collect()
    }
}
