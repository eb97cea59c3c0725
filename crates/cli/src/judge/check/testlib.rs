//! The convention of testlib for a checker.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use whodunit_judge::{Finding, Reason, Ruling, Variant};
use whodunit_reports::judge::remark;
use whodunit_reports::{Language, say};

use super::case::{Case, Output};
use crate::failure::Failure;
use crate::language;

const USAGE: &str = "INPUT OUTPUT ANSWER [REPORT [-appes]] [--testset NAME] [--group NAME]";
const FAILED: u8 = 3;

struct Call<'a> {
    input: &'a Path,
    output: &'a Path,
    /// online-judge-tools leaves it out when a case has none.
    answer: Option<&'a Path>,
    report: Option<&'a Path>,
    is_xml: bool,
}

struct Conclusion {
    code: u8,
    /// What starts the line on standard error.
    heading: &'static str,
    /// What the XML report calls it.
    outcome: &'static str,
    /// Unless they are all won, or the output is rejected.
    points: Option<u32>,
    message: String,
}

pub(super) fn run(variant: Result<Variant, Failure>, words: &[PathBuf]) -> ExitCode {
    let code = Call::parse(words).and_then(|call| {
        match variant.and_then(|variant| call.judge(&variant)) {
            Ok(ruling) => call.announce(&Conclusion::new(&ruling)),
            Err(failure) => {
                call.write_report(&Conclusion::failed(&failure))?;
                Err(failure)
            }
        }
    });
    ExitCode::from(code.unwrap_or_else(|failure| {
        failure.report();
        FAILED
    }))
}

fn misused() -> Failure {
    Failure::new(say!(language(), judge_expected_words, usage = USAGE))
}

impl<'a> Call<'a> {
    fn parse(words: &'a [PathBuf]) -> Result<Self, Failure> {
        let (mut words, mut paths) = (words.iter(), Vec::new());
        while let Some(word) = words.next() {
            match word.to_str() {
                // Every test is checked in the same way, whatever its set or group.
                Some("--testset" | "--group") => drop(words.next().ok_or_else(misused)?),
                _ => paths.push(word.as_path()),
            }
        }
        let is_xml = match paths[..] {
            [_, _] | [_, _, _] | [_, _, _, _] => false,
            [_, _, _, _, last] if last.as_os_str().eq_ignore_ascii_case("-appes") => true,
            _ => return Err(misused()),
        };
        let [answer, report] = [2, 3].map(|at| paths.get(at).copied());
        if report.is_some_and(|path| path.as_os_str().as_encoded_bytes().starts_with(b"-")) {
            return Err(misused());
        }
        Ok(Self { input: paths[0], output: paths[1], answer, report, is_xml })
    }

    fn judge(&self, variant: &Variant) -> Result<Ruling, Failure> {
        let case = Case::read(variant, self.input, self.output)?;
        self.answer.map(|answer| case.jury_answer(answer)).transpose()?;
        match Output::read(self.output) {
            Ok(output) => case.judge(&output),
            Err(_) => case.malformed(Reason::NoFile(self.output.display().to_string())),
        }
    }

    fn announce(&self, conclusion: &Conclusion) -> Result<u8, Failure> {
        self.write_report(conclusion)?;
        writeln!(io::stderr(), "{} {}", conclusion.heading, conclusion.message)?;
        Ok(conclusion.code)
    }

    fn write_report(&self, conclusion: &Conclusion) -> Result<(), Failure> {
        let Some(path) = self.report else {
            return Ok(());
        };
        let text = if self.is_xml { conclusion.to_xml() } else { conclusion.message.clone() };
        fs::write(path, text + "\n").map_err(|error| Failure::within(path.display(), error))
    }
}

impl Conclusion {
    fn new(ruling: &Ruling) -> Self {
        let short = ruling.score.filter(|score| score.points < score.out_of);
        let points = short.filter(|_| ruling.finding == Finding::Right).map(|score| score.points);
        let (code, heading, outcome) = match ruling.finding {
            Finding::Right if points.is_some() => (7, "points", "points"),
            Finding::Right => (0, "ok", "accepted"),
            Finding::Wrong => (1, "wrong answer", "wrong-answer"),
            Finding::Malformed => (2, "wrong output format", "presentation-error"),
        };
        let message = match points {
            Some(points) => format!("{points} {}", remark(Language::ENGLISH, ruling)),
            None => remark(Language::ENGLISH, ruling),
        };
        Self { code, heading, outcome, points, message }
    }

    fn failed(failure: &Failure) -> Self {
        let message = match failure {
            Failure::Message(text) | Failure::Rendered(text) => text.clone(),
            Failure::ClosedPipe => String::new(),
        };
        Self { code: FAILED, heading: "FAIL", outcome: "fail", points: None, message }
    }

    /// Spaced exactly as testlib's, since some judges match it as text.
    fn to_xml(&self) -> String {
        let escape = |letter: char| match letter {
            '&' => "&amp;".to_owned(),
            '<' => "&lt;".to_owned(),
            '>' => "&gt;".to_owned(),
            ' '..='~' => letter.to_string(),
            _ => letter.escape_default().to_string(),
        };
        let points = self.points.map(|points| format!(" points = \"{points}\""));
        format!(
            "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{}\"{}>{}</result>",
            self.outcome,
            points.unwrap_or_default(),
            self.message.chars().map(escape).collect::<String>(),
        )
    }
}
