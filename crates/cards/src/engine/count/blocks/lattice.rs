//! Which blocks each layer has, and how a card carries weight from one layer to the next.

use std::ops::AddAssign;

use super::side::{Link, Side};
use crate::engine::budget::{Budget, TooHard};
use crate::engine::count::half::part;
use crate::engine::count::plan::Plan;
use crate::engine::count::tail::Prefix;
use crate::engine::pile::{HIDDEN, Pile};

const NODE_STEPS: usize = 20;

/// The cells for one node of the hidden pile: a block, row after row, for each need of the rows.
pub(super) type Blocks<T> = Vec<Vec<T>>;

/// The moves by which `pile` takes the card: each link of the rows with each of the columns.
struct Strand<'a> {
    pile: Pile,
    rows: &'a [Link],
    columns: &'a [Link],
    /// The block that they leave and the one that they reach, and the width of each.
    blocks: [usize; 2],
    widths: [usize; 2],
}

impl Strand<'_> {
    /// For each link of the rows, the cells that it leaves and those that it reaches.
    fn rows(&self) -> impl Iterator<Item = [std::ops::Range<usize>; 2]> {
        let cells = |row: u32, width: usize| row as usize * width..(row as usize + 1) * width;
        self.rows
            .iter()
            .map(move |row| [cells(row.from, self.widths[0]), cells(row.to, self.widths[1])])
    }
}

pub(super) struct Lattice<'a> {
    pub(super) plan: &'a Plan,
    /// The rows and the columns.
    pub(super) sides: [Side; 2],
}

impl<'a> Lattice<'a> {
    pub(super) fn new(plan: &'a Plan, budget: &mut Budget) -> Result<Self, TooHard> {
        let players = Pile::all(plan.piles.len()).filter(|&pile| pile != HIDDEN);
        let sides = part(plan, players).map(|piles| Side::new(plan, piles));
        let mut lattice = Self { plan, sides };
        for depth in 0..plan.head {
            let needs = Vec::from_iter(lattice.prefixes(depth).flat_map(|at| lattice.needs(at)));
            for (place, side) in lattice.sides.iter_mut().enumerate() {
                let mut needs = Vec::from_iter(needs.iter().map(|needs| needs[place]));
                needs.sort_unstable();
                needs.dedup();
                budget.spend(NODE_STEPS * side.grow(plan, &needs))?;
            }
        }
        Ok(lattice)
    }

    /// One for each node of the hidden pile, without its cards.
    pub(super) fn prefixes(&self, depth: usize) -> impl Iterator<Item = Prefix> + use<> {
        let nodes = self.plan.piles[HIDDEN].layers[depth].len();
        (0..nodes).map(move |node| Prefix { depth, node, ..Prefix::default() })
    }

    /// Each way for the hidden pile to go on from layer `depth`: from where, whether it takes the
    /// card, and to where.
    pub(super) fn steps(&self, depth: usize) -> impl Iterator<Item = (Prefix, bool, Prefix)> {
        let both = self.prefixes(depth).flat_map(|at| [(at, false), (at, true)]);
        both.filter_map(|(at, hide)| Some((at, hide, at.then(self.plan, hide)?)))
    }

    /// For each block that has cells, what its rows and its columns need.
    pub(super) fn needs(&self, at: Prefix) -> impl Iterator<Item = [usize; 2]> {
        let dealt = self.plan.order.len() - at.depth - at.need(self.plan);
        (0..=dealt)
            .map(move |rows| [rows, dealt - rows])
            .filter(move |&needs| !self.shape(at.depth, needs).contains(&0))
    }

    /// How many rows and columns a block has.
    fn shape(&self, depth: usize, needs: [usize; 2]) -> [usize; 2] {
        [0, 1].map(|side| {
            self.sides[side].layers[depth].get(needs[side]).map_or(0, |rank| rank.states.len())
        })
    }

    pub(super) fn filled<T: Clone>(&self, at: Prefix, value: T) -> Blocks<T> {
        let mut blocks = vec![Vec::new(); self.sides[0].layers[0].len()];
        for needs in self.needs(at) {
            blocks[needs[0]] = vec![value.clone(); self.shape(at.depth, needs).iter().product()];
        }
        blocks
    }

    fn strands(&self, at: Prefix, hide: bool) -> Vec<Strand<'_>> {
        let mut strands = Vec::new();
        for needs @ [row_need, column_need] in self.needs(at) {
            let [rows, columns] =
                [0, 1].map(|side| &self.sides[side].layers[at.depth][needs[side]]);
            let mut add = |pile, [rows, columns]: [_; 2], taken: [usize; 2]| {
                if !Vec::is_empty(rows) && !Vec::is_empty(columns) {
                    let after = [row_need - taken[0], column_need - taken[1]];
                    let widths =
                        [self.shape(at.depth, needs)[1], self.shape(at.depth + 1, after)[1]];
                    strands.push(Strand {
                        pile,
                        rows,
                        columns,
                        blocks: [row_need, after[0]],
                        widths,
                    });
                }
            };
            if hide {
                add(HIDDEN, [&rows.skips, &columns.skips], [0, 0]);
                continue;
            }
            rows.takes.iter().for_each(|(pile, takes)| add(*pile, [takes, &columns.skips], [1, 0]));
            columns.takes.iter().for_each(|(pile, takes)| add(*pile, [&rows.skips, takes], [0, 1]));
        }
        strands
    }

    pub(super) fn moves(&self, at: Prefix, hide: bool) -> usize {
        self.strands(at, hide).iter().map(|strand| strand.rows.len() * strand.columns.len()).sum()
    }

    /// Adds the ways to reach each cell to the cells `after` it. `weigh` applies a pile's factor.
    pub(super) fn push<T: Copy + AddAssign>(
        &self,
        (at, hide): (Prefix, bool),
        reach: &Blocks<T>,
        after: &mut Blocks<T>,
        weigh: impl Fn(T, f64) -> T,
    ) {
        for strand in self.strands(at, hide) {
            let factor = self.plan.factors[at.depth][strand.pile];
            let (reach, after) = (&reach[strand.blocks[0]], &mut after[strand.blocks[1]]);
            for [from, to] in strand.rows() {
                let (reach, after) = (&reach[from], &mut after[to]);
                for link in strand.columns {
                    after[link.to as usize] += weigh(reach[link.from as usize], factor);
                }
            }
        }
    }

    /// Adds to the ways to `finish` from each cell, given those `after` it, and to the deals in
    /// which each pile `takes` the card.
    pub(super) fn pull(
        &self,
        (at, hide): (Prefix, bool),
        [reach, after]: [&Blocks<f64>; 2],
        finish: &mut Blocks<f64>,
        takes: &mut [f64],
    ) {
        for strand in self.strands(at, hide) {
            let (factor, [here, there]) = (self.plan.factors[at.depth][strand.pile], strand.blocks);
            for [from, to] in strand.rows() {
                let (reach, after) = (&reach[here][from.clone()], &after[there][to]);
                let (finish, mut through) = (&mut finish[here][from], 0.0);
                for link in strand.columns {
                    let onward = factor * after[link.to as usize];
                    finish[link.from as usize] += onward;
                    through += reach[link.from as usize] * onward;
                }
                takes[strand.pile] += through;
            }
        }
    }
}
