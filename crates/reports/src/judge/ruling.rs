//! Why an output, a run or a source got its verdict.

use whodunit_judge::{Complaint, Diagnosis, Ending, Finding, Limits, Reason, Ruling, Trial, Unit};

use crate::text::inert;
use crate::{Language, Worded, on_line, say};

/// The verdict of a program that never ran.
pub(super) const COMPILE_ERROR: &str = "compile_error";

/// A ruling's reason and its points, on one line that is safe for a terminal.
pub fn remark(language: Language, ruling: &Ruling) -> String {
    let reason = inert(&reason(language, ruling));
    let Some(score) = ruling.score else { return reason };
    say!(language, judge_with_points, reason, points = score.points, most = score.out_of)
}

/// `wrong: REASON`, or the like.
pub fn finding(language: Language, finding: Finding, reason: &str) -> String {
    let finding = match finding {
        Finding::Right => "right",
        Finding::Wrong => "wrong",
        Finding::Malformed => "malformed",
    };
    say!(language, judge_finding, finding, reason)
}

pub(super) fn reason(language: Language, ruling: &Ruling) -> String {
    let at = |line: &u64, cause: String| on_line(language, *line, &cause);
    match &ruling.reason {
        Reason::Right(count) => say!(language, judge_right, count),
        Reason::Differs { place, expected, got } => {
            let (got_is, got) = match got.as_deref() {
                Some(got) if ruling.finding == Finding::Wrong => ("answer", got),
                Some(got) => ("word", got),
                None => ("nothing", ""),
            };
            let reason = say!(language, judge_differs, expected, got_is, got);
            match place {
                Some((Unit::Game, number)) => say!(language, judge_in_game, number, reason),
                Some((Unit::Recording, number)) => {
                    say!(language, judge_in_recording, number, reason)
                }
                Some((Unit::Line, line)) => at(&(*line as u64), reason),
                None => reason,
            }
        }
        Reason::Surplus(word) => say!(language, judge_surplus, word),
        Reason::Foreign { line, foreign } => at(line, foreign.words(language)),
        Reason::ValidTable(turns) => say!(language, judge_valid_table, turns),
        Reason::Violation(violation) => {
            let (person, [one, other]) = (violation.person, violation.parents);
            match violation.turn() {
                Some(turn) => say!(language, judge_inconsistent, person, one, other, turn),
                None => say!(language, judge_ambiguous, person, one, other),
            }
        }
        Reason::NotTable { line, cause } => at(line, cause.words(language)),
        Reason::Spelling { line, word } => at(
            line,
            say!(language, judge_spelling, word, is_letter = matches!(&word[..], "t" | "f")),
        ),
        Reason::NoFile(name) => say!(language, judge_no_file, name),
        Reason::Flood(megabytes) => say!(language, judge_flood, megabytes),
        Reason::Respaced => say!(language, judge_respaced),
        Reason::Said(said) => said.clone(),
        Reason::Refused => say!(language, problem_checker_refuses),
        Reason::NotHandedIn => say!(language, class_not_handed_in),
    }
}

pub(super) fn trial(language: Language, trial: &Trial, limits: Limits) -> String {
    match &trial.run.ending {
        Ending::Finished => reason(language, &trial.ruling),
        Ending::OutOfTime if trial.run.time <= limits.time => {
            say!(language, judge_over_clock, seconds = limits.backstop().as_secs_f64())
        }
        other => ending(language, other, limits),
    }
}

pub(super) fn diagnosis(language: Language, diagnosis: &Diagnosis, limits: Limits) -> String {
    match diagnosis {
        Diagnosis::Likely(pitfall) => pitfall.words(language),
        Diagnosis::SlowButRight(0) => say!(language, slow_on_all),
        Diagnosis::SlowButRight(count) => say!(language, slow_but_right, count),
        Diagnosis::SlowAndWrong(wrong) => {
            say!(language, slow_and_wrong, reason = trial(language, wrong, limits))
        }
    }
}

pub(super) fn ending(language: Language, ending: &Ending, limits: Limits) -> String {
    let megabytes = |bytes: u64| (bytes as f64 / f64::from(1 << 20) * 1000.0).round() / 1000.0;
    match ending {
        // In the system's words, as a crash is.
        Ending::Finished => "exit status: 0".to_owned(),
        Ending::Crashed(status) => status.clone(),
        Ending::OutOfTime => say!(language, judge_over_time, seconds = limits.time.as_secs_f64()),
        Ending::OutOfMemory => {
            say!(language, judge_over_memory, megabytes = megabytes(limits.memory))
        }
        Ending::TooMuchOutput => {
            say!(language, judge_over_output, megabytes = megabytes(limits.output))
        }
    }
}

pub(super) fn complaint(language: Language, complaint: &Complaint) -> String {
    match complaint {
        Complaint::Said(said) => said.clone(),
        Complaint::TooSlow => say!(language, judge_compiler_slow),
        Complaint::TooLarge => say!(language, judge_compiler_large),
    }
}
