//! Lines of text, and their numbers.

/// A line of a notebook, counted from 1. Public types give it as a plain number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct LineNumber(usize);

impl LineNumber {
    pub(crate) const FIRST: Self = Self(1);

    pub(crate) fn new(number: usize) -> Self {
        debug_assert!(number > 0);
        Self(number)
    }

    /// The line at this place in a list of lines.
    pub(crate) fn at(index: usize) -> Self {
        Self(index + 1)
    }

    pub(crate) fn index(self) -> usize {
        self.0 - 1
    }

    pub(crate) fn get(self) -> usize {
        self.0
    }
}

/// Splits at LF, CRLF or CR.
pub(super) fn split(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// What a line says, and its comment with the `#`.
pub(super) fn split_comment(line: &str) -> (&str, &str) {
    line.split_at(line.find('#').unwrap_or(line.len()))
}
