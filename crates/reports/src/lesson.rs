//! A problem for a student: its statement, hints, editorial and solutions.

use serde::Serialize;
use whodunit_judge::{Problem, Task, Variant};

use crate::text::{hanging, lines};
use crate::{Language, say};

/// A piece of a lesson. In its text, backticks mark code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Block {
    /// The name of what follows.
    Heading(String),
    /// Running text.
    Paragraph(String),
    /// Items.
    List(Vec<String>),
}

/// An input and a right output, which give nothing away.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Example {
    /// What a program reads.
    pub input: String,
    /// What it prints.
    pub output: String,
}

/// All that is taught of one problem.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Lesson {
    /// The problem's title.
    pub title: String,
    /// Where it was set, and with what limits.
    pub source: String,
    /// The problem, in our own words.
    pub statement: Vec<Block>,
    /// The statement's example.
    pub example: Example,
    /// One idea each, in the order that they are needed.
    pub hints: Vec<Vec<Block>>,
    /// The solution, its proof and its cost.
    pub editorial: Vec<Block>,
    /// The name of a language and a program in it: C++, and then Python.
    pub solutions: [(&'static str, String); 2],
    /// Short inputs that tell the usual mistakes apart.
    pub inputs: Vec<String>,
}

impl Lesson {
    /// The lesson on `problem`, as its contest set it.
    pub fn new(language: Language, problem: Problem) -> Self {
        let variant = Variant::new(problem);
        let mut statement = statement(language, &variant);
        let (source, editorial, hints) = match problem {
            Problem::Vienna => (
                say!(language, lesson_vienna_source),
                say!(language, lesson_vienna_editorial),
                [
                    say!(language, lesson_vienna_hint_1),
                    say!(language, lesson_vienna_hint_2),
                    say!(language, lesson_vienna_hint_3),
                    say!(language, lesson_vienna_hint_4),
                ],
            ),
            Problem::Broadcast => {
                statement += &format!("\n\n{}", say!(language, lesson_broadcast_scores));
                (
                    say!(language, lesson_broadcast_source),
                    say!(language, lesson_broadcast_editorial),
                    [
                        say!(language, lesson_broadcast_hint_1),
                        say!(language, lesson_broadcast_hint_2),
                        say!(language, lesson_broadcast_hint_3),
                        say!(language, lesson_broadcast_hint_4),
                    ],
                )
            }
            Problem::Ducks => (
                say!(language, lesson_ducks_source),
                say!(language, lesson_ducks_editorial),
                [
                    say!(language, lesson_ducks_hint_1),
                    say!(language, lesson_ducks_hint_2),
                    say!(language, lesson_ducks_hint_3),
                    say!(language, lesson_ducks_hint_4),
                ],
            ),
        };
        let ([input, output], [cpp, python]) = (problem.example(), problem.solutions());
        Self {
            title: title(language, problem),
            source,
            statement: blocks(&statement),
            example: Example { input: input.into(), output: output.into() },
            hints: hints.iter().map(|hint| blocks(hint)).collect(),
            editorial: blocks(&editorial),
            solutions: [("C++", cpp.into()), ("Python", python.into())],
            inputs: variant.telltales(),
        }
    }

    /// The statement and its example, for a terminal.
    pub fn problem_text(&self, language: Language, problem: Problem) -> String {
        let indented = |text: &str| lines(text.lines().map(|line| format!("  {line}")));
        let (problem, Example { input, output }) = (problem.name(), &self.example);
        [
            lines([self.title.clone(), hanging("", &self.source)]),
            text(&self.statement),
            format!("{}\n{}", say!(language, lesson_input), indented(input)),
            format!("{}\n{}", say!(language, lesson_output), indented(output)),
            lines([
                say!(language, lesson_next_hint, problem, number = 1),
                say!(language, lesson_try, problem),
            ]),
        ]
        .join("\n")
    }

    /// Hint `number`, from 1, for a terminal; or else that there is no such hint.
    pub fn hint_text(
        &self,
        language: Language,
        problem: Problem,
        number: usize,
    ) -> Result<String, String> {
        let (problem, hints) = (problem.name(), self.hints.len());
        let hint = number.checked_sub(1).and_then(|at| self.hints.get(at));
        let hint = hint.ok_or_else(|| say!(language, lesson_no_such_hint, number, hints))?;
        let next = match number < hints {
            true => say!(language, lesson_next_hint, problem, number = number + 1),
            false => say!(language, lesson_last_hint, problem),
        };
        Ok(format!("{}\n{}\n{next}\n", say!(language, lesson_hint, number, hints), text(hint)))
    }

    /// The editorial, for a terminal.
    pub fn editorial_text(&self) -> String {
        text(&self.editorial)
    }
}

/// The statement of `variant`, in Markdown.
pub fn statement(language: Language, variant: &Variant) -> String {
    match variant.problem() {
        Problem::Vienna => {
            say!(
                language,
                lesson_vienna_statement,
                games = variant.games(),
                turns = variant.turns()
            )
        }
        Problem::Broadcast => {
            say!(language, lesson_broadcast_statement, people = language.or(variant.people()))
        }
        Problem::Ducks => {
            let (call, most) = (variant.call(), variant.letters());
            let alphabet = language.or(call.chars().map(|letter| format!("`{letter}`")));
            say!(language, lesson_ducks_statement, call, least = call.len(), most, alphabet)
        }
    }
}

fn title(language: Language, problem: Problem) -> String {
    match problem {
        Problem::Vienna => say!(language, lesson_vienna_title),
        Problem::Broadcast => say!(language, lesson_broadcast_title),
        Problem::Ducks => say!(language, lesson_ducks_title),
    }
}

/// The problem with this short name, this number on a judge, or this title in any language.
pub fn problem_named(name: &str) -> Option<Problem> {
    let plain = |name: &str| name.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
    let wanted = plain(name);
    let is_named = |problem: &Problem| {
        let titles = Language::all().map(|language| title(language, *problem));
        let mut names = problem.names().iter().map(|&name| name.to_owned()).chain(titles);
        names.any(|name| plain(&name) == wanted)
    };
    let by_short_name = Problem::ALL.iter().copied().find(|problem| problem.name() == name);
    by_short_name.or_else(|| Problem::ALL.iter().copied().find(is_named))
}

fn blocks(text: &str) -> Vec<Block> {
    let block = |text: &str| match (text.strip_prefix("## "), text.strip_prefix("- ")) {
        (Some(heading), _) => Block::Heading(heading.to_owned()),
        (_, Some(items)) => Block::List(items.split("\n- ").map(str::to_owned).collect()),
        _ => Block::Paragraph(text.to_owned()),
    };
    text.split("\n\n").map(block).collect()
}

fn text(blocks: &[Block]) -> String {
    let wrapped = |lead, text: &String| hanging(lead, &text.replace('`', "")) + "\n";
    let block = |block: &Block| match block {
        Block::Heading(heading) => format!("== {heading} ==\n"),
        Block::Paragraph(paragraph) => wrapped("", paragraph),
        Block::List(items) => items.iter().map(|item| wrapped("- ", item)).collect(),
    };
    Vec::from_iter(blocks.iter().map(block)).join("\n")
}
