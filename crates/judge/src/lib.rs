//! A judge for Black Vienna, Multi Communication and Ducks. Everything starts from a [`Problem`].
//!
//! ```
//! use whodunit_judge::{Finding, Problem};
//!
//! let input = Problem::Ducks.shape("largest-flock").unwrap().generate(7);
//! Problem::Ducks.validate(input.as_bytes())?;
//!
//! let ruling = Problem::Ducks.check(input.as_bytes(), b"499\n")?;
//! assert_eq!(ruling.finding, Finding::Wrong);
//! assert_eq!(ruling.reason, "expected 500, got 499");
//! # Ok::<(), whodunit_judge::Invalid>(())
//! ```
//!
//! [`Problem::stress`] finds a small input that breaks a program. It starts no process itself:
//! the program is a closure.

mod broadcast;
mod check;
mod ducks;
mod export;
mod generate;
mod kit;
mod problem;
mod run;
mod shrink;
mod stress;
mod validate;
mod vienna;

pub use check::{Finding, Ruling, Score};
pub use generate::Shape;
pub use problem::Problem;
pub use run::{Ending, Limits, Run, Trial, Verdict};
pub use shrink::Shrinking;
pub use stress::{Failure, Plan, Progress, Report};
pub use validate::Invalid;
