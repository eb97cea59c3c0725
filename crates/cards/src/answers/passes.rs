//! The passes that nobody wrote down, and that a conflict rests on.

use crate::engine::budget::Budget;
use crate::engine::position::Position;
use crate::engine::search::find_deal;
use crate::error::{Conflict, Error};
use crate::notebook::book::Notebook;
use crate::table::fact::Fact;
use crate::table::seat::{Owner, Seat};

impl Notebook {
    /// The lines and seats of the passes that `conflict` needs and that only follow from the order
    /// of the seats. None is spare. If the table answers another way, these are what is wrong.
    pub fn unwritten_passes(&self, conflict: &Conflict) -> Result<Vec<(usize, Seat)>, Error> {
        let (table, budget) = (self.table(), &mut Budget::generous());
        let (mut written, mut unwritten) = (Position::opening(table), Vec::new());
        for entry in self.entries().iter().filter(|entry| conflict.lines.contains(&entry.line)) {
            let passers = entry.event.implied_passes(table);
            for fact in entry.event.facts(table) {
                match passers.iter().find(|&&seat| fact.owner == Owner::Player(seat)) {
                    Some(&seat) => unwritten.push((entry.line, seat, fact)),
                    None => written.add([fact]),
                }
            }
        }
        for (line, facts) in self.hindsight_facts().unwrap_or_default() {
            written.add(facts.into_iter().filter(|_| conflict.lines.contains(&line)));
        }
        for place in (0..unwritten.len()).rev() {
            let others = unwritten.iter().enumerate().filter(|other| other.0 != place);
            let facts: Vec<Fact> = others.map(|(_, pass)| pass.2).collect();
            if find_deal(&written.with(facts), budget)?.is_none() {
                unwritten.remove(place);
            }
        }
        Ok(unwritten.into_iter().map(|(line, seat, _)| (line, seat)).collect())
    }
}
