//! A judge for Black Vienna, Multi Communication and Ducks, and for any other [`Task`].
//!
//! A [`Variant`] is one of the three problems as it is set. It generates and validates inputs,
//! checks outputs, and exports a package in any [`Format`].
//!
//! ```
//! use whodunit_judge::{Ending, Plan, Problem, Run, Variant, Verdict};
//!
//! // This counts calls, not ducks, and never finds a recording impossible.
//! let report = Variant::new(Problem::Ducks).stress(Plan::default(), |input, _progress| {
//!     Ok(Run::new(Ending::Finished, input.matches('q').count().to_string()))
//! })?;
//! assert_eq!(report.verdict(), Verdict::WrongAnswer);
//! assert_eq!(report.failure.unwrap().trial.input.trim().len(), 5);
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! There the program is a closure. With the feature `runner`, an `Examiner` builds, confines and
//! runs real ones, and a `Folder` is anyone's problem.
//! Reasons and errors are data, which `whodunit-reports` puts into words.

mod broadcast;
mod cuts;
mod diagnosis;
mod ducks;
mod export;
mod generate;
mod invalid;
mod judging;
mod materials;
mod obstacle;
mod outcome;
mod outputs;
mod pitfalls;
mod plan;
mod problem;
mod ruling;
mod run;
#[cfg(feature = "runner")]
pub mod runner;
mod shape;
mod shrink;
mod stress;
mod tally;
mod task;
mod variant;
mod vienna;

pub use diagnosis::Diagnosis;
pub use export::{ExportError, Format};
pub use invalid::{Flaw, Foreign, Invalid};
pub use obstacle::{Complaint, Fault, Lack, Obstacle, Slip, gist};
pub use outcome::{Choice, Graded, Outcome, Why};
pub use outputs::Entry;
pub use pitfalls::Pitfall;
pub use plan::{Plan, Progress};
pub use problem::Problem;
pub use ruling::{Finding, Reason, Ruling, Score, Unit};
pub use run::{Ending, Limits, Run, Trial, Verdict};
pub use shape::Shape;
pub use shrink::Shrinking;
pub use stress::{Failure, Report, stress};
pub use task::{Case, Cases, Inputs, Subtask, Task};
pub use variant::{Quantity, Variant, VariantError};
