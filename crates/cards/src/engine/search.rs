//! Finds one deal, or proves that there is none. Every certainty rests on this or on a count.
//!
//! A matching proposes a deal; the search branches only on a bound that the proposal breaks.

use rand::{RngExt, SeedableRng};

use crate::engine::budget::{Budget, TooHard};
use crate::engine::clauses::Clauses;
use crate::engine::hand_search::Lists;
use crate::engine::matching::Matching;
use crate::engine::pile::{HIDDEN, Pile};
use crate::engine::position::{Bound, Classes, NO_CARDS, Piles, Position, give, narrow};
use crate::engine::{Random, balance, count};
use crate::rules::card::{Card, CardSet, MAX_CARDS};

/// The first restart comes after this many steps, and each later one after half as many again.
const FIRST_RESTART: u64 = 4_000;
/// Once a restart is this long, two others take turns: counting, which is better at arguments about
/// totals, and clause learning, which is better when many bounds overlap.
const LONG_SEARCH: u64 = 100_000;
/// Between restarts of these lengths, each tries to list the piles' hands, to search among those.
const FIRST_LISTING: u64 = 9_000;
const LAST_LISTING: u64 = 400_000;
/// How much longer the turns of the lists and of clause learning are.
const LONGER: u64 = 6;

/// One deal of `position`, if it has any.
pub(crate) fn find_deal(
    position: &Position,
    budget: &mut Budget,
) -> Result<Option<Piles>, TooHard> {
    budget.spend(20 * position.bounds.len())?;
    let Some((open, held)) = position.reduced() else {
        return Ok(None);
    };
    let deal = Search::new(&open).find(open.may, budget)?;
    Ok(deal.map(|deal| std::array::from_fn(|pile| deal[pile] | held[pile])))
}

/// Answers many questions about one position, each starting from the last deal found.
pub(crate) struct Search<'a> {
    position: &'a Position,
    bounds: Vec<Bound>,
    /// How often each bound has led to a dead end. The search turns to the worst first.
    dead_ends: Vec<u32>,
    classes: Classes,
    class_of: [CardSet; MAX_CARDS],
    matching: Matching,
    /// Made once a search has run long.
    lists: Option<Lists>,
    clauses: Option<Clauses<'a>>,
    random: Random,
}

impl<'a> Search<'a> {
    pub(crate) fn new(position: &'a Position) -> Self {
        let (bounds, classes) = (Vec::from_iter(position.all_bounds()), position.classes());
        let mut class_of = [CardSet::EMPTY; MAX_CARDS];
        for &class in &classes.0 {
            class.iter().for_each(|card| class_of[card.index()] = class);
        }
        Self {
            position,
            dead_ends: vec![1; bounds.len()],
            bounds,
            classes,
            class_of,
            matching: Matching::new(position.cards, position.sizes.clone()),
            lists: None,
            clauses: None,
            random: Random::seed_from_u64(0),
        }
    }

    /// A deal within `may`, which is no wider than the position's own.
    pub(crate) fn find(
        &mut self,
        may: Piles,
        budget: &mut Budget,
    ) -> Result<Option<Piles>, TooHard> {
        let found = self.take_turns(may, budget)?;
        debug_assert!(
            found.is_none_or(|deal| Position { may, ..self.position.clone() }.allows(&deal))
        );
        Ok(found)
    }

    fn take_turns(
        &mut self,
        mut may: Piles,
        budget: &mut Budget,
    ) -> Result<Option<Piles>, TooHard> {
        let (mut steps, mut worth_balancing, mut worth_counting) = (FIRST_RESTART, true, true);
        loop {
            if let Some(found) = budget.attempt(steps, |budget| self.descend(may, None, budget))? {
                return Ok(found.then_some(self.matching.deal));
            }
            budget.spend(1)?;
            if std::mem::take(&mut worth_balancing)
                && narrow(self.position.cards, &self.bounds, &mut may).is_ok()
            {
                may[HIDDEN] = balance::suspects(self.position, &may, budget)?;
                continue;
            }
            if let Some(found) = self.ask_others(&may, steps, budget)? {
                self.matching.deal = found.unwrap_or(self.matching.deal);
                return Ok(found);
            }
            if worth_counting && steps >= LONG_SEARCH {
                let narrowed = Position { may, ..self.position.clone() };
                match budget.attempt(steps, |budget| count::has_deal(&narrowed, budget))? {
                    Some(false) => return Ok(None),
                    Some(true) => worth_counting = false,
                    None => {}
                }
            }
            steps = steps.saturating_add(steps / 2);
        }
    }

    /// Gives the other searches their turns, after a restart of `steps`. `None` if none can tell.
    fn ask_others(
        &mut self,
        may: &Piles,
        steps: u64,
        budget: &mut Budget,
    ) -> Result<Option<Option<Piles>>, TooHard> {
        let (position, turn) = (self.position, steps.saturating_mul(LONGER));
        if self.lists.is_none() && (FIRST_LISTING..LAST_LISTING).contains(&steps) {
            self.lists = budget.attempt(turn, |budget| Lists::new(position, budget))?;
        }
        if let Some(lists) = &mut self.lists
            && let Some(found) = budget.attempt(turn, |budget| lists.find(may, budget))?
        {
            return Ok(Some(found));
        }
        if self.clauses.is_none() && steps >= LONG_SEARCH {
            self.clauses = Some(Clauses::new(position, budget)?);
        }
        match &mut self.clauses {
            Some(clauses) => budget.attempt(turn, |budget| clauses.find(may, budget)),
            None => Ok(None),
        }
    }

