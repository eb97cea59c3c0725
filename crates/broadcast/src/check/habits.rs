//! What each person has done in every situation that the table has put them in so far.
//!
//! A situation is the letters a person has read, so each person's situations form a binary tree.
//! A row follows the tree until it sees a new letter, and the rest of it is stored in one piece.

use std::iter;
use std::ops::Range;

use crate::table::PackedStep;

#[derive(Clone, Copy)]
struct Situation {
    /// The first parent under whom it arose.
    parent: u16,
    /// What happened then, which leads to the next entry. Nothing, after the last turn.
    step: PackedStep,
    /// Where seeing the other letter leads.
    fork: u32,
}

const UNSEEN: u32 = u32::MAX;

/// An earlier row that a new one can be neither told from nor reconciled with.
pub(super) struct Clash {
    pub(super) parent: usize,
    pub(super) turns_alike: usize,
    /// The earlier row's step after those turns, if there is one.
    pub(super) step: PackedStep,
}

/// A person's latest row and its way down their tree. The next row tends to start the same way,
/// and picking up where the two part saves most of the walk and its cache misses.
#[derive(Clone)]
struct Trail {
    steps: Vec<PackedStep>,
    /// The situation before each turn, and after the last.
    situations: Vec<u32>,
}

pub(super) struct Habits {
    trails: Vec<Option<Trail>>,
    situations: Vec<Situation>,
}

impl Habits {
    /// 512 MB. An optimal table for N people has about 2 N² situations.
    pub(super) const MOST: usize = 1 << 26;

    pub(super) fn new(people: usize) -> Self {
        Self { trails: vec![None; people], situations: Vec::new() }
    }

    pub(super) fn has_room_for(&self, rows: usize, turns: usize) -> bool {
        self.situations.len() + rows * (turns + 1) <= Self::MOST
    }

    /// Adds what `person` does under `parent`, unless it clashes with an earlier row of theirs.
    /// After a clash of moves, nothing more can be learned of that person.
    pub(super) fn learn(
        &mut self,
        person: usize,
        parent: usize,
        row: &[PackedStep],
    ) -> Result<(), Clash> {
        let Some(trail) = &mut self.trails[person] else {
            self.trails[person] = Some(Trail {
                steps: row.to_vec(),
                situations: store(&mut self.situations, parent, row).collect(),
            });
            return Ok(());
        };
        let shared = iter::zip(&trail.steps, row).take_while(|(old, new)| old == new);
        for turn in shared.count()..row.len() {
            let (at, step) = (trail.situations[turn], row[turn]);
            let known = self.situations[at as usize];
            trail.steps[turn] = step;
            if known.step == step {
                trail.situations[turn + 1] = at + 1;
            } else if !known.step.same_move(step) {
                return Err(known.clash(turn));
            } else if known.fork != UNSEEN {
                trail.situations[turn + 1] = known.fork;
            } else {
                let rest = store(&mut self.situations, parent, &row[turn + 1..]);
                self.situations[at as usize].fork = rest.start;
                trail.steps.copy_from_slice(row);
                iter::zip(&mut trail.situations[turn + 1..], rest)
                    .for_each(|(old, new)| *old = new);
                return Ok(());
            }
        }
        Err(self.situations[trail.situations[row.len()] as usize].clash(row.len()))
    }
}

/// Appends the situations before each of `steps` and after the last, and returns where they are.
fn store(situations: &mut Vec<Situation>, parent: usize, steps: &[PackedStep]) -> Range<u32> {
    let start = situations.len() as u32;
    let situation = |step| Situation { parent: parent as u16, step, fork: UNSEEN };
    situations.extend(steps.iter().copied().map(situation));
    situations.push(situation(PackedStep::default()));
    start..situations.len() as u32
}

impl Situation {
    fn clash(self, turns_alike: usize) -> Clash {
        Clash { parent: self.parent.into(), turns_alike, step: self.step }
    }
}
