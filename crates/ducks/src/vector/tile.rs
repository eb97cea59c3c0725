//! Turns a tile of the recording on its side.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;
use std::iter;

use fearless_simd::prelude::*;
#[cfg(target_arch = "x86_64")]
use fearless_simd::{Level, i8x32, u8x16};

pub(super) const ROWS: usize = 16;
/// The bit in which the two cases of an ASCII letter differ.
const LOWER_CASE: i8 = 0x20;

pub(super) type Rows<S> = [<S as Simd>::i8s; ROWS];

/// Lane `j` of row `i` gets letter `ROWS * j + i` of the tile, in lower case.
#[inline(always)]
pub(super) fn transpose<S: Simd>(simd: S, tile: &[u8]) -> Rows<S> {
    let mut rows = [S::i8s::splat(simd, LOWER_CASE); ROWS];
    #[cfg(target_arch = "x86_64")]
    if let Level::Avx2(avx2) = simd.level() {
        let transposed = transpose_avx2(avx2, tile);
        for row in 0..ROWS {
            let lanes: i8x32<_> = transposed[row].simd_into(avx2);
            rows[row] |= S::i8s::from_slice(simd, lanes.as_slice());
        }
        return rows;
    }
    for (row, bytes) in iter::zip(&mut rows, tile.chunks_exact(S::u8s::LEN)) {
        *row |= S::u8s::from_slice(simd, bytes).bitcast::<S::i8s>();
    }
    unshuffle::<S>(unshuffle::<S>(unshuffle::<S>(unshuffle::<S>(rows))))
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    /// Moving bytes between a vector's halves is slow here, so each half takes half the tile.
    #[inline(always)]
    fn transpose_avx2(avx2: Avx2, tile: &[u8]) -> [__m256i; ROWS] {
        let half = |index: usize| u8x16::from_slice(avx2, &tile[16 * index..][..16]).into();
        let mut rows = [_mm256_setzero_si256(); ROWS];
        for (index, row) in rows.iter_mut().enumerate() {
            *row = _mm256_set_m128i(half(ROWS + index), half(index));
        }
        for _ in 0..ROWS.ilog2() {
            let old = rows;
            for pair in 0..ROWS / 2 {
                rows[2 * pair] = _mm256_unpacklo_epi8(old[pair], old[ROWS / 2 + pair]);
                rows[2 * pair + 1] = _mm256_unpackhi_epi8(old[pair], old[ROWS / 2 + pair]);
            }
        }
        rows
    }
);

/// The even letters, then the odd ones.
#[inline(always)]
fn unshuffle<S: Simd>(rows: Rows<S>) -> Rows<S> {
    let mut sorted = rows;
    for pair in 0..ROWS / 2 {
        (sorted[pair], sorted[ROWS / 2 + pair]) = rows[2 * pair].deinterleave(rows[2 * pair + 1]);
    }
    sorted
}
