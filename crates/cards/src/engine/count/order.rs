//! Chooses the order in which the sweep deals the cards.
//!
//! A bound that is partly dealt multiplies the states by the number of tallies that it may have, so
//! a good order keeps few bounds open at once. Cards of one class stay together.
//!
//! That guess ignores how bounds depend on each other, and can be out by far more than orders differ.
//! So searches that weigh the bounds at random propose orders, and the plan measures each.

use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rustc_hash::FxHashMap;

use crate::engine::Random;
use crate::engine::position::{Bound, Position};
use crate::rules::card::CardSet;

/// The powers to which a random search may raise a bound's tallies.
const POWERS: Range<f64> = 0.1..0.6;

/// Whether the plain search is followed by random ones without end.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    Plain,
    Full,
}

/// One search for an order.
#[derive(Clone, Copy)]
pub(super) struct Search {
    /// How many beginnings of each length it keeps.
    pub(super) beam: usize,
    /// Without one, every bound counts in full.
    seed: Option<u64>,
}

impl Search {
    pub(super) fn plain(beam: usize) -> Self {
        Self { beam, seed: None }
    }

    pub(super) fn all(beam: usize, effort: Effort) -> impl Iterator<Item = Self> {
        let seeds = (1..).take_while(move |_| effort == Effort::Full);
        [None].into_iter().chain(seeds.map(Some)).map(move |seed| Self { beam, seed })
    }

    pub(super) fn order(self, position: &Position, classes: &[CardSet]) -> Vec<CardSet> {
        let mut random = self.seed.map(Random::seed_from_u64);
        let bounds = position.all_bounds().map(|bound| {
            let power = random.as_mut().map_or(1.0, |random| random.random_range(POWERS));
            (bound.cards, tallies(bound).map(|tallies| tallies.powf(power)).collect())
        });
        beam_search(&Vec::from_iter(bounds), classes, self.beam)
    }
}

/// The start of an order, and what it is likely to cost.
#[derive(Clone, Copy)]
struct Candidate {
    /// The place of the candidate that it extends by one class, among those kept.
    parent: usize,
    dealt: CardSet,
    /// Guessed states in all layers so far, and in the last.
    spent: f64,
    width: f64,
}

impl Candidate {
    /// A wide layer makes the next few wide too.
    fn promise(&self) -> f64 {
        self.spent + 3.0 * self.width
    }
}

/// Each of the `bounds` is its cards, and what it multiplies the states by once so many are dealt.
fn beam_search(bounds: &[(CardSet, Vec<f64>)], classes: &[CardSet], beam: usize) -> Vec<CardSet> {
    // For each class, the bounds that it touches, and how each then grows from any count.
    let growths = Vec::from_iter(classes.iter().map(|&class| {
        let touched = bounds.iter().enumerate().filter(|(_, bound)| bound.0.meets(class));
        Vec::from_iter(touched.map(|(at, (cards, tallies))| {
            let later = &tallies[(*cards & class).len()..];
            (at, Vec::from_iter(tallies.iter().zip(later).map(|(now, then)| then / now)))
        }))
    }));

    let length = CardSet::from_iter(classes.iter().copied()).len();
    let mut by_length = vec![FxHashMap::<CardSet, Candidate>::default(); length + 1];
    let mut kept = vec![Candidate { parent: 0, dealt: CardSet::EMPTY, spent: 0.0, width: 1.0 }];
    let mut newest = 0;
    for next_length in 1..=length {
        for (parent, start) in kept.iter().enumerate().skip(newest) {
            let counts = Vec::from_iter(bounds.iter().map(|bound| (bound.0 & start.dealt).len()));
            for (&class, growths) in classes.iter().zip(&growths) {
                if class.meets(start.dealt) {
                    continue;
                }
                let width =
                    growths.iter().fold(start.width, |width, (at, by)| width * by[counts[*at]]);
                let spent = start.spent + width + (class.len() - 1) as f64 * width.max(start.width);
                let new = Candidate { parent, dealt: start.dealt | class, spent, width };
                let rival = by_length[new.dealt.len()].entry(new.dealt).or_insert(new);
                if spent < rival.spent {
                    *rival = new;
                }
            }
        }
        let mut best = Vec::from_iter(std::mem::take(&mut by_length[next_length]).into_values());
        // Promises that differ only by rounding are ties.
        let rank = |candidate: &Candidate| {
            ((candidate.promise().to_bits() + (1 << 19)) >> 20, candidate.dealt)
        };
        if best.len() > beam {
            best.select_nth_unstable_by_key(beam, rank);
            best.truncate(beam);
        }
        best.sort_unstable_by_key(rank);
        newest = kept.len();
        kept.extend(best);
    }
    let path =
        std::iter::successors(Some(newest), |&at| Some(kept[at].parent)).take_while(|&at| at > 0);
    let mut runs = Vec::from_iter(path.map(|at| kept[at].dealt - kept[kept[at].parent].dealt));
    runs.reverse();
    runs
}

/// For each number of the bound's cards dealt, how many tallies must be told apart.
fn tallies(bound: Bound) -> impl Iterator<Item = f64> {
    let size = bound.cards.len();
    let distinct = move |dealt: usize| {
        let rest = size - dealt;
        let possible = bound.least.saturating_sub(rest)..=dealt.min(bound.most);
        let (safe, open): (Vec<_>, Vec<_>) =
            possible.partition(|&n| n >= bound.least && n + rest <= bound.most);
        (open.len() + safe.len().min(1)).max(1) as f64
    };
    (0..=size).map(distinct)
}
