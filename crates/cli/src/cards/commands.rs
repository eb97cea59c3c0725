//! What the sessions share in reading a typed command.

use whodunit_reports::consult::Usage;
use whodunit_reports::say;

use crate::failure::{Failure, Outcome};
use crate::language;

pub(super) fn is_quit(line: &str) -> bool {
    ["quit", "exit"].contains(&line.to_lowercase().as_str())
}

/// A session goes on after a mistake, but not once nobody reads it.
pub(super) fn or_report(outcome: Outcome) -> Result<(), Failure> {
    match outcome {
        Err(Failure::ClosedPipe) => return Err(Failure::ClosedPipe),
        Err(failure) => drop(failure.report()),
        Ok(_) => {}
    }
    Ok(())
}

/// A line's first word in small letters, and the rest.
pub(super) fn split(line: &str) -> (String, &str) {
    let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (command.to_lowercase(), rest.trim())
}

pub(super) fn names(usages: &[Usage]) -> impl Iterator<Item = &'static str> {
    usages
        .iter()
        .filter_map(|(usage, _)| usage.split(' ').next())
        .filter(|name| name.starts_with(char::is_lowercase))
}

/// Why `line`, which is nothing else, is no command either; unless it does not look like one.
pub(super) fn misuse(usages: &[Usage], line: &str) -> Option<Failure> {
    let (command, rest) = split(line);
    match usages.iter().find(|(usage, _)| usage.split(' ').next() == Some(&command)) {
        Some((usage, meaning)) => {
            Some(Failure::new(say!(language(), consult_misuse, usage, meaning)))
        }
        None => (rest.is_empty() && !line.contains(':'))
            .then(|| Failure::new(say!(language(), consult_no_command, line))),
    }
}
