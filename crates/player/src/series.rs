//! Many games between strategies.

use rand::RngExt;
use whodunit_cards::{Notebook, Seat, Table};

use crate::chance::seeded;
use crate::error::Error;
use crate::strategy::Strategy;
use crate::{Match, Mode, Move, Prompt};

/// A game that nobody has won after so many events is abandoned.
const MAX_EVENTS: usize = 1_000;
/// The same for moves, since a walk is no event.
const MAX_MOVES: usize = 20 * MAX_EVENTS;

/// Games in which one seat, the challenger, meets the same rivals.
#[derive(Clone, Debug)]
pub struct Series {
    /// The rules, the players and the sizes of the deal.
    pub table: Table,
    /// Whether the box limits the questions.
    pub mode: Mode,
    /// How the challenger plays.
    pub challenger: Strategy,
    /// Each other seat plays one of these, drawn afresh for each game.
    pub rivals: Vec<Strategy>,
    /// Chooses the deals and every chance move.
    pub seed: u64,
}

/// How one game of a series went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    /// Whether the challenger won.
    pub won: bool,
    /// How many questions were put.
    pub turns: usize,
}

impl Series {
    /// The expert against reasoners, in free games at tables like this one.
    pub fn new(table: Table) -> Self {
        Self {
            table,
            mode: Mode::Free,
            challenger: Strategy::Expert,
            rivals: vec![Strategy::Reasoner],
            seed: 0,
        }
    }

    /// The challenger's seat in game `number`. It rotates.
    pub fn seat(&self, number: u64) -> Seat {
        Seat((number % self.table.players().len() as u64) as usize)
    }

    /// How game `number` goes.
    pub fn finish(&self, number: u64) -> Result<Finish, Error> {
        let game = self.play(number, |_| ())?;
        let turns = game
            .log()
            .iter()
            .filter(|(_, choice)| matches!(choice, Move::Ask(_) | Move::Last(_)))
            .count();
        Ok(Finish { won: game.winner() == Some(self.seat(number)), turns })
    }

    /// The challenger's notebook of game `number`, with the other hands revealed.
    pub fn notebook(&self, number: u64) -> Result<Notebook, Error> {
        Ok(self.play(number, |_| ())?.laid_open(self.seat(number))?)
    }

    /// Plays game `number` to its end. `watch` sees it before each move.
    pub fn play(&self, number: u64, mut watch: impl FnMut(&Match)) -> Result<Match, Error> {
        self.play_by(number, |game, _, _| {
            watch(game);
            Ok(None)
        })
    }

    /// The same, but `stand_in` may make the move of the seat that is due.
    pub(crate) fn play_by(
        &self,
        number: u64,
        mut stand_in: impl FnMut(&Match, Seat, Prompt) -> Result<Option<Move>, Error>,
    ) -> Result<Match, Error> {
        let random = &mut seeded(self.seed.rotate_left(32) ^ number);
        let (mut game, seed) = (Match::deal_by(&self.table, self.mode, random)?, random.random());
        let mut rival = || {
            let drawn = self.rivals.get(random.random_range(0..self.rivals.len().max(1)));
            drawn.copied().unwrap_or(self.challenger)
        };
        let mut seats = Vec::from_iter(self.table.players().iter().map(|_| rival()));
        seats[self.seat(number)] = self.challenger;
        while let Some((seat, prompt)) = game.due() {
            let view = game.view(seat);
            if view.notebook().entries().len() >= MAX_EVENTS || game.log().len() >= MAX_MOVES {
                break;
            }
            let own = || seats[seat].choose(view, prompt, seed);
            game.play(stand_in(&game, seat, prompt)?.map_or_else(own, Ok)?)?;
        }
        Ok(game)
    }
}
