//! Scores every question exactly among few open cards, sharing the work between the questions.
//!
//! Take one rival, and call their cards, with those of the players who must pass before them, the
//! *front*. The ways to deal the remaining cards depend only on the front and the solution, and the
//! reply only on the front. So one pass over those pairs serves all questions at once.

mod counts;
mod shows;
mod stage;
mod tables;

use self::tables::{MAX_PLACES, Tables};
use super::probe::{Probe, Rivals};
use super::reply::Kind;
use super::score::Score;
use crate::answers::narrowed::Narrowed;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::subsets::MAX_OPEN;

/// Fails at once if the position is too large, or the questions of a kind that this does not cover.
pub(super) fn scores(
    known: &Narrowed,
    rivals: &Rivals,
    probes: &[&Probe],
    budget: &mut Budget,
) -> Result<Vec<Score>, TooHard> {
    let all = |test: fn(Kind) -> bool| {
        known.open.cards.len() <= MAX_OPEN
            && probes.iter().all(|probe| test(probe.kind()) && probe.cards.len() <= MAX_PLACES)
    };
    if all(|kind| matches!(kind, Kind::Count(_))) {
        counts::scores(&Tables::new(known, budget)?, rivals, probes, budget)
    } else if all(|kind| kind == Kind::FirstShown) {
        stage::scores(&Tables::new(known, budget)?, rivals, probes, budget)
    } else {
        Err(TooHard::Work)
    }
}
