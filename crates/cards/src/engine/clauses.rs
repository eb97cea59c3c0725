//! A position as clauses, for a solver that learns from its dead ends.
//!
//! It costs milliseconds to set up, so it only joins searches that run long: late in games with
//! large decks, when many counts overlap and few deals are left.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};
use rustc_hash::FxHashMap;

use crate::engine::budget::{Budget, TooHard};
use crate::engine::pile::Pile;
use crate::engine::position::{NO_CARDS, Piles, Position};
use crate::rules::card::CardSet;

const CLAUSE_STEPS: usize = 10;
/// What a conflict is taken to cost when the solver is told how many it may have.
const CONFLICT_STEPS: u64 = 3_000;
const PROPAGATION_STEPS: u64 = 20;

/// Stops the solver after so many conflicts.
struct ConflictsLeft(u64);

impl Callbacks for ConflictsLeft {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.0 = self.0.saturating_sub(u64::from(matches!(kind, ClauseKind::Learnt)));
    }

    fn stop(&self) -> bool {
        self.0 == 0
    }
}

pub(super) struct Clauses<'a> {
    position: &'a Position,
    solver: Solver<ConflictsLeft>,
    /// For a pile and a set, one literal each for "holds at least 1 of these", "at least 2", ...
    counters: FxHashMap<(Pile, CardSet), Vec<Lit>>,
}

impl<'a> Clauses<'a> {
    pub(super) fn new(position: &'a Position, budget: &mut Budget) -> Result<Self, TooHard> {
        let solver = Solver::new(SolverOpts::default(), ConflictsLeft(0));
        let mut clauses = Self { position, solver, counters: FxHashMap::default() };
        for card in position.cards.iter() {
            let owners = Vec::from_iter(
                position.piles().flat_map(|pile| clauses.counter(pile, card.into())),
            );
            for (place, &one) in owners.iter().enumerate() {
                owners[..place].iter().for_each(|&other| clauses.add([Some(!one), Some(!other)]));
            }
            clauses.add(owners.into_iter().map(Some));
        }
        for bound in position.all_bounds() {
            let before = clauses.solver.num_clauses();
            let at_least = clauses.counter(bound.pile, bound.cards);
            if let Some(least) = bound.least.checked_sub(1) {
                clauses.add([at_least.get(least).copied()]);
            }
            if let Some(&too_many) = at_least.get(bound.most) {
                clauses.add([Some(!too_many)]);
            }
            budget.spend(
                CLAUSE_STEPS * clauses.solver.num_clauses().saturating_sub(before) as usize,
            )?;
        }
        Ok(clauses)
    }

    /// A deal within `may`. What is learned on the way serves the next call too.
    pub(super) fn find(
        &mut self,
        may: &Piles,
        budget: &mut Budget,
    ) -> Result<Option<Piles>, TooHard> {
        let position = self.position;
        let cells = position
            .piles()
            .flat_map(|pile| position.may[pile].iter().map(move |card| (pile, card)));
        let cells = Vec::from_iter(
            cells.map(|(pile, card)| (pile, card, self.counters[&(pile, card.into())][0])),
        );
        let denied = Vec::from_iter(
            cells.iter().filter(|&&(pile, card, _)| !may[pile].contains(card)).map(|cell| !cell.2),
        );

        let before = self.solver.num_propagations();
        self.solver.cb_mut().0 = budget.left() / CONFLICT_STEPS;
        let verdict = self.solver.solve_limited(&denied);
        let steps = PROPAGATION_STEPS * (self.solver.num_propagations() - before);
        budget.charge(steps)?;
        if verdict != lbool::TRUE {
            return if verdict == lbool::FALSE { Ok(None) } else { Err(TooHard::Work) };
        }
        let mut deal = NO_CARDS;
        for (pile, card, _) in
            cells.into_iter().filter(|cell| self.solver.value_lit(cell.2) == lbool::TRUE)
        {
            deal[pile] |= card;
        }
        Ok(Some(deal))
    }

    /// Counts in unary by halves (a totalizer), up to one more than the pile's size.
    fn counter(&mut self, pile: Pile, cards: CardSet) -> Vec<Lit> {
        let cards = cards & self.position.may[pile];
        if let Some(counter) = self.counters.get(&(pile, cards)) {
            return counter.clone();
        }
        let length = cards.len().min(self.position.sizes[pile] + 1);
        let whole =
            Vec::from_iter((0..length).map(|_| Lit::new(self.solver.new_var_default(), true)));
        if let Some(half) = lower_half(cards) {
            let (low, high) = (self.counter(pile, half), self.counter(pile, cards - half));
            let at_least =
                |counter: &[Lit], count: usize| counter.get(count.checked_sub(1)?).copied();
            for (a, b) in (0..=low.len()).flat_map(|a| (0..=high.len()).map(move |b| (a, b))) {
                if let Some(sum) = at_least(&whole, a + b) {
                    self.add([
                        at_least(&low, a).map(|lit| !lit),
                        at_least(&high, b).map(|lit| !lit),
                        Some(sum),
                    ]);
                }
                if let Some(more) = at_least(&whole, a + b + 1) {
                    self.add([at_least(&low, a + 1), at_least(&high, b + 1), Some(!more)]);
                }
            }
        }
        self.counters.insert((pile, cards), whole.clone());
        whole
    }

    /// `None` is a literal that is plainly false.
    fn add(&mut self, literals: impl IntoIterator<Item = Option<Lit>>) {
        self.solver.add_clause_reuse(&mut literals.into_iter().flatten().collect());
    }
}

/// Splits where the cards' numbers first differ in binary, so that nested sets share counters.
fn lower_half(cards: CardSet) -> Option<CardSet> {
    let (first, last) = (cards.first()?.index(), cards.iter().last()?.index());
    let bit = (first ^ last).checked_ilog2()?;

    Some(cards.iter().filter(|card| card.index() >> bit & 1 == 0).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::plain::{assert_finds_exactly_the_deals, random_position};

    #[test]
    fn the_clauses_allow_exactly_the_deals() {
        let budget = &mut Budget::generous();
        for seed in 0..300 {
            let position = random_position(seed, 9);
            let mut clauses = Clauses::new(&position, budget).unwrap();
            assert_finds_exactly_the_deals(&position, seed, |may| {
                clauses.find(may, budget).unwrap()
            });
        }
    }
}
