//! The one place that picks a counter or an estimator, and says how long each may try.

use rand::SeedableRng;

use super::estimate::{by_particles, by_thinning};
use super::graph::Graph;
use super::guide::Guide;
use super::order::Effort;
use super::particles::Particles;
use super::plan::Plan;
use super::pool::Pools;
use super::tally::{Tally, Wanted};
use super::{inclusion_exclusion, matrices};
use crate::engine::Random;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::factors::Factors;
use crate::engine::pile::HIDDEN;
use crate::engine::position::{Piles, Position};
use crate::engine::subsets::MAX_OPEN;
use crate::rules::card::CardSet;

/// What an exact count may take before an estimate is given instead. With up to [`MAX_OPEN`] cards
/// it always suffices.
pub(crate) const EXACT_STEPS: u64 = 240_000_000;
/// Among more cards than any preset has, a graph that takes more steps is slower than an estimate.
const LARGE_DECK: usize = 40;
const LARGE_GRAPH_STEPS: u64 = 25_000_000;
/// With fewer states than this in prospect, matrices do not repay setting them up.
const MATRICES_FROM: f64 = 3e4;
/// From this many cards on, the graph gains more by its formula for the tail.
const LONG_TAIL: usize = 12;
/// With fewer states than this in prospect, a thinned graph merges so many that it beats particles.
const PARTICLES_FROM: f64 = 1e6;
/// What a whole graph may take before deals are drawn from a thinned one, and how wide that is.
const DRAWING_STEPS: u64 = 12_000_000;
const DRAWING_WIDTH: usize = 100_000;

/// Counts a reduced and [marked](Factors::mark) position exactly.
pub(crate) fn tally(
    position: &Position,
    factors: &Factors,
    wanted: Wanted,
    budget: &mut Budget,
) -> Result<Tally, TooHard> {
    let pools = Pools::new(position, factors);
    let (position, factors) = (&pools.position, &pools.factors);
    let steps = if position.cards.len() > LARGE_DECK { LARGE_GRAPH_STEPS } else { u64::MAX };
    let states = |plan: &Plan| match suits_matrices(position, plan) {
        true => matrices::cells_in_prospect(position, plan),
        false => plan.size(),
    };
    let plan = |budget: &mut _| {
        Plan::best(position, factors, CardSet::EMPTY, Effort::Full, &states, budget)
    };
    let sweep = |budget: &mut Budget| match budget.lend(steps, plan)? {
        None => Ok(Tally::none()),
        Some(plan) if suits_matrices(position, &plan) => {
            matrices::tally(position, &plan, wanted, budget)
        }
        Some(plan) => {
            budget.lend(steps, |budget| Graph::whole(&plan, budget))?.tally(wanted, budget)
        }
    };
    if position.cards.len() > MAX_OPEN || !factors.uneven(position.cards).is_empty() {
        return Ok(pools.share_out(sweep(budget)?));
    }
    // Its cost is known beforehand, so it caps that of the sweep.
    let cost = inclusion_exclusion::cost(position);
    Ok(pools.share_out(match budget.attempt(cost, sweep)? {
        Some(tally) => tally,
        None => budget.afford(cost).map(|()| inclusion_exclusion::tally(position))?,
    }))
}

fn suits_matrices(position: &Position, plan: &Plan) -> bool {
    position.sizes[HIDDEN] <= 1
        && plan.size() > MATRICES_FROM
        && plan.order.len() - plan.head < LONG_TAIL
}

/// Whether `position` has any deal. No solution is weighed, so the graph alone does for the sweep.
pub(crate) fn has_deal(position: &Position, budget: &mut Budget) -> Result<bool, TooHard> {
    let Some((open, _)) = position.reduced() else {
        return Ok(false);
    };
    let even = &Factors::default();
    let open = Pools::new(&open, even).position;
    if open.cards.len() <= MAX_OPEN && budget.afford(inclusion_exclusion::cost(&open)).is_ok() {
        return Ok(inclusion_exclusion::tally(&open).deals > 0);
    }
    match Plan::new(&open, even, budget)? {
        Some(plan) => Ok(Graph::whole(&plan, budget)?.total() > 0.0),
        None => Ok(false),
    }
}

/// Estimates the tally of a reduced position that has deals, and gives the margin of its shares.
pub(crate) fn estimate(
    position: &Position,
    factors: &Factors,
    seed: u64,
    budget: &mut Budget,
) -> Result<(Tally, f64), TooHard> {
    let plan = Plan::quick(position, factors, budget)?.ok_or(TooHard::Work)?;
    let (guide, seeds) = (Guide::new(&plan, budget)?, &mut Random::seed_from_u64(seed));
    if plan.size() > PARTICLES_FROM
        && let Some(estimate) = by_particles(&Particles::new(&guide), seeds, budget)?
    {
        return Ok(estimate);
    }
    by_thinning(&guide, seeds, budget)
}

/// Deals of a reduced position that has some, each about as likely as its weight. They are exactly
/// so if the whole graph is small enough, as it is in most positions.
pub(crate) fn deals(
    position: &Position,
    factors: &Factors,
    count: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<Piles>, TooHard> {
    budget.spend(count.saturating_mul(position.cards.len() + 1))?;
    let plan = Plan::quick(position, factors, budget)?.ok_or(TooHard::Work)?;
    if let Some(graph) = budget.attempt(DRAWING_STEPS, |budget| Graph::whole(&plan, budget))? {
        return Ok(graph.sample(count, random));
    }
    let width = DRAWING_WIDTH * 30 / plan.head.max(30);
    Guide::new(&plan, budget)?.sample(width, count, random, budget)
}
