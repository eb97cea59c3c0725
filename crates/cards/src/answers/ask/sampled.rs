//! Estimates the prospects of questions from random deals.

use std::ops::Range;

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::probe::{Probe, Rivals};
use super::reply::{Code, Kind};
use super::score::{Score, Scorer, Weights};
use crate::answers::narrowed::Narrowed;
use crate::engine::Random;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::count;
use crate::engine::factors::Factors;
use crate::engine::pile::HIDDEN;
use crate::engine::position::{Classes, Piles};
use crate::rules::card::{CardSet, MAX_CARDS};

/// Draws times distinct questions, within these bounds on the draws.
const EFFORT: usize = 60_000_000;
const DRAWS: (usize, usize) = (20_000, 120_000);
/// With one card hidden, this many draws fill every cell.
const FEW_SOLUTIONS: usize = 50_000;

/// The turn of a card that no rival holds.
const NOBODY: u8 = u8::MAX;

/// Who holds one card in each deal.
#[derive(Clone, Default)]
struct Holders {
    turns: Vec<u8>,
    /// Of several cards, a holder shows the one that they are least reluctant to.
    reluctance: Vec<u8>,
}

struct Draws {
    /// For each card. Deals with one solution are adjacent.
    holders: Vec<Holders>,
    solutions: Vec<(CardSet, Range<usize>)>,
    count: usize,
}

pub(super) fn scores(
    known: &Narrowed,
    rivals: &Rivals,
    probes: &[&Probe],
    budget: &mut Budget,
) -> Result<Vec<Score>, TooHard> {
    let mut random = Random::seed_from_u64(0);
    let most = if known.open.sizes[HIDDEN] > 1 { DRAWS.1 } else { FEW_SOLUTIONS };
    let count = (EFFORT / probes.len().max(1)).clamp(DRAWS.0, most);
    let deals = count::deals(&known.open, &Factors::default(), count, &mut random, budget)?;
    let asked = probes.iter().map(|probe| probe.set()).collect();
    let (draws, classes) =
        (Draws::new(deals, asked, known, rivals, &mut random), known.open.classes());
    let score = |probe: &&Probe, budget: &mut Budget| {
        budget.spend(count / 2)?;
        Ok(draws.score(probe, &classes))
    };
    budget.all(probes, score)
}

impl Draws {
    fn new(
        mut deals: Vec<Piles>,
        asked: CardSet,
        known: &Narrowed,
        rivals: &Rivals,
        random: &mut Random,
    ) -> Self {
        deals.sort_by_cached_key(|deal| deal[HIDDEN]);
        let (count, mut holders) = (deals.len(), vec![Holders::default(); MAX_CARDS]);
        for card in asked.iter() {
            holders[card.index()] =
                Holders { turns: vec![NOBODY; count], reluctance: vec![0; count] };
        }
        let mut ranks = Vec::from_iter(0..asked.len() as u8);
        for (draw, deal) in deals.iter().enumerate() {
            ranks.shuffle(random);
            let hands = rivals.piles.iter().map(|&pile| (deal[pile] | known.held[pile]) & asked);
            let held =
                hands.zip(0..).flat_map(|(hand, turn)| hand.iter().map(move |card| (card, turn)));
            for ((card, turn), &rank) in held.zip(&ranks) {
                let holders = &mut holders[card.index()];
                (holders.turns[draw], holders.reluctance[draw]) = (turn, rank);
            }
        }
        let mut start = 0;
        let solutions = deals.chunk_by(|a, b| a[HIDDEN] == b[HIDDEN]).map(|run| {
            start += run.len();
            (run[0][HIDDEN], start - run.len()..start)
        });
        Self { holders, solutions: solutions.collect(), count }
    }

    fn score(&self, probe: &Probe, classes: &Classes) -> Score {
        // Solutions that differ only by alike cards outside the question give like replies.
        // Merging them loses nothing, and leaves far fewer cells for the draws to fill.
        let asked = probe.set();
        let others = Classes(classes.0.iter().map(|&class| class - asked).collect());
        let mut solutions = Vec::from_iter(self.solutions.iter().map(|(solution, draws)| {
            (others.first_like(*solution) | (*solution & asked), draws.clone())
        }));
        solutions.sort_by_key(|solution| solution.0);

        let (replies, mut scorer) = (self.replies(probe), Scorer::new(probe, Weights::Draws));
        for alike in solutions.chunk_by(|a, b| a.0 == b.0) {
            for (_, draws) in alike {
                replies[draws.clone()].iter().for_each(|&code| scorer.add(code, 1.0));
            }
            scorer.end_solution(others.count_like(alike[0].0) > 1);
        }
        scorer.finish()
    }

    /// The reply in each deal, worked out a card at a time so that it vectorises.
    fn replies(&self, probe: &Probe) -> Vec<Code> {
        let mut codes = vec![Code::NOTHING; self.count];
        let cards = Vec::from_iter(probe.cards.iter().map(|card| &self.holders[card.index()]));
        for (place, card) in cards.iter().enumerate() {
            let told = match probe.kind() {
                Kind::Count(asked) | Kind::Cards(asked) => {
                    card.turns.iter().map(|&turn| turn == asked as u8).collect()
                }
                Kind::FirstShown | Kind::ShownOrPeek => {
                    card.shown(&cards, |turn, other| turn < other)
                }
                Kind::AllShown => card.shown(&cards, |turn, other| turn != other),
            };
            let (first, each_later) = probe.shape.numbering.parts(place);
            for ((code, &turn), told) in codes.iter_mut().zip(&card.turns).zip(told) {
                *code = *code + (first + each_later.times(turn)).times(told);
            }
        }
        codes
    }
}

impl Holders {
    /// Whether the card is shown in each deal. It is `unhindered` by a card with another turn.
    fn shown(&self, others: &[&Self], unhindered: impl Fn(u8, u8) -> bool) -> Vec<bool> {
        let mut shown = Vec::from_iter(self.turns.iter().map(|&turn| turn != NOBODY));
        for other in others {
            let (ours, theirs) = (
                self.turns.iter().zip(&self.reluctance),
                other.turns.iter().zip(&other.reluctance),
            );
            for (shown, (ours, theirs)) in shown.iter_mut().zip(ours.zip(theirs)) {
                *shown &=
                    unhindered(*ours.0, *theirs.0) | ((ours.0 == theirs.0) & (ours.1 <= theirs.1));
            }
        }
        shown
    }
}
