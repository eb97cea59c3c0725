//! Multi Communication: the bound, the verdict on a table, and a run turn by turn.

mod bound;
mod error;
mod picture;
mod trace;
mod verdict;

pub use self::bound::bound;
pub use self::picture::MOST_DRAWN;
pub use self::trace::Trace;
pub use self::verdict::{CheckReport, ViolationReport};
