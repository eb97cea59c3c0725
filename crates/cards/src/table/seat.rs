//! The places where a card can be.

/// The most players at a table.
pub const MAX_PLAYERS: usize = 10;

/// Somewhere a card can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    /// The hand of the player in this seat, counted from 0.
    Player(usize),
    /// The hidden pile: the solution.
    Hidden,
    /// The leftovers that all can see.
    FaceUp,
    /// The leftovers that nobody holds or sees.
    FaceDown,
}

/// A player's place at the table. Public types give it as a number from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Seat(u8);

impl Seat {
    pub(crate) fn new(number: usize) -> Self {
        debug_assert!(number < MAX_PLAYERS);
        Self(number as u8)
    }

    pub(crate) fn number(self) -> usize {
        self.0.into()
    }

    pub(crate) fn owner(self) -> Owner {
        Owner::Player(self.number())
    }
}
