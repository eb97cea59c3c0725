//! Ducks: a recording interleaves the letters of several ducks, each repeating one call. How few
//! could have made it?
//!
//! Everything starts from a [`Call`]. It counts the ducks in a string or in a stream of any length,
//! and explains its count. Letters are Unicode code points in any case, and count from 1.
//!
//! ```
//! use whodunit_ducks::Call;
//!
//! let quack = Call::default();
//! assert_eq!(quack.count("quqacukqauackck")?, Some(2));
//! assert_eq!(quack.count("quackqquac")?, None);
//!
//! // Calls that repeat a letter are answered exactly too.
//! assert_eq!(Call::new("aba")?.count("ababaa")?, Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ahead;
mod bounds;
mod buffer;
mod call;
mod count;
mod counter;
mod error;
mod explainer;
mod explanation;
mod flock;
mod letter;
pub mod limit;
mod lines;
mod listener;
mod search;
mod stretch;
mod vector;
mod word;

pub use bounds::Bounds;
pub use call::Call;
pub use count::{Count, Stranger};
pub use error::{CallError, ReadError};
pub use explanation::{Explanation, Finding, Voice};
pub use limit::Limit;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/ducks.md")]
struct Manual;
