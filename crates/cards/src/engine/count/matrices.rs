//! The sweep without its table of states, for positions with at most one card hidden.
//!
//! The piles are parted into two halves, and a layer is a sparse matrix with a row for each node of
//! one and a column for each node of the other. A row is summed in an array that stays in the
//! cache, and no edge is stored.

use std::collections::VecDeque;
use std::num::Saturating;
use std::ops::{AddAssign, Range};

use ethnum::{AsU256, U256};

use super::half::{DEAD, Half, ONLY};
use super::outlook::Outlooks;
use super::plan::{Plan, forecast};
use super::row_sums::RowSums;
use super::tally::{Tally, Wanted};
use crate::engine::budget::{Budget, TooHard};
use crate::engine::number::EXACT_FLOATS;
use crate::engine::pile::{HIDDEN, Pile};
use crate::engine::position::Position;
use crate::rules::card::CardSet;

/// Matrices are kept for the way back while they fit 36 MB, and are else made again.
const KEPT_CELLS: usize = 3_000_000;
/// These keep the whole under 512 MB.
const MAX_CELLS: usize = 8_000_000;
const MAX_NODES: usize = 3_000_000;
const NODE_STEPS: usize = 10;
const CELL_STEPS: usize = 2;
/// How many times too high a forecast may be.
const DOUBT: f64 = 1.5;

/// The cells of one layer that are reached, row by row, and in how many ways.
struct Matrix<T> {
    /// Where each row starts, and where the last ends.
    starts: Vec<u32>,
    columns: Vec<u32>,
    ways: Vec<T>,
}

impl<T> Matrix<T> {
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
struct RowMove<'a> {
    to: u32,
    pile: Pile,
    cells: Range<usize>,
    /// Where each column leads.
    columns: &'a [u32],
}

struct Sweep<'a> {
    plan: &'a Plan,
    outlooks: Outlooks,
    /// About how many cells each layer will have.
    expected: Vec<f64>,
    halves: [Half; 2],
    nodes: usize,
}

pub(super) fn cells_in_prospect(position: &Position, plan: &Plan) -> f64 {
    expected_cells(plan, &Outlooks::new(position, plan)).iter().sum()
}

fn expected_cells(plan: &Plan, outlooks: &Outlooks) -> Vec<f64> {
    let layers = plan.most_states.iter().enumerate();
    layers.map(|(depth, most)| most * outlooks.live_share(depth)).collect()
}

pub(super) fn tally(
    position: &Position,
    plan: &Plan,
    wanted: Wanted,
    budget: &mut Budget,
) -> Result<Tally, TooHard> {
    debug_assert!(position.sizes[HIDDEN] <= 1, "the solutions are read off the cards' own odds");
    let outlooks = Outlooks::new(position, plan);
    let expected = expected_cells(plan, &outlooks);
    let mut sweep = Sweep { plan, outlooks, expected, halves: Half::pair(plan), nodes: 0 };
    let (mut tally, mut kept) = (Tally::none(), sweep.reach(plan.order.len(), budget)?);
    let mut after = kept.pop_back().expect("the last matrix is kept");
    let total = after.ways.iter().sum::<f64>();
    after.ways.fill(1.0);
    for (depth, card) in plan.order.iter().enumerate().rev() {
        if kept.is_empty() {
            kept = sweep.reach(depth, budget)?;
        }
        let matrix = kept.pop_back().expect("the last matrix is kept");
        budget.spend(CELL_STEPS * matrix.ways.len())?;
        after = sweep.pull(depth, matrix, &after, &mut tally.holdings[card.index()]);
    }
    let hidden = plan.order.iter().map(|&card| (card.into(), tally.holdings[card.index()][HIDDEN]));
    tally.solutions = match position.sizes[HIDDEN] {
        0 => vec![(CardSet::EMPTY, total)],
        _ => hidden.collect(),
    };
    tally.solutions.retain(|solution| solution.1 > 0.0);
    if wanted == Wanted::Number {
        tally.deals = sweep.exactly(total, budget)?;
    }
    Ok(tally)
}

