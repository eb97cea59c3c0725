//! `whodunit cards puzzle`.

use std::path::PathBuf;

use whodunit_player::{Level, Pencil, Puzzle};
use whodunit_reports::{AnswerReport, PuzzleReport, say};

use super::commands;
use super::deal::{self, GAME_HELP};
use super::page::{self, DIM, Page, print};
use super::pencil;
use super::progress;
use super::prompt::LineReader;
use super::prompt::completion::Vocabulary;
use super::source::Source;
use crate::failure::{ANSWERED, Failure, Outcome, WRONG, conclude};
use crate::language;
use crate::terminal::print_json;

const EXAMPLES: &str = "\
Examples:
  whodunit cards puzzle
  whodunit cards puzzle black-vienna --level hard --seed 7
  whodunit cards puzzle --seed 7 --hints 2";

/// A short position that just proves the solution: can you find it?
///
/// The same game, players, level and seed always give the same puzzle. With --answer, --hints or --json it
/// asks nothing; a wrong --answer exits with 1.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[arg(help = format!("{GAME_HELP} [default: clue]"))]
    game: Option<String>,
    /// How long the argument is
    #[arg(long, default_value = "easy", value_parser = deal::level())]
    level: Level,
    /// How many play, me included [default: 3]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Chooses the puzzle [default: at random]
    #[arg(long)]
    seed: Option<u64>,
    /// Take the deck, the rules and the number of players from this notebook
    #[arg(long, value_name = "FILE", conflicts_with = "game")]
    like: Option<PathBuf>,
    /// Check this answer
    #[arg(long, value_name = "CARDS", requires = "seed", conflicts_with_all = ["hints", "json"])]
    answer: Option<String>,
    /// Print the puzzle with so many hints
    #[arg(long, value_name = "N", conflicts_with = "json")]
    hints: Option<usize>,
    /// Print JSON, with the answer and the proof
    #[arg(long)]
    json: bool,
}

struct Posed {
    puzzle: Puzzle,
    source: Source,
    report: PuzzleReport,
    /// Brings up this puzzle anywhere.
    command: String,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let posed = self.pose()?;
        if self.json {
            return Ok(print_json(&posed.report).map(|()| ANSWERED)?);
        }
        if let Some(answer) = &self.answer {
            let reply = posed.judge(answer)?;
            return conclude(
                if reply.right { ANSWERED } else { WRONG },
                page::show(|page| reply.write(page)),
            );
        }
        print(|page| posed.write(page))?;
        match self.hints {
            Some(count) => print(|page| posed.report.write_hints(page, language(), 0..count)),
            None => posed.solve(),
        }
    }

    fn pose(&self) -> Result<Posed, Failure> {
        let mut players = self.players;
        let (rules, game) = match &self.like {
            Some(like) => {
                let (source, name) = (Source::open(Some(like))?, like.to_string_lossy());
                let name = shlex::try_quote(&name).map_err(Failure::new)?;
                let (table, seats) =
                    (source.notebook.table(), Puzzle::seats(source.notebook.table().rules()));
                players.get_or_insert(table.players().len().clamp(*seats.start(), *seats.end()));
                (table.rules().clone(), format!("--like={name}"))
            }
            None => deal::rules(self.game.as_deref())
                .map(|rules| (rules.clone(), rules.game().name().to_owned()))?,
        };
        let (level, seed) = (self.level, deal::seed(self.seed)?);
        let players = players.unwrap_or(Puzzle::PLAYERS);
        let puzzle = progress::shown(|| Puzzle::new(&rules, players, level, seed))?;
        let source =
            Source::parse(say!(language(), puzzle_name), puzzle.text().to_owned())?.at_table();
        let command = PuzzleReport::command(&puzzle, &game);
        Ok(Posed { report: PuzzleReport::new(source.voice(), &puzzle), puzzle, source, command })
    }
}

impl Posed {
    fn write(&self, page: &mut Page) {
        self.report.write(page, self.source.voice(), &self.command);
    }

    fn judge(&self, typed: &str) -> Result<AnswerReport, Failure> {
        let guess = self.source.notebook.table().solution_named(typed)?;
        AnswerReport::new(self.source.voice(), &self.puzzle, guess).map_err(Failure::of)
    }

    fn solve(&self) -> Outcome {
        let (mut prompt, mut pencil, mut hints) = (LineReader::new()?, Pencil::default(), 0);
        let mut usages = vec![
            ("CARDS", say!(language(), puzzle_help_answer)),
            ("hint", say!(language(), puzzle_help_hint)),
            ("resign", say!(language(), puzzle_help_resign)),
            ("turns", say!(language(), puzzle_help_turns)),
            ("quit", say!(language(), puzzle_help_quit)),
        ];
        usages.extend(pencil::usages());
        let commands = commands::names(&usages);
        prompt.offer(Vocabulary::of_table(self.source.notebook.table(), commands));
        print(|page| page.paragraph(DIM, &say!(language(), puzzle_start)))?;
        let label = say!(language(), puzzle_prompt) + "> ";
        while let Some(line) = prompt.ask(&label)?.filter(|line| !commands::is_quit(line)) {
            let outcome = match line.to_lowercase().as_str() {
                "" => Ok(ANSWERED),
                "help" | "?" => print(|page| page.usages(&usages)),
                "turns" => print(|page| self.write(page)),
                "hint" => {
                    hints += 1;
                    print(|page| self.report.write_hints(page, language(), hints - 1..hints))
                }
                "resign" => return print(|page| self.report.write_solution(page, language())),
                lower => match pencil::obey(&mut pencil, &self.source, &line) {
                    Some(outcome) => outcome,
                    None => match self.judge(lower.strip_prefix("accuse ").unwrap_or(&line)) {
                        Ok(reply) if reply.right => return print(|page| reply.write(page)),
                        reply => reply.and_then(|reply| print(|page| reply.write(page))),
                    },
                },
            };
            commands::or_report(outcome)?;
        }
        Ok(ANSWERED)
    }
}
