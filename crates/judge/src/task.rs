//! The one thing that testing and grading know of a problem.

use std::{io, iter};

use crate::pitfalls::Pitfall;
use crate::ruling::Ruling;
use crate::run::{Limits, Trial};

/// Inputs made on demand.
pub type Inputs<'a> = Box<dyn Iterator<Item = String> + 'a>;
/// Cases made on demand.
pub type Cases<'a> = Box<dyn Iterator<Item = io::Result<Case>> + 'a>;

/// A legal input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// Its shape, or whatever else it came from.
    pub name: String,
    /// What a program is given.
    pub input: String,
}

/// A problem that programs can be tested and graded on. [`Variant`](crate::Variant) is one.
///
/// A method is given only inputs that the task itself has made. An error is the problem's fault,
/// such as a generator that crashes, and is never held against a program.
pub trait Task {
    /// A short name, fit for a file.
    fn name(&self) -> &str;

    /// What a run may use.
    fn limits(&self) -> Limits;

    /// The cases that every program must pass, small ones first. A grade rests on these alone.
    fn edge_cases(&self, seed: u64) -> io::Result<Vec<Case>>;

    /// A right output.
    fn answer(&self, input: &str) -> io::Result<String>;

    /// Judges an output.
    fn rule(&self, input: &str, output: &[u8]) -> io::Result<Ruling>;

    /// The files that a program reads and writes, unless it uses standard input and output.
    fn files(&self) -> Option<[String; 2]> {
        None
    }

    /// Whether each edge case is worth points of its own, so that a failure does not end the test.
    fn is_scored(&self) -> bool {
        false
    }

    /// More cases, for as long as there is time.
    fn random_cases(&self, _seed: u64) -> Cases<'_> {
        Box::new(iter::empty())
    }

    /// Legal inputs that are one step simpler, boldest first. Every chain of them ends.
    fn simpler<'a>(&'a self, _input: &'a str) -> Inputs<'a> {
        Box::new(iter::empty())
    }

    /// A few short inputs that tell the task's known mistakes apart.
    fn telltales(&self) -> Vec<String> {
        Vec::new()
    }

    /// The known mistake that would give the outputs of `trials`.
    fn likely_pitfall(&self, _trials: &[Trial]) -> Option<Pitfall> {
        None
    }

    /// Fresh small inputs, smallest first, that might fail where no part of `input` does.
    fn probes(&self, _input: &str, _seed: u64) -> Inputs<'_> {
        Box::new(iter::empty())
    }
}
