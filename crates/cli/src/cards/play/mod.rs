//! `whodunit cards play`: the companion at the table.

mod session;

use std::path::PathBuf;

use whodunit_reports::setup::{Dialogue, new_game};
use whodunit_reports::{Language, Refusal, say};

use self::session::Session;
use super::page::{self, Page};
use super::prompt::LineReader;
use super::prompt::completion::Vocabulary;
use super::source::Source;
use super::store::Store;
use crate::failure::{ANSWERED, Failure, Outcome};
use crate::terminal::note;

const EXAMPLES: &str = "\
Examples:
  whodunit cards play game.txt
  whodunit cards play next.txt --like game.txt";

/// Keep a notebook during a game: type each turn, and see what it proves
///
/// A new file is set up by asking. Each line is on disk before the next prompt, and the file may
/// be edited by hand in between.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The notebook to start or resume
    file: PathBuf,
    /// Start with the deck, the rules and the players of this notebook
    #[arg(long, value_name = "FILE")]
    like: Option<PathBuf>,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let (store, mut prompt) = (Store::open(&self.file)?, LineReader::new()?);
        let (old, like) = (store.read()?, self.like.as_deref());
        if old.trim().is_empty() {
            let like = like.map(|like| Source::open(Some(like))).transpose()?;
            let like = like.as_ref().map(|like| like.notebook.table());
            let draft = match new_game(&mut prompt, like) {
                Ok(draft) => draft,
                Err(Stop(failure)) => return failure.map_or(Ok(ANSWERED), Err),
            };
            store.change(|now| {
                if now.trim().is_empty() {
                    return Ok(format!("{}\n", draft.text()));
                }
                note(say!(crate::language(), play_set_up_meanwhile));
                Ok(now.to_owned())
            })?;
        } else if like.is_some() {
            return Err(Failure::at(store.name(), say!(crate::language(), play_already_a_game)));
        }
        Session::new(store, prompt)?.run()
    }
}

/// A failure, or with none the player has left.
pub(super) struct Stop(Option<Failure>);

impl<T: Into<Failure>> From<T> for Stop {
    fn from(failure: T) -> Self {
        Self(Some(failure.into()))
    }
}

impl Dialogue for LineReader {
    type Stop = Stop;

    fn language(&self) -> Language {
        crate::language()
    }

    fn answer(&mut self, question: &str, names: &[&str]) -> Result<String, Stop> {
        self.offer(Vocabulary::of_names(names.iter().copied()));
        self.ask(&format!("{question} "))?.ok_or(Stop(None))
    }

    fn tell(&mut self, told: Page) -> Result<(), Stop> {
        Ok(page::show(|page| *page = told)?)
    }

    fn refuse(&mut self, refusal: Refusal) {
        Failure::from(refusal).report();
    }
}
