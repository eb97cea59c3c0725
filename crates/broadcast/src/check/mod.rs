//! Judges a table by the statement's two conditions. Nothing here knows of the protocol.

mod habits;

use std::io::Read;

use self::habits::{Clash, Habits};
use crate::error::{Error, Malformed};
use crate::story::{Move, Step};
use crate::table::{Run, Table};

/// What [`check`] found in a well-formed table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Verdict {
    /// How many people the table is for.
    pub people: u64,
    /// How many turns it takes.
    pub turns: u32,
    /// Why it is invalid, if it is. An inconsistency is reported before any ambiguity.
    pub violation: Option<Violation>,
}

impl Verdict {
    /// The contest's points, 0 for an invalid table. `None` unless there are 4, 32 or 48 people.
    pub fn score(&self) -> Option<u32> {
        let points = match (self.people, self.turns) {
            (4, ..=4) => 16 - 7 * self.turns.saturating_sub(2),
            (32, ..=27) => 60 - 3 * self.turns.saturating_sub(8),
            (48, ..=9) => 24,
            (4 | 32 | 48, _) => 0,
            _ => return None,
        };
        Some(if self.violation.is_none() { points } else { 0 })
    }
}

/// A person to whom two parents look the same when they must not.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Violation {
    /// Who it is. They start with `F` under both parents.
    pub person: u64,
    /// The two parents, the lower first.
    pub parents: [u64; 2],
    /// The turns that went the same way for the person under both.
    pub alike: Vec<Step>,
    /// If the table is *inconsistent*, their differing moves in the turn after those.
    /// `None` if it is *ambiguous*: every turn went the same way.
    pub moves: Option<[Move; 2]>,
}

impl Violation {
    fn new(run: &Run, person: usize, clash: Clash) -> Self {
        let (alike, rest) = run.row(person).split_at(clash.turns_alike);
        Self {
            person: person as u64 + 1,
            parents: [clash.parent as u64 + 1, run.parent as u64 + 1],
            alike: alike.iter().map(|step| step.unpack()).collect(),
            moves: (rest.first()).map(|now| [clash.step, *now].map(|step| step.unpack().action)),
        }
    }

    /// The turn in which the table is inconsistent; `None` if it is ambiguous.
    pub fn turn(&self) -> Option<u32> {
        self.moves.map(|_| self.alike.len() as u32 + 1)
    }
}

/// Judges the table for `people` people in `reader`, which holds UTF-8 and needs no buffer.
///
/// ```
/// // Everyone reads person 1, so person 1 never learns anything.
/// let table = "1   1 T 1 F 1 F 1   2 F 1 T 1 F 1   3 F 1 F 1 T 1";
/// let violation = whodunit_broadcast::check(3, table.as_bytes())?.violation.unwrap();
/// assert_eq!((violation.person, violation.parents), (1, [2, 3]));
/// assert_eq!(violation.turn(), None);
/// # Ok::<(), whodunit_broadcast::Error>(())
/// ```
///
/// # Errors
/// If the table is malformed anywhere, even after a violation, or is past a limit.
pub fn check(people: u64, reader: impl Read) -> Result<Verdict, Error> {
    let mut table = Table::open(people, reader)?;
    let mut habits = Habits::new(people as usize);
    let (mut inconsistent, mut ambiguous) = (None, None);
    while let Some(run) = table.next_run()? {
        if inconsistent.is_some() {
            continue;
        }
        if !habits.has_room_for(people as usize, run.row(0).len()) {
            return Err(table.refuse(Malformed::TooManySituations(Habits::MOST as u64)));
        }
        // The parent alone starts with T, so their own row is comparable with no other.
        for person in (0..people as usize).filter(|&person| person != run.parent) {
            let row = run.row(person);
            if let Err(clash) = habits.learn(person, run.parent, row) {
                let first = match clash.turns_alike < row.len() {
                    true => &mut inconsistent,
                    false => &mut ambiguous,
                };
                first.get_or_insert_with(|| Violation::new(run, person, clash));
            }
        }
    }
    Ok(Verdict { people, turns: table.turns() as u32, violation: inconsistent.or(ambiguous) })
}
