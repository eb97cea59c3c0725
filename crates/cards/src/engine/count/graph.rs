//! The sweep: a layered graph in which each path is a way to deal the head's cards.

use ethnum::U256;
use rustc_hash::FxHashMap;

use super::plan::{Plan, State};
use super::{Holdings, Tally};
use crate::engine::budget::{Budget, TooHard};
use crate::engine::number::{exact_product, multinomial, rounded_product};
use crate::engine::position::{HIDDEN, MAX_PILES};

/// These keep a graph under 512 MB.
const MAX_STATES: usize = 10_000_000;
const MAX_EDGES: usize = 36_000_000;
const MAX_WIDTH: usize = 1_800_000;

/// How far the plan's upper bound may exceed what can be afforded before a try is a waste.
const HOPELESS: f64 = 30.0;

/// Floating point counts exactly below this.
const EXACT_FLOATS: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;

/// Gives a layer's card to a pile, and leads to a state of the next layer.
#[derive(Clone, Copy)]
pub(super) struct Edge(u32);

impl Edge {
    const PILE_BITS: u32 = 4;

    fn new(pile: usize, target: u32) -> Self {
        Self(target << Self::PILE_BITS | pile as u32)
    }

    pub(super) fn pile(self) -> usize {
        (self.0 & ((1 << Self::PILE_BITS) - 1)) as usize
    }

    pub(super) fn target(self) -> usize {
        (self.0 >> Self::PILE_BITS) as usize
    }
}

#[derive(Default)]
pub(super) struct Layer {
    /// Where each state's edges start, and where the last end.
    starts: Vec<u32>,
    edges: Vec<Edge>,
    /// In a thinned layer, how many states each one stands for; 0 if it was dropped.
    boosts: Vec<f64>,
    /// The ways to finish the deal from each state.
    pub(super) ways: Vec<f64>,
}

impl Layer {
    pub(super) fn edges(&self, state: usize) -> &[Edge] {
        &self.edges[self.starts[state] as usize..self.starts[state + 1] as usize]
    }

    fn len(&self) -> usize {
        self.starts.len() - 1
    }

    fn boost(&self, state: usize) -> f64 {
        self.boosts.get(state).copied().unwrap_or(1.0)
    }

    /// Carries a weight on each state along the edges, and shows each one to `visit`.
    fn push(&self, weights: &[f64], targets: usize, mut visit: impl FnMut(Edge, f64)) -> Vec<f64> {
        let mut next = vec![0.0; targets];
        for (state, &weight) in weights.iter().enumerate() {
            let weight = weight * self.boost(state);
            for &edge in self.edges(state) {
                next[edge.target()] += weight;
                visit(edge, weight);
            }
        }
        next
    }
}

/// Given a layer's number, states and the ways to reach each, gives their boosts, or none.
pub(super) type Thinning<'a> = &'a mut dyn FnMut(usize, &[State], &[f64]) -> Vec<f64>;

pub(super) struct Graph<'a> {
    pub(super) plan: &'a Plan,
    /// One before each card of the head, and one after, which has no edges.
    pub(super) layers: Vec<Layer>,
    /// The states of the last layer.
    pub(super) ends: Vec<State>,
    /// For each layer and node, the ways to finish the hidden pile.
    pub(super) hidden_ways: Vec<Vec<u64>>,
}

impl<'a> Graph<'a> {
    pub(super) fn whole(plan: &'a Plan, budget: &mut Budget) -> Result<Self, TooHard> {
        if plan.most_states > HOPELESS * (budget.left() as f64 / 8.0).min(MAX_STATES as f64) {
            return Err(TooHard);
        }
        Self::build(plan, None, budget)
    }

    pub(super) fn build(
        plan: &'a Plan,
        mut thinning: Option<Thinning<'_>>,
        budget: &mut Budget,
    ) -> Result<Self, TooHard> {
        let (mut layers, mut states, mut reach) = (Vec::new(), vec![0], vec![1.0]);
        let (mut all_states, mut all_edges) = (0, 0);
        let mut numbers = FxHashMap::default();
        for depth in 0..plan.head {
            let boosts = thinning
                .as_mut()
                .map_or(Vec::new(), |thin| thin(depth, &states, &reach));
            let mut layer = Layer {
                boosts,
                starts: vec![0],
                ..Layer::default()
            };
            let mut next = Vec::new();
            numbers.clear();
            for (number, &state) in states.iter().enumerate() {
                if layer.boost(number) > 0.0 {
                    successors(plan, depth, state, |pile, state| {
                        let target = *numbers.entry(state).or_insert_with(|| {
                            next.push(state);
                            next.len() as u32 - 1
                        });
                        layer.edges.push(Edge::new(pile, target));
                    });
                }
                layer.starts.push(layer.edges.len() as u32);
                if next.len() > MAX_WIDTH || all_edges + layer.edges.len() > MAX_EDGES {
                    return Err(TooHard);
                }
            }
            budget.spend(3 * states.len() + 2 * layer.edges.len())?;
            (all_states, all_edges) = (all_states + next.len(), all_edges + layer.edges.len());
            if all_states > MAX_STATES {
                return Err(TooHard);
            }
            if thinning.is_some() {
                reach = layer.push(&reach, next.len(), |_, _| ());
            }
            layers.push(layer);
            states = next;
        }
        drop(numbers);
        layers.push(Layer::default());
        let hidden_ways = plan.piles[HIDDEN].completions(|_| 1);
        let mut graph = Self {
            plan,
            layers,
            ends: states,
            hidden_ways,
        };
        graph.count_backwards();
        Ok(graph)
    }

