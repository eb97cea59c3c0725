//! Tabulates what each question's reply says about the solution. It recommends none.
//!
//! With few open cards, all questions are scored exactly and share the work. Otherwise they are
//! scored one by one; and if that takes too long, random deals pick the best few for it.

pub(crate) mod offer;
mod peek;
mod probe;
pub(crate) mod prospect;
pub(crate) mod reply;
mod sampled;
mod score;
mod shared;
mod single;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashMap;

use self::offer::Offer;
use self::probe::{Probe, Rivals};
use self::prospect::{Prospect, Prospects};
use self::score::Score;
use super::narrowed::Narrowed;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::pile::HIDDEN;
use crate::engine::subsets::MAX_OPEN;
use crate::error::Error;
use crate::notebook::book::Notebook;
use crate::rules::card::CardSet;
use crate::table::seat::Seat;
use crate::table::seated::Table;

/// What scoring every question may take: with shared work; one by one among as few cards as Clue's
/// and its blanks; and one by one among more, where draws are a quick way out.
const SHARED_STEPS: u64 = 400_000_000;
const SMALL_STEPS: u64 = 300_000_000;
const SMALL: usize = MAX_OPEN - 2;
const LARGE_STEPS: u64 = 15_000_000;
/// What one of the best questions may take, and all of them.
const BEST_STEPS: (u64, u64) = (60_000_000, 300_000_000);
/// Questions are scored this many at a time, on every core.
const BATCH: usize = 8;
/// The very best are tried first. Where they are too hard so are the next, and that wait is spared.
const FIRST_BATCH: usize = 2;

impl Notebook {
    /// What each question on `offer` would tell me, the most telling first.
    pub fn ask(&self, offer: &Offer) -> Result<Prospects, Error> {
        self.ask_in_order(offer, &[])
    }

    /// The same, but starting with the questions in `order`: each the seat asked, if one is, and
    /// the cards.
    pub fn ask_in_order(
        &self,
        offer: &Offer,
        order: &[(Option<Seat>, CardSet)],
    ) -> Result<Prospects, Error> {
        let (table, budget) = (self.table(), &mut Budget::generous());
        let known = Narrowed::of(self, budget)?;
        let me = table.me().ok_or(Error::NoSeat)?;
        let rivals = Rivals::new(table, me, self.entries().iter().map(|entry| &entry.event));
        tabulate(table, &rivals, &known, offer, order, budget)
    }
}

fn tabulate(
    table: &Table,
    rivals: &Rivals,
    known: &Narrowed,
    offer: &Offer,
    order: &[(Option<Seat>, CardSet)],
    budget: &mut Budget,
) -> Result<Prospects, Error> {
    let (legal, classes) = (offer.questions(table, rivals.asker)?, known.open.classes());
    let probes = legal.iter().map(|question| Probe::new(table, question, rivals, known, &classes));
    let probes = probes.collect::<Result<Vec<_>, _>>()?;

    // Questions that differ only by cards that nothing tells apart are scored once.
    let (mut distinct, mut numbers) = (Vec::new(), FxHashMap::default());
    let twins = Vec::from_iter(probes.iter().map(|probe| {
        *numbers.entry(&probe.shape).or_insert_with(|| {
            distinct.push(probe);
            distinct.len() - 1
        })
    }));
    let order = FxHashMap::from_iter(order.iter().copied().zip(0..));
    let places =
        Vec::from_iter(legal.iter().map(|(asked, topic)| {
            order.get(&(*asked, topic.cards)).copied().unwrap_or(usize::MAX)
        }));
    let scoring = Scoring { known, rivals, probes: distinct, twins, places, offer };
    let mut scores = scoring.all(budget)?;
    budget.lend(BEST_STEPS.1, |budget| scoring.make_best_exact(&mut scores, budget))?;

    let solution = (known.open.sizes[HIDDEN] == 0).then_some(known.held[HIDDEN]);
    let question = |number: usize| {
        let ((asked, topic), probe, score) =
            (&legal[number], &probes[number], &scores[scoring.twins[number]]);
        let reply = |code| probe.shape.numbering.reply(code, &probe.cards, &rivals.seats);
        Prospect {
            asked: *asked,
            topic: topic.clone(),
            exact: score.exact,
            bits: score.bits,
            public_bits: score.public_bits,
            settles: if solution.is_some() { 1.0 } else { score.settles },
            replies: score.replies.iter().map(|&(code, chance)| (reply(code), chance)).collect(),
        }
    };
    let questions = scoring.order(&scores).into_iter().map(question).collect();
    Ok(Prospects { exact: scores.iter().all(|score| score.exact), solution, questions })
}

