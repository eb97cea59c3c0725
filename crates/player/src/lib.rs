//! Plays hidden-card games to win: what to ask, where to go, what to show, what to believe, and
//! when to accuse.
//!
//! Every decision is made from a [`View`], which is one seat's notebook. A [`Match`] deals and runs
//! any game from its rules, and a [`Strategy`] plays a seat in it.
//!
//! ```
//! use whodunit_cards::{Notebook, Offer};
//! use whodunit_player::{Action, Reach, View, advise};
//!
//! let notebook: Notebook = "
//!     game: clue
//!     players: Ann, Bob, Cy
//!     me: Ann
//!     hand: Plum, Green, Rope, Hall, Study, Kitchen
//!     Bob suggests Plum, Knife, Hall: Cy shows
//! ".parse()?;
//! let lounge = notebook.table().card_named("lounge")?;
//!
//! let verdict = advise(View::new(&notebook)?, &Offer::default(), Reach::Rooms(lounge.into()))?;
//! assert!(matches!(verdict.action, Action::Ask(plan) if plan.question.cards.contains(lounge)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Nothing here reads a clock or starts a thread, so the crate runs as WebAssembly.

mod advise;
mod belief;
mod chance;
mod coach;
mod decision;
mod error;
#[cfg(any(test, feature = "fit"))]
pub mod fit;
mod judgement;
mod level;
mod lever;
mod model;
mod notepad;
mod paper;
mod pencil;
mod playout;
mod practice;
mod prospects;
mod puzzle;
mod question;
mod reading;
mod rivals;
mod route;
mod series;
mod show;
mod speed_clue;
mod strategy;
mod tells;
#[cfg(test)]
mod twins;
mod verdict;
mod worlds;

use whodunit_game::Hands;
pub use whodunit_game::{Board, Illegal, Layout, Match, Mode, Move, Prompt, Question, View};

pub use crate::advise::{advise, advise_at, ranking};
pub use crate::coach::point::{Lesson, Point};
pub use crate::coach::{Coaching, coach, coach_match};
pub use crate::error::Error;
pub use crate::level::Level;
pub use crate::lever::Lever;
pub use crate::paper::Paper;
pub use crate::pencil::{Mark, Pencil, Stroke};
pub use crate::practice::{Practice, notebook_text};
pub use crate::puzzle::Puzzle;
pub use crate::rivals::{Rival, rivals};
pub use crate::route::{Reach, Route, Way, last_room};
pub use crate::series::{Finish, Series};
pub use crate::show::{Merit, Show, shows};
pub use crate::speed_clue::{Bot, Foul, FoulKind};
pub use crate::strategy::Strategy;
pub use crate::tells::odds_with_tells;
pub use crate::verdict::{Action, Plan, Reason, Verdict};
