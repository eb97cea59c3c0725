//! Short positions in which the solution can just be proved.

mod clues;

use std::ops::RangeInclusive;

use rand::RngExt;
use whodunit_cards::{
    CardSet, Event, Notebook, Owner, Proof, Reason, Rules, Seat, Source, Step, Why,
};
use whodunit_game::{stock_setup, undealt};

use crate::chance::seeded;
use crate::error::Error;
use crate::level::Level;

const FEWEST_TURNS: usize = 3;
/// A puzzle has at most so many turns for each rival.
const TURNS_EACH: usize = 7;
const ATTEMPTS: usize = 2_000;

/// My notebook of some turns of a game. They prove the solution, and none of them is spare.
///
/// ```
/// use whodunit_cards::Game;
/// use whodunit_player::{Level, Puzzle};
///
/// let puzzle = Puzzle::new(&Game::named("clue")?.rules(), 4, Level::Easy, 7)?;
/// assert_eq!(puzzle.notebook().certainties()?.solution(), Some(puzzle.solution()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle {
    notebook: Notebook,
    text: String,
    solution: CardSet,
    proof: Proof,
    level: Level,
    seed: u64,
}

impl Puzzle {
    /// The usual number of players, and the fewest: a lone rival's answers leave nothing to deduce.
    pub const PLAYERS: usize = 3;

    /// How many players a puzzle by `rules` may have.
    pub fn seats(rules: &Rules) -> RangeInclusive<usize> {
        Self::PLAYERS..=rules.seats().fold(Self::PLAYERS, usize::max)
    }

    /// The puzzle that `seed` chooses, on every platform, in this release. Its argument has [so many](Self::steps)
    /// steps.
    pub fn new(rules: &Rules, players: usize, level: Level, seed: u64) -> Result<Self, Error> {
        if !Self::seats(rules).contains(&players) {
            return Err(Error::PuzzleSeats(Self::PLAYERS, *Self::seats(rules).end()));
        }
        let table = undealt(&stock_setup(rules.clone(), Some(players))?)?;
        let lengths = FEWEST_TURNS..=TURNS_EACH * (players - 1);
        let random = &mut seeded(seeded(seed).random::<u64>() ^ level as u64);
        let steps = Self::steps(rules, players, level);
        for _ in 0..ATTEMPTS {
            let aim = match level {
                Level::Easy => random.random_range(0.6..1.0),
                Level::Medium => random.random_range(0.3..1.0),
                Level::Hard => random.random_range(0.0..0.6),
            };
            let Some((notebook, solution)) = clues::just_enough(&table, aim, random)? else {
                continue;
            };
            // Every turn takes a step to read.
            let turns = notebook.entries().len();
            if !lengths.contains(&turns) || turns > *steps.end() {
                continue;
            }
            if let Some(proof) = argument(&notebook, solution)?
                && steps.contains(&proof.steps.len())
            {
                let text = format!("{notebook}# puzzle: level {level}, seed {seed}\n");
                return Ok(Self { notebook, text, solution, proof, level, seed });
            }
        }
        Err(Error::NoPuzzle)
    }

    /// How long the shortest argument found is, in a puzzle of `level`.
    pub fn steps(rules: &Rules, players: usize, level: Level) -> RangeInclusive<usize> {
        let (hidden, more) = (rules.deck().hidden(), players.saturating_sub(Self::PLAYERS));
        // One suggestion goes round the table, but an inquiry rules out one hand.
        let crowd = more * if rules.answers().is_suggestion() { 2 } else { 1 + 2 * hidden };
        let (easy, medium) = (4 + 3 * hidden + crowd, 8 + 5 * hidden + crowd);
        match level {
            Level::Easy => 1..=easy,
            Level::Medium => easy + 1..=medium,
            Level::Hard => medium + 1..=2 * medium,
        }
    }

    /// The position.
    pub fn notebook(&self) -> &Notebook {
        &self.notebook
    }

    /// The same as text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The one answer.
    pub fn solution(&self) -> CardSet {
        self.solution
    }

    /// One argument for all of the solution.
    pub fn proof(&self) -> &Proof {
        &self.proof
    }

    /// How many steps of the proof make a first hint: up to the first that reads a turn, since any
    /// before it only restate the deal.
    pub fn first_hint(&self) -> usize {
        let reads_a_turn = |step: &Step| matches!(step.reason, Reason::Stated(it) | Reason::Counted(it) if matches!(it.source, Source::Line(_)));
        self.proof.steps.iter().position(reads_a_turn).map_or(1, |step| step + 1)
    }

    /// How hard it is.
    pub fn level(&self) -> Level {
        self.level
    }

    /// What chose it.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether `guess` is the solution. One that the rules could not have hidden is an error.
    pub fn is_solved_by(&self, guess: CardSet) -> Result<bool, Error> {
        let right = guess == self.solution;
        self.notebook.table().check(&Event::Accusation {
            accuser: Seat::FIRST,
            cards: guess,
            right,
        })?;
        Ok(right)
    }
}

/// `None` if part of it is a search, which a person could not follow.
fn argument(notebook: &Notebook, solution: CardSet) -> Result<Option<Proof>, Error> {
    let mut proofs = Vec::new();
    for card in solution.iter() {
        match notebook.why(card)? {
            Why::Settled(proof) if proof.owner == Owner::Hidden && is_told(&proof) => {
                proofs.push(proof)
            }
            _ => return Ok(None),
        }
    }
    Ok(Proof::joint(proofs))
}

fn is_told(proof: &Proof) -> bool {
    !proof.steps.is_empty() && proof.steps.iter().all(|step| step.reason != Reason::Searched)
}
