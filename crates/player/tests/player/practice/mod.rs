//! Practice games, puzzles, the check of a paper grid, and the coach.

mod boxed;
mod coach;
mod games;
mod paper;
mod puzzles;
mod stored;

use whodunit_cards::{Game, Rules};

fn rules(game: &str) -> Rules {
    Game::named(game).unwrap().rules()
}
