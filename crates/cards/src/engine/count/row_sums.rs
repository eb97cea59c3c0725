//! One row of a matrix while it is being added up.

use std::iter::zip;
use std::ops::AddAssign;

use super::half::DEAD;

const BLOCK: usize = u32::BITS as usize;
/// Targets are looked up so many at a time, so that no lookup waits for the sum before it.
const LOT: usize = 8;

/// A sum for every column. A row's columns lie close together, so it touches few blocks.
pub(super) struct RowSums<T> {
    sums: Vec<T>,
    touched: Vec<bool>,
}

impl<T: Copy + Default + PartialEq + AddAssign> RowSums<T> {
    pub(super) fn new(columns: usize) -> Self {
        let blocks = columns.div_ceil(BLOCK);
        Self { sums: vec![T::default(); blocks * BLOCK], touched: vec![false; blocks] }
    }

    /// Adds the weighed `ways` of each of the `columns` to that column's target.
    pub(super) fn add(
        &mut self,
        (columns, ways): (&[u32], &[T]),
        targets: &[u32],
        weigh: impl Fn(T) -> T,
    ) {
        let (sums, touched) = (&mut self.sums[..], &mut self.touched[..]);
        let target = |column: u32| targets[column as usize] as usize;
        let mut add = |(target, &ways): (usize, &T)| {
            sums[target] += weigh(ways);
            touched[target / BLOCK] = true;
        };
        let (columns, ways) = (columns.as_chunks::<LOT>(), ways.as_chunks::<LOT>());
        for (columns, ways) in zip(columns.0, ways.0) {
            let targets: [usize; LOT] = std::array::from_fn(|place| target(columns[place]));
            zip(targets, ways).for_each(&mut add);
        }
        zip(columns.1.iter().copied().map(target), ways.1).for_each(add);
    }

    /// Visits each column that has a sum, in order, and leaves the row empty.
    pub(super) fn drain(&mut self, mut visit: impl FnMut(u32, T)) {
        self.sums[DEAD as usize] = T::default();
        let blocks = zip(self.sums.as_chunks_mut::<BLOCK>().0, &mut self.touched).enumerate();
        for (block, (sums, touched)) in blocks.filter(|(_, (_, touched))| **touched) {
            // Found without a branch, which would often be mispredicted.
            let mut filled = (0..BLOCK)
                .fold(0, |all, place| all | u32::from(sums[place] != T::default()) << place);
            while filled != 0 {
                let place = filled.trailing_zeros() as usize;
                visit((block * BLOCK + place) as u32, sums[place]);
                filled &= filled - 1;
            }
            (*sums, *touched) = ([T::default(); BLOCK], false);
        }
    }
}