impl Sweep<'_> {
    /// As many of the matrices up to `last` as can be kept.
    fn reach(
        &mut self,
        last: usize,
        budget: &mut Budget,
    ) -> Result<VecDeque<Matrix<f64>>, TooHard> {
        let (mut kept, mut matrix) = (VecDeque::new(), Matrix::first(1.0));
        for depth in 0..last {
            if depth == self.halves[0].layers.len() {
                self.grow(depth, &matrix, budget)?;
            }
            let cells = |kept: &VecDeque<Matrix<f64>>| {
                kept.iter().map(|matrix| matrix.ways.len()).sum::<usize>()
            };
            while cells(&kept) + 2 * matrix.ways.len() > KEPT_CELLS && kept.pop_front().is_some() {}
            let next = self.push(depth, &matrix, |ways, factor| ways * factor, budget)?;
            kept.push_back(std::mem::replace(&mut matrix, next));
        }
        kept.push_back(matrix);
        Ok(kept)
    }

    fn grow(
        &mut self,
        depth: usize,
        matrix: &Matrix<f64>,
        budget: &mut Budget,
    ) -> Result<(), TooHard> {
        // Each cell is visited on the way there and back, and again whenever it is remade.
        let cells = forecast(&self.expected, depth, matrix.ways.len()) / DOUBT;
        let visits = cells * (2.0 + cells / (3 * KEPT_CELLS) as f64);
        if self.nodes > MAX_NODES || visits * CELL_STEPS as f64 > budget.left() as f64 {
            return Err(TooHard::Work);
        }
        let [rows, columns] = &mut self.halves;
        let nodes = rows.grow(self.plan, &self.outlooks, matrix.rows())
            + columns.grow(self.plan, &self.outlooks, matrix.columns.iter().copied());
        self.nodes += nodes;
        budget.spend(NODE_STEPS * nodes)
    }

    /// In the order of the rows that they lead to.
    fn row_moves<T>(&self, depth: usize, matrix: &Matrix<T>) -> Vec<RowMove<'_>> {
        let [rows, columns] = self.halves.each_ref().map(|half| &half.layers[depth]);
        let in_row = rows.takes.iter().map(|(pile, takes)| (*pile, takes, &columns.skip));
        let in_column = columns.takes.iter().map(|(pile, takes)| (*pile, &rows.skip, takes));
        let mut row_moves = Vec::new();
        for (pile, rows, columns) in in_row.chain(in_column) {
            let row_move =
                |row| RowMove { to: rows[row as usize], pile, cells: matrix.row(row), columns };
            row_moves.extend(matrix.rows().map(row_move).filter(|row_move| row_move.to != DEAD));
        }
        row_moves.sort_by_key(|row_move| row_move.to);
        row_moves
    }

    /// The next matrix, where `weigh` applies a pile's factor.
    fn push<T: Copy + Default + PartialEq + AddAssign>(
        &self,
        depth: usize,
        matrix: &Matrix<T>,
        weigh: impl Fn(T, f64) -> T,
        budget: &mut Budget,
    ) -> Result<Matrix<T>, TooHard> {
        budget.spend(CELL_STEPS * matrix.ways.len())?;
        let [rows, columns] = self.halves.each_ref().map(|half| &half.layers[depth].outlooks);
        // Growing by doubling would leave holes in the heap as large as the matrices themselves.
        let room = MAX_CELLS.min(4 * matrix.ways.len());
        let (cells, ways) = (Vec::with_capacity(room), Vec::with_capacity(room));
        let mut next = Matrix { starts: Vec::new(), columns: cells, ways };
        let (mut sums, rest) = (RowSums::new(columns.len()), &self.outlooks.rest[depth + 1]);
        for row_moves in self.row_moves(depth, matrix).chunk_by(|a, b| a.to == b.to) {
            for RowMove { pile, cells, columns, .. } in row_moves {
                let factor = self.plan.factors[depth][*pile];
                let cells = (&matrix.columns[cells.clone()], &matrix.ways[cells.clone()]);
                sums.add(cells, columns, |ways| weigh(ways, factor));
            }
            let row = row_moves[0].to as usize;
            next.starts.resize(row + 1, next.ways.len() as u32);
            let row = rows[row];
            sums.drain(|column, ways| {
                if row.completes(&columns[column as usize], rest) {
                    next.columns.push(column);
                    next.ways.push(ways);
                }
            });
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
        matrix: Matrix<f64>,
        after: &Matrix<f64>,
        takes: &mut [f64],
    ) -> Matrix<f64> {
        let mut finish = vec![0.0; matrix.ways.len()];
        let mut row = vec![0.0; self.halves[1].layers[depth].outlooks.len()];
        for row_moves in self.row_moves(depth, &matrix).chunk_by(|a, b| a.to == b.to) {
            let targets = after.row(row_moves[0].to);
            targets.clone().for_each(|cell| row[after.columns[cell] as usize] = after.ways[cell]);
            for RowMove { pile, cells, columns, .. } in row_moves {
                let (factor, mut through) = (self.plan.factors[depth][*pile], 0.0);
                let sources = matrix.columns[cells.clone()].iter().zip(&matrix.ways[cells.clone()]);
                for (finish, (&column, reach)) in finish[cells.clone()].iter_mut().zip(sources) {
                    let onward = factor * row[columns[column as usize] as usize];
                    *finish += onward;
                    through += reach * onward;
                }
                takes[*pile] += through;
            }
            after.columns[targets].iter().for_each(|&column| row[column as usize] = 0.0);
        }
        Matrix { ways: finish, ..matrix }
    }

    /// The number of deals, which is about `total`.
    fn exactly(&self, total: f64, budget: &mut Budget) -> Result<U256, TooHard> {
        if total < EXACT_FLOATS {
            return Ok(total.as_u256());
        }
        let mut matrix = Matrix::first(Saturating(1u128));
        for depth in 0..self.plan.order.len() {
            matrix = self.push(depth, &matrix, |ways, _| ways, budget)?;
        }
        Some(matrix.ways[0].0)
            .filter(|&deals| deals < u128::MAX)
            .map(U256::from)
            .ok_or(TooHard::Work)
    }
}
