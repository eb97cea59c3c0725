//! The shortest protocol: its length, what its letters mean, and why nothing is shorter.

use crate::error::{Error, require_people};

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

    /// The width *w* of each turn. In it, `T` says that the parent is the writer or sits fewer than
    /// *w* seats ahead of them on the ring.
    pub fn widths(self) -> impl Iterator<Item = u64> {
        (0..).map_while(move |done| self.width(done))
    }

    /// The width of the turn that follows `done` others: doubling from 1, then halving to 1.
    pub(crate) fn width(self, done: u32) -> Option<u64> {
        let to_come = self.turns.checked_sub(done + 1)?;
        Some(1 << done.min(to_come))
    }
}
