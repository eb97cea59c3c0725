//! Scores the suggestions of a game for two, where one that goes unanswered earns a peek.
//!
//! A peek can name any card, so no two solutions give like replies and nothing can be merged. But
//! two players leave few deals, and so each is visited.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::probe::{Probe, Rivals};
use super::score::{Score, Scorer, Weights};
use crate::answers::narrowed::Narrowed;
use crate::engine::Random;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::count;
use crate::engine::factors::Factors;
use crate::engine::listing;
use crate::engine::pile::{HIDDEN, Pile};
use crate::engine::position::{NO_CARDS, Piles, Position};
use crate::rules::card::CardSet;

/// Deals are listed while that takes no more steps than this, and else drawn.
const LISTING_STEPS: u64 = 4_000_000;
/// The most deals times questions, and the fewest and most deals to draw.
const VISITS: usize = 200_000_000;
const DRAWS: (usize, usize) = (20_000, 120_000);

/// What a reply depends on.
struct Seen {
    solution: CardSet,
    rival: CardSet,
    /// The face-down cards that would be new to the asker.
    unseen: CardSet,
}

pub(super) fn scores(
    known: &Narrowed,
    rivals: &Rivals,
    peeked: CardSet,
    probes: &[&Probe],
    budget: &mut Budget,
) -> Result<Vec<Score>, TooHard> {
    let (open, rival) = (&known.open, rivals.piles[0]);
    let face_down = open.layout.face_down.expect("a peek is at a face-down card");
    let seen = |deal: &Piles| Seen {
        solution: deal[HIDDEN],
        rival: deal[rival] | known.held[rival],
        unseen: (deal[face_down] | known.held[face_down]) - peeked,
    };
    let list = |budget: &mut Budget| every_deal(open, [rival, face_down], seen, budget);
    let (weights, mut deals) = match budget.attempt(LISTING_STEPS, list)? {
        Some(deals) if deals.len() * probes.len() <= VISITS => (Weights::Deals, deals),
        _ => {
            let count = (VISITS / 4 / probes.len()).clamp(DRAWS.0, DRAWS.1);
            let random = &mut Random::seed_from_u64(0);
            let drawn = count::deals(open, &Factors::default(), count, random, budget)?;
            (Weights::Draws, drawn.iter().map(seen).collect())
        }
    };
    deals.sort_by_key(|deal| deal.solution);
    let score = |probe: &&Probe, budget: &mut Budget| {
        budget.spend(deals.len())?;
        Ok(score(probe, &deals, weights))
    };
    budget.all(probes, score)
}

fn every_deal(
    open: &Position,
    [rival, face_down]: [Pile; 2],
    seen: impl Fn(&Piles) -> Seen,
    budget: &mut Budget,
) -> Result<Vec<Seen>, TooHard> {
    let solutions = listing::hands(open, HIDDEN, budget)?;
    let (leftovers, mut deals) = (listing::hands(open, face_down, budget)?, Vec::new());
    budget.afford(solutions.len() as u64 * leftovers.len() as u64)?;
    for solution in solutions {
        for &leftover in leftovers.iter().filter(|leftover| !leftover.meets(solution)) {
            let mut deal = NO_CARDS;
            (deal[HIDDEN], deal[face_down]) = (solution, leftover);
            deal[rival] = open.cards - solution - leftover;
            deals.extend(open.allows(&deal).then(|| seen(&deal)));
        }
    }
    Ok(deals)
}

fn score(probe: &Probe, deals: &[Seen], weights: Weights) -> Score {
    let (numbering, mut scorer) = (probe.shape.numbering, Scorer::new(probe, weights));
    let (mut codes, random) = (Vec::new(), &mut Random::seed_from_u64(0));
    for alike in deals.chunk_by(|a, b| a.solution == b.solution) {
        for deal in alike {
            codes.clear();
            codes.extend(probe.places(deal.rival).map(|place| numbering.part(0, place)));
            if codes.is_empty() {
                codes.extend(deal.unseen.iter().map(|card| numbering.peek(card)));
            }
            match weights {
                Weights::Deals => {
                    codes.iter().for_each(|&code| scorer.add(code, 1.0 / codes.len() as f64));
                }
                // The correction for thin counts needs whole draws.
                Weights::Draws => scorer.add(*codes.choose(random).expect("a card is new"), 1.0),
            }
        }
        scorer.end_solution(false);
    }
    scorer.finish()
}
