//! What a practice game prints between moves.

use whodunit_reports::{OutlookReport, Sheet};

use crate::cards::page::{
    BOLD, COLUMNS, DIM, PLAIN, Page, SURE, clip, pad_left, pad_right, widest,
};

const CELL: usize = 8;

pub(super) fn write_outlook(page: &mut Page, outlook: &OutlookReport) {
    let style = if outlook.is_proven { SURE } else { PLAIN };
    outlook.summary.iter().for_each(|summary| page.paragraph(style, summary));
    if outlook.sheet.as_ref().and_then(|sheet| write_sheet(page, sheet)).is_none() {
        let width = 2 + widest(outlook.groups.iter().map(|group| group.0.as_str()));
        for (name, cards) in &outlook.groups {
            page.item(&format!("  {}", pad_right(name, width)), PLAIN, cards);
        }
    }
}

/// `None` if it is too wide.
fn write_sheet(page: &mut Page, Sheet { headings, rows }: &Sheet) -> Option<()> {
    let margin = 2 + widest(rows.iter().map(|row| row.0.as_str()));
    COLUMNS.checked_sub(margin + CELL * headings[0].len())?;
    let fitted = |text: &String| pad_left(&clip(text, CELL - 1), CELL);
    for words in headings {
        page.line(&format!(
            "{:margin$}{BOLD}{}{BOLD:#}",
            "",
            String::from_iter(words.iter().map(fitted))
        ));
    }
    for (name, cells) in rows {
        let cells = cells.iter().map(|(text, is_open)| {
            let style = if *is_open { PLAIN } else { DIM };
            format!("{style}{}{style:#}", fitted(text))
        });
        page.line(&(pad_right(&format!("  {name}"), margin) + &String::from_iter(cells)));
    }
    Some(())
}
