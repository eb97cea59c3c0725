use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::SeedableRng;

use super::graph::Graph;
use super::plan::Plan;
use super::tally::{Tally, Wanted};
use super::*;
use crate::engine::Random;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::factors::Factors;
use crate::engine::pile::{HIDDEN, Pile};
use crate::engine::plain::{every_deal, random_position};
use crate::engine::position::{Bound, NO_CARDS, Piles, Position};
use crate::engine::search::{Search, find_deal};
use crate::notebook::book::Notebook;
use crate::rules::card::CardSet;

fn reduced_positions(count: u64, most_cards: usize) -> impl Iterator<Item = (u64, Position)> {
    (0..count).filter_map(move |seed| Some((seed, random_position(seed, most_cards).reduced()?.0)))
}

fn by_shape(
    position: &Position,
    solutions: impl IntoIterator<Item = (CardSet, f64)>,
) -> BTreeMap<CardSet, u64> {
    let (classes, mut shapes) = (position.classes(), BTreeMap::new());
    for (solution, deals) in solutions {
        *shapes.entry(classes.first_like(solution)).or_default() += deals.round() as u64;
    }
    shapes
}

fn assert_counts_every_deal(count: impl Fn(&Position) -> Tally) {
    for (seed, position) in reduced_positions(400, 10) {
        let (tally, deals) = (count(&position), every_deal(&position));
        assert_eq!(tally.deals, deals.len() as u128, "seed {seed}");
        for card in position.cards.iter() {
            for pile in position.piles() {
                let held = deals.iter().filter(|deal| deal[pile].contains(card)).count() as f64;
                assert!(
                    (tally.holdings[card.index()][pile] - held).abs() <= 1e-12 * held,
                    "seed {seed}"
                );
            }
        }
        let solutions = deals.iter().map(|deal| (deal[HIDDEN], 1.0));
        assert_eq!(
            by_shape(&position, tally.solutions),
            by_shape(&position, solutions),
            "seed {seed}"
        );
    }
}

#[test]
fn reducing_keeps_every_deal() {
    for seed in 0..400 {
        let position = random_position(seed, 10);
        let mut kept = position.reduced().map_or(Vec::new(), |(open, held)| {
            Vec::from_iter(
                every_deal(&open)
                    .iter()
                    .map(|deal| std::array::from_fn(|pile| deal[pile] | held[pile])),
            )
        });
        let mut deals = every_deal(&position);
        kept.sort_unstable();
        deals.sort_unstable();
        assert_eq!(kept, deals, "seed {seed}");
    }
}

#[test]
fn the_graph_counts_every_deal() {
    assert_counts_every_deal(|position| walked(position, &Factors::default()));
}

fn matrices(position: &Position, factors: &Factors) -> Tally {
    let budget = &mut Budget::unlimited();
    let plan = Plan::new(position, factors, budget).unwrap();
    plan.map_or_else(Tally::none, |plan| {
        matrices::tally(position, &plan, Wanted::Number, budget).unwrap()
    })
}

fn walked(position: &Position, factors: &Factors) -> Tally {
    let budget = &mut Budget::unlimited();
    let plan = Plan::new(position, factors, budget).unwrap();
    plan.map_or_else(Tally::none, |plan| {
        Graph::whole(&plan, budget).unwrap().tally(Wanted::Number, budget).unwrap()
    })
}

fn some_factors(position: &Position) -> Factors {
    let mut factors = Factors::default();
    for (card, pile) in position.cards.iter().step_by(2).zip(position.piles().cycle()) {
        factors.multiply(position.layout.owner_of(pile), card, 0.3 * (1 + card.index()) as f64);
    }
    factors
}

fn assert_same_holdings(got: &Tally, wanted: &Tally, seed: u64) {
    for (got, wanted) in got.holdings.as_flattened().iter().zip(wanted.holdings.as_flattened()) {
        assert!((got - wanted).abs() <= 1e-12 * wanted, "seed {seed}");
    }
}

#[test]
fn the_graph_counts_exactly_where_floats_cannot() {
    let deck = Vec::from_iter((0..62).map(|card| format!("c{card:02}"))).join(", ");
    let text = format!("game: black-vienna\ndeck cards (2 hidden): {deck}\nplayers: Ann, Bob, Cy");
    let mut position = Position::opening(Notebook::from_str(&text).unwrap().table());
    // With nearly every card in a bound, the formula for the tail cannot keep the counts small.
    let cards = Vec::from_iter(position.cards.iter());
    let triples = cards.chunks_exact(3).map(|cards| cards.iter().copied().collect());
    position.bounds.extend(triples.map(|cards| Bound::exactly(Pile::new(2), 1, cards)));
    let position = position.reduced().unwrap().0;
    // Bob's cards, then the hidden two of the other 42, then Ann's half of the rest.
    let deals = 3u128.pow(20) * 861 * 137_846_528_820;
    assert_eq!(walked(&position, &Factors::default()).deals, deals);
}

