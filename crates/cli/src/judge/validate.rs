//! `whodunit judge validate`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use whodunit_reports::{Worded, say};

use super::variant::Choice;
use crate::failure::{ANSWERED, Failure, Outcome, WRONG, conclude};
use crate::language;
use crate::terminal::inert;

/// Far more than any legal input, so a rule is broken before the cut.
const MOST_BYTES: u64 = 4 << 20;

const EXAMPLES: &str = "\
Example:
  whodunit judge validate vienna examples/vienna.in";

/// Check that an input meets the contest's format and limits to the letter
///
/// Exits 0 if it does, and 1 with the line and the rule if it does not. Unlike the solvers, this
/// forgives no carriage return, spare space or missing final newline. With --strict it also refuses
/// what the statement leaves doubtful: a player who questions themselves.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(flatten)]
    choice: Choice,
    /// The input [default: standard input]
    file: Option<PathBuf>,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let variant = self.choice.variant()?;
        // Undecoded, since a byte order mark is a fault here.
        let bytes = match self.file.filter(|path| path != Path::new("-")) {
            Some(path) => {
                let bytes = File::open(&path).and_then(head);
                bytes.map_err(|error| Failure::within(path.display(), error))?
            }
            None => head(io::stdin())?,
        };
        let invalid = |cause: String| (WRONG, say!(language(), judge_invalid, cause));
        let (code, remark) = match variant.validate(&bytes) {
            Ok(()) => (ANSWERED, say!(language(), judge_valid)),
            Err(_) if bytes.len() as u64 == MOST_BYTES => {
                invalid(say!(language(), judge_far_too_long))
            }
            Err(error) => invalid(error.words(language())),
        };
        conclude(code, writeln!(io::stdout(), "{}", inert(&remark)))
    }
}

fn head(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
