//! Guesses what was meant by a line that has no known form.

use super::error::NotebookError;
use super::names::Names;
use super::words::Phrase;
use crate::rules::mistake::{Cause, Form, NameKind};

pub(super) const VERBS: [&str; 5] = ["suggests", "accuses", "asks", "has", "lacks"];

const HEADINGS: [&str; 11] = [
    "game",
    "players",
    "me",
    "hand",
    "face up",
    "deck",
    "face down",
    "answers",
    "suggestions",
    "title",
    "dice",
];

/// An error at the first word that is nearly one of `keywords`.
pub(super) fn misspelt(phrase: Phrase<'_>, keywords: &[&str]) -> Option<NotebookError> {
    let mut names = Names::new(NameKind::Game);
    for &keyword in keywords {
        names.add(keyword, keyword, keyword);
    }
    let places = (1..phrase.len()).chain(0..phrase.len().min(1));
    places.map(|place| phrase.word(place)).find_map(|word| {
        let choices = names.nearest(&word.folded())?;
        Some(word.blame(Cause::Misspelt { typed: word.typed(), choices }))
    })
}

/// The best that can be said of a line with no verb.
pub(super) fn not_an_event(line: Phrase<'_>) -> NotebookError {
    if line.strip(&["deck"]).is_some() {
        return line.word(0).blame(Cause::DeckLine);
    }
    if let Some(heading) =
        HEADINGS.iter().find(|heading| line.strip(&Vec::from_iter(heading.split(' '))).is_some())
    {
        return line.word(0).blame(Cause::ColonMissing(Form::Heading(heading)));
    }
    if let Some(place) = line.find(&["doesn't", "doesnt", "hasn't", "hasnt", "not"]) {
        return line.word(place).blame(Cause::Denial);
    }
    if let Some(place) = line.find(&["shows"]).filter(|_| line.find(&[":"]).is_none()) {
        return line.word(place).blame(Cause::WhoSaw);
    }
    let key = line.split_once(":").map(|(key, _)| key);
    (key.filter(|key| key.len() == 1).and_then(|key| misspelt(key, &HEADINGS)))
        .or_else(|| misspelt(key.unwrap_or(line), &[&VERBS[..], &["reveal"]].concat()))
        .unwrap_or_else(|| line.blame(Cause::NoForm))
}

/// Whether `line` has a verb, and so is meant as an event.
pub(super) fn has_verb(line: Phrase<'_>) -> bool {
    line.find(&VERBS).or(shows_everyone(line)).is_some() || line.strip(&["reveal"]).is_some()
}

/// Where `shows everyone` starts.
pub(super) fn shows_everyone(line: Phrase<'_>) -> Option<usize> {
    let mut pairs = line.words.windows(2);
    pairs.position(|pair| pair[0].is("shows") && pair[1].is_any(&["everyone", "everybody"]))
}
