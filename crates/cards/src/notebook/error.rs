//! Why a notebook cannot be read.

use std::ops::Range;

use super::lines::LineNumber;
use crate::rules::mistake::{ErrorKind, Mistake};

/// A mistake in a notebook's text, with the word at fault and the likely fix.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct NotebookError {
    /// What kind of thing is wrong.
    pub kind: ErrorKind,
    /// The line, from 1.
    pub line: usize,
    /// The bytes at fault within that line. Empty where something is missing.
    pub span: Range<usize>,
    /// What is wrong. It may quote the user's text.
    pub cause: String,
    /// What would probably mend it.
    pub fix: Option<String>,
}

impl NotebookError {
    /// A mistake in a line as a whole.
    pub(super) fn on(line: LineNumber, Mistake { kind, cause, fix, .. }: Mistake) -> Self {
        Self { kind, line: line.get(), span: 0..0, cause, fix }
    }

    pub(super) fn new(line: LineNumber, kind: ErrorKind, cause: impl Into<String>) -> Self {
        Self::on(line, Mistake::new(kind, cause))
    }

    pub(super) fn with_fix(self, fix: impl Into<String>) -> Self {
        Self { fix: Some(fix.into()), ..self }
    }
}

pub(super) type Parsed<T> = Result<T, NotebookError>;
