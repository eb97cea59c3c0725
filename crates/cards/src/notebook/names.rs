//! Finds what a typed name means: in full, by another spelling, or by a part of it.

use super::error::Parsed;
use super::ordinary;
use super::spelling::{Fit, Spelling};
use super::words::Phrase;
use crate::rules::mistake::{Cause, Doubt, NameKind};
use crate::rules::name::{MAX_NAME, fold};
use crate::table::seat::Seat;

/// Names of one kind, and what each means.
pub(super) struct Names<T> {
    kind: NameKind,
    entries: Vec<Entry<T>>,
    nicknames: Vec<Entry<T>>,
}

struct Entry<T> {
    meaning: T,
    shown: String,
    spelling: Spelling,
}

impl<T> Entry<T> {
    fn new(spelling: &str, shown: &str, meaning: T) -> Self {
        Self { meaning, shown: shown.into(), spelling: Spelling::new(fold(spelling)) }
    }
}

impl<T: Copy + PartialEq> Names<T> {
    pub(super) fn new(kind: NameKind) -> Self {
        Self { kind, entries: Vec::new(), nicknames: Vec::new() }
    }

    /// Lets `spelling` stand for `meaning`, which messages call `shown`.
    pub(super) fn add(&mut self, spelling: &str, shown: &str, meaning: T) {
        self.entries.push(Entry::new(spelling, shown, meaning));
    }

    /// The same, for a loose reading only.
    pub(super) fn add_nickname(&mut self, spelling: &str, shown: &str, meaning: T) {
        self.nicknames.push(Entry::new(spelling, shown, meaning));
    }

    /// What `folded` is the full name of.
    pub(super) fn exact(&self, folded: &str) -> Option<T> {
        self.entries.iter().find(|entry| entry.spelling.folded == folded).map(|entry| entry.meaning)
    }

    /// The one thing that `folded` plainly fits.
    pub(super) fn only(&self, folded: &str) -> Option<T> {
        match self.fitting(&Spelling::new(folded.into()), false)[..] {
            [entry] => Some(entry.meaning),
            _ => None,
        }
    }

    /// What `folded` is the whole nickname of.
    pub(super) fn nicknamed(&self, folded: &str) -> Option<T> {
        let entry = self.nicknames.iter().find(|entry| entry.spelling.folded == folded);
        entry.map(|entry| entry.meaning)
    }

    fn fitting(&self, typed: &Spelling, is_loose: bool) -> Vec<&Entry<T>> {
        let plain = closest(&self.entries, |entry| entry.spelling.fit(typed));
        if plain.is_empty() && is_loose {
            let all = self.entries.iter().chain(&self.nicknames);
            return closest(all, |entry| entry.spelling.loose_fit(typed));
        }
        plain
    }

    pub(super) fn resolve(&self, phrase: Phrase<'_>) -> Parsed<T> {
        self.resolve_as(phrase, &phrase.folded())
    }

    /// Resolves `folded`, a tidied form of `phrase`.
    pub(super) fn resolve_as(&self, phrase: Phrase<'_>, folded: &str) -> Parsed<T> {
        let (kind, spelling) = (self.kind, Spelling::new(folded.into()));
        let everything = || shown(&closest(&self.entries, |_| Some(())));
        let cause = match self.fitting(&spelling, phrase.reading.is_loose)[..] {
            [entry] => match self.doubt(phrase, &spelling, entry) {
                Some(doubt) => doubt.into(),
                None => return Ok(entry.meaning),
            },
            [] if phrase.is_empty() => Cause::NameMissing { kind, choices: everything() },
            [] => {
                let near = self.nearest(folded);
                let (are_near, choices) = (near.is_some(), near.unwrap_or_else(everything));
                Cause::UnknownName { kind, typed: phrase.typed(), choices, are_near }
            }
            ref several => {
                Cause::AmbiguousName { kind, typed: phrase.typed(), choices: shown(several) }
            }
        };
        Err(phrase.blame(cause))
    }

    /// Why a careful reader would not take `typed` for `entry`, though it fits nothing else.
    fn doubt(&self, phrase: Phrase<'_>, typed: &Spelling, entry: &Entry<T>) -> Option<Doubt> {
        if !phrase.reading.is_careful
            || entry.spelling.fit(typed).is_some_and(|fit| fit <= Fit::Whole)
        {
            return None;
        }
        let is_ordinary = match self.kind {
            NameKind::Player => ordinary::among_players(&typed.folded),
            NameKind::Card | NameKind::Trait => ordinary::among_cards(&typed.folded),
            NameKind::Game | NameKind::Answers => false,
        };
        let name = entry.shown.clone();
        if is_ordinary {
            return Some(Doubt::OrdinaryWord { typed: phrase.typed(), name });
        }
        let mut others = self.entries.iter().filter(|other| other.meaning != entry.meaning);
        let accented = others.find(|other| other.spelling.is_but_for_accents(typed))?.shown.clone();
        Some(Doubt::ShortOfAccent { typed: phrase.typed(), name, accented })
    }

    /// The names that a small slip of the fingers would turn into `folded`.
    pub(super) fn nearest(&self, folded: &str) -> Option<Vec<String>> {
        let squashed = Spelling::new(folded.into()).squashed;
        let length = squashed.chars().count();
        if !(2..=2 * MAX_NAME).contains(&length) {
            return None;
        }
        let near = closest(&self.entries, |entry| {
            let distance = strsim::osa_distance(&squashed, &entry.spelling.squashed);
            (distance <= length.div_ceil(3)).then_some(distance)
        });
        (!near.is_empty()).then(|| shown(&near))
    }
}

/// The entries of least distance, one for each meaning.
fn closest<'a, T: PartialEq, D: Ord + Copy>(
    entries: impl IntoIterator<Item = &'a Entry<T>>,
    distance: impl Fn(&Entry<T>) -> Option<D>,
) -> Vec<&'a Entry<T>> {
    let fitting = Vec::from_iter(entries.into_iter().filter_map(|e| Some((distance(e)?, e))));
    let (least, mut best) = (fitting.iter().map(|fit| fit.0).min(), Vec::<&Entry<T>>::new());
    for (distance, entry) in fitting {
        if Some(distance) == least && best.iter().all(|other| other.meaning != entry.meaning) {
            best.push(entry);
        }
    }
    best
}

fn shown<T>(entries: &[&Entry<T>]) -> Vec<String> {
    entries.iter().map(|entry| entry.shown.clone()).collect()
}

/// The players of these names, each meaning their seat.
pub(super) fn players<'a>(names: impl IntoIterator<Item = &'a str>) -> Names<Seat> {
    let mut players = Names::new(NameKind::Player);
    Seat::each(names).for_each(|(seat, name)| players.add(name, name, seat));
    players
}
