//! A puzzle, made anew from its seed for each request.

use serde::{Deserialize, Serialize};
use whodunit_cards::Game;
use whodunit_reports::{AnswerReport, Language, PuzzleReport, Voice};

use super::form::DeckView;
use super::places::{cards_at, places};
use super::practice::level_named;
use super::refusal::{Answer, Failure};
use super::story::{Told, told};
use whodunit_reports::StepReport;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Puzzling {
    game: String,
    level: String,
    seed: u64,
    #[cfg_attr(test, ts(optional))]
    guess: Option<Vec<usize>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Puzzle {
    opening: String,
    turns: Vec<Told>,
    question: String,
    deck: DeckView,
    hand: Vec<usize>,
    steps: Vec<StepReport>,
    /// What sets the same puzzle in a terminal.
    command: String,
    answer: Option<Marking>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Marking {
    right: bool,
    text: String,
}

impl Puzzling {
    pub(super) fn answer(&self, language: Language) -> Answer<Puzzle> {
        let game = Game::named(&self.game).map_err(Failure::unplaced)?;
        let (level, seed) = (level_named(&self.level)?, self.seed);
        let puzzle = whodunit_player::Puzzle::new(&game.rules(), level, seed)?;
        let (voice, table) =
            (Voice::at_table(puzzle.notebook()).speaking(language), puzzle.notebook().table());
        let mark = |guess: &Vec<usize>| {
            let report = AnswerReport::new(voice, &puzzle, cards_at(table.deck(), guess)?)?;
            Answer::Ok(Marking { right: report.right, text: report.text })
        };
        let report = PuzzleReport::new(voice, &puzzle);
        Ok(Puzzle {
            opening: report.opening,
            turns: told(report.turns),
            question: report.question,
            deck: DeckView::of(table.deck()),
            hand: places(table.hand()),
            steps: report.steps,
            command: format!("whodunit cards puzzle {} --level {level} --seed {seed}", game.name()),
            answer: self.guess.as_ref().map(mark).transpose()?,
        })
    }
}
