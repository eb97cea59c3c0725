//! The sweep without its table of states, for positions with at most one card hidden.
//!
//! The piles are parted into two halves, and a layer is a sparse sheet with a row for each node of
//! one and a column for each node of the other. A row is summed in an array that stays in the
//! cache, and no edge is stored.

use std::collections::VecDeque;
use std::num::Saturating;
use std::ops::{AddAssign, Range};

use ethnum::{AsU256, U256};

use super::half::{DEAD, Half, ONLY};
use super::outlook::Outlooks;
use super::plan::Plan;
use super::tally::Tally;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::number::EXACT_FLOATS;
use crate::engine::pile::{HIDDEN, Pile};
use crate::engine::position::Position;
use crate::rules::card::CardSet;

/// Sheets are kept for the way back while they fit 36 MB, and are else made again.
const KEPT_CELLS: usize = 3_000_000;
/// These keep the whole under 512 MB.
const MAX_CELLS: usize = 8_000_000;
const MAX_NODES: usize = 3_000_000;
const NODE_STEPS: usize = 10;
const CELL_STEPS: usize = 2;
/// Dead ends thin the later layers so much that a forecast may be this many times too high.
const DOUBT: f64 = 100.0;

/// The cells of one layer that are reached, row by row, and in how many ways.
struct Sheet<T> {
    /// Where each row starts, and where the last ends.
    starts: Vec<u32>,
    columns: Vec<u32>,
    ways: Vec<T>,
}

impl<T> Sheet<T> {
    fn first(one: T) -> Self {
        Self { starts: vec![0, 0, 1], columns: vec![ONLY], ways: vec![one] }
    }

    fn row(&self, row: u32) -> Range<usize> {
        self.starts[row as usize] as usize..self.starts[row as usize + 1] as usize
    }

    fn rows(&self) -> impl Iterator<Item = u32> {
        (0..self.starts.len() as u32 - 1).filter(|&row| !self.row(row).is_empty())
    }
}

/// The moves by which `pile` takes the card, from the cells of one row to those of row `to`.
struct Strand<'a> {
    to: u32,
    pile: Pile,
    cells: Range<usize>,
    /// Where each column leads.
    columns: &'a [u32],
}

struct Sweep<'a> {
    plan: &'a Plan,
    outlooks: Outlooks,
    halves: [Half; 2],
    nodes: usize,
}

pub(super) fn tally(
    position: &Position,
    plan: &Plan,
    budget: &mut Budget,
) -> Result<Tally, TooHard> {
    debug_assert!(position.sizes[HIDDEN] <= 1, "the solutions are read off the cards' own odds");
    let mut sweep =
        Sweep { plan, outlooks: Outlooks::new(position, plan), halves: Half::pair(plan), nodes: 0 };
    let (mut tally, mut kept) = (Tally::none(), sweep.reach(plan.order.len(), budget)?);
    let mut after = kept.pop_back().expect("the last sheet is kept");
    let total = after.ways.iter().sum::<f64>();
    after.ways.fill(1.0);
    for (depth, card) in plan.order.iter().enumerate().rev() {
        if kept.is_empty() {
            kept = sweep.reach(depth, budget)?;
        }
        let sheet = kept.pop_back().expect("the last sheet is kept");
        budget.spend(CELL_STEPS * sheet.ways.len())?;
        after = sweep.pull(depth, sheet, &after, &mut tally.holdings[card.index()]);
    }
    let hidden = plan.order.iter().map(|&card| (card.into(), tally.holdings[card.index()][HIDDEN]));
    tally.solutions = match position.sizes[HIDDEN] {
        0 => vec![(CardSet::EMPTY, total)],
        _ => hidden.collect(),
    };
    tally.solutions.retain(|solution| solution.1 > 0.0);
    if plan.is_even() {
        tally.deals = sweep.exactly(total, budget)?;
    }
    Ok(tally)
}

