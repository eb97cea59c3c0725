//! Estimates a tally from independent thinned sweeps, whose spread gives the margin.

use ethnum::{AsU256, U256};
use rand::SeedableRng;

use super::guide::Guide;
use super::plan::Plan;
use super::{Holdings, Tally};
use crate::engine::Random;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::position::{HIDDEN, Position};

/// Runs go on until every cell is this close.
const MARGIN: f64 = 0.01;
/// The margin in standard errors of the worst cell. It has to cover hundreds of cells at once, on
/// a spread that is itself measured from few runs.
const ERRORS: f64 = 5.0;
const FEWEST_RUNS: usize = 16;
/// Runs that have not reached the margin by now start over, wider.
const MOST_RUNS: usize = 64;
const FIRST_WIDTH: usize = 3_000;
/// Deals drawn from each run to weigh the solutions.
const DRAWS: usize = 4_000;

/// The tally of a reduced position that has deals, and the margin of its shares.
pub(crate) fn estimate(
    position: &Position,
    seed: u64,
    budget: &mut Budget,
) -> Result<(Tally, f64), TooHard> {
    let plan = Plan::new(position, budget)?.ok_or(TooHard)?;
    let (guide, mut random) = (Guide::new(&plan), Random::seed_from_u64(seed));
    let (mut runs, mut width) = (Vec::new(), FIRST_WIDTH);
    loop {
        let graph = guide.thinned(width, &mut random, budget)?;
        let deals = if graph.total() > 0.0 {
            graph.sample(DRAWS, &mut random)
        } else {
            Vec::new()
        };
        let weight = graph.total() / DRAWS as f64;
        let solutions = deals.iter().map(|deal| (deal[HIDDEN], weight)).collect();
        runs.push((
            graph.total(),
            Tally {
                deals: U256::ZERO,
                holdings: graph.holdings(),
                solutions,
            },
        ));
        if runs.len() < FEWEST_RUNS {
            continue;
        }
        let (mean, margin) = summarise(&runs);
        if margin <= MARGIN {
            return Ok((mean, margin));
        }
        // The margin falls with the root of the runs, so it is soon clear if they will not do.
        if margin * (runs.len() as f64 / MOST_RUNS as f64).sqrt() > MARGIN {
            (runs, width) = (Vec::new(), 4 * width);
        }
    }
}

/// The mean of the runs, and the margin of its shares as ratios of two means.
fn summarise(runs: &[(f64, Tally)]) -> (Tally, f64) {
    let count = runs.len() as f64;
    let deals = runs.iter().map(|run| run.0).sum::<f64>() / count;
    let mut mean = Tally {
        deals: deals.round().max(1.0).as_u256(),
        ..Tally::none()
    };
    let mut worst: f64 = 0.0;
    for (cell, held) in mean.holdings.as_flattened_mut().iter_mut().enumerate() {
        let of = |holdings: &Holdings| holdings.as_flattened()[cell];
        *held = runs.iter().map(|run| of(&run.1.holdings)).sum::<f64>() / count;
        let residuals = runs
            .iter()
            .map(|(total, run)| (of(&run.holdings) - total * (*held / deals)) / deals);
        worst = worst.max(residuals.map(|residual| residual * residual).sum());
    }
    let draws = runs.iter().flat_map(|run| &run.1.solutions);
    mean.solutions = draws
        .map(|&(solution, weight)| (solution, weight / count))
        .collect();
    let margin = if deals > 0.0 {
        ERRORS * (worst / (count * (count - 1.0))).sqrt()
    } else {
        1.0
    };
    (mean, margin)
}
