//! The verdict on outputs that a student pastes, having run their program on the telltale inputs.

use serde::Serialize;
use whodunit_judge::{Ending, Run, Score, Task, Trial, Variant, Verdict};

use super::ruling;
use super::stress::explanation;
use crate::{Language, Worded, say};

/// What the outputs show.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PastedReport {
    /// One for each input, unless its output is blank so far.
    pub marks: Vec<Option<OutputReport>>,
    /// The verdict on them all.
    pub summary: String,
    /// The known mistake that they match.
    pub mistake: Option<String>,
}

/// The verdict on one output.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OutputReport {
    /// Whether it is right.
    pub right: bool,
    /// What is right or wrong about it.
    pub reason: String,
    /// If it is wrong, why the answer is what it is.
    pub why: Option<String>,
}

impl PastedReport {
    /// Judges `outputs`, which are in the order of the variant's telltales.
    pub fn new(language: Language, variant: &Variant, outputs: &[String]) -> Self {
        let trial = |(at, input): (usize, String)| {
            let output = outputs.get(at).map(|it| it.trim()).filter(|it| !it.is_empty())?;
            // Pages put no-break spaces into what is copied from them.
            let run = Run::new(Ending::Finished, output.replace('\u{a0}', " "));
            Some(Trial { ruling: variant.rule(&input, &run.output).ok()?, input, run })
        };
        let trials = Vec::from_iter(variant.telltales().into_iter().enumerate().map(trial));
        let is_right = |trial: &Trial| trial.verdict() == Verdict::Accepted;
        let mark = |trial: &Trial| {
            let mut reason = ruling::trial(language, trial, variant.limits());
            if let Some(Score { points, out_of }) = trial.ruling.score {
                reason = say!(language, outputs_points, reason, points, out_of);
            }
            let why = (!is_right(trial)).then(|| explanation(language, variant, trial)).flatten();
            OutputReport { right: is_right(trial), reason, why }
        };
        let marks = Vec::from_iter(trials.iter().map(|trial| trial.as_ref().map(mark)));
        let given = Vec::from_iter(trials.into_iter().flatten());
        let wrong = given.iter().filter(|trial| !is_right(trial)).count();
        let Score { points, out_of } = given.iter().filter_map(|trial| trial.ruling.score).sum();
        let missing = marks.len() - given.len();
        let summary = match (wrong, missing) {
            (0, 0) if variant.is_scored() => say!(language, outputs_scored, points, out_of),
            (0, 0) => say!(language, outputs_right),
            (0, _) => say!(language, outputs_missing, missing),
            _ => say!(language, outputs_wrong, wrong, given = given.len()),
        };
        let mistake = variant.likely_pitfall(&given).map(|mistake| mistake.words(language));
        Self { marks, summary, mistake }
    }
}
