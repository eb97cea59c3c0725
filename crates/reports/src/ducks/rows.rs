//! An explanation as text: a row per duck under the recording.

use std::collections::BTreeSet;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;
use whodunit_ducks::{Call, Explanation};

use super::finding;
use super::marks::{marked, visible};
use crate::text::{inert, left, lines};
use crate::{Language, say};

/// With the ducks' names, a panel fits in 80 columns.
const PANEL_COLUMNS: usize = 60;

/// The rows, in panels if the recording is long, and then the finding.
pub fn rows(language: Language, call: &Call, explanation: &Explanation) -> String {
    let mut rows = Rows::new(language, call, explanation);
    let (length, step) = (explanation.letters.len(), PANEL_COLUMNS / rows.cell_width);
    let mut text = Vec::new();
    for start in (0..length).step_by(step) {
        let end = length.min(start + step);
        if length > step {
            text.push(say!(language, ducks_panel, first = start + 1, last = end));
        }
        rows.add_panel(&mut text, start..end);
        if explanation.voices.len() < start + step {
            break;
        }
    }
    text.push(inert(&finding(language, call, explanation)));
    lines(text)
}

struct Rows<'a> {
    language: Language,
    explanation: &'a Explanation,
    call_length: usize,
    cell_width: usize,
    name_width: usize,
    /// Whether each duck is in the middle of a call where the next panel starts.
    calling: Vec<bool>,
}

impl<'a> Rows<'a> {
    fn new(language: Language, call: &Call, explanation: &'a Explanation) -> Self {
        let widths = explanation.letters.iter().map(|&c| visible(c).width());
        let ducks = (explanation.voices.iter()).fold(0, |most, voice| most.max(voice.duck));
        Self {
            language,
            explanation,
            call_length: call.letters().len(),
            cell_width: widths.fold(1, usize::max),
            name_width: say!(language, ducks_duck, duck = ducks).width() + 4,
            calling: vec![false; ducks + 1],
        }
    }

    /// Shows the ducks that are heard in `span`, or all that are calling if the mark is in it.
    fn add_panel(&mut self, text: &mut Vec<String>, span: Range<usize>) {
        let (letters, voices) = (&self.explanation.letters, &self.explanation.voices);
        let mark = marked(self.explanation.finding).filter(|at| span.contains(at));
        let heard = voices.iter().take(span.end).skip(span.start);
        let mut ducks: BTreeSet<_> = heard.map(|voice| voice.duck).collect();
        if mark.is_some() {
            ducks.extend((0..self.calling.len()).filter(|&duck| self.calling[duck]));
        }

        text.push(self.row("", letters[span.clone()].iter().map(|&c| visible(c))));
        for duck in ducks {
            let mut calling = self.calling[duck];
            let cells = span.clone().map(|at| match voices.get(at) {
                Some(voice) if voice.duck == duck => {
                    calling = voice.place < self.call_length;
                    visible(letters[at])
                }
                Some(_) if calling => ".".repeat(self.cell_width),
                _ => String::new(),
            });
            text.push(self.row(&say!(self.language, ducks_duck, duck), cells));
            self.calling[duck] = calling;
        }
        if let Some(mark) = mark {
            let indent = self.name_width + (mark - span.start) * self.cell_width;
            text.push(format!("{:indent$}^", ""));
        }
    }

    fn row(&self, name: &str, cells: impl Iterator<Item = String>) -> String {
        let cells = String::from_iter(cells.map(|cell| left(&cell, self.cell_width)));
        format!("  {}{cells}", left(name, self.name_width - 2)).trim_end().to_owned()
    }
}
