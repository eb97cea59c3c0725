//! Weighs each shape of solution by following only its paths through a whole graph.

use super::graph::Graph;
use super::tail::Prefix;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::number::binomial;
use crate::rules::card::CardSet;

/// One solution of each possible shape, with the deals of all that have this shape.
pub(super) fn weigh(
    graph: &Graph<'_>,
    budget: &mut Budget,
) -> Result<Vec<(CardSet, f64)>, TooHard> {
    let (plan, mut found) = (graph.plan, Vec::new());
    Walk::run(graph, budget, &|at| at.is_past_head(plan), &mut |paths, alike, budget| {
        let (at, finish) = (paths.hidden, &graph.layers[paths.hidden.depth].ways);
        let deals: f64 =
            paths.states.iter().map(|&(state, ways)| ways * finish[state as usize]).sum();
        let each = deals / graph.hidden_ways[at.depth][at.node] as f64;
        at.complete(plan, alike * each, &mut found, budget)
    })?;
    Ok(found)
}

/// What [`each_head`] is told: the hidden pile's node, how many choices of cards are alike, and the
/// last states that each leads to, with the ways to reach them.
pub(super) type HeadVisit<'a> =
    &'a mut dyn FnMut(usize, f64, &[(u32, f64)], &mut Budget) -> Result<(), TooHard>;

/// Visits each shape of the hidden cards among the head's.
pub(super) fn each_head(
    graph: &Graph<'_>,
    budget: &mut Budget,
    visit: HeadVisit<'_>,
) -> Result<(), TooHard> {
    Walk::run(graph, budget, &|at| at.depth == graph.plan.head, &mut |paths, alike, budget| {
        visit(paths.hidden.node, alike, &paths.states, budget)
    })
}

/// The paths that start the hidden pile in one way.
struct Paths {
    hidden: Prefix,
    /// Each live state that they reach, and in how many ways.
    states: Vec<(u32, f64)>,
}

type Visit<'a> = &'a mut dyn FnMut(&Paths, f64, &mut Budget) -> Result<(), TooHard>;

struct Walk<'a> {
    graph: &'a Graph<'a>,
    budget: &'a mut Budget,
    /// All zero between steps.
    gathered: Vec<f64>,
    /// Room for the states that a step reaches.
    touched: Vec<u32>,
    far_enough: &'a dyn Fn(Prefix) -> bool,
    visit: Visit<'a>,
}

impl<'a> Walk<'a> {
    fn run(
        graph: &'a Graph<'a>,
        budget: &'a mut Budget,
        far_enough: &'a dyn Fn(Prefix) -> bool,
        visit: Visit<'a>,
    ) -> Result<(), TooHard> {
        let widest = graph.layers.iter().map(|layer| layer.ways.len()).max().unwrap_or(0);
        let (gathered, touched) = (vec![0.0; widest], vec![0; widest + 1]);
        let mut walk = Self { graph, budget, gathered, touched, far_enough, visit };
        let start = Paths { hidden: Prefix::default(), states: vec![(0, 1.0)] };
        if graph.total() > 0.0 { walk.descend(0, start, 1.0) } else { Ok(()) }
    }

    /// Tries each number of hidden cards in class `run`. The first few stand for any few.
    fn descend(&mut self, run: usize, paths: Paths, alike: f64) -> Result<(), TooHard> {
        let plan = self.graph.plan;
        if (self.far_enough)(paths.hidden) {
            return (self.visit)(&paths, alike, self.budget);
        }
        let size = plan.runs[run].len();
        let mut taking = Some(paths);
        for count in 0..=size {
            let Some(taken) = taking else { break };
            taking = if count < size { self.step(&taken, true)? } else { None };
            let mut skipping = Some(taken);
            for _ in count..size {
                skipping = skipping.map(|paths| self.step(&paths, false)).transpose()?.flatten();
            }
            if let Some(paths) = skipping {
                self.descend(run + 1, paths, alike * binomial(size, count) as f64)?;
            }
        }
        Ok(())
    }

    /// Hides the next card, or does not. `None` if no deal goes that way.
    fn step(&mut self, paths: &Paths, hide: bool) -> Result<Option<Paths>, TooHard> {
        let Some(hidden) = paths.hidden.then(self.graph.plan, hide) else {
            return Ok(None);
        };
        self.budget.spend(5 + paths.states.len() / 2)?;
        let states = self.follow(paths, hide);
        Ok((!states.is_empty()).then_some(Paths { hidden, states }))
    }

    fn follow(&mut self, paths: &Paths, hide: bool) -> Vec<(u32, f64)> {
        let depth = paths.hidden.depth;
        let (layer, after) = (&self.graph.layers[depth], &self.graph.layers[depth + 1].ways);
        let (gathered, touched, mut count) = (&mut self.gathered[..], &mut self.touched[..], 0);
        // States are listed without a branch, which would often be mispredicted.
        for &(state, ways) in &paths.states {
            for edge in layer.edges_that(hide, state as usize) {
                let sum = &mut gathered[edge.target()];
                touched[count] = edge.target() as u32;
                count += usize::from(*sum == 0.0);
                *sum += (ways * layer.factors[edge.pile()]).max(f64::MIN_POSITIVE);
            }
        }
        let (mut reached, mut live) = (vec![(0, 0.0); count], 0);
        for &state in &touched[..count] {
            reached[live] = (state, std::mem::take(&mut gathered[state as usize]));
            live += usize::from(after[state as usize] > 0.0);
        }
        reached.truncate(live);
        reached
    }
}
