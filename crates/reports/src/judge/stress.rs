//! A stress test's result.

use serde_json::{Value, json};
use whodunit_ducks::Call;
use whodunit_judge::{
    Diagnosis, Ending, Failure, Limits, Outcome, Problem, Reason, Report, Trial, Variant, gist,
};
use whodunit_vienna::Reader;

use super::ruling::{self, COMPILE_ERROR};
use super::{head, scores, seconds};
use crate::text::{hanging, inert};
use crate::vienna::GameReport;
use crate::{Language, Worded, ducks, say};

/// A program's own output is shown up to this many lines, each up to this many characters.
const LINES: usize = 15;
const WIDTH: usize = 160;
/// The rows of a longer recording would bury the rest of the report.
const LONGEST_EXPLAINED: usize = 120;
const GAMES_EXPLAINED: usize = 12;
/// How much of a flood is worth reading.
const FLOOD_SAMPLE: usize = 4096;

/// All that is told of a stress test.
pub struct Stress<'a> {
    /// The language to tell it in.
    pub language: Language,
    /// The problem, if it is one of ours.
    pub variant: Option<&'a Variant>,
    /// What a run was held to.
    pub limits: Limits,
    /// What came of it.
    pub outcome: &'a Outcome,
    /// The `.in` and the `.out` file of the failing case, if it was saved.
    pub saved: Option<[String; 2]>,
}

