//! The odds of every card and owner, and the solutions that remain.

use rustc_hash::FxHashMap;

use super::evidence::Evidence;
use super::narrowed::Narrowed;
use crate::engine::budget::Budget;
use crate::engine::count;
use crate::engine::count::tally::{Holdings, Tally, Wanted};
use crate::engine::factors::Factors;
use crate::engine::layout::Layout;
use crate::engine::number::Count;
use crate::engine::pile::{HIDDEN, Pile};
use crate::engine::position::{Classes, Piles, Position};
use crate::engine::search::Search;
use crate::error::Error;
use crate::notebook::book::Notebook;
use crate::rules::card::choices;
use crate::rules::card::{Card, CardSet};
use crate::table::fact::Fact;
use crate::table::seat::Owner;

/// How many of the likeliest solutions are kept.
const LIKELIEST: usize = 12;

/// What an extra may add to the wait for the odds.
const EXTRA_STEPS: u64 = 80_000_000;

/// The closest that an unproven chance may come to 0 or 1.
const NEARLY_NEVER: f64 = 1e-100;
const NEARLY_ALWAYS: f64 = 1.0f64.next_down();

/// What is proven: where each card can be. This is complete, whatever the size of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certainties {
    may: Piles,
    layout: Layout,
    face_up: CardSet,
    hidden: usize,
}

impl Certainties {
    /// The cards that `owner` holds in at least one deal.
    pub fn possible(&self, owner: Owner) -> CardSet {
        match self.layout.pile_of(owner) {
            Some(pile) => self.may[pile] - self.layout.blanks,
            None if owner == Owner::FaceUp => self.face_up,
            None => CardSet::EMPTY,
        }
    }

    /// Who holds `card` in every deal, if anyone does.
    pub fn owner(&self, card: Card) -> Option<Owner> {
        let owners =
            Pile::all(self.may.len()).map(|pile| self.layout.owner_of(pile)).chain([Owner::FaceUp]);
        let mut owners = owners.filter(|&owner| self.possible(owner).contains(card));
        owners.next().filter(|_| owners.next().is_none())
    }

    /// The solution, if only one remains.
    pub fn solution(&self) -> Option<CardSet> {
        Some(self.may[HIDDEN]).filter(|cards| cards.len() == self.hidden)
    }
}

/// Shares of all the deals that fit a notebook, each deal counted once.
#[derive(Clone, Debug)]
pub struct Odds {
    /// How many deals fit. An estimate if there is a margin.
    pub deals: Count,
    /// `None` if the odds are exact; else how far an estimated chance may be from the truth.
    pub margin: Option<f64>,
    /// How many solutions remain. Always exact.
    pub solutions: u64,
    /// The likeliest few, each with its chance.
    pub likeliest: Vec<(CardSet, f64)>,
    /// What is proven. Never an estimate.
    pub certainties: Certainties,
    shares: Box<Holdings>,
    /// One solution of each shape, without its settled cards, and the chance of each like it.
    shapes: Vec<(CardSet, f64)>,
    classes: Classes,
}

impl Odds {
    /// The chance that `owner` holds `card`. It is 0 or 1 only when that is proven.
    pub fn chance(&self, card: Card, owner: Owner) -> f64 {
        match self.certainties.layout.pile_of(owner) {
            _ if !self.certainties.possible(owner).contains(card) => 0.0,
            Some(pile) if self.certainties.owner(card).is_none() => {
                unproven(self.shares[card.index()][pile])
            }
            _ => 1.0,
        }
    }

    /// The chance that exactly `cards` are hidden. It is 0 or 1 only when that is proven.
    pub fn chance_of_solution(&self, cards: CardSet) -> f64 {
        let fits = cards.len() == self.certainties.hidden
            && cards.is_subset(self.certainties.possible(Owner::Hidden));
        let shape = self.classes.first_like(cards);
        self.shapes.iter().find(|known| fits && known.0 == shape).map_or(0.0, |known| known.1)
    }
}

fn unproven(chance: f64) -> f64 {
    chance.clamp(NEARLY_NEVER, NEARLY_ALWAYS)
}

impl Narrowed {
    fn certainties(&self, notebook: &Notebook) -> Certainties {
        Certainties {
            may: self.whole(&self.open.may),
            layout: self.open.layout,
            face_up: notebook.table().face_up(),
            hidden: notebook.table().deck().hidden(),
        }
    }

