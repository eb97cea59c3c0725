//! A class's grades, and the groups that fail alike.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use whodunit_judge::{
    Choice, Graded, Limits, Obstacle, Outcome, Report, Variant, Verdict, Why, gist,
};

use super::ruling::{self, COMPILE_ERROR};
use super::stress::explanation;
use super::{columns, cut, seconds, some};
use crate::text::inert;
use crate::{Language, Worded, say};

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
    /// A row for each student.
    pub submissions: Vec<Row>,
    groups: Vec<Group>,
    skipped: Vec<String>,
    /// Whether a student is known by more than a file's name.
    #[serde(skip)]
    has_names: bool,
}

/// One submission's grade.
#[derive(Default, Serialize, Deserialize)]
pub struct Row {
    /// No two in a class are the same.
    pub student: String,
    /// The number that Moodle or Canvas gave.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The path within the class of what was graded.
    pub file: String,
    /// As JSON and CSV have it.
    pub verdict: String,
    /// Out of 100, unless it was not graded.
    pub score: Option<u32>,
    /// Of the slowest case. `None` if it never ran.
    pub(super) cpu_seconds: Option<f64>,
    /// Empty for full marks.
    pub reason: String,
    /// Which file was chosen and why, which were not read, and whether it was late.
    pub note: String,
    /// Whether there is no grade because the student handed in no program.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub nothing_to_run: bool,
    /// Counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) group: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) input: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) expected: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) got: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) stderr: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) diagnosis: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) why: Option<String>,
}

/// The files that fail on one input.
#[derive(Default, Serialize)]
struct Group {
    input: String,
    files: Vec<String>,
    #[serde(skip)]
    students: Vec<String>,
}

impl Row {
    /// For what was tried within `limits`, on one of our problems or on another. It has no
    /// student yet.
    pub fn new(
        language: Language,
        graded: Graded,
        variant: Option<&Variant>,
        limits: Limits,
    ) -> Self {
        let Graded { file, choice, unread, outcome } = graded;
        let chosen = choice.map(|choice| chosen(language, &file, &choice));
        let unread = unread.iter().map(|(file, obstacle)| {
            say!(language, class_unread, file, cause = obstacle.words(language))
        });
        let note = excerpt(&Vec::from_iter(chosen.into_iter().chain(unread)).join("; "));
        let row = match &outcome {
            Ok(outcome) => Self::tried(language, file, outcome, variant, limits),
            Err(obstacle) => Self::not_graded(file, obstacle.words(language)),
        };
        Self { note, nothing_to_run: matches!(outcome, Err(Obstacle::NothingToRun { .. })), ..row }
    }

    /// Notes that it was handed in late.
    pub fn mark_late(&mut self, language: Language) {
        let joint = if self.note.is_empty() { "" } else { "; " };
        self.note = format!("{}{joint}{}", say!(language, class_late), self.note);
    }

    fn tried(
        language: Language,
        file: String,
        outcome: &Outcome,
        variant: Option<&Variant>,
        limits: Limits,
    ) -> Self {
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
            row.diagnosis =
                failure.diagnosis.as_ref().map(|it| ruling::diagnosis(language, it, limits));
            row.why = variant.and_then(|variant| explanation(language, variant, &failure.trial));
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
    pub fn new(
        seed: u64,
        mut submissions: Vec<Row>,
        skipped: Vec<String>,
        has_names: bool,
    ) -> Self {
        let mut groups: Vec<Group> = Vec::new();
        for Row { student, file, input, .. } in &submissions {
            let Some(input) = input else { continue };
            let at = groups.iter().position(|group| group.input == *input).unwrap_or_else(|| {
                groups.push(Group { input: input.clone(), ..Group::default() });
                groups.len() - 1
            });
            groups[at].files.push(file.clone());
            groups[at].students.push(student.clone());
        }
        groups.sort_by_key(|group| Reverse(group.files.len()));
        for row in &mut submissions {
            let at = groups.iter().position(|group| Some(&group.input) == row.input.as_ref());
            row.group = at.map(|at| at + 1);
        }
        Self { seed, submissions, groups, skipped, has_names }
    }

    /// The table for a terminal, and each group's input.
    pub fn text(&self, language: Language) -> String {
        let label = |row: &Row| inert(if self.has_names { &row.student } else { &row.file });
        let mut rows = vec![[
            match self.has_names {
                true => say!(language, class_column_student),
                false => say!(language, judge_column_file),
            },
            say!(language, judge_column_verdict),
            say!(language, judge_column_score),
            say!(language, judge_column_time),
            say!(language, judge_column_input),
            say!(language, judge_column_why),
        ]];
        rows.extend(self.submissions.iter().map(|row| {
            [
                label(row),
                say!(language, judge_verdict, verdict = row.verdict),
                or_blank(row.score),
                or_blank(row.cpu_seconds.map(|seconds| format!("{seconds:.2} s"))),
                or_blank(row.group),
                cut(&row.reason, WIDTH),
            ]
        }));
        let full = self.submissions.iter().filter(|row| row.score == Some(100)).count();
        let total = match self.has_names {
            true => say!(language, class_full_marks, full, count = self.submissions.len()),
            false => say!(language, judge_full_marks, full, count = self.submissions.len()),
        };
        let mut text = format!("{}\n{total}\n", columns(&rows, &[2, 3, 4]));
        let noted = self.submissions.iter().filter(|row| !row.note.is_empty());
        let notes =
            String::from_iter(noted.map(|row| format!("{}: {}\n", label(row), inert(&row.note))));
        text += &if notes.is_empty() { notes } else { format!("\n{notes}") };
        for (number, Group { input, files, students }) in (1u32..).zip(&self.groups) {
            let files = inert(&language.and(if self.has_names { students } else { files }));
            text += &format!("\n{}\n", say!(language, judge_group, number, files));
            text.extend(input.lines().take(LINES).map(|line| format!("  {}\n", cut(line, WIDTH))));
            if input.lines().nth(LINES).is_some() {
                text += &format!("  {}\n", say!(language, judge_more_in_json));
            }
        }
        text
    }
}

fn chosen(language: Language, path: &str, Choice { why, others }: &Choice) -> String {
    let why = match why {
        Why::Start => "start",
        Why::Name => "name",
        Why::Latest => "latest",
        Why::Top => "top",
        Why::Last => "last",
        Why::Better => "better",
    };
    let file = if why == "better" { path } else { path.rsplit('/').next().unwrap_or(path) };
    say!(language, class_chosen, file, others = some(language, others), why)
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
