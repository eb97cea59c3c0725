//! The convention of Kattis and DOMjudge for an output validator.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use whodunit_judge::{Finding, Problem, Reason, Variant};
use whodunit_reports::judge::remark;
use whodunit_reports::{Language, say};

use super::case::{Case, Output};
use crate::failure::{Failure, Outcome};
use crate::language;

const ACCEPTED: u8 = 42;
const REJECTED: u8 = 43;

/// Flags that mean nothing for these problems, such as `float_tolerance`, are passed over.
pub(super) fn run(variant: &Variant, words: &[PathBuf]) -> Outcome {
    let [input, answer, feedback, flags @ ..] = words else {
        return Err(Failure::new(say!(
            language(),
            judge_expected_words,
            usage = "INPUT ANSWER FEEDBACK_DIR"
        )));
    };
    let has_flag = |name: &str| flags.iter().any(|flag| flag == Path::new(name));
    let stdin = Path::new("-");
    let case = Case::read(variant, input, stdin)?;
    let (answer, output) = (case.jury_answer(answer)?, Output::read(stdin)?);
    let mut ruling = case.judge(&output)?;

    let has_one_answer = variant.problem() != Problem::Broadcast && !answer.is_empty();
    let is_respaced =
        ruling.finding == Finding::Right && has_one_answer && output.bytes() != answer;
    if is_respaced && has_flag("space_change_sensitive") {
        ruling = case.malformed(Reason::Respaced)?;
    }
    let is_short = ruling.score.is_some_and(|score| score.points < score.out_of);

    let write = |name: &str, text: String| {
        let path = feedback.join(name);
        fs::write(&path, text + "\n").map_err(|error| Failure::within(path.display(), error))
    };
    write("judgemessage.txt", remark(Language::ENGLISH, &ruling))?;
    if ruling.finding != Finding::Right || is_short && has_flag("full_marks") {
        return Ok(ExitCode::from(REJECTED));
    }
    if let Some(score) = ruling.score.filter(|_| !has_flag("full_marks")) {
        write("score.txt", score.points.to_string())?;
    }
    Ok(ExitCode::from(ACCEPTED))
}
