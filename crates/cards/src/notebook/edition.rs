//! Chooses between editions of a game, which differ by a card, from the names that are used.

use super::book::Notebook;
use super::error::{NotebookError, Parsed};
use super::spelling::Spelling;
use crate::rules::game::Game;
use crate::rules::mistake::Cause;
use crate::rules::name::fold;

/// A shorter prefix is more likely a slip than a choice of edition.
const SHORTEST: usize = 3;

/// Reads `text` as `game`, or as its other edition if it stumbles on a card of that one.
pub(super) fn read_either(
    text: &str,
    game: &'static Game,
    read: impl Fn(&'static Game) -> Parsed<Notebook>,
) -> Parsed<Notebook> {
    let first = read(game);
    let stumble = first.as_ref().map_or_else(Some, |notebook| notebook.reveals.as_ref().err());
    let Some((edition, new)) = stumble.and_then(|error| {
        let edition = game.turns_into()?;
        Some((edition, named(text, error, edition, game)?))
    }) else {
        return first;
    };
    match read(edition) {
        Err(_) if first.is_ok() => first,
        Err(error) => Err(match named(text, &error, game, edition) {
            Some(old) => NotebookError { cause: Cause::BothEditions { old, new }, ..error },
            None => error,
        }),
        second => second,
    }
}

/// The card of `game`, and not of `other`, that is named where `error` points.
fn named(text: &str, error: &NotebookError, game: &Game, other: &Game) -> Option<String> {
    let rest = Notebook::lines(text).nth(error.line - 1)?.get(error.span.start..)?;
    let typed = fold(rest.split([',', ':', '#']).next()?);
    let (deck, other) = (game.deck(), other.deck());
    let own = deck.cards().iter().find(|&card| other.find(deck.name(card)).is_none())?;
    let squashed = |word: &str| Spelling::new(fold(word)).squashed;
    let surnames = deck.spellings(own).iter().filter_map(|name| name.rsplit(' ').next());
    let is_named = surnames.map(squashed).any(|surname| {
        let mut words = typed.split([' ', '\t', '.']).map(squashed);
        words.any(|word| word.len() >= SHORTEST && surname.starts_with(&word))
    });
    is_named.then(|| deck.name(own).to_owned())
}
