//! Why a notebook cannot be read.

use std::ops::Range;

/// A mistake in a notebook's text, with the word at fault and the likely fix.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct NotebookError {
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
    pub(super) fn new(line: usize, span: Range<usize>, cause: impl Into<String>) -> Self {
        Self { line, span, cause: cause.into(), fix: None }
    }

    pub(super) fn with_fix(self, fix: impl Into<String>) -> Self {
        Self { fix: Some(fix.into()), ..self }
    }
}

pub(super) type Parsed<T> = Result<T, NotebookError>;
