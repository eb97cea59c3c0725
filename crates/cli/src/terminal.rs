//! What every command needs of the terminal: safe text, notes, JSON and progress bars.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::failure::Failure;

/// `text` with everything that could steer a terminal spelled out, line breaks included.
pub(crate) fn inert(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        let reorders = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() || reorders {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// Writes a remark to standard error. Losing it is no reason to lose the answer.
pub(crate) fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "note: {}", inert(&text.to_string()));
}

/// Writes `value` to standard output as one line of JSON.
pub(crate) fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, value)?;
    writeln!(out)?;
    Ok(out.flush()?)
}

/// A bar on standard error, drawn only on a terminal and cleared when dropped.
pub(crate) fn progress_bar(label: &'static str, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {percent:>3}% {elapsed} {msg}")
        .expect("the template is valid");
    ProgressBar::new(steps)
        .with_style(style)
        .with_prefix(label)
        .with_finish(ProgressFinish::AndClear)
}

#[cfg(test)]
mod tests {
    use super::inert;

    #[test]
    fn escapes_are_spelled_out_and_letters_kept() {
        assert_eq!(inert("Ö\u{1b}[2J\n민"), "Ö\\u{1b}[2J\\n민");
    }
}
