//! What the people in anyone's table know, turn by turn.

use std::io::Read;

use crate::error::{Error, require_person};
use crate::story::{Story, Suspects};
use crate::table::{Run, Table};

/// One run of a table, valid or not. A person suspects each parent under whom the table would have
/// shown them the same letters.
///
/// ```
/// let table = "1   1 T 2 F 3 F 1   2 F 2 T 3 F 1   3 F 2 F 3 T 1";
/// let story = whodunit_broadcast::Replay::read(3, 3, table.as_bytes())?.story(1)?;
/// assert_eq!(story.suspects[0].ranges(), [2..=3]);
/// assert_eq!(story.suspects[1].only(), Some(3));
/// # Ok::<(), whodunit_broadcast::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Replay {
    people: usize,
    run: Run,
    /// The letters seen, a bit each, by parent, person and turn. Each row starts a new byte.
    seen: Vec<u8>,
}

impl Replay {
    /// Reads the table for `people` people in `reader`, and keeps the run of `parent`.
    ///
    /// # Errors
    /// If nobody has the number `parent`, or the table is malformed or past a limit.
    pub fn read(people: u64, parent: u64, reader: impl Read) -> Result<Self, Error> {
        let mut table = Table::open(people, reader)?;
        require_person(parent, people)?;
        let mut replay = Self { people: people as usize, run: Run::default(), seen: Vec::new() };
        while let Some(run) = table.next_run()? {
            for person in 0..replay.people {
                replay.seen.extend(run.row(person).chunks(8).map(|steps| {
                    (steps.iter().rev()).fold(0, |bits, step| bits << 1 | u8::from(step.sees_t()))
                }));
            }
            if run.parent as u64 + 1 == parent {
                replay.run = run.clone();
            }
        }
        Ok(replay)
    }

    /// What `person` does and learns.
    ///
    /// # Errors
    /// If nobody has that number.
    pub fn story(&self, person: u64) -> Result<Story, Error> {
        require_person(person, self.people as u64)?;
        let person = person as usize - 1;
        let row = self.run.row(person);
        let numbered = |left: &[usize]| {
            Suspects::new((left.iter()).map(|&parent| parent as u64 + 1..=parent as u64 + 1))
        };

        let mut left: Vec<_> = (0..self.people).collect();
        left.retain(|&parent| (parent == person) == (self.run.parent == person));
        let mut suspects = vec![numbered(&left)];
        for (turn, step) in row.iter().enumerate() {
            left.retain(|&parent| {
                let start = (parent * self.people + person) * row.len().div_ceil(8);
                (self.seen[start + turn / 8] >> (turn % 8) & 1 == 1) == step.sees_t()
            });
            suspects.push(numbered(&left));
        }
        let steps = row.iter().map(|step| step.unpack()).collect();
        Ok(Story { steps, suspects })
    }
}
