//! The shortest protocol: its length, why nothing is shorter, and its runs.

use std::io::Write;
use std::iter;

use crate::error::{Error, require_people, require_person};
use crate::participant::Participant;
use crate::story::{Letter, Move, Step, Story};
use crate::table;

/// An optimal protocol for some number of people: first spread the news, then bisect.
///
/// ```
/// use whodunit_broadcast::Protocol;
///
/// let protocol = Protocol::new(1 << 62)?;
/// assert_eq!(protocol.turns(), 122);
///
/// let story = protocol.story(1_000_000_007, 1)?;
/// assert_eq!(story.suspects[122].only(), Some(1_000_000_007));
/// # Ok::<(), whodunit_broadcast::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Protocol {
    people: u64,
    turns: u32,
}

/// The count which shows that one turn fewer than the optimum is too few.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortfall {
    /// The number of turns that fails.
    pub turns: u32,
    /// The argument looks at a person after this many of them.
    pub after: u32,
    /// The most people on whom that person's letters can depend by then.
    pub reached: u64,
    /// At least this many parents still look alike to them.
    pub alike: u64,
    /// The most cases that the remaining turns can tell apart: fewer than `alike`.
    pub patterns: u64,
}

impl Protocol {
    /// The protocol for `people` people.
    ///
    /// # Errors
    /// Unless `people` is from 1 to 2^62.
    pub fn new(people: u64) -> Result<Self, Error> {
        require_people(people, 1 << 62)?;
        let mut turns = 0;
        while (1 << (turns / 2)) + (1 << (turns - turns / 2)) < people {
            turns += 1;
        }
        Ok(Self { people, turns })
    }

    /// How many people take part.
    pub fn people(self) -> u64 {
        self.people
    }

    /// How many turns it takes. No protocol takes fewer.
    pub fn turns(self) -> u32 {
        self.turns
    }

    /// Why no protocol takes fewer turns, unless this one takes none.
    pub fn shortfall(self) -> Option<Shortfall> {
        let turns = self.turns.checked_sub(1)?;
        let after = turns / 2;
        Some(Shortfall {
            turns,
            after,
            reached: 1 << after,
            alike: self.people - (1 << after),
            patterns: 1 << (turns - after),
        })
    }

    /// Person number `person` before the first turn, having read their starting letter.
    ///
    /// # Errors
    /// If nobody has that number.
    pub fn participant(self, person: u64, start: Letter) -> Result<Participant, Error> {
        require_person(person, self.people)?;
        Ok(Participant::new(self, person, start))
    }

    /// What `person` does and learns when `parent` is the parent, without running anyone else.
    ///
    /// # Errors
    /// If nobody has one of those numbers.
    pub fn story(self, parent: u64, person: u64) -> Result<Story, Error> {
        require_person(parent, self.people)?;
        let mut participant = self.participant(person, Letter::from(person == parent))?;
        let mut steps = Vec::new();
        let mut suspects = vec![participant.suspects()];
        while let Some((action, width)) = participant.next_move().zip(participant.width()) {
            // Every board tells truly whether the parent is less than `width` seats ahead of it.
            let sees = Letter::from((parent + self.people - action.reads) % self.people < width);
            participant.see(sees);
            steps.push(Step { action, sees });
            suspects.push(participant.suspects());
        }
        Ok(Story { steps, suspects })
    }

    /// Streams the table in the judge's format. `out` needs no buffer.
    ///
    /// # Errors
    /// For more than 4,096 people, before anything is written; or if `out` fails.
    pub fn write_table(self, out: impl Write) -> Result<(), Error> {
        require_people(self.people, table::MOST_PEOPLE)?;
        Ok(table::write_rotations(&self.first_run(), out)?)
    }

    /// Everyone's moves, by person and turn, when person 1 is the parent.
    fn first_run(self) -> Vec<Vec<Move>> {
        let seat = |person| Participant::new(self, person, Letter::from(person == 1));
        let mut ring: Vec<_> = (1..=self.people).map(seat).collect();
        let mut rows = vec![Vec::new(); ring.len()];
        for _ in 0..self.turns {
            let moves: Vec<_> = ring.iter().filter_map(Participant::next_move).collect();
            for ((participant, row), &action) in iter::zip(&mut ring, &mut rows).zip(&moves) {
                participant.see(moves[action.reads as usize - 1].writes);
                row.push(action);
            }
        }
        rows
    }

    /// The width of the turn that follows `done` others: doubling from 1, then halving to 1.
    pub(crate) fn width(self, done: u32) -> Option<u64> {
        let to_come = self.turns.checked_sub(done + 1)?;
        Some(1 << done.min(to_come))
    }
}
