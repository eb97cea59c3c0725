//! Guesses what was meant by a line that has no known form.

use super::error::NotebookError;
use super::names::{Kind, Names};
use super::words::Phrase;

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
    let mut names = Names::new(Kind::Setting("word"));
    for &keyword in keywords {
        names.add(keyword, &format!("`{keyword}`"), keyword);
    }
    let places = (1..phrase.len()).chain(0..phrase.len().min(1));
    places.map(|place| phrase.word(place)).find_map(|word| {
        let near = names.nearest(&word.folded())?;
        Some(
            word.error(format!("`{}` is not a notebook word", word.typed()))
                .with_fix(format!("did you mean {near}?")),
        )
    })
}

/// The best that can be said of a line with no verb.
pub(super) fn not_an_event(line: Phrase<'_>) -> NotebookError {
    if line.strip(&["deck"]).is_some() {
        let error = line.word(0).error("this is not a whole `deck` line");
        return error.with_fix("write it like `deck suspects (1 hidden): Plum, Green, White`");
    }
    if let Some(heading) =
        HEADINGS.iter().find(|heading| line.strip(&Vec::from_iter(heading.split(' '))).is_some())
    {
        return line
            .word(0)
            .error("a colon is missing")
            .with_fix(format!("start the line with `{heading}:`"));
    }
    if let Some(place) = line.find(&["doesn't", "doesnt", "hasn't", "hasnt", "not"]) {
        return line
            .word(place)
            .error("this is not a notebook word")
            .with_fix("write it like `Bob lacks CARDS`");
    }
    if let Some(place) = line.find(&["shows"]).filter(|_| line.find(&[":"]).is_none()) {
        return line.word(place).error("this does not say who saw the card").with_fix(
            "write `Bob shows everyone CARDS`, or `Bob has CARDS` if you alone saw them",
        );
    }
    let key = line.split_once(":").map(|(key, _)| key);
    (key.filter(|key| key.len() == 1).and_then(|key| misspelt(key, &HEADINGS)))
        .or_else(|| misspelt(key.unwrap_or(line), &[&VERBS[..], &["reveal"]].concat()))
        .unwrap_or_else(|| {
            line.error("this is neither a header line nor an event").with_fix(
                "after a player's name write suggests, asks, accuses, has, lacks or shows everyone; start a comment with #",
            )
        })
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
