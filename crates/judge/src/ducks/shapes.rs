//! Possible recordings of every build, and impossible ones that are a single slip from possible.

use rand::prelude::*;

use super::recording::{chorus, interleave, merge, most_calls, possible, write};
use crate::shape::{Chooser, Rng, Shape};
use crate::variant::Variant;

pub(crate) const ALL: &[Shape] = &[
    Shape::new("shortest", "a single call", |pond, _, _| write(pond.call.as_bytes())),
    Shape::new("one-duck", "calls one after another", |pond, _, calls| {
        write(&pond.call.as_bytes().repeat(calls))
    }),
    Shape::new("chorus", "every call is open at once", |pond, rng, calls| {
        write(&chorus(pond, rng, calls))
    }),
    Shape::new("reused-ducks", "more calls than ducks", |pond, rng, calls| {
        let ducks = rng.random_range(1..=calls.isqrt());
        write(&interleave(pond, rng, calls.max(2), ducks))
    })
    .only_if(fits::<2>),
    Shape::new("interleaved", "any number of ducks, in any order", |pond, rng, calls| {
        write(&possible(pond, rng, calls))
    }),
    Shape::new("late-peak", "the flock is largest at the very end", |pond, rng, calls| {
        let mut letters = interleave(pond, rng, calls / 3, 2);
        letters.extend(chorus(pond, rng, calls - calls / 3));
        write(&letters)
    }),
    Shape::new("unfinished", "-1: the recording is cut off", |pond, rng, calls| {
        let mut letters = possible(pond, rng, calls.max(2));
        letters.truncate(letters.len() - rng.random_range(1..pond.call.len()));
        write(&letters)
    })
    .only_if(fits::<2>),
    Shape::new(
        "unfinished-pair",
        "-1: two open calls, together as long as one",
        |pond, rng, calls| {
            let (call, mut letters) = (pond.call.as_bytes(), possible(pond, rng, calls - 1));
            let said = rng.random_range(1..call.len());
            letters.extend(call[..said].iter().chain(&call[..call.len() - said]));
            write(&letters)
        },
    ),
    Shape::new("late-start", "-1: the first letters are moved to the end", |pond, rng, calls| {
        let mut letters = possible(pond, rng, calls);
        letters.rotate_left(rng.random_range(1..pond.call.len()));
        write(&letters)
    }),
    Shape::new("u-before-q", "-1: one u comes too early", too_early::<1>).only_if(quacks),
    Shape::new("a-before-u", "-1: one a comes too early", too_early::<2>).only_if(quacks),
    Shape::new("c-before-a", "-1: one c comes too early", too_early::<3>).only_if(quacks),
    Shape::new("k-before-c", "-1: one k comes too early", too_early::<4>).only_if(quacks),
    Shape::new("missing-letter", "-1: one letter is lost", |pond, rng, calls| {
        let mut letters = possible(pond, rng, calls.max(2));
        letters.remove(rng.random_range(0..letters.len()));
        write(&letters)
    })
    .only_if(fits::<2>),
    Shape::new("extra-letter", "-1: one letter is doubled", |pond, rng, calls| {
        let mut letters = possible(pond, rng, calls.min(most_calls(pond) - 1));
        let at = rng.random_range(0..letters.len());
        letters.insert(at, letters[at]);
        write(&letters)
    })
    .only_if(fits::<2>),
    Shape::new("wrong-letter", "-1: one letter stands for another", |pond, rng, calls| {
        let (call, mut letters) = (pond.call.as_bytes(), possible(pond, rng, calls));
        let at = rng.random_range(0..letters.len());
        let other = pond.place_in_call(letters[at]) + rng.random_range(1..call.len());
        letters[at] = call[other % call.len()];
        write(&letters)
    }),
    Shape::new("one-letter", "-1: the same letter throughout", |pond, rng, calls| {
        let call = pond.call.as_bytes();
        write(&vec![call[rng.random_range(0..call.len())]; calls * call.len()])
    }),
    Shape::new("shuffled", "the letters of whole calls, in any order", |pond, rng, calls| {
        let mut letters = pond.call.as_bytes().repeat(calls);
        letters.shuffle(rng);
        write(&letters)
    }),
    Shape::new("longest", "as many calls as fit", |pond, rng, _| {
        write(&possible(pond, rng, most_calls(pond)))
    }),
    Shape::new("largest-flock", "as many ducks as fit", |pond, rng, _| {
        write(&chorus(pond, rng, most_calls(pond)))
    }),
    Shape::new("early-peak", "the flock is largest at the very start", |pond, rng, calls| {
        let calls = calls.max(3);
        let mut letters = chorus(pond, rng, calls - calls / 3);
        letters.extend(pond.call.as_bytes().repeat(calls / 3));
        write(&letters)
    })
    .only_if(fits::<3>)
    .aimed(),
    Shape::new("handover", "each call starts just before the last one ends", |pond, _, calls| {
        let mut letters = pond.call.as_bytes().repeat(calls.max(2));
        for start in (0..letters.len()).step_by(pond.call.len()).skip(1) {
            letters.swap(start - 1, start);
        }
        write(&letters)
    })
    .only_if(fits::<2>)
    .aimed(),
    at_each_letter("stopped-calls", "-1: the open calls all stop at one letter", stopped)
        .only_if(fits_a_call_a_letter),
    at_each_letter("early-letter", "-1: one letter is early, amid open calls", early_amid_calls),
    at_each_letter("false-start", "-1: a call starts with another of its letters", false_start),
    at_each_letter("last-call", "-1: a whole call, and the start of another", last_call)
        .only_if(fits::<2>),
    at_every_letter("leftovers", "-1: a whole call, and one letter many times", leftovers)
        .only_if(fits::<2>),
    at_every_letter("skipped-letter", "-1: every call lacks the same letter", skipped)
        .only_if(fits_a_call_a_letter),
];