    fn estimate(
        &self,
        notebook: &Notebook,
        factors: &Factors,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<Odds, Error> {
        let (mut tally, margin) = count::estimate(&self.open, factors, seed, budget)?;
        let shapes = Search::new(&self.open).solutions(budget)?;
        // A solution that no draw happened to show still remains.
        tally.solutions.extend(shapes.into_iter().map(|shape| (shape, 0.0)));
        Ok(self.odds(notebook, tally, Some(margin)))
    }

    fn odds(&self, notebook: &Notebook, tally: Tally, margin: Option<f64>) -> Odds {
        let Tally { deals, holdings: mut shares, solutions: weights } = tally;
        for row in shares.iter_mut() {
            let total = row.iter().sum::<f64>().max(f64::MIN_POSITIVE);
            row.iter_mut().for_each(|share| *share /= total);
        }
        let (classes, mut shapes, mut total) =
            (self.open.classes(), FxHashMap::<CardSet, f64>::default(), 0.0);
        for (solution, weight) in weights {
            *shapes.entry(classes.first_like(solution)).or_default() += weight;
            total += weight;
        }
        let solutions = shapes.keys().map(|&shape| classes.count_like(shape)).sum();
        let chance = |shape, weight: f64| match solutions {
            1 => 1.0,
            _ => unproven(weight / total / classes.count_like(shape) as f64),
        };
        let mut shapes = Vec::from_iter(
            shapes.into_iter().map(|(shape, weight)| (shape, chance(shape, weight))),
        );
        // Chances that differ only by rounding are ties, which go in deck order.
        shapes.sort_unstable_by(|a, b| {
            (b.1 as f32).total_cmp(&(a.1 as f32)).then_with(|| a.0.iter().cmp(b.0.iter()))
        });
        let alike = |&(shape, chance): &(CardSet, f64)| {
            let parts = Vec::from_iter(classes.shape(shape));
            Vec::from_iter(
                choices(&parts).take(LIKELIEST).map(|cards| (cards | self.held[HIDDEN], chance)),
            )
        };
        let likeliest = shapes.iter().flat_map(alike).take(LIKELIEST).collect();
        Odds {
            deals: Count(deals / self.open.layout.repeats()),
            margin,
            solutions,
            likeliest,
            certainties: self.certainties(notebook),
            shares,
            shapes,
            classes,
        }
    }
}

impl Notebook {
    /// Where each card can be. Much quicker than the odds.
    pub fn certainties(&self) -> Result<Certainties, Error> {
        Ok(Narrowed::of(self, &mut Budget::generous())?.certainties(self))
    }

    /// The odds: exact if that takes about a second or less, else an estimate with its margin.
    ///
    /// Work is counted rather than timed, so every machine gives the same answer.
    pub fn odds(&self) -> Result<Odds, Error> {
        self.weighted_odds(&Factors::default())
    }

    /// The odds when each deal counts by its weight. `deals`, `solutions` and what is proven are
    /// those of the plain odds.
    ///
    /// Where the plain odds are exact, these may take several seconds to be exact too.
    pub fn weighted_odds(&self, factors: &Factors) -> Result<Odds, Error> {
        let budget = &mut Budget::generous();
        let mut known = Narrowed::of(self, budget)?;
        let even = &Factors::default();
        let count = |budget: &mut Budget| count::tally(&known.open, even, Wanted::Number, budget);
        let plain = match budget.attempt(count::EXACT_STEPS, count)? {
            Some(tally) => known.odds(self, tally, None),
            None => known.estimate(self, even, 0, budget)?,
        };
        if factors.uneven(known.open.cards).is_empty() {
            return Ok(plain);
        }
        known.open = factors.mark(&known.open);
        let steps = if plain.margin.is_none() { budget.left() / 2 } else { 0 };
        let count =
            |budget: &mut Budget| count::tally(&known.open, factors, Wanted::Shares, budget);
        let weighted = match budget.attempt(steps, count)? {
            Some(tally) => known.odds(self, tally, None),
            None => known.estimate(self, factors, 0, budget)?,
        };
        Ok(Odds { deals: plain.deals, ..weighted })
    }

    /// The exact odds, however long they take, in bounded memory. `progress` gets the share done.
    pub fn exact_odds(&self, mut progress: impl FnMut(f64)) -> Result<Odds, Error> {
        let narrowed = Narrowed::of(self, &mut Budget::unlimited())?;
        let count = |case: &Position| {
            count::tally(case, &Factors::default(), Wanted::Number, &mut Budget::generous())
        };
        let tally = count::split::tally(&narrowed.open, count, &mut progress)?;
        Ok(narrowed.odds(self, tally, None))
    }

    /// An estimate of the odds, even where they could be exact.
    pub fn estimated_odds(&self, seed: u64) -> Result<Odds, Error> {
        let budget = &mut Budget::generous();
        Narrowed::of(self, budget)?.estimate(self, &Factors::default(), seed, budget)
    }

    /// The lines that the solution rests on: were any one of them wrong, it would not be proven.
    /// No lines means that it survives any single slip. `odds` are this notebook's.
    ///
    /// `None` while the solution is unknown, or if finding them would take more than about a second.
    pub fn critical_lines(&self, odds: &Odds) -> Result<Option<Vec<usize>>, Error> {
        let Some(solution) = odds.certainties.solution() else {
            return Ok(None);
        };
        let denied = Evidence::new(self)?.assuming(Fact::not_all(Owner::Hidden, solution));
        Ok(Budget::generous().attempt(EXTRA_STEPS, |budget| denied.repairs(budget))?)
    }
}
