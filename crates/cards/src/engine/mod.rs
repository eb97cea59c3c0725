//! Deals as partitions under bounds. The engine knows no game, name or line.

mod balance;
pub(crate) mod budget;
mod clauses;
pub(crate) mod count;
pub(crate) mod covers;
pub(crate) mod factors;
mod hand_search;
pub(crate) mod layout;
pub(crate) mod listing;
mod matching;
pub(crate) mod number;
pub(crate) mod pile;
#[cfg(test)]
pub(crate) mod plain;
pub(crate) mod position;
pub(crate) mod search;
mod shared_sets;
pub(crate) mod subsets;
pub(crate) mod watch;

/// Seeded, and the same on every platform.
pub(crate) type Random = rand::rngs::Xoshiro256PlusPlus;
