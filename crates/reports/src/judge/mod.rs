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

use unicode_width::UnicodeWidthStr;

pub use self::grades::{Grades, Row};
pub use self::pasted::{OutputReport, PastedReport};
pub use self::ruling::{finding, remark};
pub use self::scores::entries;
pub use self::stress::Stress;
use crate::Language;
use crate::text::{self, inert};

/// The start of a line that a program or its author wrote, made safe for a terminal.
fn cut(line: &str, width: usize) -> String {
    match line.char_indices().nth(width) {
        Some((end, _)) => inert(&line[..end]) + "...",
        None => inert(line),
    }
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
    let widest = |at: usize| rows.iter().map(|row| row[at].width()).max().unwrap_or_default();
    let widths: [usize; N] = std::array::from_fn(widest);
    let line = |row: &[String; N]| {
        let cells = row.iter().enumerate().map(|(at, cell)| {
            if right.contains(&at) {
                text::right(cell, widths[at])
            } else {
                text::left(cell, widths[at])
            }
        });
        Vec::from_iter(cells).join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
