//! Follows several readings of the same words at once.

use crate::notebook::error::{NotebookError, Parsed};
use crate::notebook::words::{Line, Phrase, Reading};
use crate::rules::mistake::{Cause, Limit};

/// Far more than any turn needs, and few enough to try every division.
pub(super) const MAX_WORDS: usize = 40;

/// Ordinary words are never names, and names are matched as freely as in a file.
pub(super) fn loosely<'p>(line: &'p Line<'_>) -> Phrase<'p> {
    let mut phrase = line.phrase();
    phrase.reading = Reading { is_loose: true, is_careful: true };
    phrase
}

pub(super) fn brief(said: Phrase<'_>) -> Parsed<Phrase<'_>> {
    let limit = || said.blame(Cause::Over(Limit::Words, MAX_WORDS));
    Some(said).filter(|said| said.len() <= MAX_WORDS).ok_or_else(limit)
}

/// Takes each of `readings` further, in every way that `then` finds. Those that failed stay.
pub(super) fn each<T, U>(
    readings: Vec<Parsed<T>>,
    then: impl Fn(T) -> Vec<Parsed<U>>,
) -> Vec<Parsed<U>> {
    let further = |reading: Parsed<T>| reading.map_or_else(|error| vec![Err(error)], &then);
    readings.into_iter().flat_map(further).collect()
}

/// The one meaning among `readings`; or else the error of the reading that got furthest.
pub(super) fn agreed<T: PartialEq>(
    said: Phrase<'_>,
    readings: Vec<Parsed<T>>,
    describe: impl Fn(&T) -> String,
) -> Parsed<T> {
    let (mut meanings, mut errors) = (Vec::new(), Vec::new());
    for reading in readings {
        match reading {
            Ok(meaning) if meanings.contains(&meaning) => {}
            Ok(meaning) => meanings.push(meaning),
            Err(error) => errors.push(error),
        }
    }
    if let [one, other, ..] = &meanings[..] {
        return Err(said.blame(Cause::TwoReadings(describe(one), describe(other))));
    }
    let progress = |error: &NotebookError| {
        (
            error.span.start,
            !matches!(error.cause, Cause::UnknownName { .. } | Cause::UnknownLetter { .. }),
        )
    };
    let furthest = errors.into_iter().rev().max_by_key(progress);
    meanings.pop().ok_or_else(|| furthest.unwrap_or_else(|| said.blame(Cause::Incomplete)))
}