impl Stress<'_> {
    /// The report for a terminal.
    pub fn text(&self) -> String {
        let language = self.language;
        let report = match self.outcome {
            Outcome::Tested { report, .. } => report,
            Outcome::Refused(complaint) => {
                let said = self.excerpt(ruling::complaint(language, complaint).as_bytes(), false);
                let said = block(&say!(language, judge_title_compiler), &said);
                return say!(language, judge_compile_error) + "\n" + &said;
            }
        };
        let (cases, left) = (report.cases, report.edge_cases_left);
        let mut text = match &report.failure {
            _ if !report.sheet.is_empty() => scores::trials(language, &report.sheet),
            Some(failure) => self.case(report, failure),
            None if left > 0 => say!(language, judge_unfinished, cases, left) + "\n",
            None => {
                let seconds = format!("{:.2}", report.slowest.as_secs_f64());
                say!(language, judge_accepted, cases, seconds) + "\n"
            }
        };
        if let Some(score) = report.earned.filter(|&score| score < 100 && report.failure.is_none())
        {
            text += &(say!(language, class_points, score) + "\n");
        }
        let Some(Failure { trial, diagnosis, .. }) = &report.failure else { return text };
        if !report.sheet.is_empty() {
            text += &format!("\nN = {}: {}\n", trial.input.trim_end(), inert(&self.reason(trial)));
        }
        if !trial.run.errors.is_empty() {
            text +=
                &block(&say!(language, judge_title_errors), &self.excerpt(&trial.run.errors, true));
        }
        if let Some(why) = self.variant.and_then(|it| explanation(language, it, trial)) {
            text += &block(&say!(language, judge_title_why), &why);
        }
        if let Some(diagnosis) = diagnosis {
            text += &format!(
                "\n{}\n",
                hanging("", &inert(&ruling::diagnosis(language, diagnosis, self.limits)))
            );
            if let Diagnosis::SlowAndWrong(trial) = diagnosis {
                text += &block(&say!(language, judge_title_input), &self.shown(&trial.input));
            }
        }
        if let Some([input, answer]) = &self.saved {
            text += &format!("\n{}\n", inert(&say!(language, judge_saved, input, answer)));
        }
        text
    }

    /// The report for a program.
    pub fn json(&self) -> Value {
        let report = match self.outcome {
            Outcome::Tested { report, .. } => report,
            Outcome::Refused(complaint) => {
                let said = ruling::complaint(self.language, complaint);
                return json!({"verdict": COMPILE_ERROR, "reason": gist(&said), "stderr": said});
            }
        };
        let mut fields = json!({
            "verdict": report.verdict().name(),
            "cases": report.cases,
            "edge_cases_left": report.edge_cases_left,
            "cpu_seconds": seconds(report.slowest),
        });
        if let Some(score) = report.earned.filter(|_| report.failure.is_none()) {
            fields["score"] = json!(score);
        }
        if let Some(score) = report.score() {
            let row = |trial: &Trial| {
                json!({
                    "input": trial.input,
                    "verdict": trial.verdict().name(),
                    "reason": self.reason(trial),
                    "score": trial.ruling.score.map(|score| score.points),
                })
            };
            fields["score"] = json!(score.points);
            fields["sheet"] = report.sheet.iter().map(row).collect();
        }
        if let Some(Failure { trial, expected, shape, shrinking, diagnosis }) = &report.failure {
            let run = &trial.run;
            let most = if run.ending == Ending::TooMuchOutput { FLOOD_SAMPLE } else { usize::MAX };
            fields["reason"] = json!(self.reason(trial));
            fields["input"] = json!(trial.input);
            fields["expected"] = json!(expected);
            fields["got"] =
                json!(String::from_utf8_lossy(&run.output[..run.output.len().min(most)]));
            fields["stderr"] = json!(String::from_utf8_lossy(&run.errors));
            fields["diagnosis"] = json!(diagnosis.as_ref().map(|it| ruling::diagnosis(
                self.language,
                it,
                self.limits
            )));
            fields["shape"] = json!(shape);
            fields["shrinking_finished"] = json!(shrinking.finished);
            fields["saved"] = json!(self.saved.as_ref().map(|[input, _]| input));
        }
        fields
    }

    fn reason(&self, trial: &Trial) -> String {
        ruling::trial(self.language, trial, self.limits)
    }

    fn case(&self, report: &Report, failure: &Failure) -> String {
        let Failure { trial, expected, shape, shrinking, .. } = failure;
        let (language, number, reason) = (self.language, report.cases, inert(&self.reason(trial)));
        let shape = inert(shape);
        let mut lines =
            vec![say!(language, judge_headline, verdict = trial.verdict().name(), reason)];
        lines.push(if trial.input.len() < shrinking.original.len() {
            let [from, to] = [&shrinking.original, &trial.input].map(|input| self.size(input));
            say!(language, judge_found_shrunk, number, shape, from, to)
        } else {
            say!(language, judge_found, number, shape)
        });
        lines.extend((!shrinking.finished).then(|| say!(language, judge_shrinking_cut)));
        lines.join("\n")
            + "\n"
            + &block(&say!(language, judge_title_input), &self.shown(&trial.input))
            + &block(&say!(language, judge_title_expected), &self.shown(expected))
            + &block(&say!(language, judge_title_got), &self.excerpt(&trial.run.output, false))
    }

    /// Somebody else's problem may have inputs of megabytes, with any letters in them.
    fn shown(&self, text: &str) -> String {
        if self.variant.is_some() { text.to_owned() } else { self.excerpt(text.as_bytes(), false) }
    }

    fn size(&self, input: &str) -> String {
        let Some(variant) = self.variant else {
            return say!(self.language, problem_size, bytes = input.len());
        };
        if variant.problem() != Problem::Vienna {
            return say!(self.language, judge_size_letters, letters = input.trim_end().len());
        }
        let games: Vec<_> = Reader::new(input.as_bytes()).flatten().collect();
        let turns: usize = games.iter().map(|game| game.turns().len()).sum();
        say!(self.language, judge_size_turns, games = games.len(), turns)
    }

    /// The first or the last lines of what a program printed.
    fn excerpt(&self, bytes: &[u8], last: bool) -> String {
        let text = String::from_utf8_lossy(bytes);
        let hidden = text.lines().count().saturating_sub(LINES);
        match hidden {
            0 if text.trim().is_empty() => say!(self.language, judge_nothing),
            1.. if last => {
                let tail = String::from_iter(text.split_inclusive('\n').skip(hidden));
                format!("...\n{}", head(&tail, LINES, WIDTH))
            }
            _ => head(&text, LINES, WIDTH),
        }
    }
}

fn block(title: &str, text: &str) -> String {
    let lines = text.lines().map(|line| format!("  {line}").trim_end().to_owned() + "\n");
    format!("\n{title}\n{}", String::from_iter(lines))
}

/// For a wrong answer, what the problem's own command says with `--explain`.
pub(super) fn explanation(language: Language, variant: &Variant, trial: &Trial) -> Option<String> {
    let input = trial.input.trim_end();
    match (variant.problem(), &trial.ruling.reason) {
        _ if trial.run.ending != Ending::Finished => None,
        (Problem::Vienna, _) => {
            let games = (1..).zip(Reader::new(input.as_bytes()).flatten()).take(GAMES_EXPLAINED);
            let games = games.map(|(number, game)| GameReport::argued(language, number, &game));
            Some(Vec::from_iter(games.flatten().map(|game| game.text(language))).join("\n"))
        }
        (Problem::Ducks, _) => {
            let call = Call::new(variant.call()).ok()?;
            let tell = if input.len() <= LONGEST_EXPLAINED { ducks::rows } else { ducks::finding };
            Some(tell(language, &call, &call.explain(input).ok()?))
        }
        (Problem::Broadcast, Reason::Violation(violation)) => Some(violation.words(language)),
        (Problem::Broadcast, _) => None,
    }
}
