//! A puzzle, its hints, and the reply to an answer.

use serde::Serialize;
use whodunit_cards::{CardSet, Group, Owner};
use whodunit_player::{Error, Puzzle};

use crate::turn::{TurnReport, the_deal};
use crate::voice::Voice;
use crate::why::StepReport;
use crate::words::{counted, list, names, sentence};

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
        let (table, level, seed) = (voice.table(), puzzle.level(), puzzle.seed());
        let share = |group: &Group| format!("{} of the {}", group.hidden, group.name);
        let hidden = table.deck().groups().iter().filter(|group| group.hidden > 0).map(share);
        Self {
            text: puzzle.text().to_owned(),
            level: level.name(),
            seed,
            opening: format!(
                "{}, {level} puzzle {seed}. {}",
                table.rules().title(),
                the_deal(voice)
            ),
            turns: TurnReport::all(voice),
            question: format!(
                "These turns of the game prove the solution, and you need every one. Name {}.",
                list(hidden, "and")
            ),
            solution: names(table, puzzle.solution()),
            steps: StepReport::all(voice, puzzle.proof()),
        }
    }
}

impl AnswerReport {
    /// Checks `guess`. One that the rules could not have hidden is an error.
    pub fn new(voice: Voice<'_>, puzzle: &Puzzle, guess: CardSet) -> Result<Self, Error> {
        let right = puzzle.is_solved_by(guess)?;
        let text = match (guess - puzzle.solution()).first() {
            Some(card) => format!("Not yet: {}", sentence(voice.lacks(Owner::Hidden, card.into()))),
            None => format!(
                "Right: {}. It can be proved in {}.",
                voice.holds(Owner::Hidden, guess),
                counted(puzzle.proof().steps.len(), "step")
            ),
        };
        Ok(Self { right, text })
    }
}
