//! Black Vienna as set at ICPC Mid-Central USA 2009: after which turn does someone know the gang?
//!
//! Of the eighteen cards A to R, three are hidden (the gang) and three players hold five each. In
//! a turn one player is shown three letters and says aloud how many of them they hold.
//!
//! Build a [`Game`] by hand:
//!
//! ```
//! use whodunit_vienna::{Game, Player};
//!
//! let mut game = Game::new(["ABCDE".parse()?, "FGHIJ".parse()?, "KLMNO".parse()?])?;
//! assert_eq!(game.ask(Player::Two, "PQR".parse()?)?, 0);
//! assert_eq!(game.solve(), None);
//! game.ask(Player::Three, "PQR".parse()?)?;
//! assert_eq!(game.solve(), Some(2));
//! assert_eq!(game.explain().knowers, [Player::One]);
//! # Ok::<(), whodunit_vienna::Fault>(())
//! ```
//!
//! or stream the contest's input through a [`Reader`].

mod error;
mod explain;
mod game;
mod hands;
mod legal;
mod letters;
mod plain;
mod player;
mod read;
mod sizes;
mod solve;
#[cfg(test)]
mod tests;
mod view;
mod words;

pub use error::{Fault, Part, ReadError};
pub use explain::Explanation;
pub use game::{Game, Turn};
pub use letters::Letters;
pub use player::Player;
pub use read::Reader;
pub use sizes::MAX_TURNS;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/vienna.md")]
struct Manual;
