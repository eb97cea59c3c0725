//! The judge's format: the number of turns, then for each parent their number and everyone's moves.

mod read;
mod run;
mod words;
mod write;

pub(crate) use read::Table;
pub(crate) use run::{PackedStep, Run};
pub(crate) use write::write_rotations;

/// An optimal table for this many people is 2.5 GB of text.
pub(crate) const MOST_PEOPLE: u64 = 4096;
