//! The `whodunit` command.

mod bars;
mod broadcast;
mod cards;
mod ducks;
mod failure;
mod input;
mod judge;
mod language;
mod learn;
mod manual;
mod picture;
mod serve;
mod terminal;
mod vienna;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use whodunit_reports::Language;

use crate::failure::Outcome;
use crate::language::language;

const EXAMPLES: &str = "\
Examples:
  whodunit cards play game.txt
  echo quqacukqauackck | whodunit ducks --explain
  whodunit broadcast solve 32 | whodunit broadcast check 32

Exit codes: 0 answered; 1 well formed but wrong; 2 malformed, or wrong usage.";

/// Exact deduction from partial evidence
#[derive(Parser)]
#[command(name = "whodunit", version, max_term_width = 100, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The language of the answers, such as ko [default: the locale's]
    #[arg(long, global = true, value_name = "CODE", value_parser = language::named, display_order = 900)]
    lang: Option<Language>,
}

// Only the command that runs has its flags built, so each is described here.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Clue, Black Vienna, Master Detective and Sleuth: odds, proofs and the best next question
    Cards(cards::Arguments),
    /// Black Vienna: after which turn does some player know the hidden cards?
    ///
    /// A game is its number of turns; the hands of players 1, 2 and 3 and the gang; then for each
    /// turn the player asked, three letters, and how many of them that player holds. For each game
    /// this prints the first turn after which someone knows the gang, or `?`.
    Vienna(vienna::Arguments),
    /// Multi Communication: how do N people find the parent, one letter a turn?
    ///
    /// Only the parent knows who they are. In each turn everyone writes T or F on their own board
    /// and then reads one board. At the end everyone must know the parent.
    Broadcast(broadcast::Arguments),
    /// Ducks: how few callers could have made an interleaved recording?
    ///
    /// Each duck says its call one or more times, and a recording interleaves their letters. For
    /// each non-blank line this prints the fewest ducks that could have made it, or -1 if none
    /// could.
    Ducks(ducks::Arguments),
    /// Read one of those three problems, and get hints or its solution
    Learn(learn::Arguments),
    /// Test programs on the three problems, grade a class, or set them on your own judge
    Judge(judge::Arguments),
    /// Serve the web page on this computer: keep notes, or play alone or with friends
    ///
    /// The page records turns by tapping, and shows the odds, proofs, advice and review. The server
    /// listens on 127.0.0.1 only, unless you give --lan. The browser keeps its own games, apart for
    /// each port. The server writes only the tables of friends, to the folder that --tables names.
    Serve(serve::Arguments),
    /// Print a script that makes a shell complete whodunit's commands and flags
    Completions(manual::Completions),
    /// Print the man page, or write one for every command
    Man(manual::Man),
}

impl Command {
    fn run(self) -> Outcome {
        match self {
            Self::Cards(arguments) => arguments.run(),
            Self::Vienna(arguments) => arguments.run(),
            Self::Broadcast(arguments) => arguments.run(),
            Self::Ducks(arguments) => arguments.run(),
            Self::Learn(arguments) => arguments.run(),
            Self::Judge(arguments) => arguments.run(),
            Self::Serve(arguments) => arguments.run(),
            Self::Completions(arguments) => arguments.run(),
            Self::Man(arguments) => arguments.run(),
        }
    }
}

fn main() -> ExitCode {
    let matches = Arguments::command().get_matches();
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    language::choose(arguments.lang, &matches);
    arguments.command.run().unwrap_or_else(failure::Failure::report)
}