    /// The cards that each of `piles` holds in some deal.
    pub(crate) fn possibilities(
        &mut self,
        piles: impl IntoIterator<Item = Pile>,
        budget: &mut Budget,
    ) -> Result<Piles, TooHard> {
        let (mut may, mut seen) = (self.position.may, NO_CARDS);
        for pile in piles {
            while let Some(card) = (may[pile] - seen[pile]).first() {
                let mut forced = may;
                give(&mut forced, pile, card.into());
                let Some(deal) = self.find(forced, budget)? else {
                    may[pile] -= self.class_of[card.index()];
                    continue;
                };
                for (seen, hand) in seen.iter_mut().zip(deal) {
                    *seen |=
                        CardSet::from_iter(hand.iter().map(|card| self.class_of[card.index()]));
                }
            }
        }
        Ok(may)
    }

    /// One solution of each possible shape.
    pub(crate) fn solutions(&mut self, budget: &mut Budget) -> Result<Vec<CardSet>, TooHard> {
        let mut found = Vec::new();
        if let Some(deal) = self.find(self.position.may, budget)? {
            self.extend_solution(
                0,
                CardSet::EMPTY,
                self.position.may,
                deal[HIDDEN],
                &mut found,
                budget,
            )?;
        }
        Ok(found)
    }

    /// Decides how many cards of each class from `next` on are hidden; `known` shows one way.
    fn extend_solution(
        &mut self,
        next: usize,
        chosen: CardSet,
        may: Piles,
        known: CardSet,
        found: &mut Vec<CardSet>,
        budget: &mut Budget,
    ) -> Result<(), TooHard> {
        let missing = known.len() - chosen.len();
        if missing == 0 {
            return count::tally::keep_solution(found, chosen);
        }
        let class = self.classes.0[next];
        for count in 0..=missing.min((class & may[HIDDEN]).len()) {
            let (mut may, taken) = (may, class.take(count));
            may[HIDDEN] -= class - taken;
            give(&mut may, HIDDEN, taken);
            let known = match (known & class).len() == count {
                true => Some(known),
                false => self.find(may, budget)?.map(|deal| deal[HIDDEN]),
            };
            if let Some(known) = known {
                self.extend_solution(next + 1, chosen | taken, may, known, found, budget)?;
            }
        }
        Ok(())
    }

    /// `cause` is the bound whose branching led here.
    fn descend(
        &mut self,
        mut may: Piles,
        cause: Option<usize>,
        budget: &mut Budget,
    ) -> Result<bool, TooHard> {
        budget.spend(10 + self.bounds.len())?;
        let narrowed = narrow(self.position.cards, &self.bounds, &mut may);
        let settled = match narrowed {
            Ok(settled) if self.matching.fit(&may) => settled,
            _ => {
                if let Some(culprit) = narrowed.err().flatten().or(cause) {
                    self.dead_ends[culprit] = self.dead_ends[culprit].saturating_add(1);
                }
                return Ok(false);
            }
        };
        let Some(broken) = self.worst_broken(&may, settled) else {
            return Ok(true);
        };
        let Bound { pile, cards, least, .. } = self.bounds[broken];
        let (hand, open) = (self.matching.deal[pile], (cards & may[pile]) - settled);
        let too_few = (hand & cards).len() < least;
        let card = self.pick(if too_few { open - hand } else { open & hand });

        let (mut holds, mut lacks) = (may, may);
        give(&mut holds, pile, card.into());
        // A deal in which the pile holds a twin of the card is covered by the other branch.
        lacks[pile] -= self.twins(card, &may);
        let [first, second] = if too_few { [holds, lacks] } else { [lacks, holds] };
        Ok(self.descend(first, Some(broken), budget)?
            || self.descend(second, Some(broken), budget)?)
    }

    fn worst_broken(&self, may: &Piles, settled: CardSet) -> Option<usize> {
        let broken =
            self.bounds.iter().enumerate().filter(|(_, b)| !b.allows(self.matching.deal[b.pile]));
        let urgency = |&(place, bound): &(usize, &Bound)| {
            let open = (bound.cards & may[bound.pile]) - settled;
            (u64::from(self.dead_ends[place]) << 8) / open.len() as u64
        };
        broken.max_by_key(urgency).map(|(place, _)| place)
    }

    fn pick(&mut self, cards: CardSet) -> Card {
        let place = self.random.random_range(0..cards.len() as u32);
        cards.iter().nth(place as usize).expect("a broken bound has an open card to blame")
    }

    fn twins(&self, card: Card, may: &Piles) -> CardSet {
        may.iter().fold(self.class_of[card.index()], |twins, &pile| {
            if pile.contains(card) { twins & pile } else { twins - pile }
        })
    }
}
