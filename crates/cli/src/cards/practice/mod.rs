//! `whodunit cards practice`: a game against the program.

mod files;
mod session;

use std::path::{Path, PathBuf};

use whodunit_cards::Error::Unreadable;
use whodunit_player::{Error, Level, Mode, Pencil, Practice};
use whodunit_reports::say;

use self::session::Session;
use super::deal::{self, GAME_HELP};
use super::diagnostic::point_at;
use super::source::Source;
use super::store::Store;
use crate::failure::{Failure, Outcome};
use crate::language;

const EXAMPLES: &str = "\
Examples:
  whodunit cards practice
  whodunit cards practice black-vienna --level hard --paper
  whodunit cards practice --like game.txt --seed 7";

/// Play against the program, with hints or on paper
///
/// Each game is kept in a notebook of its own in this folder: practice.txt, then practice-2.txt and
/// so on. With no arguments, the latest goes on if it is unfinished.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[arg(help = format!("{GAME_HELP} [default: clue]"))]
    game: Option<String>,
    /// How well the rivals play [default: medium]
    #[arg(long, value_parser = deal::level())]
    level: Option<Level>,
    /// How many play, me included [default: 4]
    #[arg(long, value_name = "N", conflicts_with = "like")]
    players: Option<usize>,
    /// Chooses the deal [default: at random]
    #[arg(long)]
    seed: Option<u64>,
    /// Take the deck, the rules and the players from this notebook
    #[arg(long, value_name = "FILE", conflicts_with = "game")]
    like: Option<PathBuf>,
    #[arg(long, help = deal::FREE_HELP)]
    free: bool,
    /// Mark the grid myself, and have it checked
    #[arg(long)]
    paper: bool,
    /// Keep the game in this file, or resume the one that is there
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,
}

impl Arguments {
    pub(super) fn run(mut self) -> Outcome {
        // As with `play`, a file may simply be named.
        let is_file =
            |name: &mut String| deal::rules(Some(name)).is_err() && Path::new(name).is_file();
        self.file = self.file.or_else(|| self.game.take_if(is_file).map(PathBuf::from));
        let chooses_a_game = self.game.is_some()
            || self.like.is_some()
            || self.level.is_some()
            || self.players.is_some()
            || self.free
            || self.seed.is_some();
        let path = match &self.file {
            Some(path) => path.clone(),
            None => files::unfinished().filter(|_| !chooses_a_game).unwrap_or_else(files::unused),
        };
        let store = Store::open(&path)?;
        let saved = store.read()?;
        let (practice, pencil) = if saved.trim().is_empty() {
            (self.deal()?, None)
        } else if Practice::is_practice(&saved) && !chooses_a_game {
            Practice::open(&saved).map_err(|error| match error {
                Error::Notebook(Unreadable(error)) => point_at(store.name(), &saved, &error),
                other => Failure::within(store.name(), other),
            })?
        } else {
            let cause = match Practice::is_practice(&saved) {
                true => say!(language(), practice_file_taken),
                false => say!(language(), practice_file_other),
            };
            return Err(Failure::at(store.name(), cause));
        };
        Session::new(store, saved, practice, pencil.or(self.paper.then(Pencil::default)))?.run()
    }

    fn deal(&self) -> Result<Practice, Failure> {
        let setup = match &self.like {
            Some(like) => Source::open(Some(like))?.notebook.table().setup(),
            None => Practice::setup(deal::rules(self.game.as_deref())?, self.players)?,
        };
        let level = self.level.unwrap_or(Level::Medium);
        Practice::start(&setup, Mode::free_if(self.free), level, deal::seed(self.seed)?)
            .map_err(Failure::of)
    }
}