#[test]
fn the_matrices_agree_with_the_graph() {
    for (seed, mut position) in reduced_positions(200, 15) {
        // A new pile takes over all of the hidden one but a card or none.
        let (heir, kept) =
            (Pile::new(position.sizes.len()), position.sizes[HIDDEN].min(seed as usize % 3).min(1));
        position.sizes.push(position.sizes[HIDDEN] - kept);
        (position.sizes[HIDDEN], position.may[heir]) = (kept, position.may[HIDDEN]);
        position.bounds.retain(|bound| bound.pile != HIDDEN);
        let factors = if seed % 2 == 0 { Factors::default() } else { some_factors(&position) };
        let position = factors.mark(&position);
        let (got, wanted) = (matrices(&position, &factors), walked(&position, &factors));
        assert_same_holdings(&got, &wanted, seed);
        if seed % 2 == 0 {
            assert_eq!(got.deals, wanted.deals, "seed {seed}");
            assert_eq!(by_shape(&position, got.solutions), by_shape(&position, wanted.solutions));
        }
    }
}

#[test]
fn every_search_orders_the_same_cards_and_random_ones_differ() {
    let mut varied = 0;
    for (seed, position) in reduced_positions(60, 15) {
        let mut classes = position.classes().0;
        let mut orders = Vec::from_iter(
            order::Search::all(4, order::Effort::Full)
                .take(4)
                .map(|search| search.order(&position, &classes)),
        );
        varied += usize::from(orders.iter().any(|order| *order != orders[0]));
        classes.sort_unstable();
        orders.iter_mut().for_each(|order| order.sort_unstable());
        assert!(orders.iter().all(|order| *order == classes), "seed {seed}");
    }
    assert!(varied > 10, "the random searches propose nothing new");
}

#[test]
fn the_matrices_count_exactly_where_floats_cannot() {
    let table = Notebook::from_str("game: sleuth\nplayers: Ann, Bob, Cy, Dee, Eve");
    let position = Position::opening(table.unwrap().table());
    // 36! / 7!^5
    assert_eq!(matrices(&position, &Factors::default()).deals, 114_388_526_826_842_830_848_000u128);
}

#[test]
fn particles_are_unbiased() {
    const RUNS: usize = 600;
    let (budget, random) = (&mut Budget::unlimited(), &mut Random::seed_from_u64(1));
    for (seed, position) in reduced_positions(30, 14) {
        let factors = some_factors(&position);
        let position = factors.mark(&position);
        let Some(plan) = Plan::new(&position, &factors, budget).unwrap() else { continue };
        let Some(card) = plan.order.first().map(|card| card.index()) else { continue };
        let (guide, truth) =
            (guide::Guide::new(&plan, budget).unwrap(), walked(&position, &factors));
        let particles = particles::Particles::new(&guide);
        let runs = Vec::from_iter((0..RUNS).map(|_| particles.run(5, random, budget).unwrap().1));
        for pile in position.piles() {
            let held = || runs.iter().map(|run| run.holdings[card][pile]);
            let (mean, truth) = (held().sum::<f64>() / RUNS as f64, truth.holdings[card][pile]);
            let error = held().map(|held| (held - mean).powi(2)).sum::<f64>().sqrt() / RUNS as f64;
            assert!((mean - truth).abs() <= 4.5 * error + 1e-9 * truth, "seed {seed}");
        }
    }
}

#[test]
fn inclusion_and_exclusion_count_every_deal() {
    assert_counts_every_deal(inclusion_exclusion::tally);
}

#[test]
fn pooled_players_get_their_shares() {
    assert_counts_every_deal(|position| {
        tally(position, &Factors::default(), Wanted::Number, &mut Budget::unlimited()).unwrap()
    });
}

#[test]
fn cases_add_up_to_the_whole() {
    assert_counts_every_deal(|position| {
        let tries = std::cell::Cell::new(0);
        let cramped = |case: &Position| match tries.replace(tries.get() + 1) {
            0 | 1 | 3 if !case.cards.is_empty() => Err(TooHard::Work),
            _ => Ok(walked(case, &Factors::default())),
        };
        let mut done = 0.0;
        let tally = split::tally(position, cramped, &mut |share| done = share).unwrap();
        assert!((done - 1.0).abs() < 1e-9);
        tally
    });
}

