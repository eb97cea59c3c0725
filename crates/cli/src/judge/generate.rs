//! `whodunit judge generate`.

use std::io::{self, Write};

use whodunit_judge::{Problem, Shape};

use crate::failure::{ANSWERED, Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  whodunit judge generate ducks --seed 7
  whodunit judge generate vienna --shapes
  whodunit judge generate vienna --shape open-hands --seed 7";

/// Print one legal contest input
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Which problem
    #[arg(value_parser = super::problem())]
    problem: Problem,
    /// The same seed gives the same bytes on every platform
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The kind of input [default: consecutive seeds go through them all]
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    /// List the shapes instead
    #[arg(long, conflicts_with_all = ["seed", "shape"])]
    shapes: bool,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let Self { problem, seed, .. } = self;
        let text = if self.shapes {
            let line = |shape: &Shape| format!("{:20}{}\n", shape.name(), shape.about());
            problem.shapes().iter().map(line).collect()
        } else if let Some(name) = &self.shape {
            let shape = problem.shape(name).ok_or_else(|| {
                let names: Vec<_> = problem.shapes().iter().map(Shape::name).collect();
                let names = names.join(", ");
                Failure::new(format!("{problem} has no shape `{name}`; it has {names}"))
            })?;
            shape.generate(seed)
        } else {
            problem.generate(seed)
        };
        io::stdout().write_all(text.as_bytes())?;
        Ok(ANSWERED)
    }
}
