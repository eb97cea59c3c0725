//! Reads a table one run at a time.

use std::io::Read;

use super::run::{PackedStep, Run};
use super::words::Words;
use crate::error::{Cell, Error, Malformed, Part, require_people};

/// An optimal table for this many people is 2.5 GB of text.
pub(crate) const MOST_PEOPLE: u64 = 4096;
const MOST_TURNS: u64 = 4096;
const MOST_MOVES: u64 = 1 << 30;

pub(crate) struct Table<R> {
    words: Words<R>,
    people: u16,
    runs_read: usize,
    run: Run,
}

impl<R: Read> Table<R> {
    /// Reads the number of turns.
    pub(crate) fn open(people: u64, reader: R) -> Result<Self, Error> {
        require_people(people, MOST_PEOPLE)?;
        let mut words = Words::new(reader);
        let Some(word) = words.next_word()? else {
            return Err(words.refuse(Malformed::Empty));
        };
        let Ok(turns) = word.parse::<u64>() else {
            return Err(words.expected(Part::Turns));
        };
        let most = MOST_TURNS.min(MOST_MOVES / (people * people));
        if turns > most {
            return Err(words.refuse(Malformed::TooManyTurns(most)));
        }
        Ok(Self {
            words,
            people: people as u16,
            runs_read: 0,
            run: Run {
                parent: 0,
                turns: turns as usize,
                steps: vec![PackedStep::default(); (people * turns) as usize],
            },
        })
    }

    pub(crate) fn turns(&self) -> usize {
        self.run.turns
    }

    /// An error at the place that reading has reached.
    pub(crate) fn refuse(&self, cause: Malformed) -> Error {
        self.words.refuse(cause)
    }

    /// The next parent's run; `None` once all are read and nothing is left over.
    pub(crate) fn next_run(&mut self) -> Result<Option<&Run>, Error> {
        let word = self.words.next_word()?;
        if self.runs_read == usize::from(self.people) {
            return match word {
                None => Ok(None),
                Some(_) => Err(self.words.expected(Part::End(self.people.into()))),
            };
        }
        self.run.parent = self.runs_read;
        self.runs_read += 1;
        if word.and_then(|word| word.parse().ok()) != Some(self.runs_read) {
            return Err(self.words.expected(Part::Parent(self.runs_read as u64)));
        }

        let mut done = self.read_tidy_moves(0);
        while done < self.run.steps.len() {
            self.run.steps[done] = self.read_move(done)?;
            done = self.read_tidy_moves(done + 1);
        }
        self.run.read_boards();
        Ok(Some(&self.run))
    }

    /// Reads the run's move number `index`, however it is spelled.
    fn read_move(&mut self, index: usize) -> Result<PackedStep, Error> {
        let writes_t = match self.words.next_word()? {
            Some("T" | "t") => true,
            Some("F" | "f") => false,
            _ => return Err(self.words.expected(Part::Writes(self.cell(index)))),
        };
        match self.words.next_word()?.map(str::parse) {
            Some(Ok(reads)) if (1..=self.people).contains(&reads) => {
                Ok(PackedStep::new(writes_t, reads))
            }
            _ => Err(self.words.expected(Part::Reads(self.cell(index), self.people.into()))),
        }
    }

    fn cell(&self, index: usize) -> Cell {
        let (person, turn) = (index / self.run.turns + 1, index % self.run.turns + 1);
        Cell { parent: self.runs_read, person, turn }
    }

    /// The fast path: reads on from move `done` while moves are spelled as a program prints them,
    /// and returns how far it got. Whatever stops it is left to [`Self::read_move`].
    fn read_tidy_moves(&mut self, mut done: usize) -> usize {
        let bytes = self.words.buffered();
        let (mut rest, mut line_feeds) = (bytes, 0);
        for step in &mut self.run.steps[done..] {
            let Some((packed, length)) = rest.first_chunk().and_then(|b| tidy_move(b, self.people))
            else {
                break;
            };
            *step = packed;
            line_feeds += u64::from(rest[length - 1] == b'\n');
            rest = &rest[length..];
            done += 1;
        }
        let used = bytes.len() - rest.len();
        self.words.skip(used, line_feeds);
        done
    }
}

/// A letter, a space, up to four digits and a space or line feed: the move, and its length.
#[inline]
fn tidy_move(bytes: &[u8; 7], people: u16) -> Option<(PackedStep, usize)> {
    let letter = bytes[0] | 0x20;
    if !matches!(letter, b't' | b'f') || bytes[1] != b' ' {
        return None;
    }
    let mut reads = 0;
    for (at, &byte) in bytes.iter().enumerate().skip(2) {
        if !byte.is_ascii_digit() {
            let tidy = matches!(byte, b' ' | b'\n') && (1..=u32::from(people)).contains(&reads);
            return tidy.then(|| (PackedStep::new(letter == b't', reads as u16), at + 1));
        }
        reads = 10 * reads + u32::from(byte - b'0');
    }
    None
}
