//! An output-only task: a file for each input, and one total.

use crate::ruling::{Finding, Ruling};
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
            let mut entries = (0..outputs.len()).map(|at| entry(input, Some(at)));
            entries.find(|entry| entry.ruling.finding != Finding::Malformed)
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
