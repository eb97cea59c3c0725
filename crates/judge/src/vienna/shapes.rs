//! Games that test something. Uniformly random ones do not: 95% of them end in `?`.
//!
//! Every shape draws games with leading questions until one has the property that it wants.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::prelude::*;
use whodunit_cards::contest::{Game, Letters, Player};

use super::{MOST_GAMES, TURNS, write};
use crate::generate::Rng;
use crate::{Problem, Shape};

macro_rules! answer {
    ($turn:literal) => {
        shape(
            concat!("answer-", $turn),
            concat!("someone first knows after turn ", $turn),
            |rng, size| games(rng, size, $turn..=15, |game| game.solve() == Some($turn)),
        )
    };
}

macro_rules! player {
    ($number:literal) => {
        shape(
            concat!("player-", $number, "-first"),
            concat!("player ", $number, " knows before the others"),
            |rng, size| games(rng, size, TURNS, |game| knowers(game) == [Player::ALL[$number - 1]]),
        )
    };
}

pub(super) const ALL: &[Shape] = &[
    shape("shortest", "games of two turns", |rng, size| games(rng, size, 2..=2, |_| true)),
    answer!(2),
    answer!(3),
    answer!(4),
    answer!(5),
    answer!(6),
    answer!(7),
    answer!(8),
    answer!(9),
    answer!(10),
    answer!(11),
    answer!(12),
    answer!(13),
    answer!(14),
    answer!(15),
    shape("unknown", "nobody ever knows", |rng, size| {
        games(rng, size, TURNS, |game| game.solve().is_none())
    }),
    shape("one-turn-short", "nobody knows, but one more answer would do", |rng, size| {
        games(rng, size, TURNS, is_one_turn_short)
    }),
    player!(1),
    player!(2),
    player!(3),
    shape("open-hands", "the gang is known while the hands are not", |rng, size| {
        games(rng, size, TURNS, leaves_hands_open)
    }),
    shape("no-giveaways", "someone knows, though every answer is 1 or 2", |rng, size| {
        draw(rng, size, Style::Guarded, 15..=15, |game| game.solve().is_some())
    }),
    shape("repeated-questions", "a question comes again before anyone knows", |rng, size| {
        draw(rng, size, Style::Forgetful, TURNS, repeats_itself)
    }),
    shape("self-questions", "players also question themselves", |rng, size| {
        draw(rng, size, Style::AnySeat, TURNS, |game| {
            let mut turns = game.turns().iter().enumerate();
            game.solve().is_some() && turns.any(|(at, turn)| turn.player as usize == at % 3)
        })
    }),
    shape("uniform", "uniformly random questions", |rng, size| {
        draw(rng, size, Style::Uniform, TURNS, |_| true)
    }),
    shape("mixed", "answers of every kind in one input", |rng, size| {
        games(rng, size, TURNS, |_| true)
    }),
    shape("longest", "12 games of 15 turns, each needed", |rng, _| {
        games(rng, MOST_GAMES, 15..=15, |game| game.solve().is_none_or(|turn| turn == 15))
    }),
];

const fn shape(
    name: &'static str,
    about: &'static str,
    make: fn(&mut Rng, usize) -> String,
) -> Shape {
    Shape { problem: Problem::Vienna, name, about, make }
}

/// A full input of games with that many turns, each of which has an answer.
pub(super) fn probe(rng: &mut Rng, turns: usize) -> String {
    games(rng, MOST_GAMES, turns..=turns, |game| game.solve().is_some())
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Many questions come from one or two piles, so that they tell a lot.
    Leading,
    /// Leading, and often asked before.
    Forgetful,
    /// Leading, and put to anyone, the asker too.
    AnySeat,
    /// Never answered 0 or 3, so that no single answer places a card.
    Guarded,
    Uniform,
}

fn games(
    rng: &mut Rng,
    count: usize,
    turns: RangeInclusive<usize>,
    wanted: impl Fn(&Game) -> bool,
) -> String {
    draw(rng, count, Style::Leading, turns, wanted)
}

fn draw(
    rng: &mut Rng,
    count: usize,
    style: Style,
    turns: RangeInclusive<usize>,
    wanted: impl Fn(&Game) -> bool,
) -> String {
    let games = std::iter::repeat_with(|| {
        let turns = rng.random_range(turns.clone());
        play(rng, style, turns)
    });
    write(&games.filter(wanted).take(count).collect::<Vec<_>>())
}

fn play(rng: &mut Rng, style: Style, turns: usize) -> Game {
    let mut deck: Vec<Letters> = Letters::ALL.iter().collect();
    deck.shuffle(rng);
    let hands = [0, 5, 10].map(|first| deck[first..first + 5].iter().copied().collect());
    let mut game = Game::new(hands).expect("the hands are disjoint");
    let leading = match style {
        Style::Uniform => 0,
        _ => rng.random_range(1..=10),
    };
    while game.turns().len() < turns {
        let asker = game.turns().len() % 3;
        let nearest = usize::from(style != Style::AnySeat);
        let mut player = Player::ALL[(asker + rng.random_range(nearest..3)) % 3];
        let (hand, gang) = (game.hand(player), game.gang());
        let pile = match rng.random_ratio(leading, 10) {
            true => [gang, hand, hand | gang, !hand][rng.random_range(0..4usize)],
            false => Letters::ALL,
        };
        let mut question: Letters = pile.iter().sample(rng, 3).into_iter().collect();
        if style == Style::Forgetful
            && rng.random_ratio(1, 3)
            && let Some(old) = game.turns().choose(rng)
            && old.player as usize != asker
        {
            (player, question) = (old.player, old.question);
        }
        if style != Style::Guarded || matches!((hand & question).len(), 1 | 2) {
            game.ask(player, question).expect("three cards were drawn");
        }
    }
    game
}

fn knowers(game: &Game) -> Vec<Player> {
    // Solving is far quicker than explaining.
    game.solve().map_or_else(Vec::new, |_| game.explain().knowers)
}

fn is_one_turn_short(game: &Game) -> bool {
    let settles = |player| {
        let mut longer = game.clone();
        longer.ask(player, game.gang()).is_ok() && longer.solve().is_some()
    };
    game.solve().is_none() && Player::ALL.into_iter().any(settles)
}

fn repeats_itself(game: &Game) -> bool {
    let heard = &game.turns()[..game.solve().unwrap_or_default()];
    heard.iter().collect::<HashSet<_>>().len() < heard.len()
}

/// Whether, when the gang is first known, any two players could still swap a card unnoticed.
fn leaves_hands_open(game: &Game) -> bool {
    let Some(known) = game.solve() else {
        return false;
    };
    let mut pairs = (0..3).map(|seat| [Player::ALL[seat], Player::ALL[(seat + 1) % 3]]);
    pairs.all(|pair| {
        let unnoticed = |swap: Letters| {
            let mut turns = game.turns()[..known].iter();
            turns.all(|turn| !pair.contains(&turn.player) || (turn.question & swap).len() != 1)
        };
        let [one, other] = pair.map(|player| game.hand(player));
        one.iter().any(|card| other.iter().any(|swap| unnoticed(card | swap)))
    })
}
