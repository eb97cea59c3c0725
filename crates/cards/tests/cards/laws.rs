//! What must hold in games too large for brute force.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use whodunit_cards::{Game, Notebook, Odds, Owner, Table};

use crate::plain::played;

fn cells<'a>(table: &'a Table, odds: &'a Odds) -> impl Iterator<Item = f64> + 'a {
    table
        .deck()
        .cards()
        .iter()
        .flat_map(move |card| table.owners().map(move |owner| odds.chance(card, owner)))
}

#[test]
fn odds_add_up_and_never_rule_out_the_true_deal() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for game in Game::all() {
        for players in game.rules().seats().filter(|&players| players > 2) {
            let text = played(game.name(), players, players as u64);
            let whole: Notebook = text.parse().unwrap();
            let (table, reveals) = (whole.table(), whole.reveals().unwrap());
            let lines =
                Vec::from_iter(whole.entries().iter().map(|entry| table.line(&entry.event)));
            for turns in [0, 3, lines.len() / 2, lines.len()] {
                let mut lines = lines[..turns.min(lines.len())].to_vec();
                let odds_of = |lines: &[String]| {
                    (table.header() + &lines.join("\n"))
                        .parse::<Notebook>()
                        .unwrap()
                        .odds()
                        .unwrap()
                };
                let odds = odds_of(&lines);
                assert_eq!(odds.margin, None);
                for card in (table.deck().cards() - table.face_up()).iter() {
                    assert!(
                        (table.owners().map(|owner| odds.chance(card, owner)).sum::<f64>() - 1.0)
                            .abs()
                            < 1e-9
                    );
                }
                let sizes = table
                    .players()
                    .iter()
                    .map(|player| player.hand_size)
                    .chain([table.deck().hidden()]);
                for (owner, size) in table.owners().zip(sizes) {
                    assert!(
                        (table
                            .deck()
                            .cards()
                            .iter()
                            .map(|card| odds.chance(card, owner))
                            .sum::<f64>()
                            - size as f64)
                            .abs()
                            < 1e-9
                    );
                }
                let dealt = reveals
                    .iter()
                    .fold(table.hand() | table.face_up(), |dealt, (_, hand)| dealt | hand.cards);
                let truth = reveals
                    .iter()
                    .map(|(_, hand)| (hand.owner, hand.cards))
                    .chain([(Owner::Hidden, table.deck().cards() - dealt)]);
                for (owner, cards) in truth {
                    assert!(cards.iter().all(|card| odds.chance(card, owner) > 1e-30), "{text}");
                }
                lines.shuffle(random);
                let shuffled = odds_of(&lines);
                assert_eq!((shuffled.deals, shuffled.solutions), (odds.deals, odds.solutions));
                assert!(
                    cells(table, &odds)
                        .zip(cells(table, &shuffled))
                        .all(|(a, b)| (a - b).abs() < 1e-12)
                );
            }
        }
    }
}

#[test]
fn an_estimate_keeps_its_margin_and_every_certainty() {
    let text = Vec::from_iter(played("sleuth", 7, 0).lines().take(22)).join("\n");
    let notebook: Notebook = text.parse().unwrap();
    let (exact, estimate) =
        (notebook.exact_odds(|_| ()).unwrap(), notebook.estimated_odds(1).unwrap());
    let margin = estimate.margin.unwrap();
    assert!(1e-6 < margin && margin <= 0.01, "{margin}");
    assert_eq!((exact.solutions, &exact.certainties), (estimate.solutions, &estimate.certainties));
    assert!(
        cells(notebook.table(), &exact)
            .zip(cells(notebook.table(), &estimate))
            .all(|(a, b)| (a - b).abs() <= margin)
    );
    assert!((estimate.deals.to_f64() / exact.deals.to_f64() - 1.0).abs() < 0.02);
}
