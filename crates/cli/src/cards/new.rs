//! `whodunit cards new`.

use std::io::{self, Write};
use std::path::PathBuf;

use whodunit_cards::Game;
use whodunit_reports::starter;

use super::deal::GAME_HELP;
use super::source::Source;
use crate::failure::{ANSWERED, Outcome};

const EXAMPLES: &str = "\
Examples:
  whodunit cards new clue > game.txt
  whodunit cards new --like game.txt > next.txt";

/// Print a starter notebook, with comments that explain it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[arg(help = GAME_HELP, required_unless_present_any = ["like", "list"])]
    game: Option<String>,
    /// Take the deck, the rules and the players from this notebook
    #[arg(long, value_name = "FILE", conflicts_with = "game")]
    like: Option<PathBuf>,
    /// List the games and their editions
    #[arg(long, conflicts_with_all = ["game", "like"])]
    list: bool,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let language = crate::language();
        let text = match (self.game, self.like) {
            (Some(game), _) => starter::first_game(language, Game::named(&game)?)?,
            (None, Some(file)) => {
                starter::next_game(language, Source::open(Some(&file))?.notebook.table())?
            }
            (None, None) => starter::games(),
        };
        io::stdout().write_all(text.as_bytes())?;
        Ok(ANSWERED)
    }
}
