//! A table and its events, each with a line number.

use std::fmt;

use super::error::{NotebookError, Parsed};
use super::lines::{self, LineNumber};
use crate::rules::card::CardSet;
use crate::rules::mistake::{Cause, Limit, Mistake};
use crate::table::event::Event;
use crate::table::fact::Fact;
use crate::table::seat::Owner;
use crate::table::seated::Table;

const MAX_EVENTS: usize = 2_000;

/// A game, read from text or built event by event. It may be impossible: any event may be a slip.
///
/// ```
/// use whodunit_cards::{Event, Game, Notebook, Owner, Seat, Setup};
///
/// let table = Setup::new(Game::named("clue")?.rules(), ["Ann", "Bob", "Cy"]).table()?;
/// let nobody = Event::suggestion(&table, Seat(0), table.cards_named("Plum, Rope, Hall")?, &[]);
/// let mut notebook = Notebook::new(table);
/// notebook.push(nobody)?;
/// let rope = notebook.table().card_named("Rope")?;
/// assert_eq!(notebook.odds()?.chance(rope, Owner::Player(Seat(1))), 0.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Notebook {
    pub(super) table: Table,
    pub(super) header_lines: Vec<LineNumber>,
    pub(super) entries: Vec<Entry>,
    pub(super) reveal_lines: Vec<LineNumber>,
    /// Only the review reads these, so only it minds a mistake in them.
    pub(super) reveals: Parsed<Vec<(usize, Fact)>>,
    /// In the order of their lines, and at most one for each.
    pub(super) doubts: Vec<NotebookError>,
}

/// An event and where it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line, from 1.
    pub line: usize,
    /// What it records.
    pub event: Event,
}

impl Notebook {
    /// A game in which nothing has happened yet. Its lines are numbered as it would be printed.
    pub fn new(table: Table) -> Self {
        let header_lines = (0..table.header().lines().count()).map(LineNumber::at).collect();
        let (entries, reveal_lines, doubts) = Default::default();
        Self { table, header_lines, entries, reveal_lines, reveals: Ok(Vec::new()), doubts }
    }

    /// Splits text into lines as the line numbers count them: at LF, CRLF or CR.
    pub fn lines(text: &str) -> impl Iterator<Item = &str> {
        lines::split(text)
    }

    /// What the header says.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The events, in order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The event on `line`, if there is one.
    pub fn event_on(&self, line: usize) -> Option<&Event> {
        self.entries.iter().find(|entry| entry.line == line).map(|entry| &entry.event)
    }

    /// The lines that record an event or a reveal.
    pub fn recorded_lines(&self) -> impl Iterator<Item = usize> {
        let reveals = self.reveal_lines.iter().map(|line| line.get());
        self.entries.iter().map(|entry| entry.line).chain(reveals)
    }

    /// The lines that could well have been meant another way. While there are any, there are no answers.
    pub fn doubts(&self) -> &[NotebookError] {
        &self.doubts
    }

    /// The hands revealed after the game, each with its line.
    pub fn reveals(&self) -> Result<&[(usize, Fact)], NotebookError> {
        self.reveals.as_deref().map_err(Clone::clone)
    }

    /// The notebook as it stood after its first `events`, with no reveals. Its doubts stay.
    pub fn until(&self, events: usize) -> Self {
        Self {
            table: self.table.clone(),
            header_lines: self.header_lines.clone(),
            entries: self.entries.iter().take(events).cloned().collect(),
            reveal_lines: Vec::new(),
            reveals: Ok(Vec::new()),
            doubts: self.doubts.clone(),
        }
    }

    /// Adds an event after the others.
    pub fn push(&mut self, event: Event) -> Result<(), Mistake> {
        self.insert(self.entries.len(), event)
    }

    /// Adds an event at `place` among the [entries](Self::entries). Later lines move down.
    pub fn insert(&mut self, place: usize, event: Event) -> Result<(), Mistake> {
        self.table.check(&event)?;
        check_room(self.entries.len() + self.reveal_lines.len())?;
        let line = match place.checked_sub(1) {
            Some(before) => self.entry(before)?.line + 1,
            None => self.entries.first().map_or(self.last_header_line() + 1, |first| first.line),
        };
        self.renumber(|other| other + usize::from(other >= line));
        if let Some(doubt) = self.table.doubt_about(&event) {
            self.doubts.push(NotebookError::on(LineNumber::new(line), doubt));
            self.doubts.sort_by_key(|doubt| doubt.line);
        }
        self.entries.insert(place, Entry { line, event });
        Ok(())
    }

    /// Takes out the event at `place`. Later lines move up.
    pub fn remove(&mut self, place: usize) -> Result<Event, Mistake> {
        let line = self.entry(place)?.line;
        self.doubts.retain(|doubt| doubt.line != line);
        self.renumber(|other| other - usize::from(other > line));
        Ok(self.entries.remove(place).event)
    }

    /// Adds a hand that was seen after the game.
    pub fn reveal(&mut self, owner: Owner, hand: CardSet) -> Result<(), Mistake> {
        self.table.check_hand(owner, hand)?;
        check_room(self.recorded_lines().count())?;
        let line = self.recorded_lines().fold(self.last_header_line(), usize::max) + 1;
        self.reveal_lines.push(LineNumber::new(line));
        self.reveals.iter_mut().for_each(|all| all.push((line, Fact::has(owner, hand))));
        Ok(())
    }

    pub(crate) fn last_header_line(&self) -> usize {
        self.header_lines.last().map_or(0, |line| line.get())
    }

    fn entry(&self, place: usize) -> Result<&Entry, Mistake> {
        self.entries.get(place).ok_or(Cause::NoSuchTurn { turns: self.entries.len() }.into())
    }

    fn renumber(&mut self, new: impl Fn(usize) -> usize) {
        for line in self.header_lines.iter_mut().chain(&mut self.reveal_lines) {
            *line = LineNumber::new(new(line.get()));
        }
        let mut lines = Vec::from_iter(self.entries.iter_mut().map(|entry| &mut entry.line));
        lines.extend(self.doubts.iter_mut().map(|doubt| &mut doubt.line));
        match &mut self.reveals {
            Ok(reveals) => lines.extend(reveals.iter_mut().map(|reveal| &mut reveal.0)),
            Err(error) => lines.push(&mut error.line),
        }
        lines.into_iter().for_each(|line| *line = new(*line));
    }
}

/// The header, the events and the readable reveals, written in full and with no comments.
impl fmt::Display for Notebook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.table.header())?;
        self.entries
            .iter()
            .try_for_each(|entry| writeln!(f, "{}", self.table.line(&entry.event)))?;
        let mut hands = self.reveals.iter().flatten().map(|reveal| reveal.1);
        hands.try_for_each(|hand| writeln!(f, "{}", self.table.reveal_line(hand.owner, hand.cards)))
    }
}

/// Whether one more event fits after so many.
pub(super) fn check_room(events: usize) -> Result<(), Cause> {
    if events < MAX_EVENTS { Ok(()) } else { Err(Cause::Over(Limit::Events, MAX_EVENTS)) }
}
