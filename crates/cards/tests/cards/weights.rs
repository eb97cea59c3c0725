use std::collections::HashMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use whodunit_cards::{Factors, Notebook, Owner, Seat, Table};

use crate::plain::{Deal, all_deals, fitting, hand, holds, played, small_notebook};

/// Factors on none, a few or all of the cells.
fn random_factors(table: &Table, seed: u64) -> Factors {
    let (random, mut factors) = (&mut Xoshiro256PlusPlus::seed_from_u64(seed), Factors::default());
    let share = [0.0, 0.1, 1.0][seed as usize % 3];
    for card in table.deck().cards().iter() {
        for owner in table.owners() {
            if random.random_bool(share) {
                factors.multiply(owner, card, *[0.5, 2.0, 3.0].choose(random).unwrap());
            }
        }
    }
    factors
}

fn chances(table: &Table, deals: &[&Deal], factors: &Factors) -> Vec<f64> {
    let weight = |deal: &&Deal| {
        let cards = table.deck().cards().iter();
        cards.map(|card| factors.get(deal[card.index()], card)).product::<f64>()
    };
    let total: f64 = deals.iter().map(weight).sum();
    deals.iter().map(|deal| weight(deal) / total).collect()
}

#[test]
fn weighted_odds_are_shares_of_the_weight() {
    for seed in 0..90 {
        let notebook = small_notebook(seed, u32::MAX);
        let (table, all) = (notebook.table(), all_deals(notebook.table()));
        let (deals, factors) = (fitting(&notebook, &all, |_| true), random_factors(table, seed));
        let (odds, plain) = (notebook.weighted_odds(&factors).unwrap(), notebook.odds().unwrap());
        assert_eq!(
            (odds.margin, odds.deals, odds.solutions, &odds.certainties),
            (None, plain.deals, plain.solutions, &plain.certainties)
        );
        let chances = chances(table, &deals, &factors);
        let share = |test: &dyn Fn(&Deal) -> bool| -> f64 {
            deals.iter().zip(&chances).filter(|(deal, _)| test(deal)).map(|cell| cell.1).sum()
        };
        for card in table.deck().cards().iter() {
            for owner in table.owners() {
                let wanted = share(&|deal| deal[card.index()] == owner);
                assert!((odds.chance(card, owner) - wanted).abs() < 1e-11, "seed {seed}");
            }
        }
        for &(solution, chance) in &odds.likeliest {
            let wanted = share(&|deal| hand(table, deal, Owner::Hidden) == solution);
            assert!((chance - wanted).abs() < 1e-11, "seed {seed}");
        }
    }
}

#[test]
fn each_deal_is_drawn_as_often_as_it_weighs() {
    const DRAWS: usize = 20_000;
    for seed in 0..30 {
        let notebook = small_notebook(seed, u32::MAX);
        let (table, all) = (notebook.table(), all_deals(notebook.table()));
        let (deals, factors) = (fitting(&notebook, &all, |_| true), random_factors(table, seed));
        let mut times =
            HashMap::<Deal, f64>::from_iter(deals.iter().map(|&deal| (deal.clone(), 0.0)));
        for deal in notebook.weighted_deals(&factors, DRAWS, seed).unwrap() {
            let owners = Vec::from_iter(table.deck().cards().iter().map(|card| deal.owner(card)));
            *times.get_mut(&owners).expect("every draw fits") += 1.0;
        }
        for (&deal, chance) in deals.iter().zip(chances(table, &deals, &factors)) {
            let expected = chance * DRAWS as f64;
            assert!((times[deal] - expected).abs() < 4.0 + 5.0 * expected.sqrt(), "seed {seed}");
        }
    }
}

#[test]
fn every_preset_gives_deals_that_fit_and_that_a_seed_repeats() {
    for game in ["clue", "master-detective", "black-vienna", "vienna-contest", "sleuth"] {
        let text = Vec::from_iter(played(game, 3, 0).lines().take(12)).join("\n");
        let notebook: Notebook = text.parse().unwrap();
        let (table, deals) = (notebook.table(), notebook.random_deals(20, 1).unwrap());
        assert_eq!(deals, notebook.random_deals(20, 1).unwrap());
        assert_ne!(deals, notebook.random_deals(20, 2).unwrap());
        for deal in deals {
            let owners = Vec::from_iter(table.deck().cards().iter().map(|card| deal.owner(card)));
            let mut facts = notebook.entries().iter().flat_map(|entry| entry.event.facts(table));
            assert!(facts.all(|fact| holds(&owners, &fact)), "{game}");
            assert_eq!(deal.hand(Owner::Player(Seat(0))), table.hand(), "{game}");
        }
    }
}