struct Scoring<'a> {
    known: &'a Narrowed,
    rivals: &'a Rivals,
    probes: Vec<&'a Probe>,
    /// For each question, the probe that stands for it.
    twins: Vec<usize>,
    /// For each question, its place in the order that was asked for.
    places: Vec<usize>,
    offer: &'a Offer,
}

impl Scoring<'_> {
    /// The questions in order. Bits that differ only by rounding are ties, which stay in deck order.
    fn order(&self, scores: &[Score]) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.twins.len());
        order.sort_by_cached_key(|&question| {
            (self.places[question], -(scores[self.twins[question]].bits * 1e9).round() as i64)
        });
        order
    }

    /// A score for each probe, exact for as many as time allows.
    fn all(&self, budget: &mut Budget) -> Result<Vec<Score>, TooHard> {
        let Self { known, rivals, ref probes, .. } = *self;
        if let Some(peeked) = rivals.peeked {
            return peek::scores(known, rivals, peeked, probes, budget);
        }
        let shared = |budget: &mut Budget| shared::scores(known, rivals, probes, budget);
        if let Some(scores) = budget.attempt(SHARED_STEPS, shared)? {
            return Ok(scores);
        }
        let steps = if known.open.cards.len() <= SMALL { SMALL_STEPS } else { LARGE_STEPS };
        let (share, start, mut scores) = (steps / probes.len() as u64, budget.left(), Vec::new());
        for batch in probes.chunks(BATCH) {
            let most = if probes.len() <= self.offer.exact_for { BEST_STEPS.0 } else { 4 * share };
            scores.extend(self.exactly(batch, most, budget)?.into_iter().map_while(|score| score));
            let behind = start - budget.left() > share * (scores.len() + BATCH) as u64;
            if behind || !scores.len().is_multiple_of(BATCH) || scores.is_empty() {
                break;
            }
        }
        if scores.len() < probes.len() {
            scores.extend(sampled::scores(known, rivals, &probes[scores.len()..], budget)?);
        }
        Ok(scores)
    }

    /// An exact score may drop a question from the best few, and then the next takes its place.
    fn make_best_exact(&self, scores: &mut [Score], budget: &mut Budget) -> Result<(), TooHard> {
        let mut tried = Vec::from_iter(scores.iter().map(|score| score.exact));
        let mut size = FIRST_BATCH;
        loop {
            let best = self.order(scores).into_iter().take(self.offer.exact_for);
            let untried = best
                .map(|question| self.twins[question])
                .filter(|&twin| !std::mem::replace(&mut tried[twin], true));
            let batch = Vec::from_iter(untried.take(std::mem::replace(&mut size, BATCH)));
            let probes = Vec::from_iter(batch.iter().map(|&twin| self.probes[twin]));
            let exact = self.exactly(&probes, BEST_STEPS.0, budget)?;
            if exact.iter().all(Option::is_none) {
                return Ok(());
            }
            for (twin, score) in
                batch.into_iter().zip(exact).filter_map(|(twin, score)| Some((twin, score?)))
            {
                scores[twin] = score;
            }
        }
    }

    /// `None` for each probe that would take more than `steps`.
    fn exactly(
        &self,
        probes: &[&Probe],
        steps: u64,
        budget: &mut Budget,
    ) -> Result<Vec<Option<Score>>, TooHard> {
        let score = |probe: &&Probe, budget: &mut Budget| {
            single::score(self.known, self.rivals, probe, budget)
        };
        let within_limits = |score| match score {
            Err(TooHard::Work | TooHard::Solutions) => Ok(None),
            other => other.map(Some),
        };
        budget.each(probes, steps, score).into_iter().map(within_limits).collect()
    }
}