impl Sweep<'_> {
    /// As many of the sheets up to `last` as can be kept.
    fn reach(&mut self, last: usize, budget: &mut Budget) -> Result<VecDeque<Sheet<f64>>, TooHard> {
        let (mut kept, mut sheet) = (VecDeque::new(), Sheet::first(1.0));
        for depth in 0..last {
            if depth == self.halves[0].layers.len() {
                self.grow(depth, &sheet, budget)?;
            }
            let cells = |kept: &VecDeque<Sheet<f64>>| {
                kept.iter().map(|sheet| sheet.ways.len()).sum::<usize>()
            };
            while cells(&kept) + 2 * sheet.ways.len() > KEPT_CELLS && kept.pop_front().is_some() {}
            let next = self.push(depth, &sheet, |ways, factor| ways * factor, budget)?;
            kept.push_back(std::mem::replace(&mut sheet, next));
        }
        kept.push_back(sheet);
        Ok(kept)
    }

    fn grow(
        &mut self,
        depth: usize,
        sheet: &Sheet<f64>,
        budget: &mut Budget,
    ) -> Result<(), TooHard> {
        let affordable = budget.left() as f64 / (2 * CELL_STEPS) as f64;
        if self.nodes > MAX_NODES
            || self.plan.forecast(depth, sheet.ways.len()) > DOUBT * affordable
        {
            return Err(TooHard::Work);
        }
        let [rows, columns] = &mut self.halves;
        let nodes = rows.grow(self.plan, &self.outlooks, sheet.rows())
            + columns.grow(self.plan, &self.outlooks, sheet.columns.iter().copied());
        self.nodes += nodes;
        budget.spend(NODE_STEPS * nodes)
    }

    /// In the order of the rows that they lead to.
    fn strands<T>(&self, depth: usize, sheet: &Sheet<T>) -> Vec<Strand<'_>> {
        let [rows, columns] = self.halves.each_ref().map(|half| &half.layers[depth]);
        let in_row = rows.takes.iter().map(|(pile, takes)| (*pile, takes, &columns.skip));
        let in_column = columns.takes.iter().map(|(pile, takes)| (*pile, &rows.skip, takes));
        let mut strands = Vec::new();
        for (pile, rows, columns) in in_row.chain(in_column) {
            let strand =
                |row| Strand { to: rows[row as usize], pile, cells: sheet.row(row), columns };
            strands.extend(sheet.rows().map(strand).filter(|strand| strand.to != DEAD));
        }
        strands.sort_by_key(|strand| strand.to);
        strands
    }

    /// The next sheet, where `weigh` applies a pile's factor.
    fn push<T: Copy + Default + PartialEq + AddAssign>(
        &self,
        depth: usize,
        sheet: &Sheet<T>,
        weigh: impl Fn(T, f64) -> T,
        budget: &mut Budget,
    ) -> Result<Sheet<T>, TooHard> {
        budget.spend(CELL_STEPS * sheet.ways.len())?;
        let [rows, columns] = self.halves.each_ref().map(|half| &half.layers[depth].outlooks);
        // Growing by doubling would leave holes in the heap as large as the sheets themselves.
        let room = MAX_CELLS.min(4 * sheet.ways.len());
        let (cells, ways) = (Vec::with_capacity(room), Vec::with_capacity(room));
        let mut next = Sheet { starts: Vec::new(), columns: cells, ways };
        let (mut sums, mut touched) =
            (vec![T::default(); columns.len()], vec![DEAD; columns.len() + 1]);
        for strands in self.strands(depth, sheet).chunk_by(|a, b| a.to == b.to) {
            let (row, mut count) = (strands[0].to as usize, 0);
            for Strand { pile, cells, columns, .. } in strands {
                let factor = self.plan.factors[depth][*pile];
                for (&column, &ways) in
                    sheet.columns[cells.clone()].iter().zip(&sheet.ways[cells.clone()])
                {
                    // Listed without a branch, which would often be mispredicted.
                    let column = columns[column as usize];
                    touched[count] = column;
                    count += usize::from(sums[column as usize] == T::default());
                    sums[column as usize] += weigh(ways, factor);
                }
            }
            next.starts.resize(row + 1, next.ways.len() as u32);
            for &column in &touched[..count] {
                let ways = std::mem::take(&mut sums[column as usize]);
                if column != DEAD
                    && rows[row]
                        .completes(&columns[column as usize], &self.outlooks.rest[depth + 1])
                {
                    next.columns.push(column);
                    next.ways.push(ways);
                }
            }
            if next.ways.len() > MAX_CELLS {
                return Err(TooHard::Work);
            }
        }
        next.starts.resize(rows.len() + 1, next.ways.len() as u32);
        next.columns.shrink_to_fit();
        next.ways.shrink_to_fit();
        Ok(next)
    }

    /// Turns the ways to reach each cell into the ways to finish from it, given those `after`, and
    /// adds up the deals in which each pile takes the card.
    fn pull(
        &self,
        depth: usize,
        sheet: Sheet<f64>,
        after: &Sheet<f64>,
        takes: &mut [f64],
    ) -> Sheet<f64> {
        let mut finish = vec![0.0; sheet.ways.len()];
        let mut row = vec![0.0; self.halves[1].layers[depth].outlooks.len()];
        for strands in self.strands(depth, &sheet).chunk_by(|a, b| a.to == b.to) {
            let targets = after.row(strands[0].to);
            targets.clone().for_each(|cell| row[after.columns[cell] as usize] = after.ways[cell]);
            for Strand { pile, cells, columns, .. } in strands {
                let (factor, mut through) = (self.plan.factors[depth][*pile], 0.0);
                let sources = sheet.columns[cells.clone()].iter().zip(&sheet.ways[cells.clone()]);
                for (finish, (&column, reach)) in finish[cells.clone()].iter_mut().zip(sources) {
                    let onward = factor * row[columns[column as usize] as usize];
                    *finish += onward;
                    through += reach * onward;
                }
                takes[*pile] += through;
            }
            after.columns[targets].iter().for_each(|&column| row[column as usize] = 0.0);
        }
        Sheet { ways: finish, ..sheet }
    }

    /// The number of deals, which is about `total`.
    fn exactly(&self, total: f64, budget: &mut Budget) -> Result<U256, TooHard> {
        if total < EXACT_FLOATS {
            return Ok(total.as_u256());
        }
        let mut sheet = Sheet::first(Saturating(1u128));
        for depth in 0..self.plan.order.len() {
            sheet = self.push(depth, &sheet, |ways, _| ways, budget)?;
        }
        Some(sheet.ways[0].0)
            .filter(|&deals| deals < u128::MAX)
            .map(U256::from)
            .ok_or(TooHard::Work)
    }
}
