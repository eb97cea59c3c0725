//! Why a card is where it is, why it is not somewhere, or why that is still open.

mod argument;
mod cases;
mod derive;
mod joint;
mod pack;
mod plain;
mod share;
mod step;
mod suppose;
#[cfg(test)]
mod tests;

use self::argument::Argument;
use self::derive::Goal;
pub use self::step::{Claim, Premise, Reason, Source, Step};
use super::deal::Deal;
use super::evidence::Evidence;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::position::give;
use crate::engine::search::{Search, find_deal};
use crate::error::{Conflict, Error};
use crate::notebook::book::Notebook;
use crate::rules::card::Card;
use crate::table::fact::Fact;
use crate::table::seat::Owner;

/// What a notebook says about one card.
#[derive(Clone, Debug)]
pub enum Why {
    /// It has one possible owner.
    Settled(Proof),
    /// It has several: here is a deal for each.
    Open(Vec<Deal>),
}

/// Where a card is or is not, and how the notebook shows it.
#[derive(Clone, Debug)]
pub struct Proof {
    /// Who holds the card; or from [`Notebook::why_not`], who does not.
    pub owner: Owner,
    /// Lines that prove it, together with the header. None is spare.
    pub lines: Vec<usize>,
    /// Every line without which the whole notebook no longer proves it.
    pub critical: Vec<usize>,
    /// The argument from `lines`. The last step is the conclusion.
    pub steps: Vec<Step>,
}

impl Notebook {
    /// Proves where `card` is, or shows deals that disagree about it.
    pub fn why(&self, card: Card) -> Result<Why, Error> {
        let (evidence, budget) = (Evidence::new(self)?, &mut Budget::generous());
        let layout = evidence.trusted.layout;
        let owner = Deal::new(evidence.deal(budget)?, layout).owner(card);
        let position = evidence.position();
        // One search serves all, so that each deal differs little from the one before.
        let (mut search, mut deals) = (Search::new(&position), Vec::new());
        for pile in position.piles().filter(|_| owner != Owner::FaceUp) {
            let mut may = position.may;
            give(&mut may, pile, card.into());
            deals.extend(search.find(may, budget)?.map(|piles| Deal::new(piles, layout)));
        }
        if deals.len() > 1 {
            return Ok(Why::Open(deals));
        }
        Ok(Why::Settled(self.prove(evidence, Goal { owner, card, holds: true }, budget)?))
    }

    /// Proves that `owner` does not hold `card`, whether or not its holder is known. `None` if
    /// they hold it in some deal, or if this table has no such player or pile.
    pub fn why_not(&self, card: Card, owner: Owner) -> Result<Option<Proof>, Error> {
        let (evidence, budget) = (Evidence::new(self)?, &mut Budget::generous());
        evidence.deal(budget)?;
        let may_hold = || evidence.assuming(Fact::has(owner, card.into())).position();
        if self.table().owners().all(|known| known != owner)
            || !self.table().face_up().contains(card) && find_deal(&may_hold(), budget)?.is_some()
        {
            return Ok(None);
        }
        Ok(Some(self.prove(evidence, Goal { owner, card, holds: false }, budget)?))
    }

    fn prove(
        &self,
        mut evidence: Evidence,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Proof, TooHard> {
        let Goal { owner, card, holds } = goal;
        let denial = (if holds { Fact::lacks } else { Fact::has })(owner, card.into());
        let Conflict { lines, repairs: critical } = match self.table().face_up().contains(card) {
            true => Conflict { lines: Vec::new(), repairs: Vec::new() },
            false => evidence.assuming(denial).conflict(budget)?,
        };
        evidence.lines.retain(|line| lines.contains(&line.number.get()));
        let mut steps =
            derive::derive(&Argument::new(self.table(), &evidence.lines), goal, budget)?;
        for step in &mut steps {
            if let (Reason::Searched, Claim::Lacks(rival, card)) = (step.reason, step.claim) {
                // Fewer lines are only an extra.
                let fewer = |budget: &mut Budget| {
                    evidence.assuming(Fact::has(rival, card)).short_core(budget)
                };
                step.lines =
                    budget.attempt(budget.left() / 8, fewer)?.unwrap_or_else(|| lines.clone());
            }
        }
        Ok(Proof { owner, lines, critical, steps })
    }
}
