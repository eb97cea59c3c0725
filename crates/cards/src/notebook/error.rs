//! Why a notebook cannot be read.

use std::ops::Range;

use super::lines::LineNumber;
use crate::rules::mistake::Cause;

/// A mistake or a doubt in a notebook's text, with the words at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause:?}")]
pub struct NotebookError {
    /// The line, from 1.
    pub line: usize,
    /// The bytes at fault within that line. Empty where something is missing.
    pub span: Range<usize>,
    /// What is wrong.
    pub cause: Cause,
}

impl NotebookError {
    /// A mistake in a line as a whole.
    pub(super) fn on(line: LineNumber, cause: impl Into<Cause>) -> Self {
        Self { line: line.get(), span: 0..0, cause: cause.into() }
    }
}

impl From<NotebookError> for Cause {
    fn from(error: NotebookError) -> Self {
        error.cause
    }
}

pub(super) type Parsed<T> = Result<T, NotebookError>;
