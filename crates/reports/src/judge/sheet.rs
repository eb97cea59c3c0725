//! Grades as CSV. Each row ends in a checksum, by which an untouched sheet is known.

use std::io::Read;

use csv::{QuoteStyle, Reader, StringRecord, WriterBuilder};

use super::grades::{Grades, or_blank};

const COLUMNS: [&str; 11] = [
    "file",
    "verdict",
    "score",
    "cpu_seconds",
    "group",
    "reason",
    "input",
    "student",
    "note",
    "seed",
    "checksum",
];
/// A spreadsheet's cell holds 32,767 characters, and the rest would spill into new rows.
const LONGEST_CELL: usize = 32_000;

/// The sheet, in UTF-8.
pub fn write(grades: &Grades) -> Vec<u8> {
    // Unquoted text would be split where a spreadsheet takes a semicolon for the separator.
    let mut csv = WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(Vec::new());
    let rows = grades.submissions.iter().map(|row| {
        let mut cells = StringRecord::from(vec![
            text(&row.file),
            row.verdict.clone(),
            or_blank(row.score),
            or_blank(row.cpu_seconds),
            or_blank(row.group),
            text(&row.reason),
            text(row.input.as_deref().unwrap_or_default().trim_end()),
            text(&row.student),
            text(&row.note),
            grades.seed.to_string(),
        ]);
        cells.push_field(&checksum(&cells));
        cells
    });
    let mut rows = [StringRecord::from(&COLUMNS[..])].into_iter().chain(rows);
    rows.try_for_each(|row| csv.write_record(&row)).expect("the rows are equally long");
    csv.into_inner().expect("a vector takes any bytes")
}

/// Whether nobody's work would be lost with this file: it has only cells as [`write()`] left them.
pub fn is_untouched(file: impl Read) -> bool {
    let mut csv = Reader::from_reader(file);
    let is_ours = |row: StringRecord| row[COLUMNS.len() - 1] == checksum(&row);
    csv.headers().is_ok_and(|columns| *columns == COLUMNS[..])
        && csv.into_records().all(|row| row.is_ok_and(is_ours))
}

/// It starts with a letter, so that a spreadsheet leaves it as it is.
fn checksum(row: &StringRecord) -> String {
    let cells = Vec::from_iter(row.iter().take(COLUMNS.len() - 1));
    format!("x{:08x}", crc32fast::hash(cells.join("\0").as_bytes()))
}

/// A cell that no spreadsheet takes for a formula.
fn text(cell: &str) -> String {
    let starts = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let is_live = cell.trim_start().starts_with(starts) || cell.starts_with(char::is_control);
    let start: String = cell.chars().take(LONGEST_CELL).collect();
    let more = if start.len() < cell.len() { "..." } else { "" };
    format!("{}{start}{more}", if is_live { "'" } else { "" })
}
