//! Why a table or a move is refused.

use whodunit_cards::Mistake;

use crate::moves::Prompt;

/// A table or a move that the rules do not allow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// No notebook could record it.
    #[error(transparent)]
    Mistake(#[from] Mistake),
    /// Somebody has won.
    #[error("the game is over")]
    Over,
    /// The player has accused wrongly.
    #[error("after a wrong accusation you can no longer win")]
    Out,
    /// Another kind of move is due.
    #[error("another kind of move is due")]
    NotDue(Prompt),
    /// The rules have no question about just these cards.
    #[error("no question is about just these cards")]
    NoSuchQuestion,
    /// An accusation names no card.
    #[error("an accusation names the solution")]
    EmptyAccusation,
    /// A suggestion is put to one player.
    #[error("a suggestion goes to the whole table")]
    AskTheTable,
    /// The seat asked, or shown a card, is not one of the other players.
    #[error("name one of the other players")]
    NoSuchSeat,
    /// The card to show is not both named and held.
    #[error("show one of your cards that were named")]
    NotYourCard,
    /// A card is from another deck.
    #[error("this card is from another deck")]
    ForeignCard,
    /// A table needs at least two players, and at most so many.
    #[error("a table seats from 2 to {0} players")]
    Seats(usize),
}
