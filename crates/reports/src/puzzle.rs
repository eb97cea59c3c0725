//! A puzzle, its hints, and the reply to an answer.

use std::ops::Range;

use serde::Serialize;
use whodunit_cards::{CardSet, Group};
use whodunit_player::{Error, Puzzle};

use crate::screen::{BOLD, DIM, PLAIN, Page, SURE};
use crate::text::inert;
use crate::turn::{TurnReport, the_deal};
use crate::why::StepReport;
use crate::{Language, Voice, say};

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
    /// How many of them the first hint gives: it goes on to the first that reads a turn.
    pub first_hint: usize,
}

/// The reply to an answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
        let (title, level, seed) =
            (language.title(table.rules()), puzzle.level().name(), puzzle.seed());
        let share = |it: &Group| {
            say!(language, puzzle_group, hidden = it.hidden, group = language.group(&it.name))
        };
        let hidden = table.deck().groups().iter().filter(|group| group.hidden > 0).map(share);
        Self {
            text: puzzle.text().to_owned(),
            level,
            seed,
            opening: say!(language, puzzle_opening, title, level, seed, deal = the_deal(voice)),
            turns: TurnReport::all(voice),
            question: say!(language, puzzle_question, groups = language.and(hidden)),
            solution: table.deck().owned_names(puzzle.solution()),
            steps: StepReport::all(voice, puzzle.proof()),
            first_hint: puzzle.first_hint(),
        }
    }

    /// What brings up `puzzle` in a terminal, where the arguments `game` choose its rules.
    pub fn command(puzzle: &Puzzle, game: &str) -> String {
        let game = match puzzle.notebook().table().players().len() {
            Puzzle::PLAYERS if !game.starts_with('-') => game.to_owned(),
            players => format!("{game} --players {players}"),
        };
        format!("whodunit cards puzzle {game} --level {} --seed {}", puzzle.level(), puzzle.seed())
    }

    /// Poses the puzzle, with the `command` that shares it.
    pub fn write(&self, page: &mut Page, voice: Voice<'_>, command: &str) {
        let deck = voice.table().deck();
        page.paragraph(PLAIN, &self.opening);
        for group in deck.groups() {
            let cards = deck.names(group.cards).join(", ");
            page.item("  ", DIM, &format!("{}: {cards}", group.name));
        }
        page.gap();
        page.turns(&self.turns);
        page.gap();
        page.paragraph(BOLD, &self.question);
        let share = say!(voice.language(), puzzle_share, command);
        page.line(&format!("{DIM}{}{DIM:#}", inert(&share)));
    }

    /// Gives these hints, counted from 0.
    pub fn write_hints(&self, page: &mut Page, language: Language, hints: Range<usize>) {
        let steps = self.steps.len();
        let reach = |hints: usize| {
            hints.checked_sub(1).map_or(0, |more| more.saturating_add(self.first_hint))
        };
        let (start, given) = (reach(hints.start).min(steps), reach(hints.end).min(steps));
        page.steps(&self.steps[start..given], start + 1);
        let note = match given == steps {
            true => say!(language, puzzle_all_hinted),
            false => say!(language, puzzle_hinted, given, steps),
        };
        page.paragraph(DIM, &note);
    }

    /// Gives the whole proof, and the answer.
    pub fn write_solution(&self, page: &mut Page, language: Language) {
        page.steps(&self.steps, 1);
        page.paragraph(BOLD, &say!(language, puzzle_solution, solution = self.solution.join(", ")));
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

    /// Gives the reply.
    pub fn write(&self, page: &mut Page) {
        page.paragraph(if self.right { SURE } else { PLAIN }, &self.text);
    }
}
