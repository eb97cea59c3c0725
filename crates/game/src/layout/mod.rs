//! What lies on the table for all to see, besides the leftovers.

mod pawns;
mod piles;
mod searches;

pub use self::pawns::{Going, Pawn, Pawns, Trip};
pub use self::piles::{Laid, Pile, Piles};
pub use self::searches::{SearchCard, Searches};
pub(crate) use self::{piles::Below, searches::Stock};

/// Which rules a match is played by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// With the piles, search cards or board that come in the box.
    #[default]
    Boxed,
    /// Without them: any question may be put on any turn.
    Free,
}

impl Mode {
    /// What a `free` switch chooses.
    pub fn free_if(free: bool) -> Self {
        if free { Self::Free } else { Self::Boxed }
    }
}

/// Whatever limits the questions. It holds nothing that is face down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Nothing does.
    Free,
    /// Inquiry cards and chips.
    Piles(Piles),
    /// A few search cards before each player.
    Searches(Searches),
    /// A board.
    Pawns(Pawns),
}

impl Layout {
    /// Whether any question may be put on any turn.
    pub fn is_free(&self) -> bool {
        matches!(self, Self::Free)
    }

    /// The mode that has such a layout.
    pub fn mode(&self) -> Mode {
        Mode::free_if(self.is_free())
    }

    /// The pawns, if there is a board.
    pub fn pawns(&self) -> Option<&Pawns> {
        if let Self::Pawns(pawns) = self { Some(pawns) } else { None }
    }
}
