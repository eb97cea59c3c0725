//! Counts the deals of a position, and how they divide among cards and solutions.
//!
//! The *sweep* deals one card at a time and merges partial deals that have the same future. The
//! *sieve* is inclusion and exclusion, whose cost depends only on the number of cards. Past the
//! budget, a *flock* of random deals or a thinned sweep gives an estimate.

mod blocks;
pub(crate) mod estimate;
mod flock;
mod graph;
mod guide;
mod half;
mod hands;
mod layer;
mod moves;
mod order;
mod outlook;
pub(crate) mod placements;
mod plan;
mod pool;
pub(crate) mod sample;
mod shapes;
mod sheet;
mod sieve;
pub(crate) mod split;
mod tail;
pub(crate) mod tally;
#[cfg(test)]
mod tests;

use self::graph::Graph;
use self::plan::Plan;
use self::pool::Pools;
use self::tally::Tally;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::factors::Factors;
use crate::engine::pile::HIDDEN;
use crate::engine::position::Position;
use crate::engine::subsets::MAX_OPEN;

/// What an exact count may take before an estimate is given instead.
pub(crate) const EXACT_STEPS: u64 = 200_000_000;

/// With fewer states than this in prospect, sheets do not repay setting them up.
const SHEETS_FROM: f64 = 3e4;
/// From this many cards on, the graph gains more by its formula for the tail.
const LONG_TAIL: usize = 12;

/// Counts a reduced position exactly. With up to [`MAX_OPEN`] cards, [`EXACT_STEPS`] always suffice.
pub(crate) fn tally(position: &Position, budget: &mut Budget) -> Result<Tally, TooHard> {
    let pools = Pools::new(position, &Factors::default());
    let (pooled, even) = (&pools.position, &pools.factors);
    let tally = if pooled.cards.len() <= MAX_OPEN {
        let swept = budget.attempt(sieve::cost(pooled), |budget| sweep(pooled, even, budget))?;
        match swept {
            Some(tally) => tally,
            None => {
                budget.afford(sieve::cost(pooled))?;
                sieve::tally(pooled)
            }
        }
    } else {
        sweep(pooled, even, budget)?
    };
    Ok(pools.share_out(tally))
}

/// The same with each deal weighed, except that `deals` means nothing. The position is
/// [marked](Factors::mark).
pub(crate) fn weighted_tally(
    position: &Position,
    factors: &Factors,
    budget: &mut Budget,
) -> Result<Tally, TooHard> {
    let pools = Pools::new(position, factors);
    Ok(pools.share_out(sweep(&pools.position, &pools.factors, budget)?))
}

fn sweep(position: &Position, factors: &Factors, budget: &mut Budget) -> Result<Tally, TooHard> {
    let Some(plan) = Plan::new(position, factors, budget)? else {
        return Ok(Tally::none());
    };
    if position.sizes[HIDDEN] <= 1
        && plan.size() > SHEETS_FROM
        && plan.order.len() - plan.head < LONG_TAIL
    {
        return sheet::tally(position, &plan, budget);
    }
    if (SHEETS_FROM..blocks::MAX_CELLS).contains(&plan.size())
        && let Some(tally) = budget.attempt(budget.left(), |budget| blocks::tally(&plan, budget))?
    {
        return Ok(tally);
    }
    walk(&plan, budget)
}

fn walk(plan: &Plan, budget: &mut Budget) -> Result<Tally, TooHard> {
    let graph = Graph::whole(plan, budget)?;
    Ok(Tally {
        solutions: shapes::weigh(&graph, budget)?,
        deals: graph.exact_total(),
        holdings: graph.holdings(),
    })
}

/// Whether `position` has any deal.
pub(crate) fn has_deal(position: &Position, budget: &mut Budget) -> Result<bool, TooHard> {
    let Some((open, _)) = position.reduced() else {
        return Ok(false);
    };
    let even = &Factors::default();
    let open = Pools::new(&open, even).position;
    if open.cards.len() <= MAX_OPEN && sieve::cost(&open) <= budget.left() {
        budget.spend(sieve::cost(&open) as usize)?;
        return Ok(sieve::tally(&open).deals > 0);
    }
    match Plan::new(&open, even, budget)? {
        Some(plan) => Ok(Graph::whole(&plan, budget)?.total() > 0.0),
        None => Ok(false),
    }
}
