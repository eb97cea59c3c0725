//! Weighs each solution by sweeping again, with only the deals that hide its first cards.

use std::iter::zip;

use super::lattice::{Blocks, Lattice};
use super::{Layer, MOVES_A_STEP};
use crate::engine::budget::{Budget, TooHard};
use crate::engine::count::tail::Prefix;
use crate::engine::count::tally::{MAX_SHAPES, keep_solution};
use crate::engine::pile::HIDDEN;
use crate::rules::card::CardSet;

/// Setting out on a sweep of one layer takes as long as this many moves.
const OVERHEAD: usize = 2_000;

/// The moves of a trace, and of so many `passes` over every cell besides.
pub(super) fn moves(lattice: &Lattice<'_>, passes: f64) -> Result<f64, TooHard> {
    let (plan, mut prefixes, mut moves) = (lattice.plan, vec![1.0], 0.0);
    for depth in 0..plan.head {
        let mut longer = Vec::from_iter(lattice.prefixes(depth + 1).map(|_| 0.0));
        for (at, hide, next) in lattice.steps(depth) {
            let traces = if at.is_past_head(plan) { 0.0 } else { prefixes[at.node] };
            moves += (passes + traces) * (OVERHEAD + lattice.moves(at, hide)) as f64;
            longer[next.node] += prefixes[at.node];
        }
        prefixes = longer;
    }
    // The graph tells only shapes apart, and may have far fewer.
    if prefixes.iter().sum::<f64>() > MAX_SHAPES as f64 { Err(TooHard::Work) } else { Ok(moves) }
}

/// A start of the hidden pile, and the ways to reach each cell with it.
type Start = (Prefix, Blocks<f64>);

/// Solutions that stand for all, given the ways to `finish` from each cell.
pub(super) fn solutions(
    lattice: &Lattice<'_>,
    finish: &[Layer<f64>],
    budget: &mut Budget,
) -> Result<Vec<(CardSet, f64)>, TooHard> {
    let hidden_ways = lattice.plan.piles[HIDDEN].completions(|_| 1);
    let (trace, mut starts) = (Trace { lattice, finish, hidden_ways }, Vec::new());
    let nothing = (Prefix::default(), lattice.filled(Prefix::default(), 1.0));
    trace.each_longer(&nothing, budget, &mut |start, _| {
        starts.push(start);
        Ok(())
    })?;
    let parts = budget.each(&starts, budget.left(), |start, budget| {
        let mut found = Vec::new();
        trace.follow(start, &mut found, budget).map(|()| found)
    });
    let mut found = Vec::new();
    for part in parts {
        part?.into_iter().try_for_each(|solution| keep_solution(&mut found, solution))?;
    }
    Ok(found)
}

struct Trace<'a> {
    lattice: &'a Lattice<'a>,
    finish: &'a [Layer<f64>],
    hidden_ways: Vec<Vec<u64>>,
}

impl Trace<'_> {
    fn follow(
        &self,
        start @ (at, reach): &Start,
        found: &mut Vec<(CardSet, f64)>,
        budget: &mut Budget,
    ) -> Result<(), TooHard> {
        let plan = self.lattice.plan;
        if !at.is_past_head(plan) {
            return self
                .each_longer(start, budget, &mut |next, budget| self.follow(&next, found, budget));
        }
        let blocks = zip(reach, &self.finish[at.depth][at.node]);
        let deals: f64 = blocks.flat_map(|(a, b)| zip(a, b)).map(|(a, b)| a * b).sum();
        if deals == 0.0 {
            return Ok(());
        }
        at.complete(plan, deals / self.hidden_ways[at.depth][at.node] as f64, found, budget)
    }

    /// Visits `start` with each card of the head as the next one hidden, and with none.
    fn each_longer(
        &self,
        start: &Start,
        budget: &mut Budget,
        visit: &mut dyn FnMut(Start, &mut Budget) -> Result<(), TooHard>,
    ) -> Result<(), TooHard> {
        let mut start = start.clone();
        while !start.0.is_past_head(self.lattice.plan) {
            if let Some(longer) = self.step(&start, true, budget)? {
                visit(longer, budget)?;
            }
            match self.step(&start, false, budget)? {
                Some(next) => start = next,
                None => return Ok(()),
            }
        }
        visit(start, budget)
    }

    fn step(
        &self,
        (at, reach): &Start,
        hide: bool,
        budget: &mut Budget,
    ) -> Result<Option<Start>, TooHard> {
        let Some(next) = at.then(self.lattice.plan, hide) else {
            return Ok(None);
        };
        budget.spend((OVERHEAD + self.lattice.moves(*at, hide)) / MOVES_A_STEP)?;
        let mut after = self.lattice.filled(next, 0.0);
        self.lattice.push((*at, hide), reach, &mut after, |ways, factor| ways * factor);
        Ok(Some((next, after)))
    }
}
