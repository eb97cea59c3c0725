//! Steps toward a short recording.

use super::{CALL, LETTERS, place};
use crate::shrink::{stretches, without};

/// Fewer calls, which keeps a possible recording possible; then fewer letters.
pub(super) fn recordings(letters: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    // The nth call is taken to be the nth q, the nth u, and so on.
    let mut heard = [0; CALL.len()];
    let calls = letters.iter().map(|&letter| {
        heard[place(letter)] += 1;
        heard[place(letter)] - 1
    });
    let calls: Vec<usize> = calls.collect();
    let fewer_calls = stretches(heard.into_iter().fold(0, usize::max)).map(move |cut| {
        let kept = letters.iter().zip(&calls).filter(|(_, call)| !cut.contains(call));
        kept.map(|(&letter, _)| letter).collect()
    });

    // Many programs first test that the length is a multiple of five.
    let fives = (CALL.len()..=letters.len()).rev().map(|end| end - CALL.len()..end);
    let fewer_letters = stretches(letters.len()).chain(fives);
    fewer_calls
        .chain(fewer_letters.map(|cut| without(letters, cut)))
        .filter(|letters| LETTERS.contains(&letters.len()))
}
