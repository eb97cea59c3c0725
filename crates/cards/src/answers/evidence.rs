//! A notebook's facts line by line, and which lines are to blame when no deal fits.

use crate::engine::budget::{Budget, TooHard};
use crate::engine::position::{Piles, Position};
use crate::engine::search::find_deal;
use crate::error::{Conflict, Error};
use crate::notebook::book::Notebook;
use crate::notebook::lines::LineNumber;
use crate::table::fact::Fact;

/// The steps of a search that may be given up without harm.
const GLANCE: u64 = 100_000;

/// What one line says.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) number: LineNumber,
    pub(super) facts: Vec<Fact>,
}

#[derive(Clone)]
pub(super) struct Evidence {
    /// What is never in doubt.
    pub(super) trusted: Position,
    pub(super) lines: Vec<Line>,
}

impl Evidence {
    /// Every answer starts here, so none rests on a doubtful line.
    pub(super) fn new(notebook: &Notebook) -> Result<Self, Error> {
        if !notebook.doubts().is_empty() {
            return Err(Error::Doubtful);
        }
        let table = notebook.table();
        let lines = notebook.entries().iter().map(|entry| Line {
            number: LineNumber::new(entry.line),
            facts: entry.event.facts(table),
        });
        Ok(Self { trusted: Position::opening(table), lines: lines.collect() })
    }

    /// Adds to what line `number` says.
    pub(super) fn add(&mut self, number: LineNumber, facts: Vec<Fact>) {
        match self.lines.binary_search_by_key(&number, |line| line.number) {
            Ok(place) => self.lines[place].facts.extend(facts),
            Err(place) => self.lines.insert(place, Line { number, facts }),
        }
    }

    pub(super) fn position(&self) -> Position {
        self.position_from(&self.lines)
    }

    fn position_from<'a>(&self, lines: impl IntoIterator<Item = &'a Line>) -> Position {
        self.trusted.with(lines.into_iter().flat_map(|line| &line.facts).copied())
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
        Self { trusted: self.trusted.with([fact]), lines: self.lines.clone() }
    }

    /// Blames lines, given that no deal fits them all.
    pub(super) fn conflict(&self, budget: &mut Budget) -> Result<Conflict, TooHard> {
        Ok(Conflict { lines: self.short_core(budget)?, repairs: self.repairs(budget)? })
    }

    /// The lines whose removal alone lets a deal fit, given that none does.
    pub(super) fn repairs(&self, budget: &mut Budget) -> Result<Vec<usize>, TooHard> {
        let mut repairs = Vec::new();
        // If the clash outlives a few lines together, none of them is a repair.
        for few in self.lines.chunks(self.lines.len().isqrt().max(1)) {
            if self.plainly_clash(self.without(few), budget) {
                continue;
            }
            for line in few {
                if !self.clash(self.without(std::slice::from_ref(line)), budget)? {
                    repairs.push(line.number.get());
                }
            }
        }
        Ok(repairs)
    }

    fn without<'a>(&'a self, gone: &'a [Line]) -> impl Iterator<Item = &'a Line> {
        self.lines.iter().filter(|line| gone.iter().all(|gone| gone.number != line.number))
    }

    /// Whether a short search finds a clash. Half a notebook can be far harder than the whole.
    fn plainly_clash<'a>(
        &self,
        lines: impl IntoIterator<Item = &'a Line>,
        budget: &mut Budget,
    ) -> bool {
        budget.lend(GLANCE, |budget| self.clash(lines, budget)) == Ok(true)
    }

    fn clash<'a>(
        &self,
        lines: impl IntoIterator<Item = &'a Line>,
        budget: &mut Budget,
    ) -> Result<bool, TooHard> {
        Ok(find_deal(&self.position_from(lines), budget)?.is_none())
    }

    /// Lines that clash, none spare. The fewest are too dear to find, but these read well.
    pub(super) fn short_core(&self, budget: &mut Budget) -> Result<Vec<usize>, TooHard> {
        let alone = self.lines.iter().find(|&line| self.plainly_clash([line], budget));
        let mut kept = alone.map_or_else(
            || {
                let early = self.trim(self.lines.iter().rev().collect(), budget);
                let late = self.trim(self.lines.iter().collect(), budget);
                if late.len() < early.len() { late } else { early }
            },
            |line| vec![line],
        );
        for place in (0..kept.len()).rev() {
            if self.clash(kept[..place].iter().chain(&kept[place + 1..]).copied(), budget)? {
                kept.remove(place);
            }
        }
        let mut numbers = Vec::from_iter(kept.iter().map(|line| line.number.get()));
        numbers.sort_unstable();
        Ok(numbers)
    }

    /// Drops ever shorter runs of `kept`, from its front, while the rest plainly clash.
    fn trim<'a>(&self, mut kept: Vec<&'a Line>, budget: &mut Budget) -> Vec<&'a Line> {
        let mut run = kept.len();
        while run > 1 {
            run = run.div_ceil(2);
            let mut start = 0;
            while start < kept.len() {
                let end = kept.len().min(start + run);
                if self.plainly_clash(kept[..start].iter().chain(&kept[end..]).copied(), budget) {
                    kept.drain(start..end);
                } else {
                    start = end;
                }
            }
        }
        kept
    }
}
