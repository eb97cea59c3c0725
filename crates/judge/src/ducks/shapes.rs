//! Possible recordings of every build, and impossible ones that are a single slip from possible.

use rand::prelude::*;

use super::{CALL, MOST_CALLS, place, write};
use crate::generate::Rng;
use crate::{Problem, Shape};

pub(super) const ALL: &[Shape] = &[
    shape("shortest", "a single call", |_, _| write(CALL)),
    shape("one-duck", "calls one after another", |_, calls| write(&CALL.repeat(calls))),
    shape("chorus", "every call is open at once", |rng, calls| write(&chorus(rng, calls))),
    shape("reused-ducks", "more calls than ducks", |rng, calls| {
        let ducks = rng.random_range(1..=calls.isqrt());
        write(&interleave(rng, calls.max(2), ducks))
    }),
    shape("interleaved", "any number of ducks, in any order", |rng, calls| {
        write(&possible(rng, calls))
    }),
    shape("late-peak", "the flock is largest at the very end", |rng, calls| {
        let mut letters = interleave(rng, calls / 3, 2);
        letters.extend(chorus(rng, calls - calls / 3));
        write(&letters)
    }),
    shape("unfinished", "-1: the recording is cut off", |rng, calls| {
        let mut letters = possible(rng, calls.max(2));
        letters.truncate(letters.len() - rng.random_range(1..CALL.len()));
        write(&letters)
    }),
    shape("unfinished-pair", "-1: two open calls of five letters in all", |rng, calls| {
        let mut letters = possible(rng, calls - 1);
        let said = rng.random_range(1..CALL.len());
        letters.extend(CALL[..said].iter().chain(&CALL[..CALL.len() - said]));
        write(&letters)
    }),
    shape("late-start", "-1: the first letters are moved to the end", |rng, calls| {
        let mut letters = possible(rng, calls);
        letters.rotate_left(rng.random_range(1..CALL.len()));
        write(&letters)
    }),
    shape("u-before-q", "-1: one u comes too early", too_early::<1>),
    shape("a-before-u", "-1: one a comes too early", too_early::<2>),
    shape("c-before-a", "-1: one c comes too early", too_early::<3>),
    shape("k-before-c", "-1: one k comes too early", too_early::<4>),
    shape("missing-letter", "-1: one letter is lost", |rng, calls| {
        let mut letters = possible(rng, calls.max(2));
        letters.remove(rng.random_range(0..letters.len()));
        write(&letters)
    }),
    shape("extra-letter", "-1: one letter is doubled", |rng, calls| {
        let mut letters = possible(rng, calls.min(MOST_CALLS - 1));
        let at = rng.random_range(0..letters.len());
        letters.insert(at, letters[at]);
        write(&letters)
    }),
    shape("wrong-letter", "-1: one letter stands for another", |rng, calls| {
        let mut letters = possible(rng, calls);
        let at = rng.random_range(0..letters.len());
        letters[at] = CALL[(place(letters[at]) + rng.random_range(1..CALL.len())) % CALL.len()];
        write(&letters)
    }),
    shape("one-letter", "-1: the same letter throughout", |rng, calls| {
        write(&vec![CALL[rng.random_range(0..CALL.len())]; calls * CALL.len()])
    }),
    shape("shuffled", "the letters of whole calls, in any order", |rng, calls| {
        let mut letters = CALL.repeat(calls);
        letters.shuffle(rng);
        write(&letters)
    }),
    shape("longest", "2,500 letters", |rng, _| write(&possible(rng, MOST_CALLS))),
    shape("largest-flock", "500 ducks", |rng, _| write(&chorus(rng, MOST_CALLS))),
];

const fn shape(
    name: &'static str,
    about: &'static str,
    make: fn(&mut Rng, usize) -> String,
) -> Shape {
    Shape { problem: Problem::Ducks, name, about, make }
}

/// Whole calls, with at most `ducks` of them open at a time.
fn interleave(rng: &mut Rng, calls: usize, ducks: usize) -> Vec<u8> {
    let mut said = vec![0; ducks.min(calls)];
    let mut unclaimed = calls - said.len();
    let mut letters = Vec::with_capacity(calls * CALL.len());
    while !said.is_empty() {
        let duck = rng.random_range(0..said.len());
        letters.push(CALL[said[duck]]);
        said[duck] = (said[duck] + 1) % CALL.len();
        match (said[duck], unclaimed) {
            (0, 0) => drop(said.swap_remove(duck)),
            (0, _) => unclaimed -= 1,
            _ => {}
        }
    }
    letters
}

fn possible(rng: &mut Rng, calls: usize) -> Vec<u8> {
    let ducks = rng.random_range(1..=calls.max(1));
    interleave(rng, calls, ducks)
}

fn chorus(rng: &mut Rng, calls: usize) -> Vec<u8> {
    let mut letters = interleave(rng, calls, calls);
    letters.sort_by_key(|&letter| letter != CALL[0]);
    letters
}

/// Every count is right, and so is every order but that of one letter and the one before it.
fn too_early<const PLACE: usize>(rng: &mut Rng, calls: usize) -> String {
    let mut slip = *CALL;
    slip.swap(PLACE - 1, PLACE);
    let before = rng.random_range(0..calls);
    let parts = [possible(rng, before), slip.to_vec(), possible(rng, calls - 1 - before)];
    write(&parts.concat())
}
