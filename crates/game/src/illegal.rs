//! Why a table or a move is refused.

use whodunit_cards::Mistake;

use crate::moves::Prompt;

/// A table or a move that the rules do not allow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Illegal {
    /// No notebook could record it.
    Mistake(#[from] Mistake),
    /// The game has ended.
    Over,
    /// Another seat is due.
    NotYourTurn,
    /// The text is no move.
    Unreadable,
    /// The inquiry card is not on offer, or that player has answered it.
    NotOnOffer,
    /// None of the asker's search cards allows the question.
    NoSearchCard,
    /// The game has no last question.
    NoLastQuestion,
    /// A suggestion leaves out this room, which the asker is in.
    WrongRoom(String),
    /// The card to walk to is no room.
    NotARoom,
    /// The pawn is not in a room with a secret passage.
    NoPassage,
    /// No suggestion has brought the pawn here.
    NotSummoned,
    /// The player has accused wrongly.
    Out,
    /// Another kind of move is due.
    NotDue(Prompt),
    /// The rules have no question about just these cards.
    NoSuchQuestion,
    /// An accusation names no card.
    EmptyAccusation,
    /// A suggestion is put to one player.
    AskTheTable,
    /// The seat asked, or shown a card, is not one of the other players.
    NoSuchSeat,
    /// The card to show is not both named and held.
    NotYourCard,
    /// A card is from another deck.
    ForeignCard,
    /// A table needs at least two players, and at most so many.
    Seats(usize),
}
