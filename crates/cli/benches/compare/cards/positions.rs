//! Every position of whole simulated games, and large custom ones.

use std::time::Instant;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use whodunit_cards::{Game, Notebook};
use whodunit_player::{Series, Strategy};

const NAMES: [&str; 10] = ["Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ida", "Jo"];

/// One seat's notebook after each of the first `turns` lines of `games` games at each table size.
/// Everyone asks at random, which keeps the most open for the longest.
pub(super) fn of(game: &str, games: u64, turns: usize) -> Vec<String> {
    let (game, mut positions) = (Game::named(game).unwrap(), Vec::new());
    for players in game.rules().seats().filter(|&players| players > 2) {
        let table = game.rules().table_for(&NAMES[..players]).unwrap();
        let series =
            Series { challenger: Strategy::Random, rivals: Vec::new(), ..Series::new(table) };
        for number in 0..games {
            let text = series.notebook(number).unwrap().to_string();
            let notebook: Notebook = text.parse().unwrap();
            let ends = notebook.entries().iter().map(|entry| entry.line).take(turns);
            let header = notebook.table().header().lines().count();
            positions.extend(
                [header]
                    .into_iter()
                    .chain(ends)
                    .map(|end| Vec::from_iter(text.lines().take(end)).join("\n")),
            );
        }
    }
    positions
}

/// The position on which `work` takes longest, and how many times it returned true.
pub(super) fn slowest(positions: &[String], work: impl Fn(&Notebook) -> bool) -> (&str, usize) {
    let time = |text: &str| {
        let (notebook, start) = (text.parse().unwrap(), Instant::now());
        (work(&notebook), start.elapsed())
    };
    let mut timed = Vec::from_iter(positions.iter().map(|text| (time(text), text)));
    timed.sort_by_key(|((_, took), _)| *took);
    // The last few run again, so that a hiccup does not pick the winner.
    let finalists = timed.iter().rev().take(timed.len().div_ceil(4).min(8));
    let worst = finalists.max_by_key(|((_, took), text)| time(text).1.min(*took)).unwrap();
    (worst.1, timed.iter().filter(|((counted, _), _)| *counted).count())
}

/// A game of inquiries about a deck of `cards` cards, of which two are hidden, among ten players.
pub(super) fn custom(cards: usize, turns: usize, seed: u64) -> String {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let deck = Vec::from_iter((0..cards).map(|card| format!("c{card:02}")));
    let mut stock = deck.clone();
    stock.shuffle(random);
    let hands = Vec::from_iter(
        (0..10).map(|seat| Vec::from_iter(stock[2..].iter().skip(seat).step_by(10))),
    );
    let seats = Vec::from_iter(
        hands.iter().enumerate().map(|(seat, hand)| format!("P{seat} {}", hand.len())),
    );
    let mut text = format!(
        "game: black-vienna\ndeck cards (2 hidden): {}\nplayers: {}\n",
        deck.join(", "),
        seats.join(", ")
    );
    for turn in 0..turns {
        let (asked, about) = ((turn + 1) % 10, Vec::from_iter(deck.sample(random, 3).cloned()));
        let count = about.iter().filter(|card| hands[asked].contains(card)).count();
        text += &format!("P{} asks P{asked} about {}: {count}\n", turn % 10, about.join(", "));
    }
    text
}
