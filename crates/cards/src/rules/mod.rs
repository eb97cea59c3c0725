//! What comes in the box, and how a house plays it: cards, decks, questions, presets and rules.

pub(crate) mod card;
pub(crate) mod deck;
pub(crate) mod game;
pub(crate) mod house;
pub(crate) mod mistake;
pub(crate) mod name;
pub(crate) mod preset_file;
pub(crate) mod question;
pub(crate) mod unicode;
