//! Estimates a tally from independent runs, whose spread gives the margin.

use ethnum::AsU256;
use rand::{RngExt, SeedableRng};

use super::guide::Guide;
use super::particles::Particles;
use super::tally::{Holdings, Tally};
use crate::engine::Random;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::pile::HIDDEN;

/// Runs go on until every cell is this close.
const MARGIN: f64 = 0.01;
/// The margin in standard errors of the worst cell. It has to cover hundreds of cells at once, on
/// a spread that is itself measured from few runs.
const ERRORS: f64 = 5.0;
/// Runs come in batches, which all cores share.
const BATCH: u64 = 16;
/// Runs that will not reach the margin by this many are given up for wider ones.
const MOST_RUNS: usize = 96;
/// The particles of one run, which fit the cache, and how many such runs are worth trying.
const PARTICLES: usize = 3_000;
const MOST_PARTICLE_RUNS: usize = 640;
const FIRST_WIDTH: usize = 6_000;
/// Steps charged for each edge that a run may keep, beyond those of building its graph.
const EDGE_STEPS: usize = 8;
/// Deals drawn from each thinned sweep to weigh the solutions.
const DRAWS: usize = 2_000;

/// One unbiased estimate of the number of deals, and of how they divide.
type Run = (f64, Tally);

/// A tally and the margin of its shares, unless the particles are too uneven to meet it.
pub(super) fn by_particles(
    particles: &Particles<'_>,
    seeds: &mut Random,
    budget: &mut Budget,
) -> Result<Option<(Tally, f64)>, TooHard> {
    let run = |random: &mut _, budget: &mut _| particles.run(PARTICLES, random, budget);
    repeat(run, MOST_PARTICLE_RUNS, seeds, budget)
}

/// The same from ever wider thinned graphs.
pub(super) fn by_thinning(
    guide: &Guide<'_>,
    seeds: &mut Random,
    budget: &mut Budget,
) -> Result<(Tally, f64), TooHard> {
    let mut width = FIRST_WIDTH;
    loop {
        let run = |random: &mut _, budget: &mut _| thinned(guide, width, random, budget);
        if let Some(estimate) = repeat(run, MOST_RUNS, seeds, budget)? {
            return Ok(estimate);
        }
        width *= 4;
    }
}

/// Repeats `run` until the margin is met. `None` if that would take more than `most` runs.
fn repeat(
    run: impl Fn(&mut Random, &mut Budget) -> Result<Run, TooHard> + Sync,
    most: usize,
    seeds: &mut Random,
    budget: &mut Budget,
) -> Result<Option<(Tally, f64)>, TooHard> {
    let mut runs = Vec::new();
    loop {
        let batch = Vec::from_iter((0..BATCH).map(|_| seeds.random()));
        let run = |&seed: &u64, budget: &mut Budget| run(&mut Random::seed_from_u64(seed), budget);
        for run in budget.each(&batch, budget.left() / BATCH, run) {
            runs.push(run?);
        }
        let (mut mean, margin) = summarise(&runs);
        if margin <= MARGIN {
            let draws = runs.iter().flat_map(|run| &run.1.solutions);
            mean.solutions =
                draws.map(|&(solution, weight)| (solution, weight / runs.len() as f64)).collect();
            return Ok(Some((mean, margin)));
        }
        // The margin falls with the root of the runs, so it is soon clear if they will not do.
        if margin * (runs.len() as f64 / most as f64).sqrt() > MARGIN {
            return Ok(None);
        }
    }
}

fn thinned(
    guide: &Guide<'_>,
    width: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Run, TooHard> {
    budget.spend(width * guide.plan.head * EDGE_STEPS)?;
    let graph = guide.thinned(width, random, budget)?;
    let deals = if graph.total() > 0.0 { graph.sample(DRAWS, random) } else { Vec::new() };
    let solutions = deals.iter().map(|deal| (deal[HIDDEN], graph.total() / DRAWS as f64)).collect();
    Ok((graph.total(), Tally { holdings: graph.holdings(), solutions, ..Tally::none() }))
}

/// The mean of the runs, and the margin of its shares as ratios of two means.
fn summarise(runs: &[Run]) -> (Tally, f64) {
    let count = runs.len() as f64;
    let deals = runs.iter().map(|run| run.0).sum::<f64>() / count;
    let mut mean = Tally { deals: deals.round().max(1.0).as_u256(), ..Tally::none() };
    let mut worst: f64 = 0.0;
    for (cell, held) in mean.holdings.as_flattened_mut().iter_mut().enumerate() {
        let of = |holdings: &Holdings| holdings.as_flattened()[cell];
        *held = runs.iter().map(|run| of(&run.1.holdings)).sum::<f64>() / count;
        let residuals =
            runs.iter().map(|(total, run)| (of(&run.holdings) - total * (*held / deals)) / deals);
        worst = worst.max(residuals.map(|residual| residual * residual).sum());
    }
    let margin = if deals > 0.0 { ERRORS * (worst / (count * (count - 1.0))).sqrt() } else { 1.0 };
    (mean, margin)
}
