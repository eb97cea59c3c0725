//! The notebook: a game as text that a person can type.

mod cards;
mod edition;
mod error;
mod events;
mod header;
mod hints;
mod names;
mod seats;
mod words;
mod write;

use std::str::FromStr;

use self::cards::CardNames;
pub use self::error::NotebookError;
use self::error::Parsed;
use self::events::EventReader;
use self::header::Header;
use self::hints::{has_verb, not_an_event};
use self::words::{Line, Phrase};
use crate::{Card, CardSet, Event, Fact, Game, Table};

/// The most bytes in a notebook.
pub const MAX_NOTEBOOK_BYTES: usize = 1 << 20;
const MAX_LINE_BYTES: usize = 10_000;
const MAX_EVENTS: usize = 2_000;

/// A game that has been read. It may still be impossible: any event may be a slip.
#[derive(Clone, Debug)]
pub struct Notebook {
    table: Table,
    entries: Vec<Entry>,
    /// Only the review reads these, so only it minds a mistake in them.
    pub(crate) reveals: Parsed<Vec<(usize, Fact)>>,
    pub(crate) last_header_line: usize,
}

/// An event and where it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line, from 1.
    pub line: usize,
    /// What it records.
    pub event: Event,
}

impl Notebook {
    /// Splits text into lines as the line numbers count them: at LF, CRLF or CR.
    pub fn lines(text: &str) -> impl Iterator<Item = &str> {
        text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'))
    }

    /// What the header says.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The events, in order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The hands revealed after the game, each with its line.
    pub fn reveals(&self) -> Result<&[(usize, Fact)], NotebookError> {
        self.reveals.as_deref().map_err(Clone::clone)
    }

    fn read(
        header: &Header<'_>,
        game: &'static Game,
        body: &[Phrase<'_>],
        last_header_line: usize,
    ) -> Parsed<Self> {
        let table = header.table(game)?;
        let reader = EventReader::new(&table);
        let (mut entries, mut reveals) = (Vec::new(), Vec::new());
        for &line in body {
            match reader.revealed(line) {
                Some(rest) => reveals.push(reader.reveal(rest).map(|hand| (line.line, hand))),
                None => entries.push(Entry { line: line.line, event: reader.event(line)? }),
            }
        }
        Ok(Self { reveals: reveals.into_iter().collect(), table, entries, last_header_line })
    }
}

impl FromStr for Notebook {
    type Err = NotebookError;

    fn from_str(text: &str) -> Parsed<Self> {
        let lines = split(text)?;
        let (mut header, mut body, mut last_header_line) = (Header::default(), Vec::new(), 0);
        for line in lines.iter().map(Line::phrase) {
            if header.take(line)? {
                last_header_line = line.line;
            } else if body.len() < MAX_EVENTS {
                body.push(line);
            } else {
                return Err(line.error(format!("a notebook may have at most {MAX_EVENTS} events")));
            }
        }
        // A mistyped heading explains a broken header better than its consequences do.
        let stray = body.first().filter(|&&line| !has_verb(line)).map(|&line| not_an_event(line));
        let game = header.game().unwrap_or_else(|| {
            Err(stray.clone().unwrap_or_else(|| {
                let cause = if lines.is_empty() {
                    "the notebook is empty"
                } else {
                    "the header names no game"
                };
                NotebookError::new(1, 0..0, cause)
                    .with_fix("start with a line such as `game: clue`")
            }))
        })?;
        if let Some(stray) = stray.filter(|_| !header.has_players() || header.table(game).is_err())
        {
            return Err(stray);
        }
        edition::read_either(text, game, |game| Self::read(&header, game, &body, last_header_line))
    }
}

/// The lines that say something.
fn split(text: &str) -> Parsed<Vec<Line<'_>>> {
    let (mut lines, mut bytes) = (Vec::new(), 0);
    for (text, number) in Notebook::lines(text).zip(1..) {
        bytes += text.len() + 1;
        let limit = if text.len() > MAX_LINE_BYTES {
            format!("a line may have at most {MAX_LINE_BYTES} bytes")
        } else if bytes > MAX_NOTEBOOK_BYTES + 1 {
            format!("a notebook may have at most {MAX_NOTEBOOK_BYTES} bytes")
        } else {
            lines.extend(Some(Line::new(number, text)).filter(|line| !line.phrase().is_empty()));
            continue;
        };
        return Err(NotebookError::new(number, 0..0, limit));
    }
    Ok(lines)
}

/// Reads `text` as a line of its own.
fn read_alone<T>(text: &str, read: impl FnOnce(Phrase<'_>) -> Parsed<T>) -> Parsed<T> {
    read(Line::new(1, text).phrase())
}

impl Game {
    /// The preset that a notebook would take `name` for.
    pub fn named(name: &str) -> Result<&'static Self, NotebookError> {
        read_alone(name, header::game_named)
    }
}

impl Table {
    /// The card that a notebook would take `name` for.
    pub fn card_named(&self, name: &str) -> Result<Card, NotebookError> {
        read_alone(name, |name| CardNames::new(self.game, &self.deck).card(name))
    }

    /// The cards that a notebook would take `list` for after `about`.
    pub fn cards_named(&self, list: &str) -> Result<CardSet, NotebookError> {
        read_alone(list, |list| CardNames::new(self.game, &self.deck).pool(list))
    }

    /// The seat that a notebook would take `name` for.
    pub fn seat_named(&self, name: &str) -> Result<usize, NotebookError> {
        read_alone(name, |name| header::player_names(&self.players).resolve(name))
    }
}
