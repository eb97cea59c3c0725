//! Scores suggestions that the first holder answers, one rival's part in them at a time.

use super::shows::{Asked, SHARES, Shows};
use super::tables::Tables;
use crate::answers::ask::probe::{Probe, Rivals};
use crate::answers::ask::reply::Code;
use crate::answers::ask::score::{Score, Scorer, Weights};
use crate::engine::budget::{Budget, TooHard};
use crate::engine::number::binomial;
use crate::engine::pile::{HIDDEN, Pile};
use crate::rules::card::CardSet;

const MAX_CELLS: usize = 20_000_000;
/// Additions in one step of the budget.
const PER_STEP: usize = 16;
/// Below this share of a solution's deals, a remainder is rounding. It is 0 while counts are exact.
const ROUNDING: f64 = 1e-14;

pub(super) fn scores(
    tables: &Tables<'_>,
    rivals: &Rivals,
    probes: &[&Probe],
    budget: &mut Budget,
) -> Result<Vec<Score>, TooHard> {
    let stages = Vec::from_iter(
        (0..rivals.piles.len()).filter_map(|turn| Stage::new(tables, rivals, turn, probes)),
    );
    let (solutions, all) = (&tables.hands[HIDDEN], tables.all());
    let cells =
        stages.iter().map(|stage| stage.width).sum::<usize>().saturating_mul(solutions.len());
    if cells > MAX_CELLS
        || stages.iter().map(|stage| stage.least_steps(tables)).sum::<u64>() > budget.left()
    {
        return Err(TooHard::Work);
    }
    let ways = tables.ways(|_| true);
    let totals = Vec::from_iter(
        solutions.iter().map(|solution| SHARES * ways[(all ^ solution) as usize] as f64),
    );
    drop(ways);
    let cells = budget.all(&stages, |stage, budget| stage.tabulate(tables, budget))?;

    let score = |&(number, probe): &(usize, &&Probe), budget: &mut Budget| {
        let mut scorer = Scorer::new(probe, Weights::Deals);
        let sources = stages
            .iter()
            .zip(&cells)
            .filter_map(|(stage, cells)| Some((stage, &cells[stage.first_column(number)?..])));
        let sources = Vec::from_iter(sources);
        budget.spend(totals.len() * sources.len())?;
        for (solution, &total) in totals.iter().enumerate().filter(|(_, total)| **total > 0.0) {
            let mut rest = total;
            for (stage, cells) in &sources {
                for (place, &weight) in
                    cells[solution * stage.width..][..probe.cards.len()].iter().enumerate()
                {
                    scorer.add(probe.shape.numbering.part(stage.turn, place), weight);
                    rest -= weight;
                }
            }
            scorer.add(Code::NOTHING, if rest > total * ROUNDING { rest } else { 0.0 });
            scorer.end_solution(false);
        }
        Ok(scorer.finish())
    };
    budget.all(&Vec::from_iter(probes.iter().enumerate()), score)
}

/// One rival's part in every reply: a column for each question and card shown.
struct Stage<'a> {
    turn: usize,
    pile: Pile,
    earlier: &'a [Pile],
    /// The questions that this rival may get to answer, and the number of each.
    asked: Vec<Asked>,
    numbers: Vec<usize>,
    width: usize,
}

impl<'a> Stage<'a> {
    fn new(
        tables: &Tables<'_>,
        rivals: &'a Rivals,
        turn: usize,
        probes: &[&Probe],
    ) -> Option<Self> {
        let (pile, earlier, held) = (rivals.piles[turn], &rivals.piles[..turn], &tables.known.held);
        let shown_earlier = CardSet::from_iter(earlier.iter().map(|&pile| held[pile]));
        let mut stage =
            Self { turn, pile, earlier, asked: Vec::new(), numbers: Vec::new(), width: 0 };
        for (number, probe) in
            probes.iter().enumerate().filter(|(_, probe)| !probe.set().meets(shown_earlier))
        {
            stage.asked.push(Asked::new(tables, probe, pile, stage.width));
            stage.numbers.push(number);
            stage.width += probe.cards.len();
        }
        (stage.width > 0).then_some(stage)
    }

    fn first_column(&self, number: usize) -> Option<usize> {
        Some(self.asked[self.numbers.binary_search(&number).ok()?].first_column)
    }

    fn front_size(&self, tables: &Tables<'_>) -> usize {
        self.earlier.iter().chain([&self.pile]).map(|&pile| tables.known.open.sizes[pile]).sum()
    }

    fn least_steps(&self, tables: &Tables<'_>) -> u64 {
        let fronts = match self.earlier {
            [] => tables.hands[self.pile].len() as u64,
            _ => binomial(tables.known.open.cards.len(), self.front_size(tables)),
        };
        fronts * tables.hands[HIDDEN].len() as u64 / PER_STEP as u64
    }

    /// For each solution, a row of the weight of each column.
    fn tabulate(&self, tables: &Tables<'_>, budget: &mut Budget) -> Result<Vec<f64>, TooHard> {
        let (solutions, all, size) = (&tables.hands[HIDDEN], tables.all(), self.front_size(tables));
        budget.spend(2 * all as usize)?;
        let after = tables.ways(|pile| pile != self.pile && !self.earlier.contains(&pile));
        let mut shows = Shows::new(tables, self.pile, self.earlier, &self.asked);
        let fronts = match self.earlier {
            [] => tables.hands[self.pile].clone(),
            _ => (0..=all).filter(|front| front.count_ones() as usize == size).collect(),
        };
        let splits = binomial(size, tables.known.open.sizes[self.pile]) as usize;
        let (mut cells, mut disjoint) =
            (vec![0.0; solutions.len() * self.width], vec![0; solutions.len() + 1]);
        let (mut columns, mut fitting) = (Vec::new(), Vec::new());
        for front in fronts {
            budget.spend(solutions.len() / PER_STEP)?;
            // Gathered without a branch, which would be mispredicted half the time.
            let mut count = 0;
            for (number, solution) in solutions.iter().enumerate() {
                disjoint[count] = number;
                count += usize::from(solution & front == 0);
            }
            // These lookups miss the cache, so they are made together, where they overlap.
            fitting.clear();
            fitting.extend(
                disjoint[..count]
                    .iter()
                    .map(|&number| (number, after[(all ^ front ^ solutions[number]) as usize])),
            );
            fitting.retain(|&(_, ways)| ways > 0);
            if fitting.is_empty() {
                continue;
            }
            columns.clear();
            shows.columns(front, &mut columns);
            budget.spend(
                splits / 2 + (5 * self.asked.len() + fitting.len() * columns.len()) / PER_STEP,
            )?;
            for &(number, ways) in &fitting {
                let row = &mut cells[number * self.width..][..self.width];
                columns.iter().for_each(|&(column, weight)| row[column] += weight * ways as f64);
            }
        }
        Ok(cells)
    }
}
