//! The arguments that choose a practice game or a puzzle.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use whodunit_cards::{Game, Rules};
use whodunit_player::Level;

use crate::failure::Failure;

pub(super) const GAME_HELP: &str =
    "Such as clue, master-detective, black-vienna or sleuth; `cards new --list` has them all";

pub(super) const FREE_HELP: &str =
    "Play with no piles, search cards or board: any question may be put on any turn";

pub(super) fn rules(game: Option<&str>) -> Result<Rules, Failure> {
    Ok(Game::named(game.unwrap_or("clue"))?.rules())
}

pub(super) fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| name.parse::<Level>())
}

/// A random seed is short enough to tell a friend.
pub(super) fn seed(given: Option<u64>) -> Result<u64, Failure> {
    given.map_or_else(|| Ok(getrandom::u64().map_err(Failure::new)? % 1_000_000), Ok)
}
