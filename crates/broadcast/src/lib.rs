//! Multi Communication: N people must all learn which of them is the parent, and in each turn
//! everyone writes one letter and reads one board.
//!
//! [`Protocol`] does it in the fewest turns possible. [`check`] judges anyone's table, and
//! [`Replay`] tells what each person in one knows. People and turns count from 1.
//!
//! ```
//! use whodunit_broadcast::{Protocol, check};
//!
//! let mut table = Vec::new();
//! Protocol::new(32)?.write_table(&mut table)?;
//!
//! let verdict = check(32, table.as_slice())?;
//! assert_eq!((verdict.turns, verdict.score()), (8, Some(60)));
//! # Ok::<(), whodunit_broadcast::Error>(())
//! ```

mod check;
mod error;
mod participant;
mod playbook;
mod protocol;
mod replay;
mod runs;
mod story;
mod table;

pub use check::{Verdict, Violation, check};
pub use error::{Cell, Error, Malformed, Part};
pub use participant::Participant;
pub use playbook::{Playbook, Viewpoint};
pub use protocol::{Protocol, Shortfall};
pub use replay::Replay;
pub use story::{Letter, Move, Step, Story, Suspects};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/broadcast.md")]
struct Manual;
