//! The one editor of a notebook's text. What an edit does not touch stays as it was typed.

use std::str::FromStr;

use super::book::Notebook;
use super::error::{NotebookError, Parsed};
use super::lines::{self, LineNumber, split_comment};
use crate::rules::card::CardSet;
use crate::rules::mistake::Cause;
use crate::table::event::Event;
use crate::table::seat::Owner;

/// A notebook's text, always readable, with what it says. An edit that fails changes nothing.
///
/// Turns are those of [`Notebook::turns`], counted from 0.
///
/// ```
/// let mut draft: whodunit_cards::Draft = "game: clue\nplayers: Ann, Bob, Cy\n".parse()?;
/// draft.type_in("ann suggests plum rope hall: cy shows # in a hurry")?;
/// assert!(draft.text().ends_with("Ann suggests Plum, Rope, Hall: Cy shows # in a hurry\n"));
/// draft.remove(0)?;
/// assert!(draft.text().ends_with("Cy\n# in a hurry\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Draft {
    text: String,
    notebook: Notebook,
}

impl FromStr for Draft {
    type Err = NotebookError;

    fn from_str(text: &str) -> Parsed<Self> {
        Ok(Self { notebook: text.parse()?, text: text.to_owned() })
    }
}

impl Draft {
    /// The text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What it says.
    pub fn notebook(&self) -> &Notebook {
        &self.notebook
    }

    /// Adds an event at the very end.
    pub fn push(&mut self, event: &Event) -> Result<(), NotebookError> {
        self.insert_at(self.lines().len(), event)
    }

    /// Adds an event so that it becomes turn `turn`.
    pub fn insert(&mut self, turn: usize, event: &Event) -> Result<(), NotebookError> {
        self.insert_at(self.gap_before(turn)?, event)
    }

    /// Puts `event` in the place of the whole of a turn. Comments stay.
    pub fn replace(&mut self, turn: usize, event: &Event) -> Result<(), NotebookError> {
        let old = self.lines_of(turn)?;
        let said = self.written(old[0], event)?;
        let new = |line| if line == old[0] { said.as_str() } else { "" };
        self.commit(self.resaid(&old, new), Some((old[0], event)))
    }

    /// Takes out a turn. Comments stay.
    pub fn remove(&mut self, turn: usize) -> Result<(), NotebookError> {
        self.commit(self.resaid(&self.lines_of(turn)?, |_| ""), None)
    }

    /// Moves turn `from` so that it becomes turn `to`.
    pub fn move_turn(&mut self, from: usize, to: usize) -> Result<(), NotebookError> {
        let (old, neighbour) = (self.lines_of(from)?, self.lines_of(to)?);
        let (start, end) = (old[0].index(), old[old.len() - 1].get());
        let mut lines = self.lines();
        if to < from {
            lines[neighbour[0].index()..end].rotate_right(end - start);
        } else {
            lines[start..neighbour[neighbour.len() - 1].get()].rotate_left(end - start);
        }
        self.commit(lines, None)
    }

    /// Records `owner`'s hand after the game, in the place of any recorded before; or with `None`
    /// takes it back.
    pub fn reveal(&mut self, owner: Owner, hand: Option<CardSet>) -> Result<(), NotebookError> {
        let (table, end) = (self.notebook.table(), LineNumber::at(self.lines().len()));
        let checked = hand.map(|hand| table.check_hand(owner, hand)).transpose();
        checked.map_err(|mistake| NotebookError::on(end, mistake))?;
        let theirs = self.notebook.reveals()?.iter().filter(|reveal| reveal.1.owner == owner);
        let old = Vec::from_iter(theirs.map(|reveal| LineNumber::new(reveal.0)));
        let mut lines = self.resaid(&old, |_| "");
        lines.extend(hand.map(|hand| table.reveal_line(owner, hand)));
        self.commit(lines, None)
    }

    /// Adds a line as a player typed it, and writes it out in full. A doubtful line is refused, since
    /// that would settle what it means.
    pub fn type_in(&mut self, typed: &str) -> Result<(), NotebookError> {
        let (mut longer, mut lines) = (self.clone(), self.lines());
        let first = LineNumber::at(lines.len());
        lines.extend(lines::split(typed).map(str::to_owned));
        longer.commit(lines, None)?;
        let Notebook { table, entries, reveals, doubts, .. } = &longer.notebook;
        let mut objections = doubts.iter().chain(reveals.as_ref().err());
        if let Some(objection) = objections.find(|error| error.line >= first.get()) {
            return Err(objection.clone());
        }
        let mut lines = longer.lines();
        for entry in entries.iter().filter(|entry| entry.line >= first.get()) {
            let line = &mut lines[LineNumber::new(entry.line).index()];
            *line = with_comment_of(line, &table.line(&entry.event));
        }
        // Where the full names would read as something else, the typed ones stay.
        let mut in_full = longer.clone();
        let same = in_full.commit(lines, None).is_ok() && in_full.notebook.entries == *entries;
        *self = if same { in_full } else { longer };
        Ok(())
    }