    /// The factors of the number of ways to deal the tail from a last state.
    fn tail_ways(&self, end: State) -> impl Iterator<Item = u64> {
        let hidden =
            self.hidden_ways[self.plan.head][self.plan.node_number(self.plan.head, end, HIDDEN)];
        multinomial(self.plan.tail_needs(end)).chain([hidden])
    }

    fn count_backwards(&mut self) {
        let head = self.plan.head;
        self.layers[head].ways = self
            .ends
            .iter()
            .map(|&end| rounded_product(self.tail_ways(end)))
            .collect();
        for depth in (0..head).rev() {
            let (layer, after) = (&self.layers[depth], &self.layers[depth + 1].ways);
            let onward = |state| {
                layer
                    .edges(state)
                    .iter()
                    .fold(0.0, |sum, edge| sum + after[edge.target()])
            };
            self.layers[depth].ways = (0..layer.len())
                .map(|state| layer.boost(state) * onward(state))
                .collect();
        }
    }

    /// The number of deals: rounded, and in a thinned graph an unbiased estimate.
    pub(super) fn total(&self) -> f64 {
        self.layers[0].ways[0]
    }

    /// The number of deals in a whole graph.
    pub(super) fn exact_total(&self) -> U256 {
        if self.total() < EXACT_FLOATS {
            return U256::from(self.total() as u64);
        }
        let mut ways = Vec::from_iter(
            self.ends
                .iter()
                .map(|&end| exact_product(self.tail_ways(end))),
        );
        for layer in self.layers[..self.plan.head].iter().rev() {
            let onward = |state| {
                layer
                    .edges(state)
                    .iter()
                    .map(|edge| ways[edge.target()])
                    .sum()
            };
            ways = (0..layer.len()).map(onward).collect();
        }
        ways[0]
    }

    pub(super) fn holdings(&self) -> Box<Holdings> {
        let (mut holdings, mut reach) = (Tally::none().holdings, vec![1.0]);
        for (card, layers) in self.plan.order.iter().zip(self.layers.windows(2)) {
            let (row, after) = (&mut holdings[card.index()], &layers[1].ways);
            reach = layers[0].push(&reach, after.len(), |edge, weight| {
                row[edge.pile()] += weight * after[edge.target()]
            });
        }
        self.add_tail(&reach, &mut holdings);
        holdings
    }

    /// A tail card that is not hidden goes to each player in proportion to their need.
    fn add_tail(&self, reach: &[f64], holdings: &mut Holdings) {
        let (plan, hidden) = (self.plan, &self.plan.piles[HIDDEN]);
        let mut weights = vec![vec![0.0; hidden.layers[plan.head].len()]; plan.piles.len()];
        for (&end, &reach) in self.ends.iter().zip(reach) {
            let node = plan.node_number(plan.head, end, HIDDEN);
            let weight = reach * rounded_product(multinomial(plan.tail_needs(end)));
            let dealt = plan.tail_needs(end).sum::<usize>().max(1);
            weights[HIDDEN][node] += weight;
            for (weights, need) in weights[HIDDEN + 1..].iter_mut().zip(plan.tail_needs(end)) {
                weights[node] += weight * need as f64 / dealt as f64;
            }
        }
        for (pile, weights) in weights.into_iter().enumerate() {
            for (card, [skip, take]) in
                plan.order[plan.head..]
                    .iter()
                    .zip(hidden.flows(plan.head, weights, |_| 1.0))
            {
                holdings[card.index()][pile] = if pile == HIDDEN { take } else { skip };
            }
        }
    }
}

/// Visits each pile that can take the card at `depth` while all others skip it, and the new state.
fn successors(plan: &Plan, depth: usize, state: State, mut visit: impl FnMut(usize, State)) {
    let (mut all_skip, mut takers, mut must_take) = (0, 0u32, 0u32);
    let mut changes: [State; MAX_PILES] = [0; MAX_PILES];
    for (pile, change) in changes.iter_mut().enumerate().take(plan.piles.len()) {
        let node = plan.node(depth, state, pile);
        let [skip, take] =
            [node.skip, node.take].map(|next| plan.field(depth + 1, pile, next.unwrap_or(0)));
        all_skip |= skip;
        *change = skip ^ take;
        takers |= u32::from(node.take.is_some()) << pile;
        must_take |= u32::from(node.skip.is_none()) << pile;
    }
    if must_take != 0 {
        takers = if must_take.is_power_of_two() {
            must_take
        } else {
            0
        };
    }
    while takers != 0 {
        let pile = takers.trailing_zeros() as usize;
        visit(pile, all_skip ^ changes[pile]);
        takers &= takers - 1;
    }
}
