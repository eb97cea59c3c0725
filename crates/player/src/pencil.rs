//! A grid that I mark myself, as with a pencil.

use whodunit_cards::{Card, CardSet, Draft, Event, Owner, Table};

use crate::error::Error;

/// A tick or a cross in one cell of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Its row.
    pub card: Card,
    /// Its column.
    pub owner: Owner,
    /// Whether it is a tick.
    pub has: bool,
}

/// What one typed line does to the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stroke {
    /// The columns.
    pub owners: Vec<Owner>,
    /// The rows.
    pub cards: CardSet,
    /// Whether it ticks or crosses them. With neither, it rubs them out.
    pub has: Option<bool>,
}

/// My marks.
#[derive(Clone, Debug, Default)]
pub struct Pencil(Vec<Mark>);

impl Stroke {
    /// Reads a line such as `bob + rope`, `cy dee lack plum` or `erase hall`. `None` if it has no
    /// such sign.
    pub fn read(table: &Table, line: &str) -> Option<Result<Self, Error>> {
        let words = Vec::from_iter(line.split_whitespace());
        let sign = |word: &str| match word.to_lowercase().as_str() {
            "+" | "has" | "have" => Some(Some(true)),
            "-" | "lacks" | "lack" => Some(Some(false)),
            "?" | "erase" => Some(None),
            _ => None,
        };
        let reading = |place: usize| {
            let has = sign(words[place])?;
            let (names, cards) = (words[..place].join(" "), words[place + 1..].join(" "));
            let cells = match (names.as_str(), has) {
                ("", None) => cells(table, "hidden", &cards)
                    .map(|(_, cards)| (table.owners().collect(), cards)),
                _ => cells(table, &names, &cards),
            };
            Some(cells.map(|(owners, cards)| Self { owners, cards, has }))
        };
        // A name may have such a word in it.
        let mut readings = (0..words.len().saturating_sub(1)).filter_map(reading);
        Some(readings.next()?.or_else(|error| readings.find_map(Result::ok).ok_or(error)))
    }
}

impl Pencil {
    /// The marks that stand.
    pub fn marks(&self) -> &[Mark] {
        &self.0
    }

    /// Makes `stroke`, over any marks that were there.
    pub fn draw(&mut self, Stroke { owners, cards, has }: &Stroke) {
        self.0.retain(|mark| !(owners.contains(&mark.owner) && cards.contains(mark.card)));
        for (&owner, has) in owners.iter().filter_map(|owner| Some((owner, (*has)?))) {
            self.0.extend(cards.iter().map(|card| Mark { card, owner, has }));
        }
    }

    /// Whether a cell is ticked or crossed, by me or by my own hand.
    pub fn cell(&self, table: &Table, card: Card, owner: Owner) -> Option<bool> {
        let mark = self.0.iter().find(|mark| (mark.card, mark.owner) == (card, owner));
        let is_me = table.me().map(Owner::Player) == Some(owner);
        let is_mine = table.hand().contains(card);
        mark.map(|mark| mark.has).or((is_me || is_mine).then_some(is_me && is_mine))
    }

    /// Lines that make these marks again.
    pub(crate) fn lines(&self, table: &Table) -> Vec<String> {
        let line = |(owner, has): (Owner, bool)| {
            let marks = self.0.iter().filter(|mark| (mark.owner, mark.has) == (owner, has));
            let cards = table.deck().names(marks.map(|mark| mark.card).collect());
            let verb = if has { "has" } else { "lacks" };
            (!cards.is_empty())
                .then(|| format!("{} {verb} {}", table.name(owner), cards.join(", ")))
        };
        table.owners().flat_map(|owner| [(owner, true), (owner, false)]).filter_map(line).collect()
    }
}

/// The columns and rows that are named, read as carefully as a line of a notebook.
fn cells(table: &Table, names: &str, cards: &str) -> Result<(Vec<Owner>, CardSet), Error> {
    let blank = Draft::new(table).map_err(Error::Name)?;
    let read = |name: &str| {
        let mut draft = blank.clone();
        draft.type_in(&format!("{name} lacks {cards}")).map_err(Error::Name)?;
        match draft.notebook().entries().first().map(|entry| &entry.event) {
            Some(&Event::Note(fact)) => Ok((fact.owner, fact.cards)),
            _ => Err(Error::BadMark),
        }
    };
    let apart = |letter: char| letter == ',' || letter == ' ' && !names.contains(',');
    let each = names.split(apart).filter(|name| !["", "and"].contains(name));
    let facts = match read(names) {
        Ok(fact) => vec![fact],
        Err(error) if names.is_empty() => return Err(error),
        Err(_) => each.map(read).collect::<Result<_, _>>()?,
    };
    Ok((facts.iter().map(|fact| fact.0).collect(), facts.iter().map(|fact| fact.1).collect()))
}
