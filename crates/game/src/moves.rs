//! What a player can be asked for, and what they can do.

use whodunit_cards::{Card, CardSet};

/// What a player asks, and whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    /// The seat asked. A suggestion goes to the whole table, and has none.
    pub asked: Option<usize>,
    /// The cards named.
    pub cards: CardSet,
}

/// What is asked of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// It is their turn: a question, or an accusation.
    Ask,
    /// They hold several of the cards suggested, and show one.
    Show {
        /// Who suggested them.
        asker: usize,
        /// All the cards suggested.
        cards: CardSet,
    },
    /// Their question has been answered: an accusation, or the end of their turn.
    Accuse,
}

/// What a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Put a question.
    Ask(Question),
    /// Show this card.
    Show(Card),
    /// Name the solution.
    Accuse(CardSet),
    /// End the turn without accusing.
    Wait,
}
