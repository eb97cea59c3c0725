//! `whodunit cards simulate`.

use std::io::{self, Write};
use std::path::PathBuf;

use rayon::prelude::*;
use whodunit_cards::Table;
use whodunit_game::{stock_setup, undealt};
use whodunit_player::{Mode, Series};
use whodunit_reports::{SeriesReport, say};

use super::deal;
use super::page::{PLAIN, print};
use super::source::Source;
use super::strategy::Strategy;
use crate::bars::progress_bar;
use crate::failure::{ANSWERED, Failure, Outcome};
use crate::language;
use crate::terminal::print_json;

const MAX_GAMES: u64 = 1_000_000;

const EXAMPLES: &str = "\
Examples:
  whodunit cards simulate --games 200
  whodunit cards simulate --challenger expert --rivals reasoner,bluffer
  whodunit cards simulate --game black-vienna --players 3 --games 20 --seed 7
  whodunit cards simulate --game sleuth --challenger random --notebook 0 > game.txt";

/// Play seeded games between strategies, and see how often one seat wins
///
/// One seat, the challenger, meets the same rivals, and moves round the table from game to game.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[arg(long, default_value = "clue", help = deal::GAME_HELP)]
    game: String,
    /// How many sit at the table [default: 4, where the game allows]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Take the deck, the rules and the players from this notebook
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "players"])]
    like: Option<PathBuf>,
    #[arg(long, help = deal::FREE_HELP)]
    free: bool,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 160, value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    games: u64,
    /// Chooses the deals and every chance move
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How the challenger plays
    #[arg(long, value_name = "STRATEGY", default_value = "advised")]
    challenger: Strategy,
    /// How the others play; with several, each seat draws one for each game
    #[arg(long, value_name = "STRATEGY", default_value = "random", value_delimiter = ',')]
    rivals: Vec<Strategy>,
    /// Print the challenger's notebook of this one game, counted from 0
    #[arg(long, value_name = "N", conflicts_with_all = ["games", "json"])]
    notebook: Option<u64>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    /// Any table with the right rules and sizes, since each game is dealt anew.
    fn table(&self) -> Result<Table, Failure> {
        if let Some(file) = &self.like {
            return Ok(Source::open(Some(file))?.notebook.table().clone());
        }
        let rules = deal::rules(Some(&self.game))?;
        if self.players.is_some_and(|players| rules.seats().all(|seats| seats != players)) {
            let (title, seats) = (rules.title(), language().or(rules.seats()));
            return Err(Failure::new(say!(language(), series_seats, title, seats)));
        }
        stock_setup(rules, self.players).and_then(|setup| undealt(&setup)).map_err(Failure::of)
    }

    pub(super) fn run(self) -> Outcome {
        let rivals = self.rivals.iter().map(|&rival| rival.into()).collect();
        let (table, challenger) = (self.table()?, self.challenger.into());
        let series =
            Series { table, mode: Mode::free_if(self.free), challenger, rivals, seed: self.seed };
        if let Some(number) = self.notebook {
            write!(io::stdout(), "{}", series.notebook(number)?)?;
            return Ok(ANSWERED);
        }
        let bar = progress_bar(&say!(language(), series_playing), self.games);
        let play = |number| series.finish(number).inspect(|_| bar.inc(1));
        let finishes = (0..self.games).into_par_iter().map(play).collect::<Result<Vec<_>, _>>();
        drop(bar);
        let report = SeriesReport::new(language(), &series, &finishes?);
        match self.json {
            true => Ok(print_json(&report).map(|()| ANSWERED)?),
            false => print(|page| report.lines.iter().for_each(|line| page.paragraph(PLAIN, line))),
        }
    }
}
