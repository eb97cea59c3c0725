//! Builds recordings from whole calls.

use rand::prelude::*;

use crate::shape::Rng;
use crate::variant::Variant;

impl Variant {
    pub(super) fn place_in_call(&self, letter: u8) -> usize {
        self.call.find(char::from(letter)).expect("our own inputs are legal")
    }
}

pub(super) fn most_calls(pond: &Variant) -> usize {
    pond.letters / pond.call.len()
}

pub(super) fn write(letters: &[u8]) -> String {
    letters.iter().map(|&byte| char::from(byte)).chain(['\n']).collect()
}

/// Whole calls, with at most `ducks` of them open at a time.
pub(super) fn interleave(pond: &Variant, rng: &mut Rng, calls: usize, ducks: usize) -> Vec<u8> {
    let call = pond.call.as_bytes();
    let mut said = vec![0; ducks.min(calls)];
    let mut unclaimed = calls - said.len();
    let mut letters = Vec::with_capacity(calls * call.len());
    while !said.is_empty() {
        let duck = rng.random_range(0..said.len());
        letters.push(call[said[duck]]);
        said[duck] = (said[duck] + 1) % call.len();
        match (said[duck], unclaimed) {
            (0, 0) => drop(said.swap_remove(duck)),
            (0, _) => unclaimed -= 1,
            _ => {}
        }
    }
    letters
}

pub(super) fn possible(pond: &Variant, rng: &mut Rng, calls: usize) -> Vec<u8> {
    let ducks = rng.random_range(1..=calls.max(1));
    interleave(pond, rng, calls, ducks)
}

pub(super) fn chorus(pond: &Variant, rng: &mut Rng, calls: usize) -> Vec<u8> {
    let mut letters = interleave(pond, rng, calls, calls);
    letters.sort_by_key(|&letter| letter != pond.call.as_bytes()[0]);
    letters
}

/// Two recordings heard at once.
pub(super) fn merge(rng: &mut Rng, one: &[u8], other: &[u8]) -> Vec<u8> {
    let mut order = [vec![0; one.len()], vec![1; other.len()]].concat();
    order.shuffle(rng);
    let mut sources = [one.iter(), other.iter()];
    order.into_iter().filter_map(|source: usize| sources[source].next()).copied().collect()
}
