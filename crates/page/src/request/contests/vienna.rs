//! A game of the contest's Black Vienna, after any of its turns.

use serde::{Deserialize, Serialize};
use whodunit_judge::{Problem, Variant};
use whodunit_reports::vienna::{Argument, GameReport};
use whodunit_reports::{Language, StepReport, say};
use whodunit_vienna::Reader;

use super::refuse;
use crate::request::refusal::Answer;

const MOST_GAMES: usize = 100;
const MOST_TURNS: usize = 100;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Stepping {
    text: String,
    /// From 1. This and the turn stop at the last, since the text may just have been cut.
    game: usize,
    turn: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Moment {
    game: usize,
    games: usize,
    turn: usize,
    turns: usize,
    deal: String,
    heard: String,
    /// Those that each player still considers.
    gangs: [Vec<String>; 3],
    /// Only at the turn that decides the answer, as are the next three.
    conclusion: Option<String>,
    why: String,
    steps: Vec<StepReport>,
    deals: Vec<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Generating {
    seed: u64,
}

impl Stepping {
    pub(crate) fn answer(&self, language: Language) -> Answer<Moment> {
        let games = Reader::new(self.text.as_bytes()).take(MOST_GAMES + 1);
        let games = games.collect::<Result<Vec<_>, _>>().map_err(refuse(language))?;
        if games.len() > MOST_GAMES || games.iter().any(|game| game.turns().len() > MOST_TURNS) {
            let limit = say!(language, explore_games_limit, games = MOST_GAMES, turns = MOST_TURNS);
            return Err(limit.into());
        }
        let number = self.game.min(games.len()).max(1);
        let game = games.get(number - 1).ok_or_else(|| say!(language, vienna_empty))?;
        let (turns, turn) = (game.turns().len(), self.turn.min(game.turns().len()));
        let so_far = game.until(turn);
        let is_deciding = game.solve().unwrap_or(turns) == turn;
        let report = match is_deciding {
            true => {
                GameReport::argued(language, number as u64, &so_far).map_err(refuse(language))?
            }
            false => GameReport::counted(number as u64, &so_far),
        };
        let heard = report.turns.last().map(|it| {
            say!(
                language,
                explore_heard,
                player = it.player,
                question = it.question,
                answer = it.answer
            )
        });
        Ok(Moment {
            game: number,
            games: games.len(),
            turn,
            turns,
            deal: report.deal(language),
            heard: heard.unwrap_or_else(|| say!(language, explore_nothing_heard)),
            conclusion: is_deciding.then(|| report.conclusion(language)),
            why: report.why.as_ref().map(|why| why.opening(language)).unwrap_or_default(),
            deals: report.why.as_ref().map(|why| why.deals(language)).unwrap_or_default(),
            steps: match report.why {
                Some(Argument::Knows { steps, .. }) => steps,
                _ => Vec::new(),
            },
            gangs: report.candidates,
        })
    }
}

impl Generating {
    pub(crate) fn answer(&self, language: Language) -> Answer<String> {
        let variant =
            Variant::new(Problem::Vienna).strict().with_games(1).map_err(refuse(language))?;
        let shape = format!("player-{}-first", self.seed % 3 + 1);
        Ok(variant.generate_shape(&shape, self.seed).ok_or("no such shape")?)
    }
}
