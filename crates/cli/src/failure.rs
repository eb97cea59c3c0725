//! How a command ends: its exit code, and the message when it cannot answer.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use whodunit_reports::text::inert;
use whodunit_reports::{Worded, say};

use crate::language;

/// The exit code of a command that understood its input, or why it could not go on.
pub(crate) type Outcome = Result<ExitCode, Failure>;

/// The question was answered.
pub(crate) const ANSWERED: ExitCode = ExitCode::SUCCESS;
/// The input is well formed but wrong: a bad table, an impossible notebook, a failing program.
pub(crate) const WRONG: ExitCode = ExitCode::FAILURE;
const MALFORMED: u8 = 2;

/// A verdict's exit code, which must not become 0 because nobody read the report.
pub(crate) fn conclude(code: ExitCode, report: Result<(), impl Into<Failure>>) -> Outcome {
    match report.map_err(Into::into) {
        Ok(()) | Err(Failure::ClosedPipe) => Ok(code),
        Err(failure) => Err(failure),
    }
}

/// Why a command stopped without an answer.
#[derive(Debug)]
pub(crate) enum Failure {
    /// Whoever read our output has gone, which is their right.
    ClosedPipe,
    /// One sentence, which may quote the user's text.
    Message(String),
    /// A finished diagnostic, already safe to print.
    Rendered(String),
}

impl Failure {
    pub(crate) fn new(cause: impl Display) -> Self {
        Self::Message(cause.to_string())
    }

    /// A failure that concerns a named file or stream.
    pub(crate) fn at(place: impl Display, cause: impl Display) -> Self {
        Self::Message(format!("{place}: {cause}"))
    }

    /// An error that `reports` has words for.
    pub(crate) fn of(error: impl Worded) -> Self {
        Self::Message(error.words(language()))
    }

    /// The same, in a named file or stream.
    pub(crate) fn within(place: impl Display, error: impl Worded) -> Self {
        Self::at(place, error.words(language()))
    }

    pub(crate) fn report(self) -> ExitCode {
        // With standard error gone too, the exit code is all that is left to say.
        let _ = match self {
            Self::ClosedPipe => return ANSWERED,
            Self::Message(text) => {
                writeln!(io::stderr(), "{}", say!(language(), terminal_error, cause = inert(&text)))
            }
            Self::Rendered(text) => writeln!(anstream::stderr(), "{text}"),
        };
        ExitCode::from(MALFORMED)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::of(error),
        }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        io::Error::from(error).into()
    }
}
