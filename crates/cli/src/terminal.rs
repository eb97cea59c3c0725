//! What every command needs of the terminal: safe text, notes and JSON.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;
use whodunit_reports::say;
pub(crate) use whodunit_reports::text::inert;

use crate::bars::end_search;
use crate::language;

/// Writes a remark to standard error. Losing it is no reason to lose the answer.
pub(crate) fn note(text: impl Display) {
    let remark = inert(&text.to_string());
    let _ = writeln!(io::stderr(), "{}", say!(language(), terminal_note, remark));
}

/// Writes `value` to standard output as one line of JSON.
pub(crate) fn print_json(value: &impl Serialize) -> io::Result<()> {
    end_search();
    let mut out = io::BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, value)?;
    writeln!(out)?;
    out.flush()
}
