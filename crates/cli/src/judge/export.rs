//! `whodunit judge export`.

use std::path::PathBuf;

use whodunit_judge::Problem;

use crate::failure::{ANSWERED, Failure, Outcome};
use crate::terminal::note;

const EXAMPLES: &str = "\
Example:
  whodunit judge export vienna blackvienna";

/// Write a problem package that Kattis and DOMjudge import
///
/// The package is in the legacy ICPC format: a statement, samples, secret data, validators, and
/// right and wrong solutions.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Which problem
    #[arg(value_parser = super::problem())]
    problem: Problem,
    /// A new or empty folder. Its name, in a-z and 0-9, becomes the problem's short name
    dir: PathBuf,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let failed = |error| Failure::at(self.dir.display(), error);
        self.problem.export(&self.dir).map_err(failed)?;
        let name = self.dir.file_name().unwrap_or_default().as_encoded_bytes();
        if !name.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9')) {
            note("Kattis takes only folder names in a-z and 0-9");
        }
        Ok(ANSWERED)
    }
}
