//! Random deals that fit a notebook.

use rand::SeedableRng;

use super::deal::Deal;
use super::narrowed::Narrowed;
use crate::engine::Random;
use crate::engine::budget::Budget;
use crate::engine::count;
use crate::engine::factors::Factors;
use crate::error::Error;
use crate::notebook::book::Notebook;

impl Notebook {
    /// `count` independent deals, drawn evenly from those that fit. One `seed` gives the same deals
    /// on every machine.
    ///
    /// In the largest positions, such as a spectator's in the middle of a game of Sleuth, they come
    /// from a fair random part of the deals, and so are not quite independent.
    pub fn random_deals(&self, count: usize, seed: u64) -> Result<Vec<Deal>, Error> {
        self.weighted_deals(&Factors::default(), count, seed)
    }

    /// As [`random_deals`](Self::random_deals), but each deal is as likely as its weight.
    pub fn weighted_deals(
        &self,
        factors: &Factors,
        count: usize,
        seed: u64,
    ) -> Result<Vec<Deal>, Error> {
        let (budget, random) = (&mut Budget::generous(), &mut Random::seed_from_u64(seed));
        let known = Narrowed::of(self, budget)?;
        let open = count::deals(&factors.mark(&known.open), factors, count, random, budget)?;
        Ok(open.iter().map(|open| Deal::new(known.whole(open), known.open.layout)).collect())
    }
}
