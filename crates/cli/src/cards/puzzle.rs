//! `whodunit cards puzzle`.

use std::path::PathBuf;

use whodunit_player::{Level, Pencil, Puzzle};
use whodunit_reports::{AnswerReport, PuzzleReport, say};

use super::consult::{self, print, write_usages};
use super::deal::{self, GAME_HELP, refusal};
use super::page::{self, BOLD, DIM, PLAIN, Page, SURE};
use super::pencil;
use super::progress;
use super::prompt::Prompt;
use super::prompt::completion::Vocabulary;
use super::source::{Source, bad_name};
use crate::failure::{ANSWERED, Failure, Outcome, WRONG, conclude};
use crate::language;
use crate::terminal::{inert, print_json};

const EXAMPLES: &str = "\
Examples:
  whodunit cards puzzle
  whodunit cards puzzle black-vienna --level hard --seed 7
  whodunit cards puzzle --seed 7 --hints 2";

/// A short position that just proves the solution: can you find it?
///
/// The same game, level and seed always give the same puzzle. With --answer, --hints or --json it
/// asks nothing; a wrong --answer exits with 1.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[arg(help = GAME_HELP)]
    game: Option<String>,
    /// How long the argument is
    #[arg(long, default_value = "easy", value_parser = deal::level())]
    level: Level,
    /// Chooses the puzzle [default: at random]
    #[arg(long)]
    seed: Option<u64>,
    /// Take the deck and the rules from this notebook
    #[arg(long, value_name = "FILE", conflicts_with = "game")]
    like: Option<PathBuf>,
    /// Check this answer
    #[arg(long, value_name = "CARDS", requires = "seed", conflicts_with_all = ["hints", "json"])]
    answer: Option<String>,
    /// Print the puzzle with so many steps of its proof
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
                page::show(|page| write_reply(page, &reply)),
            );
        }
        print(|page| posed.write(page))?;
        match self.hints {
            Some(count) => print(|page| posed.write_hints(page, 0..count)),
            None => posed.solve(),
        }
    }

    fn pose(&self) -> Result<Posed, Failure> {
        let (rules, game) = match &self.like {
            Some(like) => {
                let (source, name) = (Source::open(Some(like))?, like.to_string_lossy());
                let name = shlex::try_quote(&name).map_err(Failure::new)?;
                (source.notebook.table().rules().clone(), format!("--like={name}"))
            }
            None => deal::rules(self.game.as_deref())
                .map(|rules| (rules.clone(), rules.game().name().to_owned()))?,
        };
        let (level, seed) = (self.level, deal::seed(self.seed)?);
        let puzzle = progress::shown(|| Puzzle::new(&rules, level, seed)).map_err(refusal)?;
        let source =
            Source::parse(say!(language(), puzzle_name), puzzle.text().to_owned())?.at_table();
        let command = format!("whodunit cards puzzle {game} --level {level} --seed {seed}");
        Ok(Posed { report: PuzzleReport::new(source.voice(), &puzzle), puzzle, source, command })
    }
}

impl Posed {
    fn write(&self, page: &mut Page) {
        page.paragraph(PLAIN, &self.report.opening);
        let deck = self.source.notebook.table().deck();
        for group in deck.groups() {
            page.item(
                "  ",
                DIM,
                &format!("{}: {}", group.name, deck.names(group.cards).join(", ")),
            );
        }
        page.gap();
        page.turns(&self.report.turns);
        page.gap();
        page.paragraph(BOLD, &self.report.question);
        let share = say!(language(), puzzle_share, command = self.command);
        page.line(&format!("{DIM}{}{DIM:#}", inert(&share)));
    }

    fn write_hints(&self, page: &mut Page, hints: std::ops::Range<usize>) {
        let steps = &self.report.steps;
        let (start, end) = (hints.start.min(steps.len()), hints.end.min(steps.len()));
        page.steps(&steps[start..end], start + 1);
        let note = match steps.len() - end {
            0 => say!(language(), puzzle_all_hinted),
            _ => say!(language(), puzzle_hinted, given = end, steps = steps.len()),
        };
        page.paragraph(DIM, &note);
    }

    fn judge(&self, typed: &str) -> Result<AnswerReport, Failure> {
        let guess = self.source.notebook.table().solution_named(typed).map_err(bad_name)?;
        AnswerReport::new(self.source.voice(), &self.puzzle, guess).map_err(refusal)
    }

    fn solve(&self) -> Outcome {
        let (mut prompt, mut pencil, mut hints) = (Prompt::new()?, Pencil::default(), 0);
        let mut usages = vec![
            ("CARDS", say!(language(), puzzle_help_answer)),
            ("hint", say!(language(), puzzle_help_hint)),
            ("resign", say!(language(), puzzle_help_resign)),
            ("turns", say!(language(), puzzle_help_turns)),
            ("quit", say!(language(), puzzle_help_quit)),
        ];
        usages.extend(pencil::usages());
        let commands = consult::names(&usages);
        prompt.offer(Vocabulary::of_table(self.source.notebook.table(), commands));
        print(|page| page.paragraph(DIM, &say!(language(), puzzle_start)))?;
        let label = say!(language(), puzzle_prompt) + "> ";
        while let Some(line) = prompt.ask(&label)?.filter(|line| !consult::is_quit(line)) {
            let outcome = match line.to_lowercase().as_str() {
                "" => Ok(ANSWERED),
                "help" | "?" => print(|page| write_usages(page, &usages)),
                "turns" => print(|page| self.write(page)),
                "hint" => {
                    hints += 1;
                    print(|page| self.write_hints(page, hints - 1..hints))
                }
                "resign" => {
                    return print(|page| {
                        page.steps(&self.report.steps, 1);
                        let solution = self.report.solution.join(", ");
                        page.paragraph(BOLD, &say!(language(), puzzle_solution, solution));
                    });
                }
                lower => match pencil::obey(&mut pencil, &self.source, &line) {
                    Some(outcome) => outcome,
                    None => match self.judge(lower.strip_prefix("accuse ").unwrap_or(&line)) {
                        Ok(reply) if reply.right => return print(|page| write_reply(page, &reply)),
                        reply => reply.and_then(|reply| print(|page| write_reply(page, &reply))),
                    },
                },
            };
            consult::or_report(outcome)?;
        }
        Ok(ANSWERED)
    }
}

fn write_reply(page: &mut Page, reply: &AnswerReport) {
    page.paragraph(if reply.right { SURE } else { PLAIN }, &reply.text);
}
