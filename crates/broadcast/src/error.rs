//! Why a request or a table was refused.

use std::io;

/// Why there is no answer.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// There is nobody, or there are more people than this job takes.
    #[error("N must be from 1 to {most}, not {people}")]
    People {
        /// The number asked for.
        people: u64,
        /// The limit.
        most: u64,
    },
    /// A number that nobody has.
    #[error("there is no person {person}: they are numbered 1 to {people}")]
    NoSuchPerson {
        /// The number asked for.
        person: u64,
        /// How many people there are.
        people: u64,
    },
    /// A table is not in the judge's format, or is past a limit.
    #[error("line {line}: {cause}")]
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
pub enum Malformed {
    /// Nothing but white space.
    #[error("the input is empty: a table starts with its number of turns")]
    Empty,
    /// Bytes that are not UTF-8.
    #[error("this is not UTF-8 text")]
    NotText,
    /// A word that does not belong where it stands.
    #[error("expected {expected}, found `{found}`")]
    Unexpected {
        /// What belongs there, in words.
        expected: String,
        /// The word, or the start of a very long one.
        found: String,
    },
    /// The text ends too soon.
    #[error("the table is cut short: expected {expected}")]
    CutShort {
        /// What should come next, in words.
        expected: String,
    },
    /// The table is past a limit.
    #[error("the table is too large: the limit is {most} {what}")]
    TooLarge {
        /// The limit.
        most: u64,
        /// What the limit counts.
        what: &'static str,
    },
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
