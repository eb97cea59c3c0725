//! A puzzle, its hints, and the reply to an answer.

use serde::Serialize;
use whodunit_cards::{CardSet, Group};
use whodunit_player::{Error, Puzzle};

use crate::turn::{TurnReport, the_deal};
use crate::why::StepReport;
use crate::words::names;
use crate::{Voice, say};

/// A puzzle with its answer.
#[derive(Clone, Debug, Serialize)]
pub struct PuzzleReport {
    /// The position as a notebook.
    pub text: String,
    /// How hard it is.
    pub level: &'static str,
    /// What chose it.
    pub seed: u64,
    /// The game, the players and my hand, in a few sentences.
    pub opening: String,
    /// The turns that matter.
    pub turns: Vec<TurnReport>,
    /// What to find.
    pub question: String,
    /// The answer.
    pub solution: Vec<String>,
    /// The argument for it, to be given one step at a time as hints.
    pub steps: Vec<StepReport>,
}

/// The reply to an answer.
#[derive(Clone, Debug, Serialize)]
pub struct AnswerReport {
    /// Whether it is the solution.
    pub right: bool,
    /// The same in words. If not, they name one wrong card and no right one.
    pub text: String,
}

impl PuzzleReport {
    /// Words `puzzle`, whose notebook `voice` speaks of.
    pub fn new(voice: Voice<'_>, puzzle: &Puzzle) -> Self {
        let (table, language) = (voice.table(), voice.language());
        let (title, level, seed) = (table.rules().title(), puzzle.level().name(), puzzle.seed());
        let share = |it: &Group| say!(language, puzzle_group, hidden = it.hidden, group = it.name);
        let hidden = table.deck().groups().iter().filter(|group| group.hidden > 0).map(share);
        Self {
            text: puzzle.text().to_owned(),
            level,
            seed,
            opening: say!(language, puzzle_opening, title, level, seed, deal = the_deal(voice)),
            turns: TurnReport::all(voice),
            question: say!(language, puzzle_question, groups = language.and(hidden)),
            solution: names(table, puzzle.solution()),
            steps: StepReport::all(voice, puzzle.proof()),
        }
    }
}

impl AnswerReport {
    /// Checks `guess`. One that the rules could not have hidden is an error.
    pub fn new(voice: Voice<'_>, puzzle: &Puzzle, guess: CardSet) -> Result<Self, Error> {
        let right = puzzle.is_solved_by(guess)?;
        let (deck, language) = (voice.table().deck(), voice.language());
        let (cards, steps) = (language.and(deck.names(guess)), puzzle.proof().steps.len());
        let text = match (guess - puzzle.solution()).first() {
            Some(card) => say!(language, puzzle_wrong, card = deck.name(card)),
            None => say!(language, puzzle_right, cards, count = guess.len(), steps),
        };
        Ok(Self { right, text })
    }
}
