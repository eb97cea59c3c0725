//! Black Vienna.

mod shapes;
mod simpler;

use std::ops::RangeInclusive;

use whodunit_cards::contest::{Game, ReadError, Reader};

use crate::check::compare;
use crate::generate::Rng;
use crate::kit::{File, Inputs, Kit, package};
use crate::validate::same_layout;
use crate::{Invalid, Limits, Ruling, Shape};

const MOST_GAMES: usize = 12;
const TURNS: RangeInclusive<usize> = 2..=15;

pub(crate) struct Vienna;

impl Kit for Vienna {
    fn name(&self) -> &'static str {
        "vienna"
    }

    fn limits(&self) -> Limits {
        Limits::new(1, 128)
    }

    fn shapes(&self) -> &'static [Shape] {
        shapes::ALL
    }

    fn sizes(&self) -> &'static [usize] {
        &[1, MOST_GAMES]
    }

    fn validate(&self, input: &str) -> Result<(), Invalid> {
        let games: Vec<_> = read(input.as_bytes()).collect::<Result<_, _>>()?;
        same_layout(input, &write(&games))?;
        if games.is_empty() {
            return Err(Invalid::new(1, "there must be at least one game"));
        }
        let mut line = 1;
        for (at, game) in games.iter().enumerate() {
            let turns = game.turns().len();
            if at == MOST_GAMES {
                return Err(Invalid::new(line, "there may be at most 12 games"));
            }
            if !TURNS.contains(&turns) {
                let cause = format!("a game has 2 to 15 turns, not {turns}");
                return Err(Invalid::new(line, cause));
            }
            line += 2 + turns as u64;
        }
        Ok(())
    }

    fn answer(&self, input: &str) -> String {
        games(input).iter().map(|game| answer(game) + "\n").collect()
    }

    fn check(&self, input: &[u8], output: &[u8]) -> Result<Ruling, Invalid> {
        let answers = read(input).map(|game| game.map(|game| answer(&game)));
        let answers = answers.collect::<Result<Vec<_>, _>>()?;
        Ok(compare(&answers, output, "game", "?"))
    }

    fn simpler<'a>(&self, input: &'a str) -> Inputs<'a> {
        let simpler = simpler::inputs(&games(input));
        Box::new(simpler.into_iter().map(|games| write(&games)))
    }

    fn probes<'a>(&self, input: &str, rng: &'a mut Rng) -> Inputs<'a> {
        let longest = games(input).iter().map(|game| game.turns().len()).max();
        let lengths = *TURNS.start()..longest.unwrap_or_default();
        let probes = lengths.flat_map(|turns| [turns; 4]);
        Box::new(probes.map(|turns| shapes::probe(rng, turns)))
    }

    fn files(&self) -> &'static [File] {
        package![
            "data/sample/1.ans",
            "data/sample/1.in",
            "data/sample/2.ans",
            "data/sample/2.in",
            "domjudge-problem.ini",
            "input_validators/validate.py",
            "problem.yaml",
            "problem_statement/problem.en.tex",
            "submissions/accepted/hand_pairs.cpp",
            "submissions/time_limit_exceeded/every_owner.py",
            "submissions/wrong_answer/card_by_card.py",
            "submissions/wrong_answer/opponents_apart.py",
            "submissions/wrong_answer/whole_deal.cpp",
        ]
    }
}

fn read(input: &[u8]) -> impl Iterator<Item = Result<Game, Invalid>> {
    Reader::new(input).map(|game| {
        game.map_err(|error| match error {
            ReadError::Malformed { line, fault } => Invalid::new(line, fault),
            other => Invalid::new(1, other),
        })
    })
}

fn games(legal: &str) -> Vec<Game> {
    let games = read(legal.as_bytes()).collect::<Result<_, _>>();
    games.expect("our own inputs are legal")
}

fn write(games: &[Game]) -> String {
    games.iter().map(Game::to_string).collect::<String>() + "0\n"
}

fn answer(game: &Game) -> String {
    game.solve().map_or("?".to_owned(), |turn| turn.to_string())
}
