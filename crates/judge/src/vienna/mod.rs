//! Black Vienna.

mod materials;
mod play;
mod rivals;
mod shapes;
mod simpler;
mod text;

use whodunit_vienna::Game;

pub(crate) use self::materials::of as materials;
pub(crate) use self::shapes::ALL as SHAPES;
use self::text::{games, questions_themselves, read, write};
use crate::invalid::{Flaw, Invalid, same_layout};
use crate::ruling::{Ruling, Unit, compare};
use crate::shape::{Rng, Shape};
use crate::task::Inputs;
use crate::variant::{CONTEST_GAMES, CONTEST_TURNS, Variant};

/// Where an input holds fewer games than the contest's, more inputs make up for it.
pub(crate) fn sizes(rules: &Variant) -> Vec<usize> {
    let dozen = vec![rules.games.min(CONTEST_GAMES); CONTEST_GAMES.div_ceil(rules.games)];
    [1].into_iter()
        .chain(dozen)
        .chain((rules.games > CONTEST_GAMES).then_some(rules.games))
        .collect()
}

/// Unless the shape would only repeat itself at that size, and slow every test down.
pub(crate) fn is_edge_case(shape: &Shape, games: usize) -> bool {
    games <= CONTEST_GAMES || ["unknown", "uniform", "mixed", "late-answer"].contains(&shape.name())
}

pub(crate) fn validate(rules: &Variant, input: &str) -> Result<(), Invalid> {
    let games: Vec<_> = read(input.as_bytes()).collect::<Result<_, _>>()?;
    same_layout(input, &write(&games))?;
    if games.is_empty() {
        return Err(Flaw::NoGame.at(1));
    }
    let mut line = 1;
    for (at, game) in games.iter().enumerate() {
        let turns = game.turns().len();
        if at == rules.games {
            return Err(Flaw::ManyGames { most: rules.games }.at(line));
        }
        if !(2..=rules.turns).contains(&turns) {
            return Err(Flaw::Turns { most: rules.turns, turns }.at(line));
        }
        if let Some(at) = questions_themselves(game.turns()).filter(|_| rules.strict) {
            let (player, turn) = (game.turns()[at].player, at + 1);
            return Err(Flaw::SelfQuestion { player, turn }.at(line + 2 + at as u64));
        }
        line += 2 + turns as u64;
    }
    Ok(())
}

pub(crate) fn answers(input: &str) -> String {
    games(input).iter().map(|game| answer(game) + "\n").collect()
}

pub(crate) fn check(input: &[u8], output: &[u8]) -> Result<Ruling, Invalid> {
    let answers = read(input).map(|game| game.map(|game| answer(&game)));
    Ok(compare(&answers.collect::<Result<Vec<_>, _>>()?, output, Unit::Game, "?"))
}

pub(crate) fn simpler(rules: &Variant, input: &str) -> Inputs<'static> {
    Box::new(simpler::inputs(games(input), rules.strict).map(|games| write(&games)))
}

pub(crate) fn probes(rules: &Variant, input: &str, mut rng: Rng) -> Inputs<'static> {
    let longest = games(input).iter().map(|game| game.turns().len()).max();
    let lengths = 2..longest.unwrap_or_default().min(CONTEST_TURNS);
    let (probes, count) = (lengths.flat_map(|turns| [turns; 4]), rules.games.min(CONTEST_GAMES));
    Box::new(probes.map(move |turns| shapes::probe(&mut rng, count, turns)))
}

fn answer(game: &Game) -> String {
    game.solve().map_or("?".to_owned(), |turn| turn.to_string())
}
