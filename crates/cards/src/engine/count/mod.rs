//! Counts the deals of a position, and how they divide among cards and solutions.
//!
//! The *sweep* deals one card at a time and merges partial deals that have the same future. It
//! keeps them as a [`graph`] or as sparse [`matrices`], and [`inclusion_exclusion`] caps its cost
//! among few cards. Past the budget, [`particles`] or a thinned graph give an estimate. Only
//! [`choose`] decides between these.

mod choose;
mod estimate;
mod graph;
mod guide;
mod half;
mod hands;
mod inclusion_exclusion;
mod layer;
mod matrices;
mod moves;
mod order;
mod outlook;
mod particles;
pub(crate) mod placements;
mod plan;
mod pool;
mod row_sums;
mod sample;
mod shapes;
pub(crate) mod split;
mod tail;
pub(crate) mod tally;
#[cfg(test)]
mod tests;

pub(crate) use self::choose::{EXACT_STEPS, deals, estimate, has_deal, tally};
