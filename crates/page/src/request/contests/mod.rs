//! The three contest problems: their lessons, and the verdict on a student's outputs.

pub(super) mod broadcast;
pub(super) mod ducks;
pub(super) mod vienna;

use serde::Deserialize;
use whodunit_judge::{Problem, Variant};
use whodunit_reports::judge::PastedReport;
use whodunit_reports::lesson::{Lesson, problem_named};
use whodunit_reports::{Language, Worded};

use super::refusal::{Answer, Failure};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Studying {
    problem: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Pasted {
    problem: String,
    outputs: Vec<String>,
}

impl Studying {
    pub(super) fn answer(&self, language: Language) -> Answer<Lesson> {
        Ok(Lesson::new(language, problem(&self.problem)?))
    }
}

impl Pasted {
    pub(super) fn answer(&self, language: Language) -> Answer<PastedReport> {
        Ok(PastedReport::new(language, &Variant::new(problem(&self.problem)?), &self.outputs))
    }
}

fn problem(name: &str) -> Answer<Problem> {
    Ok(problem_named(name).ok_or("no such problem")?)
}

/// The same message as in a terminal.
fn refuse<E: Worded>(language: Language) -> impl Fn(E) -> Failure {
    move |error| error.words(language).into()
}
