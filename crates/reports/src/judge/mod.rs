//! The judge kit in words, JSON and CSV.

mod errors;
pub mod feedback;
mod grades;
mod pasted;
mod pitfall;
mod ruling;
mod scores;
pub mod sheet;
mod stress;

use std::time::Duration;

pub use self::grades::{Grades, Row};
pub use self::pasted::{OutputReport, PastedReport};
pub use self::ruling::{finding, remark};
pub use self::scores::entries;
pub use self::stress::Stress;
use crate::Language;
use crate::screen::widest;
use crate::text::{self, inert};

/// The start of a line that a program or its author wrote, made safe for a terminal.
fn cut(line: &str, width: usize) -> String {
    match line.char_indices().nth(width) {
        Some((end, _)) => inert(&line[..end]) + "...",
        None => inert(line),
    }
}

/// The first `most` lines of such a text, with "..." for any more.
fn head(text: &str, most: usize, width: usize) -> String {
    let lines = text.lines().take(most).map(|line| cut(&line.replace('\t', "    "), width));
    Vec::from_iter(lines.chain(text.lines().nth(most).map(|_| "...".to_owned()))).join("\n")
}

/// The first few of a student's files, who may have thousands.
fn some(language: Language, files: &[String]) -> String {
    const FEW: usize = 6;
    if files.len() > FEW { files[..FEW].join(", ") + ", ..." } else { language.and(files) }
}

/// To the millisecond.
fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

/// Lines up cells, with the columns in `right` flush right.
fn columns<const N: usize>(rows: &[[String; N]], right: &[usize]) -> String {
    let widths: [_; N] = std::array::from_fn(|at| widest(rows.iter().map(|row| &*row[at])));
    let line = |row: &[String; N]| {
        let pad = |at| if right.contains(&at) { text::right } else { text::left };
        let cells = (0..N).map(|at| pad(at)(&row[at], widths[at]));
        Vec::from_iter(cells).join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
