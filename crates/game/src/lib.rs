//! What happens at the table: one [`Match`] of any hidden-card game, run from its rules.
//!
//! A match says which seat is due and takes that seat's [`Move`]. Only the match holds the deal.
//! A seat gets its [`View`], which is enough to tell which moves are legal, and a match is its
//! table, its seed and its [log](Match::log).
//!
//! ```
//! use whodunit_cards::Game;
//! use whodunit_game::Match;
//!
//! let table = Game::named("clue")?.rules().table_for(&["Ann", "Bob", "Cy"])?;
//! let mut game = Match::deal(&table, 7)?;
//! while let Some((seat, prompt)) = game.due().filter(|_| game.log().len() < 10) {
//!     let first = game.view(seat).legal_moves(prompt, 1)[0];
//!     game.play(first)?;
//! }
//!
//! let mut again = Match::deal(&table, 7)?;
//! game.log().iter().try_for_each(|&(_, choice)| again.play(choice))?;
//! let bob = table.seat_named("Bob")?;
//! assert_eq!(again.view(bob).notebook().entries(), game.view(bob).notebook().entries());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Who answers a question is [`Table::answers`](whodunit_cards::Table::answers), which the engine
//! below needs too. Nothing here reads a clock or starts a thread, so the crate runs as WebAssembly.

mod board;
mod deal;
mod hands;
mod illegal;
mod layout;
mod legal;
mod moves;
mod play;
mod seating;
mod view;

pub use crate::board::Board;
pub use crate::deal::{Random, seeded};
pub use crate::hands::Hands;
pub use crate::illegal::Illegal;
pub use crate::layout::{
    Going, Laid, Layout, Mode, Pawn, Pawns, Pile, Piles, SearchCard, Searches, Trip,
};
pub use crate::moves::{Move, Prompt, Question};
pub use crate::play::Match;
pub use crate::seating::{seat_people, stock_setup, undealt};
pub use crate::view::View;
