//! An output-only task: a file for each input, and one total.

use std::cmp::Reverse;

use crate::ruling::{Finding, Reason, Ruling};
use crate::run::{Ending, Run, Trial, Verdict};
use crate::shrink::Shrinking;
use crate::stress::{Failure, Report};
use crate::task::Task;
use crate::variant::Variant;

/// One input of an output-only task, and what was handed in for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The input.
    pub input: String,
    /// Which of the outputs answers it, if any was left to.
    pub output: Option<usize>,
    /// On that output, or on an empty one.
    pub ruling: Ruling,
}

impl Variant {
    /// Judges Multi Communication as an output-only task: an entry for each N. The outputs may
    /// come in any order, and those that are a table for no N fill the gaps in theirs.
    /// `None` for the other problems.
    pub fn check_outputs(&self, outputs: &[&[u8]]) -> Option<Vec<Entry>> {
        let inputs = self.is_scored().then(|| self.each_shape_and_size(0))?;
        let entry = |input: &str, output: Option<usize>| {
            let ruling = self.check(input.as_bytes(), output.map_or(&[], |at| outputs[at]));
            let ruling = ruling.expect("our own inputs are legal");
            Entry { input: input.to_owned(), output, ruling }
        };
        let fitting = |input| {
            let entries = (0..outputs.len()).map(|at| entry(input, Some(at)));
            let tables = entries.filter(|entry| entry.ruling.finding != Finding::Malformed);
            tables.min_by_key(|entry| Reverse(entry.ruling.score.map(|score| score.points)))
        };
        let found: Vec<_> = inputs.iter().map(|(_, input)| fitting(input)).collect();
        let taken: Vec<_> = found.iter().flatten().filter_map(|entry| entry.output).collect();
        let mut spare = (0..outputs.len()).filter(|at| !taken.contains(at));
        let entries = found.into_iter().zip(&inputs);
        let entries =
            entries.map(|(found, (_, input))| found.unwrap_or_else(|| entry(input, spare.next())));
        Some(entries.collect())
    }
}

impl Report {
    /// As if a program had printed the outputs. `None` if none has even the form of an answer.
    pub fn of_entries(entries: Vec<Entry>, outputs: &[&[u8]]) -> Option<Self> {
        entries.iter().find(|entry| entry.ruling.finding != Finding::Malformed)?;
        let trial = |Entry { input, output, mut ruling }| {
            if output.is_none() {
                ruling.reason = Reason::NotHandedIn;
            }
            let run = Run::new(Ending::Finished, output.map_or(&[][..], |at| outputs[at]));
            Trial { input, run, ruling }
        };
        let sheet = Vec::from_iter(entries.into_iter().map(trial));
        let failure =
            sheet.iter().find(|it| it.verdict() != Verdict::Accepted).map(|trial| Failure {
                shape: String::new(),
                trial: trial.clone(),
                expected: String::new(),
                shrinking: Shrinking { original: trial.input.clone(), runs: 0, finished: true },
                diagnosis: None,
            });
        Some(Self { cases: sheet.len() as u64, sheet, failure, ..Self::default() })
    }
}
