//! The one thing that testing and grading know of a problem.

use std::iter;

use crate::obstacle::Obstacle;
use crate::outputs::Entry;
use crate::pitfalls::Pitfall;
use crate::ruling::Ruling;
use crate::run::{Limits, Trial};

/// Inputs made on demand.
pub type Inputs<'a> = Box<dyn Iterator<Item = String> + 'a>;
/// Cases made on demand.
pub type Cases<'a> = Box<dyn Iterator<Item = Result<Case, Obstacle>> + 'a>;

/// A legal input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// Its shape, or whatever else it came from.
    pub name: String,
    /// What a program is given.
    pub input: String,
}

/// Points for passing some of the edge cases, which are named by their places.
#[derive(Clone, Debug, PartialEq)]
pub struct Subtask {
    /// On any scale: a grade is a share of the total.
    pub points: f64,
    /// It earns the lowest share that a ruling on any of these scores, or all if none is scored.
    pub cases: Vec<usize>,
    /// It earns nothing if one of these fails either.
    pub needs: Vec<usize>,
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
    fn edge_cases(&self, seed: u64) -> Vec<Case>;

    /// A right output.
    fn answer(&self, input: &str) -> Result<String, Obstacle>;

    /// Judges an output.
    fn rule(&self, input: &str, output: &[u8]) -> Result<Ruling, Obstacle>;

    /// The same for the edge case at that place, where two with one input may be judged apart.
    fn rule_edge_case(&self, _at: usize, input: &str, output: &[u8]) -> Result<Ruling, Obstacle> {
        self.rule(input, output)
    }

    /// What parts of its edge cases are worth. With none, a grade is all or nothing.
    fn subtasks(&self, _cases: &[Case]) -> Vec<Subtask> {
        Vec::new()
    }

    /// An entry for each input, if outputs may be handed in instead of a program.
    fn entries(&self, _outputs: &[&[u8]]) -> Option<Vec<Entry>> {
        None
    }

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

    /// Inputs that are one step simpler, boldest first. Every chain of them ends.
    fn simpler<'a>(&'a self, _input: &'a str) -> Inputs<'a> {
        Box::new(iter::empty())
    }

    /// Whether a simpler input or a probe is legal, for a task that can only guess at them.
    fn admits(&self, _input: &str) -> bool {
        true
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
