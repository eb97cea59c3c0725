//! What each person has done in every situation that the table has put them in so far.
//!
//! A situation is the letters a person has read, so each person's situations form a binary tree.
//! A row follows the tree until it sees a new letter, and the rest of it is stored in one piece.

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

pub(super) struct Habits {
    /// Each person's situation before the first turn.
    roots: Vec<u32>,
    situations: Vec<Situation>,
}

impl Habits {
    /// 512 MB. An optimal table for N people has about 2 N² situations.
    pub(super) const MOST: usize = 1 << 26;

    pub(super) fn new(people: usize) -> Self {
        Self {
            roots: vec![UNSEEN; people],
            situations: Vec::new(),
        }
    }

    pub(super) fn has_room_for(&self, rows: usize, turns: usize) -> bool {
        self.situations.len() + rows * (turns + 1) <= Self::MOST
    }

    /// Adds what `person` does under `parent`, unless it clashes with an earlier row of theirs.
    pub(super) fn learn(
        &mut self,
        person: usize,
        parent: usize,
        row: &[PackedStep],
    ) -> Result<(), Clash> {
        if self.roots[person] == UNSEEN {
            self.roots[person] = self.store(parent, row);
            return Ok(());
        }
        let mut at = self.roots[person] as usize;
        for (turn, &step) in row.iter().enumerate() {
            let known = self.situations[at];
            if known.step == step {
                at += 1;
            } else if !known.step.same_move(step) {
                return Err(self.clash(at, turn));
            } else if known.fork != UNSEEN {
                at = known.fork as usize;
            } else {
                self.situations[at].fork = self.store(parent, &row[turn + 1..]);
                return Ok(());
            }
        }
        Err(self.clash(at, row.len()))
    }

    fn store(&mut self, parent: usize, steps: &[PackedStep]) -> u32 {
        let start = self.situations.len() as u32;
        let situation = |step| Situation {
            parent: parent as u16,
            step,
            fork: UNSEEN,
        };
        for &step in steps {
            self.situations.push(situation(step));
        }
        self.situations.push(situation(PackedStep::default()));
        start
    }

    fn clash(&self, at: usize, turns_alike: usize) -> Clash {
        let Situation { parent, step, .. } = self.situations[at];
        Clash {
            parent: parent.into(),
            turns_alike,
            step,
        }
    }
}
