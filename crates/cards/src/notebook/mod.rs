//! The notebook: a table and its events, as values and as text that a person can type.

pub(crate) mod book;
mod cards;
mod doubts;
pub(crate) mod draft;
mod edition;
pub(crate) mod error;
mod events;
mod header;
mod hints;
mod house;
pub(crate) mod lines;
pub(crate) mod mend;
mod names;
mod ordinary;
pub(crate) mod read;
mod reseat;
mod seats;
mod short;
mod spelling;
mod suggestion;
pub(crate) mod turns;
mod vocabulary;

mod words;
mod write;
