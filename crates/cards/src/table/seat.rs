//! The places where a card can be.

use serde::{Deserialize, Serialize};

use crate::index::index_by;

/// The most players at a table.
pub const MAX_PLAYERS: usize = 10;

/// Somewhere a card can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    /// The hand of the player in this seat.
    Player(Seat),
    /// The hidden pile: the solution.
    Hidden,
    /// The leftovers that all can see.
    FaceUp,
    /// The leftovers that nobody holds or sees.
    FaceDown,
}

/// A player's place at the table, counted from 0. It indexes any list that has an item for each
/// player, and is stored as its number.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Seat(pub usize);

impl Seat {
    /// The seat of the player who is named first.
    pub const FIRST: Self = Self(0);

    /// Its number.
    pub const fn number(self) -> usize {
        self.0
    }

    /// The seats of a table of `players`.
    pub fn all(players: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..players).map(Self)
    }

    /// Each item of a list that is in seat order, with its seat.
    pub fn each<T>(list: impl IntoIterator<Item = T>) -> impl Iterator<Item = (Self, T)> {
        (0..).map(Self).zip(list)
    }

    /// The seat so many `steps` to its left at a table of `players`.
    pub fn left_by(self, steps: usize, players: usize) -> Self {
        Self((self.0 + steps) % players)
    }

    /// The hand in this seat.
    pub fn owner(self) -> Owner {
        Owner::Player(self)
    }
}

index_by!(Seat, number);
