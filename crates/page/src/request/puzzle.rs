//! A puzzle, made anew from its seed for each request.

use serde::{Deserialize, Serialize};
use whodunit_cards::Game;
use whodunit_reports::{AnswerReport, Language, PuzzleReport, StepReport, TurnReport, Voice};

use super::places::cards_at;
use super::reading::{Reading, read};
use super::refusal::{Answer, Failure};
use super::review::Remark;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Puzzling {
    game: String,
    level: String,
    seed: u64,
    #[cfg_attr(test, ts(optional))]
    players: Option<usize>,
    #[cfg_attr(test, ts(optional))]
    guess: Option<Vec<usize>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Puzzle {
    opening: String,
    turns: Vec<Remark>,
    question: String,
    notebook: Reading,
    steps: Vec<StepReport>,
    /// How many steps the first hint shows.
    first_hint: usize,
    /// What sets the same puzzle in a terminal.
    command: String,
    answer: Option<AnswerReport>,
}

impl Puzzling {
    pub(super) fn answer(&self, language: Language) -> Answer<Puzzle> {
        let game = Game::named(&self.game).map_err(Failure::unplaced)?;
        let (level, seed) = (self.level.parse()?, self.seed);
        let players = self.players.unwrap_or(whodunit_player::Puzzle::PLAYERS);
        let puzzle = whodunit_player::Puzzle::new(&game.rules(), players, level, seed)?;
        let (voice, table) =
            (Voice::at_table(puzzle.notebook()).speaking(language), puzzle.notebook().table());
        let mark = |guess: &Vec<usize>| {
            Answer::Ok(AnswerReport::new(voice, &puzzle, cards_at(table.deck(), guess)?)?)
        };
        let remark = |told: TurnReport| Remark { turn: told.turn, text: told.text };
        let report = PuzzleReport::new(voice, &puzzle);
        Ok(Puzzle {
            opening: report.opening,
            turns: Vec::from_iter(report.turns.into_iter().map(remark)),
            question: report.question,
            notebook: read(&puzzle.notebook().to_string(), language)?.unnamed(language),
            steps: report.steps,
            first_hint: report.first_hint,
            command: PuzzleReport::command(&puzzle, game.name()),
            answer: self.guess.as_ref().map(mark).transpose()?,
        })
    }
}
