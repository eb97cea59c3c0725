//! Multi Communication's score sheet: a line for each N, and the total.

use whodunit_judge::{Entry, Ruling, Score, Trial, Verdict};

use super::columns;
use super::ruling::{finding, reason};
use crate::text::inert;
use crate::{Language, say};

/// The sheet of an output-only task, whose outputs came from `files`.
pub fn entries(language: Language, entries: &[Entry], files: &[String]) -> String {
    let lines = entries.iter().map(|Entry { input, output, ruling }| {
        let finding = finding(language, ruling.finding, &reason(language, ruling));
        let remark = match output {
            Some(at) => say!(language, judge_entry, file = files[*at], finding),
            None => say!(language, judge_no_entry),
        };
        (input, ruling, inert(&remark))
    });
    sheet(language, say!(language, judge_column_file), lines)
}

pub(super) fn trials(language: Language, trials: &[Trial]) -> String {
    let lines = trials.iter().map(|trial| {
        let mut remark = say!(language, judge_verdict, verdict = trial.verdict().name());
        if trial.verdict() == Verdict::Accepted {
            remark += &format!(": {}", reason(language, &trial.ruling));
        }
        (&trial.input, &trial.ruling, remark)
    });
    sheet(language, say!(language, judge_column_verdict), lines)
}

fn sheet<'a>(
    language: Language,
    heading: String,
    lines: impl Iterator<Item = (&'a String, &'a Ruling, String)> + Clone,
) -> String {
    let points = |score: Score| {
        let [points, most] = [score.points, score.out_of].map(|points| format!("{points:3}"));
        say!(language, judge_points, points, most)
    };
    let total = lines.clone().filter_map(|(_, ruling, _)| ruling.score).sum();
    let mut rows = vec![["N".to_owned(), say!(language, judge_column_points), heading]];
    rows.extend(lines.map(|(input, ruling, remark)| {
        [input.trim_end().to_owned(), ruling.score.map(points).unwrap_or_default(), remark]
    }));
    rows.push([say!(language, judge_total), points(total), String::new()]);
    columns(&rows, &[0, 1])
}
