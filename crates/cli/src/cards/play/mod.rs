//! `whodunit cards play`: the companion at the table.

mod prompt;
mod session;
mod setup;
mod store;

use std::path::PathBuf;

use self::prompt::Prompt;
use self::session::Session;
use super::page::{PLAIN, Page};
use super::source::read_text;
use crate::failure::{ANSWERED, Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  whodunit cards play game.txt";

/// Keep a notebook during a game: type each turn, and see what it proves
///
/// A new file is set up by asking. Each line is on disk before the next prompt, and the file may
/// be edited by hand in between.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The notebook to start or resume
    file: PathBuf,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let (path, mut prompt) = (self.file.as_path(), Prompt::new()?);
        if path.as_os_str() == "-" || path.exists() && !path.is_file() {
            return Err(Failure::at(path.display(), "play needs a file to keep the notebook in"));
        }
        if !path.exists() || read_text(Some(path))?.1.trim().is_empty() {
            let Some(header) = setup::header(&mut prompt)? else {
                return Ok(ANSWERED);
            };
            store::save(path, &(header + "\n"))
                .map_err(|error| Failure::at(path.display(), error))?;
        }
        Session::new(path, prompt).run()
    }
}

fn say(text: &str) -> Result<(), Failure> {
    Page::show(|page| page.paragraph(PLAIN, text))
}
