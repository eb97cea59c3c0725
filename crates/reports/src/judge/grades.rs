//! A class's grades, and the groups that fail alike.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use whodunit_judge::{Limits, Outcome, Report, Verdict, gist};

use super::ruling::{self, COMPILE_ERROR};
use super::{columns, cut, seconds};
use crate::text::inert;
use crate::{Language, say};

/// How many characters of what a program or a compiler printed are kept.
const EXCERPT: usize = 4096;
/// An input is shown up to this many lines, and any text up to this many characters a line.
const LINES: usize = 20;
const WIDTH: usize = 100;

/// A whole class.
#[derive(Serialize)]
pub struct Grades {
    /// Where the data came from.
    pub seed: u64,
    /// A row for each source.
    pub submissions: Vec<Row>,
    groups: Vec<Group>,
    skipped: Vec<String>,
}

/// One submission's grade.
#[derive(Default, Serialize, Deserialize)]
pub struct Row {
    /// Its path within the class's folder.
    pub file: String,
    /// As JSON and CSV have it.
    pub verdict: String,
    /// Out of 100, unless it was not graded.
    pub score: Option<u32>,
    /// Of the slowest case. `None` if it never ran.
    pub(super) cpu_seconds: Option<f64>,
    /// Empty for full marks.
    pub reason: String,
    /// Counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) group: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) input: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    got: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr: Option<String>,
}

/// The files that fail on one input.
#[derive(Serialize)]
struct Group {
    input: String,
    files: Vec<String>,
}

impl Row {
    /// For a file that was tried within `limits`.
    pub fn new(language: Language, file: String, outcome: &Outcome, limits: Limits) -> Self {
        let (report, wanted_file) = match outcome {
            Outcome::Tested { report, wanted_file } => (report, wanted_file),
            Outcome::Refused(complaint) => {
                let said = ruling::complaint(language, complaint);
                let (reason, stderr) = (excerpt(gist(&said)), Some(excerpt(&said)));
                let verdict = COMPILE_ERROR.to_owned();
                return Self { file, verdict, score: Some(0), reason, stderr, ..Self::default() };
            }
        };
        let mut row = Self {
            file,
            verdict: report.verdict().name().to_owned(),
            score: Some(report.grade()),
            cpu_seconds: Some(seconds(report.slowest)),
            reason: points_lost(language, report),
            ..Self::default()
        };
        if let Some(failure) = &report.failure {
            let run = &failure.trial.run;
            let [got, errors] =
                [&run.output, &run.errors].map(|it| excerpt(&String::from_utf8_lossy(it)));
            let mut reasons = vec![ruling::trial(language, &failure.trial, limits)];
            reasons
                .extend((report.verdict() == Verdict::RunError).then(|| gist(&errors).to_owned()));
            reasons.extend(wanted_file.iter().map(|name| say!(language, judge_wanted_file, name)));
            reasons.retain(|reason| !reason.is_empty());
            (row.reason, row.input) = (reasons.join("; "), Some(failure.trial.input.clone()));
            // Of a table there is no one right output, and ours may be megabytes.
            row.expected = report.sheet.is_empty().then(|| failure.expected.clone());
            (row.got, row.stderr) = (Some(got), Some(errors));
        }
        row
    }

    /// For a file that could not be tried, through no fault that is known to be its own.
    pub fn not_graded(file: String, reason: String) -> Self {
        Self { file, verdict: "not_graded".to_owned(), reason, ..Self::default() }
    }
}

impl Grades {
    /// Gathers the rows by their failing input, the largest group first.
    pub fn new(seed: u64, mut submissions: Vec<Row>, skipped: Vec<String>) -> Self {
        let mut groups: Vec<Group> = Vec::new();
        for Row { file, input, .. } in &submissions {
            let Some(input) = input else { continue };
            match groups.iter_mut().find(|group| group.input == *input) {
                Some(group) => group.files.push(file.clone()),
                None => groups.push(Group { input: input.clone(), files: vec![file.clone()] }),
            }
        }
        groups.sort_by_key(|group| Reverse(group.files.len()));
        for row in &mut submissions {
            let at = groups.iter().position(|group| Some(&group.input) == row.input.as_ref());
            row.group = at.map(|at| at + 1);
        }
        Self { seed, submissions, groups, skipped }
    }

    /// The table for a terminal, and each group's input.
    pub fn text(&self, language: Language) -> String {
        let mut rows = vec![[
            say!(language, judge_column_file),
            say!(language, judge_column_verdict),
            say!(language, judge_column_score),
            say!(language, judge_column_time),
            say!(language, judge_column_input),
            say!(language, judge_column_why),
        ]];
        rows.extend(self.submissions.iter().map(|row| {
            [
                inert(&row.file),
                say!(language, judge_verdict, verdict = row.verdict),
                or_blank(row.score),
                or_blank(row.cpu_seconds.map(|seconds| format!("{seconds:.2} s"))),
                or_blank(row.group),
                cut(&row.reason, WIDTH),
            ]
        }));
        let full = self.submissions.iter().filter(|row| row.score == Some(100)).count();
        let total = say!(language, judge_full_marks, full, count = self.submissions.len());
        let mut text = format!("{}\n{total}\n", columns(&rows, &[2, 3, 4]));
        for (number, Group { input, files }) in (1u32..).zip(&self.groups) {
            let files = inert(&language.and(files));
            text += &format!("\n{}\n", say!(language, judge_group, number, files));
            text.extend(input.lines().take(LINES).map(|line| format!("  {}\n", cut(line, WIDTH))));
            if input.lines().nth(LINES).is_some() {
                text += &format!("  {}\n", say!(language, judge_more_in_json));
            }
        }
        text
    }
}

pub(super) fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn excerpt(text: &str) -> String {
    text.chars().take(EXCERPT).collect()
}

fn points_lost(language: Language, report: &Report) -> String {
    let short = report.sheet.iter().filter_map(|trial| {
        let score = trial.ruling.score.filter(|score| score.points < score.out_of)?;
        let (points, most, people) = (score.points, score.out_of, trial.input.trim_end());
        Some(say!(language, judge_points_lost, points, most, people))
    });
    short.collect::<Vec<_>>().join(", ")
}
