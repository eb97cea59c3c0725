//! `whodunit learn`: a problem's statement, hints, editorial and solutions.

use std::io::{self, Write};

use whodunit_judge::Problem;
use whodunit_reports::lesson::{Lesson, problem_named};

use crate::failure::{ANSWERED, Failure, Outcome};
use crate::language;

const EXAMPLES: &str = "\
Examples:
  whodunit learn ducks
  whodunit learn 34111 --hint 1 --lang ko
  whodunit learn vienna --solution python > solution.py";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// vienna, broadcast or ducks; or its title, or a judge's number for it
    #[arg(value_parser = problem)]
    problem: Problem,
    /// One idea; they count from 1
    #[arg(long, value_name = "N", group = "spoiler")]
    hint: Option<usize>,
    /// The whole solution, with its proof and its cost
    #[arg(long, group = "spoiler")]
    editorial: bool,
    /// The source of a program that passes
    #[arg(long, value_name = "LANGUAGE", group = "spoiler", ignore_case = true)]
    solution: Option<Source>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Source {
    #[value(alias = "c++")]
    Cpp,
    #[value(alias = "py")]
    Python,
}

pub(crate) fn problem(name: &str) -> Result<Problem, &'static str> {
    problem_named(name).ok_or("the problems are vienna (3915), broadcast (34111) and ducks (12933)")
}

impl Arguments {
    pub(crate) fn run(self) -> Outcome {
        let (language, problem) = (language(), self.problem);
        let lesson = Lesson::new(language, problem);
        let text = match (self.hint, self.solution) {
            (Some(number), _) => {
                lesson.hint_text(language, problem, number).map_err(Failure::new)?
            }
            (_, Some(source)) => lesson.solutions[source as usize].1.clone(),
            _ if self.editorial => lesson.editorial_text(),
            _ => lesson.problem_text(language, problem),
        };
        io::stdout().write_all(text.as_bytes())?;
        Ok(ANSWERED)
    }
}
