//! Finds what a typed name means: in full, by another spelling, or by a prefix.

use super::error::Parsed;
use super::words::{Phrase, fold};

/// The most characters in the name of a card or a player.
pub(super) const MAX_NAME: usize = 60;

/// Names of one kind, and what each means.
pub(super) struct Names<T> {
    kind: &'static str,
    entries: Vec<Entry<T>>,
}

struct Entry<T> {
    meaning: T,
    shown: String,
    folded: String,
    squashed: String,
}

type Fit<'a, T> = &'a dyn Fn(&Entry<T>) -> bool;

/// Folded text without what people put between words or leave out at will.
fn squash(folded: &str) -> String {
    folded.replace([' ', '.', '-', '_', '\'', '"', '“', '”'], "")
}

impl<T: Copy + PartialEq> Names<T> {
    pub(super) fn new(kind: &'static str) -> Self {
        Self { kind, entries: Vec::new() }
    }

    /// Lets `spelling` stand for `meaning`, which messages call `shown`.
    pub(super) fn add(&mut self, spelling: &str, shown: &str, meaning: T) {
        let folded = fold(spelling);
        self.entries.push(Entry {
            meaning,
            shown: shown.into(),
            squashed: squash(&folded),
            folded,
        });
    }

    /// What `folded` is the full name of.
    pub(super) fn exact(&self, folded: &str) -> Option<T> {
        self.entries.iter().find(|entry| entry.folded == folded).map(|entry| entry.meaning)
    }

    /// The one thing that `folded` fits.
    pub(super) fn only(&self, folded: &str) -> Option<T> {
        match self.fitting(folded)[..] {
            [entry] => Some(entry.meaning),
            _ => None,
        }
    }

    /// The closest kind of fit wins, so that `Ann` is not a prefix of `Anna`.
    fn fitting(&self, folded: &str) -> Vec<&Entry<T>> {
        let squashed = squash(folded);
        let word_by_word = |entry: &Entry<T>| {
            let (typed, full) = (folded.split(' '), entry.folded.split(' '));
            typed.clone().count() == full.clone().count()
                && typed.zip(full).all(|(typed, full)| full.starts_with(typed))
        };
        let fits: [Fit<'_, T>; 4] = [
            &|entry| entry.folded == folded,
            &|entry| !squashed.is_empty() && entry.squashed == squashed,
            &|entry| !squashed.is_empty() && entry.squashed.starts_with(&squashed),
            &|entry| !folded.is_empty() && word_by_word(entry),
        ];
        let mut found = fits.iter().map(|fit| self.distinct(fit));
        found.find(|entries| !entries.is_empty()).unwrap_or_default()
    }

    fn distinct(&self, fit: impl Fn(&Entry<T>) -> bool) -> Vec<&Entry<T>> {
        let mut entries: Vec<&Entry<T>> = Vec::new();
        for entry in self.entries.iter().filter(|entry| fit(entry)) {
            if entries.iter().all(|other| other.meaning != entry.meaning) {
                entries.push(entry);
            }
        }
        entries
    }

    pub(super) fn resolve(&self, phrase: Phrase<'_>) -> Parsed<T> {
        self.resolve_as(phrase, &phrase.folded())
    }

    /// Resolves `folded`, a tidied form of `phrase`.
    pub(super) fn resolve_as(&self, phrase: Phrase<'_>, folded: &str) -> Parsed<T> {
        let (kind, typed) = (self.kind, phrase.typed());
        let everything = || format!("choose from {}", either(&self.distinct(|_| true)));
        match self.fitting(folded)[..] {
            [entry] => Ok(entry.meaning),
            [] if phrase.is_empty() => {
                Err(phrase.error(format!("a {kind} is missing here")).with_fix(everything()))
            }
            [] => {
                let fix = self.nearest(folded).map(|name| format!("did you mean {name}?"));
                let error = phrase.error(format!("no {kind} is called `{typed}`"));
                Err(error.with_fix(fix.unwrap_or_else(everything)))
            }
            ref several => Err(phrase
                .error(format!("`{typed}` fits more than one {kind}"))
                .with_fix(format!("write {}", either(several)))),
        }
    }

    /// The names that a small slip of the fingers would turn into `folded`.
    pub(super) fn nearest(&self, folded: &str) -> Option<String> {
        let squashed = squash(folded);
        let length = squashed.chars().count();
        if !(2..=2 * MAX_NAME).contains(&length) {
            return None;
        }
        let distance = |entry: &Entry<T>| strsim::osa_distance(&squashed, &entry.squashed);
        let least = self.entries.iter().map(distance).min()?;
        (least <= length.div_ceil(3)).then(|| either(&self.distinct(|e| distance(e) == least)))
    }
}

fn either<T>(entries: &[&Entry<T>]) -> String {
    let names = Vec::from_iter(entries.iter().map(|entry| entry.shown.as_str()));
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// Checks the name of a new card or player.
pub(super) fn new_name(phrase: Phrase<'_>) -> Parsed<String> {
    let name = phrase.typed();
    let steers = |letter: char| {
        letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if name.chars().count() > MAX_NAME {
        let error = phrase.error(format!("a name may have at most {MAX_NAME} characters"));
        Err(error.with_fix("put a comma between one name and the next"))
    } else if name.chars().any(steers) {
        Err(phrase.error("this name has a control character in it").with_fix("type it again"))
    } else if let Some(colon) = phrase.find(&[":"]) {
        Err(phrase.word(colon).error("a name cannot have a colon in it").with_fix("remove it"))
    } else {
        Ok(name)
    }
}
