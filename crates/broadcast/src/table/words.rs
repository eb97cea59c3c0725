//! Splits a stream into words, in bounded memory, and counts its lines.

use std::io::{self, Read};

use crate::error::{Error, Malformed, Part};

const BUFFER: usize = 64 << 10;
/// No word of a table is this long, so reading on would only delay the refusal.
const LONGEST_WORD: usize = 32;

pub(super) struct Words<R> {
    reader: R,
    buffer: Vec<u8>,
    next: usize,
    end: usize,
    line: u64,
    after_carriage_return: bool,
    word: String,
    /// The line of the last word, where an error belongs.
    word_line: u64,
}

impl<R: Read> Words<R> {
    pub(super) fn new(reader: R) -> Self {
        Self {
            reader,
            buffer: vec![0; BUFFER],
            next: 0,
            end: 0,
            line: 1,
            after_carriage_return: false,
            word: String::new(),
            word_line: 1,
        }
    }

    /// The next word, or `None` at the end. A very long word is cut, and ends in an ellipsis.
    pub(super) fn next_word(&mut self) -> Result<Option<&str>, Error> {
        self.word.clear();
        while let Some(letter) = self.next_char()? {
            if letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}') {
                if self.word.is_empty() {
                    continue;
                }
                break;
            }
            self.word_line = self.line;
            if self.word.len() >= LONGEST_WORD {
                self.word.push('…');
                break;
            }
            self.word.push(letter);
        }
        Ok(Some(self.word.as_str()).filter(|word| !word.is_empty()))
    }

    /// The bytes at hand, which start between words, for a caller with a faster way through them.
    pub(super) fn buffered(&mut self) -> &[u8] {
        if self.after_carriage_return && self.buffer[self.next..self.end].starts_with(b"\n") {
            self.next += 1;
            self.after_carriage_return = false;
        }
        &self.buffer[self.next..self.end]
    }

    /// Passes over whole words of [`Self::buffered`] that each end in one space or line feed.
    pub(super) fn skip(&mut self, bytes: usize, line_feeds: u64) {
        if bytes > 0 {
            self.next += bytes;
            self.line += line_feeds;
            self.word_line = self.line - u64::from(self.buffer[self.next - 1] == b'\n');
            self.after_carriage_return = false;
        }
    }

    /// An error at the last word.
    pub(super) fn refuse(&self, cause: Malformed) -> Error {
        let line = self.word_line;
        Error::Table { line, cause }
    }

    /// An error about the last word, or about the lack of one.
    pub(super) fn expected(&self, expected: Part) -> Error {
        let found = self.word.clone();
        self.refuse(match found.is_empty() {
            true => Malformed::CutShort { expected },
            false => Malformed::Unexpected { expected, found },
        })
    }

    fn next_char(&mut self) -> Result<Option<char>, Error> {
        let Some(first) = self.next_byte()? else {
            return Ok(None);
        };
        let breaks = first == b'\r' || first == b'\n' && !self.after_carriage_return;
        self.line += u64::from(breaks);
        self.after_carriage_return = first == b'\r';
        if first.is_ascii() {
            return Ok(Some(char::from(first)));
        }
        let mut bytes = [first; 4];
        let length = (first.leading_ones() as usize).min(bytes.len());
        for byte in &mut bytes[1..length] {
            *byte = self.next_byte()?.unwrap_or(0);
        }
        match str::from_utf8(&bytes[..length]) {
            Ok(text) => Ok(text.chars().next()),
            Err(_) => Err(Error::Table { line: self.line, cause: Malformed::NotText }),
        }
    }

    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        while self.next == self.end {
            match self.reader.read(&mut self.buffer) {
                Ok(0) => return Ok(None),
                Ok(length) => (self.next, self.end) = (0, length),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.next += 1;
        Ok(Some(self.buffer[self.next - 1]))
    }
}
