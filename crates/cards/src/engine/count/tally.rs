//! What a count finds.

use ethnum::U256;

use crate::engine::budget::TooHard;
use crate::engine::pile::MAX_PILES;
use crate::rules::card::{CardSet, MAX_CARDS};

/// The most shapes of solution that are told apart.
pub(crate) const MAX_SHAPES: usize = 2_000_000;

/// For each card and pile, in how many deals the pile holds the card.
pub(crate) type Holdings = [[f64; MAX_PILES]; MAX_CARDS];

/// What a count is for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    /// Also the number of deals, whose last digits may take a pass of their own. All deals weigh 1.
    Number,
    /// The shares alone. `deals` then means nothing.
    Shares,
}

/// The deals of a position. Weights are sums of positive terms, so only the impossible weighs 0.
#[derive(Debug)]
pub(crate) struct Tally {
    pub(crate) deals: U256,
    pub(crate) holdings: Box<Holdings>,
    /// Solutions, each with the deals that it accounts for, perhaps on behalf of others like it.
    pub(crate) solutions: Vec<(CardSet, f64)>,
}

impl Tally {
    pub(super) fn none() -> Self {
        Self {
            deals: U256::ZERO,
            holdings: Box::new([[0.0; MAX_PILES]; MAX_CARDS]),
            solutions: Vec::new(),
        }
    }
}

pub(crate) fn keep_solution<T>(found: &mut Vec<T>, solution: T) -> Result<(), TooHard> {
    found.push(solution);
    if found.len() > MAX_SHAPES { Err(TooHard::Solutions) } else { Ok(()) }
}
