//! Errors as a user is told them.

use std::io::{self, ErrorKind};

use crate::{Language, say};

/// An error or a reason, which the crates below hold as data.
pub trait Worded {
    /// What a user is told. It may quote their text, so a terminal needs it made inert.
    fn words(&self, language: Language) -> String;
}

impl Worded for io::Error {
    /// The rarer failures keep the system's own words.
    fn words(&self, language: Language) -> String {
        match (self.raw_os_error(), self.kind()) {
            (Some(_), ErrorKind::NotFound) => say!(language, file_not_found),
            (Some(_), ErrorKind::PermissionDenied) => say!(language, file_forbidden),
            (Some(_), ErrorKind::IsADirectory) => say!(language, file_is_folder),
            _ => self.to_string(),
        }
    }
}

/// `cause`, after the number of the line that it is about.
pub fn on_line(language: Language, line: u64, cause: &str) -> String {
    say!(language, cause_on_line, line, cause)
}