#[test]
fn the_graph_and_inclusion_and_exclusion_agree_beyond_brute_force() {
    for (seed, position) in reduced_positions(40, 17) {
        let (swept, summed) =
            (walked(&position, &Factors::default()), inclusion_exclusion::tally(&position));
        assert_eq!(swept.deals, summed.deals, "seed {seed}");
        assert_eq!(
            by_shape(&position, swept.solutions),
            by_shape(&position, summed.solutions),
            "seed {seed}"
        );
    }
}

#[test]
fn the_search_finds_exactly_what_is_possible() {
    let (budget, mut impossible) = (&mut Budget::unlimited(), 0);
    for seed in 0..600 {
        let position = random_position(seed, 10);
        let deals = every_deal(&position);
        assert_eq!(has_deal(&position, budget), Ok(!deals.is_empty()), "seed {seed}");
        let Some(found) = find_deal(&position, budget).unwrap() else {
            assert!(deals.is_empty(), "seed {seed}");
            impossible += 1;
            continue;
        };
        assert!(deals.contains(&found), "seed {seed}");
        let mut search = Search::new(&position);
        let held = deals
            .iter()
            .fold(NO_CARDS, |held, deal| std::array::from_fn(|pile| held[pile] | deal[pile]));
        assert_eq!(search.possibilities(position.piles(), budget), Ok(held), "seed {seed}");
        let mut shapes = search.solutions(budget).unwrap();
        shapes.sort_unstable();
        let wanted = by_shape(&position, deals.iter().map(|deal| (deal[HIDDEN], 1.0)));
        assert_eq!(shapes, Vec::from_iter(wanted.into_keys()), "seed {seed}");
    }
    assert!(impossible > 20, "too few impossible positions to test");
}

#[test]
fn thinning_is_unbiased() {
    const RUNS: usize = 1_000;
    let (budget, random) = (&mut Budget::unlimited(), &mut Random::seed_from_u64(1));
    let mut varied = 0;
    for (seed, position) in reduced_positions(30, 14) {
        let Some(plan) = Plan::new(&position, &Factors::default(), budget).unwrap() else {
            continue;
        };
        let (guide, truth) = (
            guide::Guide::new(&plan, budget).unwrap(),
            Graph::whole(&plan, budget).unwrap().total(),
        );
        let totals =
            Vec::from_iter((0..RUNS).map(|_| guide.thinned(3, random, budget).unwrap().total()));
        let mean = totals.iter().sum::<f64>() / RUNS as f64;
        let error =
            totals.iter().map(|total| (total - mean).powi(2)).sum::<f64>().sqrt() / RUNS as f64;
        assert!(
            (mean - truth).abs() <= 4.0 * error + 1e-9 * truth,
            "seed {seed}: {mean} for {truth}"
        );
        varied += usize::from(error > 1e-6 * truth);
    }
    assert!(varied > 10, "too few graphs were thinned to test");
}

/// `draw` gives so many deals of a position. Of a hundred for each deal, each must get its `share`.
fn assert_draws(
    share: RangeInclusive<usize>,
    mut draw: impl FnMut(&Position, usize) -> Vec<Piles>,
) {
    for (seed, position) in reduced_positions(60, 7) {
        let mut drawn = BTreeMap::from_iter(every_deal(&position).into_iter().map(|it| (it, 0)));
        if drawn.is_empty() {
            continue;
        }
        for deal in draw(&position, 100 * drawn.len()) {
            *drawn.get_mut(&deal).expect("every sample is a deal") += 1;
        }
        assert_eq!(drawn.values().sum::<usize>(), 100 * drawn.len());
        assert!(drawn.values().all(|times| share.contains(times)), "seed {seed}");
    }
}

#[test]
fn samples_are_uniform() {
    let (budget, random) = (&mut Budget::unlimited(), &mut Random::seed_from_u64(1));
    assert_draws(50..=155, |position, count| {
        deals(position, &Factors::default(), count, random, budget).unwrap()
    });
}

#[test]
fn samples_of_thinned_graphs_are_nearly_uniform() {
    let (budget, random) = (&mut Budget::unlimited(), &mut Random::seed_from_u64(1));
    assert_draws(33..=200, |position, count| {
        let plan = Plan::new(position, &Factors::default(), budget).unwrap().unwrap();
        let guide = guide::Guide::new(&plan, budget).unwrap();
        (0..100).flat_map(|_| guide.sample(12, count / 100, random, budget).unwrap()).collect()
    });
}
