//! The first step of every answer: strike out all that is impossible.

use super::evidence::Evidence;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::position::{Piles, Position};
use crate::engine::search::Search;
use crate::error::Error;
use crate::notebook::book::Notebook;

/// A position with every impossible holding struck out and the settled cards set apart.
pub(crate) struct Narrowed {
    pub(super) open: Position,
    pub(super) held: Piles,
}

impl Narrowed {
    /// `None` if no deal fits.
    pub(crate) fn new(position: &Position, budget: &mut Budget) -> Result<Option<Self>, TooHard> {
        let Some((mut open, held)) = position.reduced() else {
            return Ok(None);
        };
        let mut search = Search::new(&open);
        if search.find(open.may, budget)?.is_none() {
            return Ok(None);
        }
        open.may = search.possibilities(open.piles(), budget)?;
        Ok(open.reduced().map(|(open, more)| Self {
            open,
            held: std::array::from_fn(|pile| held[pile] | more[pile]),
        }))
    }

    pub(super) fn of(notebook: &Notebook, budget: &mut Budget) -> Result<Self, Error> {
        let evidence = Evidence::new(notebook)?;
        match Self::new(&evidence.position(), budget)? {
            Some(narrowed) => Ok(narrowed),
            None => Err(Error::Impossible(evidence.conflict(budget)?)),
        }
    }

    /// `open` with the settled cards put back.
    pub(super) fn whole(&self, open: &Piles) -> Piles {
        std::array::from_fn(|pile| self.held[pile] | open[pile])
    }
}
