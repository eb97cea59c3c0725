//! Games as the contest writes them.

use whodunit_vienna::{Game, ReadError, Reader, Turn};

use crate::invalid::{Flaw, Invalid};

pub(super) fn read(input: &[u8]) -> impl Iterator<Item = Result<Game, Invalid>> {
    Reader::new(input).map(|game| {
        game.map_err(|error| match error {
            ReadError::Malformed { line, fault } => Flaw::Game(fault).at(line),
            ReadError::Io(error) => unreachable!("a slice cannot fail: {error}"),
        })
    })
}

pub(super) fn games(legal: &str) -> Vec<Game> {
    let games = read(legal.as_bytes()).collect::<Result<_, _>>();
    games.expect("our own inputs are legal")
}

pub(super) fn write(games: &[Game]) -> String {
    games.iter().map(Game::to_string).collect::<String>() + "0\n"
}

/// The first turn, from 0, in which the asker is also asked. Players 1, 2 and 3 ask in rotation.
pub(super) fn questions_themselves(turns: &[Turn]) -> Option<usize> {
    turns.iter().enumerate().position(|(at, turn)| turn.player as usize == at % 3)
}
