//! Games that test something. Uniformly random ones do not: 95% of them end in `?`.
//!
//! Every shape draws games with leading questions until one has the property that it wants.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::prelude::*;
use whodunit_vienna::{Game, Letters, Player};

use super::play::{Style, play, stall};
use super::rivals::with_far_rival;
use super::text::{questions_themselves, write};
use crate::shape::{Rng, Shape};
use crate::variant::{CONTEST_GAMES, CONTEST_TURNS, Variant};

macro_rules! answer {
    ($turn:literal) => {
        Shape::new(
            concat!("answer-", $turn),
            concat!("someone first knows after turn ", $turn),
            |rules, rng, size| {
                games(rng, size, $turn..=rules.turns, |game| game.solve() == Some($turn))
            },
        )
        .only_if(lasts::<$turn>)
    };
}

macro_rules! player {
    ($number:literal) => {
        Shape::new(
            concat!("player-", $number, "-first"),
            concat!("player ", $number, " knows before the others"),
            |rules, rng, size| {
                games(rng, size, 2..=rules.turns, |game| {
                    knowers(game) == [Player::ALL[$number - 1]]
                })
            },
        )
    };
}

pub(crate) const ALL: &[Shape] = &[
    Shape::new("shortest", "games of two turns", |_, rng, size| games(rng, size, 2..=2, |_| true)),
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
    Shape::new("unknown", "nobody ever knows", |rules, rng, size| {
        games(rng, size, 2..=rules.turns, |game| game.solve().is_none())
    }),
    Shape::new(
        "one-turn-short",
        "nobody knows, but one more answer would do",
        |rules, rng, size| games(rng, size, 2..=rules.turns, is_one_turn_short),
    ),
    player!(1),
    player!(2),
    player!(3),
    Shape::new("open-hands", "the gang is known while the hands are not", |rules, rng, size| {
        games(rng, size, 2..=rules.turns, leaves_hands_open)
    }),
    Shape::new("no-giveaways", "someone knows, though every answer is 1 or 2", |_, rng, size| {
        draw(rng, size, Style::Guarded, 15..=15, |game| game.solve().is_some())
    })
    .only_if(lasts::<CONTEST_TURNS>),
    Shape::new(
        "repeated-questions",
        "a question comes again before anyone knows",
        |rules, rng, size| draw(rng, size, Style::Forgetful, 2..=rules.turns, repeats_itself),
    )
    .only_if(lasts::<3>),
    Shape::new("self-questions", "players also question themselves", |rules, rng, size| {
        draw(rng, size, Style::AnySeat, 2..=rules.turns, |game| {
            game.solve().is_some() && questions_themselves(game.turns()).is_some()
        })
    })
    .only_if(|rules| !rules.strict),
    Shape::new("uniform", "uniformly random questions", |rules, rng, size| {
        draw(rng, size, Style::Uniform, 2..=rules.turns, |_| true)
    }),
    Shape::new("mixed", "answers of every kind in one input", |rules, rng, size| {
        games(rng, size, 2..=rules.turns, |_| true)
    }),
    Shape::new("longest", "the most games and turns, each turn needed", |rules, rng, _| {
        if rules.turns == CONTEST_TURNS {
            let is_open = |game: &Game| game.solve().is_none_or(|turn| turn == CONTEST_TURNS);
            return games(rng, rules.games, CONTEST_TURNS..=CONTEST_TURNS, is_open);
        }
        // Longer games hardly ever stay open by chance.
        each(rules.games, |at| stall(rng, rules.turns + at % 2, rules.turns))
    }),
    Shape::new(
        "late-answer",
        "someone first knows in the last third of the turns",
        |rules, rng, size| {
            each(size, |_| {
                let known_after = rng.random_range((rules.turns * 2 / 3).max(2)..=rules.turns);
                stall(rng, known_after, rules.turns)
            })
        },
    )
    .aimed(),
    Shape::new(
        "rival-two-away",
        "the last rival gangs differ in two letters or more",
        far_rivals::<2>,
    )
    .only_if(lasts::<CONTEST_TURNS>)
    .aimed(),
    Shape::new("rival-three-away", "the last rival gangs share no letter with it", far_rivals::<3>)
        .only_if(lasts::<CONTEST_TURNS>)
        .aimed(),
];

fn lasts<const TURNS: usize>(rules: &Variant) -> bool {
    rules.turns >= TURNS
}

/// Games with that many turns, each of which has an answer.
pub(super) fn probe(rng: &mut Rng, count: usize, turns: usize) -> String {
    games(rng, count, turns..=turns, |game| game.solve().is_some())
}

/// Any six games in a row put each player in doubt, once to the end and once until the last turn.
fn far_rivals<const LETTERS: usize>(_: &Variant, rng: &mut Rng, count: usize) -> String {
    let first = rng.random_range(0..6usize);
    // These are costly to find, and a dozen makes the point.
    each(count.min(CONTEST_GAMES), |at| {
        let kind = first + at;
        with_far_rival(rng, Player::ALL[kind % 3], LETTERS, kind.is_multiple_of(2))
    })
}

fn each(count: usize, game: impl FnMut(usize) -> Game) -> String {
    write(&(0..count).map(game).collect::<Vec<_>>())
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
