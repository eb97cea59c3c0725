//! `whodunit cards`: the real games, from a notebook.

mod advise;
mod ask;
mod bot;
mod commands;
mod consult;
mod deal;
mod diagnostic;
mod new;
mod odds;
mod offer;
mod page;
mod pencil;
mod play;
mod practice;
mod progress;
mod prompt;
mod puzzle;
mod review;
mod rivals;
mod show;
mod simulate;
mod source;
mod store;
mod strategy;
mod why;

use crate::failure::Outcome;

const EXAMPLES: &str = "\
Examples:
  whodunit cards play game.txt
  whodunit cards odds examples/clue.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    New(new::Arguments),
    Odds(odds::Arguments),
    Why(why::Arguments),
    Advise(advise::Arguments),
    Show(show::Arguments),
    Rivals(rivals::Arguments),
    Ask(ask::Arguments),
    Play(play::Arguments),
    Practice(practice::Arguments),
    Puzzle(puzzle::Arguments),
    Review(review::Arguments),
    Simulate(simulate::Arguments),
    Bot(bot::Arguments),
}

impl Arguments {
    pub(crate) fn run(self) -> Outcome {
        match self.command {
            Command::New(arguments) => arguments.run(),
            Command::Odds(arguments) => progress::shown(|| arguments.run()),
            Command::Why(arguments) => progress::shown(|| arguments.run()),
            Command::Advise(arguments) => progress::shown(|| arguments.run()),
            Command::Show(arguments) => progress::shown(|| arguments.run()),
            Command::Rivals(arguments) => progress::shown(|| arguments.run()),
            Command::Ask(arguments) => progress::shown(|| arguments.run()),
            Command::Bot(arguments) => arguments.run(),
            Command::Play(arguments) => arguments.run(),
            Command::Practice(arguments) => arguments.run(),
            Command::Puzzle(arguments) => arguments.run(),
            Command::Review(arguments) => progress::shown(|| arguments.run()),
            Command::Simulate(arguments) => arguments.run(),
        }
    }
}
