//! Why a request or a table was refused.

use std::io;

/// Why there is no answer.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Error {
    /// There is nobody, or there are more people than this job takes.
    People {
        /// The number asked for.
        people: u64,
        /// The limit.
        most: u64,
    },
    /// A number that nobody has.
    NoSuchPerson {
        /// The number asked for.
        person: u64,
        /// How many people there are.
        people: u64,
    },
    /// A table is not in the judge's format, or is past a limit.
    Table {
        /// Where reading stopped, from 1.
        line: u64,
        /// What is wrong there.
        cause: Malformed,
    },
    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// What is wrong with the text of a table.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Malformed {
    /// Nothing but white space.
    Empty,
    /// Bytes that are not UTF-8.
    NotText,
    /// A word that does not belong where it stands.
    Unexpected {
        /// What belongs there.
        expected: Part,
        /// The word, or the start of a very long one.
        found: String,
    },
    /// The text ends too soon.
    CutShort {
        /// What should come next.
        expected: Part,
    },
    /// More turns than the limit for this many people.
    TooManyTurns(u64),
    /// The people meet more different situations, in all, than this limit.
    TooManySituations(u64),
}

/// What a word of a table stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// The number of turns.
    Turns,
    /// The number that starts this parent's run.
    Parent(u64),
    /// `T` or `F`.
    Writes(Cell),
    /// The person whose board is read, out of so many.
    Reads(Cell, u64),
    /// Nothing, since the table for so many people is complete.
    End(u64),
}

/// Where a move stands in a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    /// Whose run it is in.
    pub parent: usize,
    /// Who makes it.
    pub person: usize,
    /// When.
    pub turn: usize,
}

pub(crate) fn require_people(people: u64, most: u64) -> Result<(), Error> {
    match (1..=most).contains(&people) {
        true => Ok(()),
        false => Err(Error::People { people, most }),
    }
}

pub(crate) fn require_person(person: u64, people: u64) -> Result<(), Error> {
    match (1..=people).contains(&person) {
        true => Ok(()),
        false => Err(Error::NoSuchPerson { person, people }),
    }
}
