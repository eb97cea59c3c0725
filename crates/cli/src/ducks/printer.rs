//! Prints each recording's answer as it comes.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use whodunit_ducks::{Call, Count, Explanation};
use whodunit_reports::ducks::{answer, json, rows, stranger};
use whodunit_reports::{on_line, say};

use crate::language;
use crate::terminal::note;

/// Dropping it flushes it, so the answers before an error are kept.
pub(super) struct Printer<'a> {
    call: &'a Call,
    json: bool,
    out: BufWriter<StdoutLock<'static>>,
    watched: bool,
    any_before: bool,
}

impl<'a> Printer<'a> {
    pub(super) fn new(call: &'a Call, json: bool) -> Self {
        let (out, watched) = (BufWriter::new(io::stdout().lock()), io::stdout().is_terminal());
        Self { call, json, out, watched, any_before: false }
    }

    pub(super) fn print(
        &mut self,
        line: u64,
        count: Count,
        reason: Option<&Explanation>,
    ) -> io::Result<()> {
        if self.json {
            writeln!(self.out, "{}", json(line, count, reason))?;
        } else if let Some(explanation) = reason {
            let gap = if self.any_before { "\n" } else { "" };
            let heading = say!(language(), ducks_answer, line, answer = answer(count));
            write!(self.out, "{gap}{heading}\n{}", rows(language(), self.call, explanation))?;
        } else {
            writeln!(self.out, "{}", answer(count))?;
        }
        self.any_before = true;
        if self.watched || count.stranger.is_some() {
            self.out.flush()?;
        }
        if let Some(letter) = count.stranger {
            note(on_line(language(), line, &stranger(language(), self.call, letter)));
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.out.flush()
    }
}
