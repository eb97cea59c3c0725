//! The sweep for large decks, where nearly any hands that add up can go together.
//!
//! The players are parted into rows and columns. For each node of the hidden pile, a layer is then
//! a few full matrices: one for each way to split the cards to come between the two sides. No state
//! is looked up and no edge is stored, but dead ends cost as much as the rest.

mod ends;
mod lattice;
mod side;
mod trace;

use std::num::Wrapping;
use std::ops::AddAssign;

use ethnum::U256;

use self::lattice::{Blocks, Lattice};
use super::plan::Plan;
use super::tail::Prefix;
use super::tally::Tally;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::number::EXACT_FLOATS;

/// The most states in prospect, which keeps the cells under 100 MB.
pub(super) const MAX_CELLS: f64 = 8e6;
/// More moves than this take longer than an estimate.
const MAX_MOVES: f64 = 6e8;
const MOVES_A_STEP: usize = 5;
/// Forwards, backwards and in whole numbers, each weighed by its time.
const PASSES: f64 = 6.0;

/// The blocks for each node of the hidden pile.
type Layer<T> = Vec<Blocks<T>>;

pub(super) fn tally(plan: &Plan, budget: &mut Budget) -> Result<Tally, TooHard> {
    let lattice = Lattice::new(plan, budget)?;
    let moves = trace::moves(&lattice, PASSES)?;
    if moves > MAX_MOVES.min(budget.left() as f64 * MOVES_A_STEP as f64) {
        return Err(TooHard::Work);
    }
    let mut layers = vec![vec![lattice.filled(Prefix::default(), 1.0)]];
    for depth in 0..plan.head {
        layers.push(forwards(&lattice, depth, &layers[depth], |ways, by| ways * by, budget)?);
    }
    let mut tally = Tally::none();
    tally.deals = exactly(&lattice, &layers[plan.head], budget)?;

    // Each layer turns from the ways to reach its cells into the ways to finish from them.
    ends::finish(&lattice, &mut layers[plan.head], &mut tally.holdings);
    for depth in (0..plan.head).rev() {
        let mut finish = Vec::from_iter(lattice.prefixes(depth).map(|at| lattice.filled(at, 0.0)));
        let takes = &mut tally.holdings[plan.order[depth].index()];
        for (at, hide, next) in lattice.steps(depth) {
            budget.spend(2 * lattice.moves(at, hide) / MOVES_A_STEP)?;
            let known = [&layers[depth][at.node], &layers[depth + 1][next.node]];
            lattice.pull((at, hide), known, &mut finish[at.node], takes);
        }
        layers[depth] = finish;
    }
    tally.solutions = trace::solutions(&lattice, &layers, budget)?;
    Ok(tally)
}

fn forwards<T: Copy + Default + AddAssign>(
    lattice: &Lattice<'_>,
    depth: usize,
    reach: &Layer<T>,
    weigh: impl Fn(T, f64) -> T + Copy,
    budget: &mut Budget,
) -> Result<Layer<T>, TooHard> {
    let mut after =
        Vec::from_iter(lattice.prefixes(depth + 1).map(|at| lattice.filled(at, T::default())));
    for (at, hide, next) in lattice.steps(depth) {
        budget.spend(lattice.moves(at, hide) / MOVES_A_STEP)?;
        lattice.push((at, hide), &reach[at.node], &mut after[next.node], weigh);
    }
    Ok(after)
}

/// The number of deals, given about how many ways `reach` each cell after the head.
fn exactly(
    lattice: &Lattice<'_>,
    reach: &Layer<f64>,
    budget: &mut Budget,
) -> Result<U256, TooHard> {
    let most = reach.iter().flatten().flatten().copied().fold(0.0, f64::max);
    if !lattice.plan.is_even() {
        return Ok(U256::ZERO);
    } else if most < EXACT_FLOATS {
        return Ok(ends::deals(lattice, reach, |ways| (ways as u64).into()));
    } else if most > (u128::MAX / 2) as f64 {
        return Err(TooHard::Work);
    }
    // Only dead ends can wrap.
    let mut layer = vec![lattice.filled(Prefix::default(), Wrapping(1u128))];
    for depth in 0..lattice.plan.head {
        layer = forwards(lattice, depth, &layer, |ways, _| ways, budget)?;
    }
    Ok(ends::deals(lattice, &layer, |ways| ways.0.into()))
}
