//! The layer after the head. The ways to deal the tail from a cell are a product of three: which
//! cards go to the rows, how the rows' players share theirs, and how the columns' do.

use std::iter::zip;

use ethnum::U256;

use super::Layer;
use super::lattice::Lattice;
use crate::engine::count::tail;
use crate::engine::count::tally::Holdings;
use crate::engine::number::{binomial, exact_product, multinomial};
use crate::engine::pile::HIDDEN;

/// For each row and each column of a block, the ways for its players to share what they need.
fn sharings(lattice: &Lattice<'_>, needs: [usize; 2]) -> [Vec<U256>; 2] {
    [0, 1].map(|side| {
        let nodes = lattice.sides[side].needs_after_head(lattice.plan, needs[side]);
        nodes.map(|needs| exact_product(multinomial(needs.map(|need| need.1)))).collect()
    })
}

fn hidden_ways(lattice: &Lattice<'_>) -> Vec<u64> {
    lattice.plan.piles[HIDDEN].completions(|_| 1).swap_remove(lattice.plan.head)
}

/// The number of deals, from the ways to `reach` each cell.
pub(super) fn deals<T: Copy>(
    lattice: &Lattice<'_>,
    reach: &Layer<T>,
    whole: impl Fn(T) -> U256,
) -> U256 {
    let mut deals = U256::ZERO;
    for (at, hidden_ways) in zip(lattice.prefixes(lattice.plan.head), hidden_ways(lattice)) {
        for needs in lattice.needs(at) {
            let [rows, columns] = sharings(lattice, needs);
            let row = |(cells, ways): (&[T], U256)| {
                ways * zip(cells, &columns).map(|(&cell, ways)| whole(cell) * ways).sum::<U256>()
            };
            let block = zip(reach[at.node][needs[0]].chunks(columns.len()), rows).map(row);
            deals += block.sum::<U256>() * exact_product(multinomial(needs).chain([hidden_ways]));
        }
    }
    deals
}

/// Turns the ways to reach each cell into the ways to finish from it, and adds the tail's cards to
/// `holdings`.
pub(super) fn finish(lattice: &Lattice<'_>, layer: &mut Layer<f64>, holdings: &mut Holdings) {
    let plan = lattice.plan;
    let mut weights = vec![vec![0.0; layer.len()]; plan.piles.len()];
    for (at, hidden_ways) in zip(lattice.prefixes(plan.head), hidden_ways(lattice)) {
        for needs in lattice.needs(at) {
            let [rows, columns] = sharings(lattice, needs)
                .map(|side| Vec::from_iter(side.into_iter().map(U256::as_f64)));
            let dealt = needs[0] + needs[1];
            let splits = binomial(dealt, needs[0]) as f64;
            let mut sums = [vec![0.0; rows.len()], vec![0.0; columns.len()]];
            for (row, cells) in layer[at.node][needs[0]].chunks_mut(columns.len()).enumerate() {
                for (column, cell) in cells.iter_mut().enumerate() {
                    let ways = splits * rows[row] * columns[column];
                    sums[0][row] += *cell * ways;
                    sums[1][column] += *cell * ways;
                    *cell = ways * hidden_ways as f64;
                }
            }
            weights[HIDDEN][at.node] += sums[0].iter().sum::<f64>();
            for ((side, need), sums) in zip(zip(&lattice.sides, needs), sums) {
                for (players, sum) in zip(side.needs_after_head(plan, need), sums) {
                    for (pile, need) in players {
                        weights[pile][at.node] += sum * need as f64 / dealt.max(1) as f64;
                    }
                }
            }
        }
    }
    tail::add_holdings(plan, weights, holdings);
}
