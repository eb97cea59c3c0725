//! Quick questions about what could be so.

use super::evidence::Evidence;
use crate::engine::budget::Budget;
use crate::engine::pile::HIDDEN;
use crate::engine::search::{Search, find_deal};
use crate::error::Error;
use crate::notebook::book::Notebook;
use crate::rules::card::CardSet;
use crate::table::event::Event;
use crate::table::fact::Fact;

impl Notebook {
    /// Whether any deal fits both the notebook and `facts`. Much quicker than the certainties.
    pub fn allows(&self, facts: &[Fact]) -> Result<bool, Error> {
        let is_legal = |&fact: &Fact| self.table().check(&Event::Note(fact)).is_ok();
        // A fact that no line could state is about no cards, or about nobody here.
        let (legal, empty): (Vec<Fact>, Vec<Fact>) = facts.iter().copied().partition(is_legal);
        let position = Evidence::new(self)?.position().with(legal);
        let deal = find_deal(&position, &mut Budget::generous())?;
        Ok(deal.is_some() && empty.iter().all(|fact| fact.least == 0))
    }

    /// The cards that could be hidden. Quicker than the certainties of every owner.
    pub fn suspects(&self) -> Result<CardSet, Error> {
        let (evidence, budget) = (Evidence::new(self)?, &mut Budget::generous());
        evidence.deal(budget)?;
        let (open, held) = evidence.position().reduced().expect("a deal fits");
        Ok(held[HIDDEN] | Search::new(&open).possibilities([HIDDEN], budget)?[HIDDEN])
    }
}
