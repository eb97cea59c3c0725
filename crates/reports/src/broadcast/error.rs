//! Why a request or a table was refused.

use whodunit_broadcast::{Cell, Error, Malformed, Part};

use crate::{Language, Worded, on_line, say};

impl Worded for Error {
    fn words(&self, language: Language) -> String {
        match self {
            Self::People { people, most } => say!(language, broadcast_people, people, most),
            Self::NoSuchPerson { person, people } => {
                say!(language, broadcast_no_such_person, person, people)
            }
            Self::Table { line, cause } => on_line(language, *line, &cause.words(language)),
            Self::Io(error) => error.words(language),
        }
    }
}

impl Worded for Malformed {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Empty => say!(language, broadcast_empty),
            Self::NotText => say!(language, file_not_text),
            Self::Unexpected { expected, found } => {
                say!(language, broadcast_unexpected, part = expected.words(language), found)
            }
            Self::CutShort { expected } => {
                say!(language, broadcast_cut_short, part = expected.words(language))
            }
            Self::TooManyTurns(most) => say!(language, broadcast_too_many_turns, most),
            Self::TooManySituations(most) => say!(language, broadcast_too_many_situations, most),
        }
    }
}

impl Worded for Part {
    fn words(&self, language: Language) -> String {
        match *self {
            Self::Turns => say!(language, broadcast_part_turns),
            Self::Parent(parent) => say!(language, broadcast_part_parent, parent),
            Self::Writes(Cell { parent, person, turn }) => {
                say!(language, broadcast_part_writes, parent, person, turn)
            }
            Self::Reads(Cell { parent, person, turn }, people) => {
                say!(language, broadcast_part_reads, people, parent, person, turn)
            }
            Self::End(people) => say!(language, broadcast_part_end, people),
        }
    }
}
