//! `whodunit judge generate`.

use std::io::{self, Write};

use whodunit_reports::say;

use super::variant::Choice;
use crate::failure::{ANSWERED, Failure, Outcome};
use crate::language;

const EXAMPLES: &str = "\
Examples:
  whodunit judge generate ducks --seed 7
  whodunit judge generate vienna --shapes
  whodunit judge generate vienna --shape open-hands --games 100 --seed 7";

/// Print one legal contest input
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(flatten)]
    choice: Choice,
    /// The same seed gives the same bytes on every platform
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The kind of input [default: consecutive seeds go through the general ones]
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    /// List the shapes instead
    #[arg(long, conflicts_with_all = ["seed", "shape"])]
    shapes: bool,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let variant = self.choice.variant()?;
        let shapes = variant.shapes().into_iter();
        let text = if self.shapes {
            shapes.map(|shape| format!("{:20}{}\n", shape.name(), shape.about())).collect()
        } else if let Some(name) = &self.shape {
            variant.generate_shape(name, self.seed).ok_or_else(|| {
                let names = shapes.map(|shape| shape.name()).collect::<Vec<_>>().join(", ");
                Failure::new(say!(
                    language(),
                    judge_no_shape,
                    problem = variant.problem().name(),
                    name,
                    names
                ))
            })?
        } else {
            variant.generate(self.seed)
        };
        io::stdout().write_all(text.as_bytes())?;
        Ok(ANSWERED)
    }
}