/// A slip that can happen between any two neighbouring letters of the call.
const fn at_each_letter(name: &'static str, about: &'static str, make: Chooser) -> Shape {
    Shape::each(name, about, |pond| 1..pond.call.len(), make).aimed()
}

const fn at_every_letter(name: &'static str, about: &'static str, make: Chooser) -> Shape {
    Shape::each(name, about, |pond| 0..pond.call.len(), make).aimed()
}

fn fits<const CALLS: usize>(pond: &Variant) -> bool {
    most_calls(pond) >= CALLS
}

fn fits_a_call_a_letter(pond: &Variant) -> bool {
    most_calls(pond) >= pond.call.len()
}

fn quacks(pond: &Variant) -> bool {
    pond.call == "quack"
}

fn too_early<const PLACE: usize>(pond: &Variant, rng: &mut Rng, calls: usize) -> String {
    write(&among_whole_calls(pond, rng, &slip(pond, PLACE), calls - 1))
}

/// Every count is right, and so is every order but that of one letter and the one before it.
fn slip(pond: &Variant, place: usize) -> Vec<u8> {
    let mut slip = pond.call.as_bytes().to_vec();
    slip.swap(place - 1, place);
    slip
}

fn among_whole_calls(pond: &Variant, rng: &mut Rng, middle: &[u8], calls: usize) -> Vec<u8> {
    let before = rng.random_range(0..calls + 1);
    [&possible(pond, rng, before), middle, &possible(pond, rng, calls - before)].concat()
}

/// While the slip is made, other ducks wait at every letter but the one that would excuse it.
fn early_amid_calls(pond: &Variant, rng: &mut Rng, calls: usize, place: usize) -> String {
    let call = pond.call.as_bytes();
    let waiting = (1..call.len()).filter(|&said| said != place).take(calls.saturating_sub(2));
    let (starts, ends): (Vec<_>, Vec<_>) = waiting.map(|said| call.split_at(said)).unzip();
    let middle = [starts.concat(), slip(pond, place), ends.concat()].concat();
    write(&among_whole_calls(pond, rng, &middle, calls - 1 - starts.len()))
}

/// The order is right and the length is that of whole calls. Only one pair of counts differs.
fn stopped(pond: &Variant, rng: &mut Rng, calls: usize, said: usize) -> String {
    let call = pond.call.as_bytes();
    let open = call[..said].repeat(call.len());
    if calls <= 2 {
        return write(&open);
    }
    // It even ends as a possible recording does.
    let whole = possible(pond, rng, calls.saturating_sub(said + 1));
    write(&[&merge(rng, &open, &whole), call].concat())
}

// These leave nothing to chance, so that no seed misses the mistake that each is aimed at.

fn last_call(pond: &Variant, _: &mut Rng, _: usize, said: usize) -> String {
    let call = pond.call.as_bytes();
    write(&[call, &call[..said]].concat())
}

fn false_start(pond: &Variant, _: &mut Rng, calls: usize, place: usize) -> String {
    let call = pond.call.as_bytes();
    let slip = [&[call[place]], &call[1..]].concat();
    // Within another call, it even starts as a possible recording does.
    write(&if calls <= 2 { slip } else { [&call[..1], &slip, &call[1..]].concat() })
}

fn leftovers(pond: &Variant, _: &mut Rng, _: usize, place: usize) -> String {
    let call = pond.call.as_bytes();
    write(&[call, &vec![call[place]; call.len()]].concat())
}

fn skipped(pond: &Variant, _: &mut Rng, _: usize, place: usize) -> String {
    let call = pond.call.as_bytes();
    write(&[&call[..place], &call[place + 1..]].concat().repeat(call.len()))
}
