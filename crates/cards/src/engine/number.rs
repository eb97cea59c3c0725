//! Counts too large for a machine word, and the binomials that make them.

use std::fmt;

use ethnum::U256;

use crate::rules::card::MAX_CARDS;

/// Floating point counts exactly below this.
pub(crate) const EXACT_FLOATS: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;

/// A number of deals. The largest table has about 2^206 of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count(pub(crate) U256);

impl Count {
    /// The nearest floating-point number.
    pub fn to_f64(self) -> f64 {
        self.0.as_f64()
    }
}

impl From<u128> for Count {
    fn from(count: u128) -> Self {
        Self(U256::from(count))
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

static PASCAL: [[u64; MAX_CARDS + 1]; MAX_CARDS + 1] = {
    let mut rows = [[0; MAX_CARDS + 1]; MAX_CARDS + 1];
    let mut n = 0;
    while n <= MAX_CARDS {
        rows[n][0] = 1;
        let mut k = 1;
        while k <= n {
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    rows
};

pub(crate) fn binomial(n: usize, k: usize) -> u64 {
    PASCAL[n][k]
}

/// The factors of the number of ways to deal distinct cards into hands of these sizes.
pub(crate) fn multinomial(sizes: impl IntoIterator<Item = usize>) -> impl Iterator<Item = u64> {
    sizes.into_iter().scan(0, |dealt, size| {
        *dealt += size;
        Some(binomial(*dealt, size))
    })
}

pub(crate) fn exact_product(factors: impl Iterator<Item = u64>) -> U256 {
    factors.map(U256::from).product()
}

pub(crate) fn rounded_product(factors: impl Iterator<Item = u64>) -> f64 {
    factors.map(|factor| factor as f64).product()
}

/// A weight for each number of cards.
pub(crate) type Histogram = [f64; MAX_CARDS + 1];

/// The weight of each sum up to `most`, when every one of the `parts` gives a number.
pub(crate) fn sums(parts: impl Iterator<Item = Histogram>, most: usize) -> Histogram {
    let mut sums = [0.0; _];
    sums[0] = 1.0;
    for part in parts {
        for sum in (0..=most).rev() {
            sums[sum] = (0..=sum).map(|own| part[own] * sums[sum - own]).sum();
        }
    }
    sums
}
