//! A notebook's facts line by line, and which lines are to blame when no deal fits.

use crate::engine::budget::{Budget, TooHard};
use crate::engine::position::{Piles, Position};
use crate::engine::search::find_deal;
use crate::{Conflict, Error, Fact, Notebook};

/// A line's number and what it says.
pub(super) type Line = (usize, Vec<Fact>);

#[derive(Clone)]
pub(super) struct Evidence {
    /// What is never in doubt.
    pub(super) trusted: Position,
    pub(super) lines: Vec<Line>,
}

impl Evidence {
    pub(super) fn new(notebook: &Notebook) -> Self {
        let table = notebook.table();
        let lines = notebook
            .entries()
            .iter()
            .map(|entry| (entry.line, entry.event.facts(table)));
        Self {
            trusted: Position::opening(table),
            lines: lines.collect(),
        }
    }

    pub(super) fn position(&self) -> Position {
        self.position_from(&self.lines)
    }

    fn position_from<'a>(&self, lines: impl IntoIterator<Item = &'a Line>) -> Position {
        self.trusted
            .with(lines.into_iter().flat_map(|(_, facts)| facts).copied())
    }

    /// A deal that fits every line, or else the conflict.
    pub(super) fn deal(&self, budget: &mut Budget) -> Result<Piles, Error> {
        match find_deal(&self.position(), budget)? {
            Some(deal) => Ok(deal),
            None => Err(Error::Impossible(self.conflict(budget)?)),
        }
    }

    /// The same lines against one more trusted fact. A proof is a conflict with its denial.
    pub(super) fn assuming(&self, fact: Fact) -> Self {
        Self {
            trusted: self.trusted.with([fact]),
            lines: self.lines.clone(),
        }
    }

    /// Blames lines, given that no deal fits them all.
    pub(super) fn conflict(&self, budget: &mut Budget) -> Result<Conflict, TooHard> {
        let lines = self.short_core(budget)?;
        let mut repairs = Vec::new();
        // A line that mends everything is in every conflict, so also in this one.
        for &number in &lines {
            if !self.clash(self.lines.iter().filter(|line| line.0 != number), budget)? {
                repairs.push(number);
            }
        }
        Ok(Conflict { lines, repairs })
    }

    fn clash<'a>(
        &self,
        lines: impl IntoIterator<Item = &'a Line>,
        budget: &mut Budget,
    ) -> Result<bool, TooHard> {
        Ok(find_deal(&self.position_from(lines), budget)?.is_none())
    }

    /// The fewest lines are too dear to find, but the best of a few tries reads well.
    fn short_core(&self, budget: &mut Budget) -> Result<Vec<usize>, TooHard> {
        if self.clash([], budget)? {
            return Ok(Vec::new());
        }
        for line in &self.lines {
            if self.clash([line], budget)? {
                return Ok(vec![line.0]);
            }
        }
        let early = self.core(self.lines.iter().rev().collect(), budget)?;
        let late = self.core(self.lines.iter().collect(), budget)?;
        let mut numbers = Vec::from_iter(
            [early, late]
                .iter()
                .min_by_key(|core| core.len())
                .into_iter()
                .flatten()
                .map(|line| line.0),
        );
        numbers.sort_unstable();
        Ok(numbers)
    }

    /// Drops ever shorter runs of `kept`, from its front, while the rest still clash.
    fn core<'a>(
        &self,
        mut kept: Vec<&'a Line>,
        budget: &mut Budget,
    ) -> Result<Vec<&'a Line>, TooHard> {
        let mut run = kept.len();
        while run > 1 {
            run = run.div_ceil(2);
            let mut start = 0;
            while start < kept.len() {
                let end = kept.len().min(start + run);
                if self.clash(kept[..start].iter().chain(&kept[end..]).copied(), budget)? {
                    kept.drain(start..end);
                } else {
                    start = end;
                }
            }
        }
        Ok(kept)
    }
}
