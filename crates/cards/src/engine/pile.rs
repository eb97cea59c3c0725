//! The engine's name for a place where cards lie.

use crate::index::index_by;
use crate::table::seat::{MAX_PLAYERS, Seat};

pub(crate) const MAX_PILES: usize = MAX_PLAYERS + 2;
pub(crate) const HIDDEN: Pile = Pile(0);

/// The hidden pile comes first, then the hands in seat order, then any cards face down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pile(u8);

impl Pile {
    pub(crate) fn new(index: usize) -> Self {
        debug_assert!(index < MAX_PILES);
        Self(index as u8)
    }

    pub(crate) fn of(seat: Seat) -> Self {
        Self::new(seat.number() + 1)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// The piles of a position that has `count`.
    pub(crate) fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(Self::new)
    }
}

index_by!(Pile, index);
