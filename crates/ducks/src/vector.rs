//! Advances a [`Flock`] by hundreds of letters at a time.
//!
//! A place's counter rises with the letter before it and falls with its own. So all that a stretch
//! of the recording does to it is told by two numbers, the net change and the lowest dip on the
//! way, and neighbouring stretches combine by `(a + b, min(dip_a, a + dip_b))`.
//!
//! A tile of 16 vectors is transposed, which gives each lane a stretch of 16 letters to follow from
//! row to row. Lanes are then combined in pairs as they widen.

use std::iter;

use fearless_simd::{Level, dispatch, prelude::*};

use crate::call::Call;
use crate::flock::Flock;

const ROWS: usize = 16;
/// The bit in which the two cases of an ASCII letter differ.
const LOWER_CASE: i8 = 0x20;

pub(crate) struct Kernel {
    letters: Vec<i8>,
    level: Level,
}

impl Kernel {
    /// The kernel for `call`, if its letters are all different and all from a to z.
    pub(crate) fn new(call: &Call) -> Option<Self> {
        let letters = call.letters().iter().enumerate().map(|(place, &letter)| {
            let suits = letter.is_ascii_lowercase() && call.sound(letter) == Some(place as u8);
            suits.then_some(letter as i8)
        });
        Some(Self {
            letters: letters.collect::<Option<_>>()?,
            level: call.vectors,
        })
    }

    /// Takes whole tiles from `bytes` while they hold only the call's letters. Returns their
    /// length, and whether a letter came out of turn, after which `flock` means nothing.
    pub(crate) fn advance(&self, flock: &mut Flock, bytes: &[u8]) -> (usize, bool) {
        dispatch!(self.level, simd => advance(simd, &self.letters, &mut flock.waiting, bytes))
    }
}

#[inline(always)]
fn advance<S: Simd>(simd: S, letters: &[i8], waiting: &mut [u64], bytes: &[u8]) -> (usize, bool) {
    let (mut length, mut out_of_turn) = (0, false);
    let mut effects = [(0, 0); 26];
    for tile in bytes.chunks_exact(ROWS * S::u8s::LEN) {
        let rows = transpose(simd, tile);
        let mut before = running_counts(simd, &rows, letters[letters.len() - 1]);
        let mut heard = S::i8s::splat(simd, 0);
        for (&letter, effect) in iter::zip(letters, &mut effects) {
            let own = running_counts(simd, &rows, letter);
            let mut dips = S::i8s::splat(simd, 0);
            for row in 0..ROWS {
                dips = dips.min(before[row] - own[row]);
            }
            *effect = combine_lanes::<S>(before[ROWS - 1] - own[ROWS - 1], dips);
            heard += own[ROWS - 1];
            before = own;
        }
        if heard.simd_eq(ROWS as i8).any_false() {
            break;
        }
        for (place, (ducks, &(change, dip))) in iter::zip(&mut *waiting, &effects).enumerate() {
            // Ducks missing at place 0 join the flock. Anywhere else, the recording is impossible.
            let needed = u64::from(dip.unsigned_abs());
            out_of_turn |= place > 0 && *ducks < needed;
            *ducks = (*ducks).max(needed).wrapping_add_signed(change.into());
        }
        length += tile.len();
    }
    (length, out_of_turn)
}

/// Lane `j` of row `i` gets letter `ROWS * j + i` of the tile, in lower case.
#[inline(always)]
fn transpose<S: Simd>(simd: S, tile: &[u8]) -> [S::i8s; ROWS] {
    let mut rows = [S::i8s::splat(simd, LOWER_CASE); ROWS];
    for (row, bytes) in iter::zip(&mut rows, tile.chunks_exact(S::u8s::LEN)) {
        *row |= S::u8s::from_slice(simd, bytes).bitcast::<S::i8s>();
    }
    unshuffle::<S>(unshuffle::<S>(unshuffle::<S>(unshuffle::<S>(rows))))
}

/// The even letters, then the odd ones.
#[inline(always)]
fn unshuffle<S: Simd>(rows: [S::i8s; ROWS]) -> [S::i8s; ROWS] {
    let mut sorted = rows;
    for pair in 0..ROWS / 2 {
        (sorted[pair], sorted[ROWS / 2 + pair]) = rows[2 * pair].deinterleave(rows[2 * pair + 1]);
    }
    sorted
}

/// How often each lane has met `letter`, up to and including each row.
#[inline(always)]
fn running_counts<S: Simd>(simd: S, rows: &[S::i8s; ROWS], letter: i8) -> [S::i8s; ROWS] {
    let mut count = S::i8s::splat(simd, 0);
    let mut counts = [count; ROWS];
    for row in 0..ROWS {
        count -= rows[row].simd_eq(letter).to_vector();
        counts[row] = count;
    }
    counts
}

/// The net change and the lowest dip of all lanes, taken in order.
#[inline(always)]
fn combine_lanes<S: Simd>(changes: S::i8s, dips: S::i8s) -> (i32, i32) {
    let (changes, dips) = combine_halves::<S, S::i16s>(changes.bitcast(), dips.bitcast(), 8);
    let (changes, dips) = combine_halves::<S, S::i32s>(changes.bitcast(), dips.bitcast(), 16);
    let (mut change, mut dip) = (0, 0);
    for (lane_change, lane_dip) in iter::zip(changes.as_slice(), dips.as_slice()) {
        dip = dip.min(change + lane_dip);
        change += lane_change;
    }
    (change, dip)
}

/// Combines the two stretches in each lane: the one in its low `bits` bits, then the other.
#[inline(always)]
fn combine_halves<S: Simd, V: SimdInt<S>>(changes: V, dips: V, bits: u32) -> (V, V) {
    let (first_change, first_dip) = (changes << bits >> bits, dips << bits >> bits);
    (
        first_change + (changes >> bits),
        first_dip.min(first_change + (dips >> bits)),
    )
}
