//! A game as a file. My pencil marks go along as comments, in the form that the terminal uses.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use whodunit_cards::{Card, Event, Fact, MAX_NOTEBOOK_BYTES, Notebook, Owner, Table};
use whodunit_player::Practice;
use whodunit_reports::{Language, say};

use super::places::column_of;
use super::refusal::Answer;

const PENCIL: &str = "# pencil:";
const ON_PAPER: &str = "on paper";

/// A tick or a cross, by a card's place and a column of the grid, such as `"3 1"`.
type Marks = BTreeMap<String, bool>;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Marked {
    marks: Marks,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Admitted {
    /// The text, less its marks.
    notebook: String,
    is_practice: bool,
    marks: Option<Marks>,
}

impl Marked {
    pub(super) fn file(&self, text: &str) -> Answer<String> {
        let notebook: Notebook = text.parse()?;
        let table = notebook.table();
        let mut lines = vec![ON_PAPER.to_owned()];
        for owner in table.owners() {
            for (has, verb) in [(true, "has"), (false, "lacks")] {
                let is_so = |&card: &Card| self.marks.get(&cell(table, card, owner)) == Some(&has);
                let cards = table.deck().names(table.deck().cards().iter().filter(is_so).collect());
                if !cards.is_empty() {
                    lines.push(format!("{} {verb} {}", table.name(owner), cards.join(", ")));
                }
            }
        }
        let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let gap = if text.ends_with('\n') { "" } else { end };
        let marks = String::from_iter(lines.iter().map(|line| format!("{PENCIL} {line}{end}")));
        Ok(format!("{text}{gap}{marks}"))
    }
}

/// Takes a file that is meant as a notebook. One with a mistake in it is, and can be mended.
pub(super) fn admit(text: &str, language: Language) -> Answer<Admitted> {
    let is_heading = |line: &str| {
        let key = line.split([':', '：']).next().unwrap_or_default().trim();
        ["game", "players"].iter().any(|heading| key.eq_ignore_ascii_case(heading))
    };
    let notebook = text.parse::<Notebook>().ok();
    if notebook.is_none() && !Notebook::lines(text).any(is_heading) || text.contains('\0') {
        return Err(say!(language, request_no_notebook).into());
    } else if text.len() > MAX_NOTEBOOK_BYTES {
        return Err(say!(language, page_file_too_long).into());
    } else if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(say!(language, request_not_utf8).into());
    }
    let is_practice = Practice::is_practice(text);
    let marks = notebook.filter(|_| is_practice).and_then(|it| marks_in(it.table(), text));
    let is_kept = |line: &&str| marks.is_none() || !line.starts_with(PENCIL);
    let end = if text.contains('\n') { '\n' } else { '\r' };
    let notebook = text.split_inclusive(end).filter(is_kept).collect();
    Ok(Admitted { notebook, is_practice, marks })
}

/// `None` also if one cannot be read, so that they all stay in the text.
fn marks_in(table: &Table, text: &str) -> Option<Marks> {
    let lines = Vec::from_iter(Notebook::lines(text).filter_map(|line| line.strip_prefix(PENCIL)));
    let notes = Vec::from_iter(lines.iter().copied().filter(|line| line.trim() != ON_PAPER));
    let notes: Notebook = (table.header() + &notes.join("\n")).parse().ok()?;
    let mut marks = Marks::new();
    for entry in notes.entries() {
        let Event::Note(Fact { owner, cards, least, most }) = entry.event else { return None };
        let has = (least == cards.len() || most == 0).then_some(most > 0)?;
        marks.extend(cards.iter().map(|card| (cell(table, card, owner), has)));
    }
    (!lines.is_empty()).then_some(marks)
}

fn cell(table: &Table, card: Card, owner: Owner) -> String {
    format!("{} {}", card.index(), column_of(table, owner))
}