    /// Adds the line `said` as it stands: before the turn on line `before`, or else at the very
    /// end. Before a reveal is after every turn. Returns its number.
    pub fn add(&mut self, before: Option<usize>, said: &str) -> Result<usize, NotebookError> {
        let (mut lines, turns) = (self.lines(), self.notebook.turns());
        let turn = |line| turns.iter().position(|turn| turn.lines.contains(&line));
        let index = match before {
            Some(line) => self.gap_before(turn(self.record(line)?.get()).unwrap_or(turns.len()))?,
            None => lines.len(),
        };
        lines.insert(index, said.to_owned());
        self.commit(lines, None).map(|()| LineNumber::at(index).get())
    }

    /// Replaces what one event's or reveal's line says with `said`, which may be nothing. Its
    /// comment stays.
    pub fn rewrite(&mut self, line: usize, said: &str) -> Result<(), NotebookError> {
        self.commit(self.resaid(&[self.record(line)?], |_| said), None)
    }

    /// Turns the whole turn or the reveal on `line` into a comment.
    pub fn strike(&mut self, line: usize) -> Result<(), NotebookError> {
        let (line, mut lines) = (self.record(line)?.get(), self.lines());
        for line in self.notebook.lines_from(line) {
            lines[LineNumber::new(line).index()].insert_str(0, "# ");
        }
        self.commit(lines, None)
    }

    pub(super) fn lines(&self) -> Vec<String> {
        lines::split(&self.text).map(str::to_owned).collect()
    }

    /// The lines, with those `changed` saying something new, or nothing.
    fn resaid<'a>(
        &self,
        changed: &[LineNumber],
        new: impl Fn(LineNumber) -> &'a str,
    ) -> Vec<String> {
        let lines = self.lines().into_iter().enumerate();
        let resay = |(index, line): (usize, String)| match LineNumber::at(index) {
            number if changed.contains(&number) => {
                Some(with_comment_of(&line, new(number))).filter(|line| !line.is_empty())
            }
            _ => Some(line),
        };
        lines.filter_map(resay).collect()
    }

    /// Adopts `lines`, if they can be read and have the `expected` event on its line.
    pub(super) fn commit(
        &mut self,
        lines: Vec<String>,
        expected: Option<(LineNumber, &Event)>,
    ) -> Parsed<()> {
        let ending = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let new: Self = (lines.join(ending) + ending).parse()?;
        if let Some((line, event)) = expected {
            new.expect(line, event)?;
        }
        *self = new;
        Ok(())
    }

    pub(super) fn expect(&self, line: LineNumber, event: &Event) -> Parsed<()> {
        let (table, read) = (self.notebook.table(), self.notebook.event_on(line.get()));
        if read.is_some_and(|read| table.line(read) == table.line(event)) {
            return Ok(());
        }
        Err(NotebookError::on(line, Cause::LineMisread(table.line(event))))
    }

    fn written(&self, line: LineNumber, event: &Event) -> Parsed<String> {
        let table = self.notebook.table();
        table.check(event).map_err(|mistake| NotebookError::on(line, mistake))?;
        Ok(table.line(event))
    }

    fn insert_at(&mut self, index: usize, event: &Event) -> Parsed<()> {
        let (mut lines, line) = (self.lines(), LineNumber::at(index));
        lines.insert(index, self.written(line, event)?);
        self.commit(lines, Some((line, event)))
    }

    /// Where in the lines a new turn goes, so that it comes before any reveals that follow.
    fn gap_before(&self, turn: usize) -> Parsed<usize> {
        let Notebook { entries, reveal_lines, .. } = &self.notebook;
        Ok(match entries.last() {
            _ if turn != self.notebook.turns().len() => self.lines_of(turn)?[0].index(),
            Some(last) => last.line,
            None => reveal_lines.first().map_or(self.lines().len(), |line| line.index()),
        })
    }

    fn lines_of(&self, turn: usize) -> Parsed<Vec<LineNumber>> {
        let turns = self.notebook.turns();
        let missing =
            || NotebookError::on(LineNumber::FIRST, Cause::NoSuchTurn { turns: turns.len() });
        Ok(turns
            .get(turn)
            .ok_or_else(missing)?
            .lines
            .iter()
            .copied()
            .map(LineNumber::new)
            .collect())
    }

    fn record(&self, line: usize) -> Parsed<LineNumber> {
        let missing = NotebookError::on(LineNumber::FIRST, Cause::NotATurn { line });
        self.notebook
            .recorded_lines()
            .find(|&other| other == line)
            .map(LineNumber::new)
            .ok_or(missing)
    }
}

/// `said`, followed by the comment of `line`.
pub(super) fn with_comment_of(line: &str, said: &str) -> String {
    match split_comment(line) {
        (_, "") => said.to_owned(),
        (_, comment) if said.is_empty() => comment.to_owned(),
        (old, _) => format!("{said}{}", &line[old.trim_end().len()..]),
    }
}
