//! Which pile stands for which owner.

use crate::engine::pile::{HIDDEN, Pile};
use crate::rules::card::CardSet;
use crate::table::seat::{MAX_PLAYERS, Owner, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) face_down: Option<Pile>,
    /// Piles have fixed sizes, so a hand that may or may not have an extra card is dealt the larger
    /// size, and the short ones are filled up with one of these cards, which are not in the deck.
    pub(crate) blanks: CardSet,
}

impl Layout {
    /// Face-up cards are in no pile: they are out of play.
    pub(crate) fn pile_of(self, owner: Owner) -> Option<Pile> {
        match owner {
            Owner::Hidden => Some(HIDDEN),
            Owner::Player(seat) => {
                let pile = (seat.number() < MAX_PLAYERS).then(|| Pile::of(seat));
                pile.filter(|&pile| self.face_down.is_none_or(|last| pile < last))
            }
            Owner::FaceDown => self.face_down,
            Owner::FaceUp => None,
        }
    }

    pub(crate) fn owner_of(self, pile: Pile) -> Owner {
        match pile {
            HIDDEN => Owner::Hidden,
            _ if Some(pile) == self.face_down => Owner::FaceDown,
            _ => Seat(pile.index() - 1).owner(),
        }
    }

    /// How many times the engine counts each deal: once for each order of the blanks.
    pub(crate) fn repeats(self) -> u128 {
        (1..=self.blanks.len() as u128).product()
    }
}
