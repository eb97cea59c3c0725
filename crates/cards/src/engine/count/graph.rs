//! The sweep: a layered graph in which each path is a way to deal the head's cards.

use ethnum::U256;
use rustc_hash::FxHashMap;

use super::layer::{Edge, Layer};
use super::moves::Moves;
use super::plan::{Plan, State, forecast};
use super::tally::{Holdings, Tally, Wanted};
use super::{shapes, tail};
use crate::engine::budget::{Budget, TooHard};
use crate::engine::number::{EXACT_FLOATS, exact_product, multinomial, rounded_product};
use crate::engine::pile::HIDDEN;

/// These keep a graph under 512 MB.
const MAX_STATES: usize = 10_000_000;
const MAX_EDGES: usize = 36_000_000;
const MAX_WIDTH: usize = 1_800_000;

/// How far a forecast may exceed the limit before going on is a waste.
const HOPELESS: f64 = 1.25;
/// A layer of more states than this misses the cache, and takes so many times as long for each.
const CACHED_WIDTH: usize = 100_000;
const UNCACHED: usize = 3;

/// Given a layer's number, moves, states and the ways to reach each, gives the boost of every move in
/// turn, 0 to drop it; or nothing, to keep all.
pub(super) type Thinning<'a> = &'a mut dyn FnMut(usize, &Moves, &[State], &[f64]) -> Vec<f64>;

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
            let affordable = (budget.left() as f64 / (UNCACHED * (3 + plan.piles.len())) as f64)
                .min(MAX_STATES as f64);
            if thinning.is_none()
                && forecast(&plan.most_states, depth, states.len()) > HOPELESS * affordable
            {
                return Err(TooHard::Work);
            }
            let moves = Moves::new(plan, depth);
            let boosts =
                thinning.as_mut().map_or(Vec::new(), |thin| thin(depth, &moves, &states, &reach));
            let mut layer = Layer { factors: plan.factors[depth], ..Layer::default() };
            let (mut boosts, mut next) = (boosts.into_iter(), Vec::new());
            numbers.clear();
            for &state in &states {
                moves.each(state, |pile, state| {
                    match boosts.next() {
                        Some(0.0) => return,
                        boost => layer.boosts.extend(boost),
                    }
                    let target = *numbers.entry(state).or_insert_with(|| {
                        next.push(state);
                        next.len() as u32 - 1
                    });
                    layer.edges.push(Edge::new(pile, target));
                });
                layer.ends.push(layer.edges.len() as u32);
                if next.len() > MAX_WIDTH || all_edges + layer.edges.len() > MAX_EDGES {
                    return Err(TooHard::Work);
                }
            }
            let slowness = if next.len() > CACHED_WIDTH { UNCACHED } else { 1 };
            budget.spend(slowness * (3 * states.len() + 2 * layer.edges.len()))?;
            (all_states, all_edges) = (all_states + next.len(), all_edges + layer.edges.len());
            if all_states > MAX_STATES {
                return Err(TooHard::Work);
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
        let mut graph = Self { plan, layers, ends: states, hidden_ways };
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
        self.layers[head].ways =
            self.ends.iter().map(|&end| rounded_product(self.tail_ways(end))).collect();
        for depth in (0..head).rev() {
            self.layers[depth].ways = self.layers[depth].pull(&self.layers[depth + 1].ways);
        }
    }

    /// The weight of all deals: rounded, and in a thinned graph an unbiased estimate.
    pub(super) fn total(&self) -> f64 {
        self.layers[0].ways[0]
    }

    /// All that a whole graph counts.
    pub(super) fn tally(&self, wanted: Wanted, budget: &mut Budget) -> Result<Tally, TooHard> {
        let solutions = shapes::weigh(self, budget)?;
        let deals = if wanted == Wanted::Number { self.exact_total() } else { U256::ZERO };
        Ok(Tally { solutions, deals, holdings: self.holdings() })
    }

    /// The number of deals in a whole graph.
    fn exact_total(&self) -> U256 {
        if self.total() < EXACT_FLOATS {
            return U256::from(self.total() as u64);
        }
        let mut ways =
            Vec::from_iter(self.ends.iter().map(|&end| exact_product(self.tail_ways(end))));
        for layer in self.layers[..self.plan.head].iter().rev() {
            let onward = |state| layer.edges(state).map(|(edge, _)| ways[edge.target()]).sum();
            ways = layer.states().map(onward).collect();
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
        let plan = self.plan;
        let mut weights = vec![vec![0.0; self.hidden_ways[plan.head].len()]; plan.piles.len()];
        for (&end, &reach) in self.ends.iter().zip(reach) {
            let node = plan.node_number(plan.head, end, HIDDEN);
            let weight = reach * rounded_product(multinomial(plan.tail_needs(end)));
            let dealt = plan.tail_needs(end).sum::<usize>().max(1);
            weights[HIDDEN][node] += weight;
            for (weights, need) in
                weights[HIDDEN.index() + 1..].iter_mut().zip(plan.tail_needs(end))
            {
                weights[node] += weight * need as f64 / dealt as f64;
            }
        }
        tail::add_holdings(plan, weights, holdings);
    }
}
