//! Exact deduction in hidden-card games: Clue, Master Detective, Black Vienna, Sleuth, and custom
//! decks of up to 64 cards.
//!
//! A [`Notebook`] is a game: a [`Table`] with its [`Rules`], and what happened there. Read one from
//! text, or build one from a [`Setup`]; a [`Draft`] edits the text. Ask a notebook for the [odds](Notebook::odds), for a
//! [proof](Notebook::why), for [what each question tells](Notebook::ask) or for a [review](Notebook::review).
//!
//! ```
//! use whodunit_cards::{Notebook, Owner, Seat, Why};
//!
//! let notebook: Notebook = "
//!     game: clue
//!     players: Ann, Bob, Cy
//!     me: Ann
//!     hand: Plum, Green, Rope, Hall, Study, Kitchen
//!     Bob suggests Plum, Knife, Hall: Cy shows
//! ".parse()?;
//! let knife = notebook.table().card_named("knife")?;
//!
//! let odds = notebook.odds()?;
//! assert_eq!(odds.solutions, 96);
//! assert_eq!(odds.chance(knife, Owner::Hidden), 0.0);
//!
//! let Why::Settled(proof) = notebook.why(knife)? else { panic!("only the Knife was left to show") };
//! assert_eq!((proof.owner, proof.lines), (Owner::Player(Seat(2)), vec![6]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Nothing here reads a clock, and only the `parallel` feature starts threads, so the crate runs
//! as WebAssembly.

mod answers;
mod engine;
mod error;
mod index;
mod notebook;
mod parallel;
mod rules;
mod table;

pub use crate::answers::ask::offer::Offer;
pub use crate::answers::ask::prospect::{Prospect, Prospects};
pub use crate::answers::ask::reply::Reply;
pub use crate::answers::deal::Deal;
pub use crate::answers::odds::{Certainties, Odds};
pub use crate::answers::proof::{Claim, Premise, Proof, Reason, Source, Step, Why};
pub use crate::answers::review::{Hindsight, Review};
pub use crate::engine::factors::Factors;
pub use crate::engine::number::Count;
pub use crate::engine::watch::Watch;
pub use crate::error::{Conflict, Error};
pub use crate::notebook::book::{Entry, Notebook};
pub use crate::notebook::draft::Draft;
pub use crate::notebook::error::NotebookError;
pub use crate::notebook::mend::Mend;
pub use crate::notebook::read::MAX_NOTEBOOK_BYTES;
pub use crate::notebook::turns::RecordedTurn;
pub use crate::rules::card::{Card, CardSet, MAX_CARDS};
pub use crate::rules::deck::{Deck, Group};
pub use crate::rules::game::Game;
pub use crate::rules::house::{Dealing, Rules};
pub use crate::rules::mistake::{Cause, Doubt, Form, Limit, Mistake, NameKind, Sizes};
pub use crate::rules::preset_file::PileRules;
pub use crate::rules::question::{Answers, FreeChoice, Subject, Topic};
pub use crate::table::answer::Answer;
pub use crate::table::event::{Event, Response};
pub use crate::table::fact::Fact;
pub use crate::table::seat::{MAX_PLAYERS, Owner, Seat};
pub use crate::table::seated::{Player, Table};
pub use crate::table::setup::Setup;
