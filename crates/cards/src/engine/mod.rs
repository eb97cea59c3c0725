//! Deals as partitions under bounds. The engine knows no game, name or line.

pub(crate) mod budget;
mod clauses;
pub(crate) mod count;
pub(crate) mod number;
#[cfg(test)]
pub(crate) mod plain;
pub(crate) mod position;
pub(crate) mod search;
mod seating;
pub(crate) mod subsets;

/// Seeded, and the same on every platform.
pub(crate) type Random = rand::rngs::Xoshiro256PlusPlus;
