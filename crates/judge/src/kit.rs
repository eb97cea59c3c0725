//! What each problem's folder provides.

use crate::generate::{Rng, Shape};
use crate::{Invalid, Limits, Ruling};

/// Inputs made on demand.
pub(crate) type Inputs<'a> = Box<dyn Iterator<Item = String> + 'a>;

/// A package file's path and text.
pub(crate) type File = (&'static str, &'static str);

/// Methods that cannot fail take legal inputs only.
pub(crate) trait Kit {
    fn name(&self) -> &'static str;

    fn limits(&self) -> Limits;

    /// The kinds of input, simplest first.
    fn shapes(&self) -> &'static [Shape];

    /// The sizes at which every shape is an edge case, smallest first.
    fn sizes(&self) -> &'static [usize];

    fn validate(&self, input: &str) -> Result<(), Invalid>;

    /// A right output.
    fn answer(&self, input: &str) -> String;

    /// Reads the input as leniently as the solver does.
    fn check(&self, input: &[u8], output: &[u8]) -> Result<Ruling, Invalid>;

    /// Whether the shapes are the only inputs there are, each worth points.
    fn is_scored(&self) -> bool {
        false
    }

    /// Legal inputs that are one step simpler, boldest first. Every chain of them ends.
    fn simpler<'a>(&self, _input: &'a str) -> Inputs<'a> {
        Box::new(std::iter::empty())
    }

    /// Fresh small inputs, smallest first, that might fail where no part of `input` does.
    fn probes<'a>(&self, _input: &str, _rng: &'a mut Rng) -> Inputs<'a> {
        Box::new(std::iter::empty())
    }

    /// The package, but for its secret data.
    fn files(&self) -> &'static [File];
}

/// Embeds files from the `package` folder beside the caller.
macro_rules! package {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("package/", $path)))),*]
    };
}
pub(crate) use package;
