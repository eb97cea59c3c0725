//! Splits a stream into recordings, one a line, without ever holding a line.

use std::io::{self, Read};
use std::mem;

use crate::error::{Limit, ReadError};

/// Small enough to stay in the second-level cache between the read and the count.
const BUFFER: usize = 128 << 10;
const CACHE_LINE: usize = 64;
/// How far to go letter by letter before offering the listener its fast path again.
const STRIDE: usize = 256;

/// Something that takes recordings letter by letter.
pub(crate) trait Listener {
    type Answer;

    fn hear(&mut self, letter: char) -> Result<(), Limit>;

    /// Hears some of the ASCII letters that `bytes` starts with, and returns how many.
    fn hear_many(&mut self, _bytes: &[u8]) -> usize {
        0
    }

    /// Answers for the letters so far, and forgets them.
    fn finish(&mut self) -> Result<Self::Answer, Limit>;
}

/// White space, and the invisible marks that come with pasted text and joined files.
pub(crate) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}')
}

/// The answer for one whole recording.
pub(crate) fn listen_to<L: Listener>(mut listener: L, text: &str) -> Result<L::Answer, Limit> {
    let text = text.trim_matches(is_blank);
    for letter in text[listener.hear_many(text.as_bytes())..].chars() {
        listener.hear(letter)?;
    }
    listener.finish()
}

pub(crate) struct Lines<L, R> {
    line: Line<L>,
    reader: R,
    buffer: Vec<u8>,
    next: usize,
    end: usize,
    any_recording: bool,
    done: bool,
}

/// The line being read.
struct Line<L> {
    listener: L,
    number: u64,
    started: bool,
    /// White space after a letter, which counts only if another letter follows.
    gap: Option<char>,
    after_carriage_return: bool,
}

impl<L: Listener> Line<L> {
    /// Takes one character that is not a line break.
    #[inline]
    fn take(&mut self, letter: char) -> Result<(), Limit> {
        if is_blank(letter) {
            self.gap = self.gap.or(self.started.then_some(letter));
            return Ok(());
        }
        if let Some(gap) = self.gap.take() {
            self.listener.hear(gap)?;
        }
        self.started = true;
        self.listener.hear(letter)
    }

    /// The answer, unless the line was blank.
    fn finish(&mut self) -> Result<Option<(u64, L::Answer)>, ReadError> {
        self.gap = None;
        if !mem::take(&mut self.started) {
            return Ok(None);
        }
        let answer = self.listener.finish().map_err(|limit| self.refuse(limit))?;
        Ok(Some((self.number, answer)))
    }

    fn refuse(&self, limit: Limit) -> ReadError {
        let line = self.number;
        ReadError::Refused { line, limit }
    }
}

impl<L: Listener, R: Read> Lines<L, R> {
    pub(crate) fn new(listener: L, reader: R) -> Self {
        Self {
            line: Line {
                listener,
                number: 1,
                started: false,
                gap: None,
                after_carriage_return: false,
            },
            reader,
            buffer: vec![0; 2 * CACHE_LINE + BUFFER],
            next: 0,
            end: 0,
            any_recording: false,
            done: false,
        }
    }

    fn next_recording(&mut self) -> Result<Option<(u64, L::Answer)>, ReadError> {
        while self.next < self.end || self.refill()? {
            let byte = self.buffer[self.next];
            let after_return = mem::replace(&mut self.line.after_carriage_return, byte == b'\r');
            if !matches!(byte, b'\r' | b'\n') {
                self.read_letters()?;
                continue;
            }
            self.next += 1;
            let answer = self.line.finish()?;
            self.line.number += u64::from(byte == b'\r' || !after_return);
            if answer.is_some() {
                return Ok(answer);
            }
        }
        self.done = true;
        match self.line.finish()? {
            None if !self.any_recording => Err(ReadError::Empty),
            answer => Ok(answer),
        }
    }

    /// Reads on within the line, by at least one character or one refill.
    fn read_letters(&mut self) -> Result<(), ReadError> {
        let line = &mut self.line;
        // A line that ends within its first stride is not worth the fast path's setting out.
        if line.started && line.gap.is_none() {
            self.next += line.listener.hear_many(&self.buffer[self.next..self.end]);
        }
        let stride = &self.buffer[self.next..self.end.min(self.next + STRIDE)];
        let line_end = stride.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
        let bytes = &stride[..line_end.unwrap_or(stride.len())];
        let text = (str::from_utf8(bytes))
            .unwrap_or_else(|_| bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid()));
        for letter in text.chars() {
            line.take(letter).map_err(|limit| line.refuse(limit))?;
        }
        self.next += text.len();

        if text.is_empty() && !bytes.is_empty() {
            let cut_by_the_buffer = line_end.is_none() && bytes.len() < char::MAX_LEN_UTF8;
            if !(cut_by_the_buffer && self.refill()?) {
                let line = self.line.number;
                return Err(ReadError::NotText { line });
            }
        }
        Ok(())
    }

    /// Reads more bytes after those not yet used, and says whether there were any.
    fn refill(&mut self) -> io::Result<bool> {
        // New bytes start on a cache line, so no vector straddles two. A cut letter goes before.
        let start = 2 * CACHE_LINE - self.buffer.as_ptr().addr() % CACHE_LINE;
        let unused = self.next..self.end;
        (self.next, self.end) = (start - unused.len(), start);
        self.buffer.copy_within(unused, self.next);
        loop {
            match self.reader.read(&mut self.buffer[start..][..BUFFER]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
                Ok(length) => {
                    self.end += length;
                    return Ok(length > 0);
                }
            }
        }
    }
}

impl<L: Listener, R: Read> Iterator for Lines<L, R> {
    type Item = Result<(u64, L::Answer), ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.done {
            return None;
        }
        let recording = self.next_recording();
        self.any_recording = true;
        self.done |= recording.is_err();
        recording.transpose()
    }
}
