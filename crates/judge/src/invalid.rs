//! What can be wrong with an input, to the letter.

use std::fmt::Display;

/// Why an input cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Invalid {
    /// Counted from 1.
    pub line: u64,
    /// What is wrong there. It may quote the input.
    pub cause: String,
}

impl Invalid {
    pub(crate) fn new(line: u64, cause: impl Display) -> Self {
        let cause = cause.to_string();
        Self { line, cause }
    }
}

/// An input as text, if it has only printable ASCII and line feeds.
pub(crate) fn printable(input: &[u8]) -> Result<&str, Invalid> {
    if input.is_empty() {
        return Err(Invalid::new(1, "the input is empty"));
    }
    for (line, bytes) in (1..).zip(input.split(|&byte| byte == b'\n')) {
        if let Some(at) = bytes.iter().position(|byte| !(b' '..=b'~').contains(byte)) {
            return Err(Invalid::new(line, foreign(&bytes[at..])));
        }
    }
    str::from_utf8(input).map_err(|error| Invalid::new(1, error))
}

/// Names the unwelcome character with which `bytes` starts.
pub(crate) fn foreign(bytes: &[u8]) -> String {
    match bytes {
        [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
            "a byte order mark; save the file as plain ASCII".to_owned()
        }
        [0xc2, 0xa0, ..] | [0xa0, ..] => "a no-break space; use a plain one".to_owned(),
        [b'\r', ..] => "a carriage return; lines end with a line feed alone".to_owned(),
        [b'\t', ..] => "a tab; words are separated by one space".to_owned(),
        _ => format!("byte {:#04x} is not printable ASCII", bytes[0]),
    }
}

/// Compares an input with the way that the judge would have written the same data.
pub(crate) fn same_layout(input: &str, tidy: &str) -> Result<(), Invalid> {
    let (mut given, mut wanted) = (input.split_inclusive('\n'), tidy.split_inclusive('\n'));
    let mut line = 1;
    let cause = loop {
        let [given, wanted] = match [given.next(), wanted.next()] {
            [None, None] => return Ok(()),
            [given, wanted] if given == wanted => {
                line += 1;
                continue;
            }
            lines => lines.map(|line| line.map(|line| line.trim_end_matches('\n'))),
        };
        if given == wanted {
            break "the last line must end with a line feed".to_owned();
        }
        let name = |line: Option<&str>| match line {
            None => "the end of the input".to_owned(),
            Some("") => "a blank line".to_owned(),
            Some(text) => format!("`{}`", brief(text)),
        };
        break format!("expected {}, found {}", name(wanted), name(given));
    };
    Err(Invalid::new(line, cause))
}

/// The start of a text that may be huge.
pub(crate) fn brief(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
