//! The nouns of a game: cards, decks, presets, the table, and what happens at it.

pub(crate) mod card;
pub(crate) mod deck;
pub(crate) mod event;
pub(crate) mod game;
pub(crate) mod table;
