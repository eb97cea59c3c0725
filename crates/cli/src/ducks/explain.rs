//! An explanation in words, with a row per duck under the recording.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::ops::Range;

use unicode_width::UnicodeWidthStr;
use whodunit_ducks::{Call, Explanation, Finding};

use crate::terminal::inert;

/// With the ducks' names, a panel fits in 80 columns.
const PANEL_COLUMNS: usize = 60;

/// Writes the rows, in panels if the recording is long, and then the finding.
pub(crate) fn write_explanation(
    out: &mut impl Write,
    call: &Call,
    explanation: &Explanation,
) -> io::Result<()> {
    let mut rows = Rows::new(call, explanation);
    let (length, step) = (explanation.letters.len(), PANEL_COLUMNS / rows.cell_width);
    for start in (0..length).step_by(step) {
        if length > step {
            writeln!(out, "Letters {} to {}", start + 1, length.min(start + step))?;
        }
        rows.write_panel(out, start..length.min(start + step))?;
        if explanation.voices.len() < start + step {
            break;
        }
    }
    writeln!(out, "{}", inert(&sentence(call, explanation)))
}

/// The index of the letter that the finding is about.
pub(super) fn marked(finding: Finding) -> Option<usize> {
    match finding {
        Finding::Flock { ducks: 0 | 1, .. } => None,
        Finding::Flock { busiest: at, .. }
        | Finding::Impossible { at, .. }
        | Finding::Unfinished { since: at, .. } => Some(at - 1),
    }
}

pub(crate) fn sentence(call: &Call, explanation: &Explanation) -> String {
    match explanation.finding {
        Finding::Flock { ducks: 1, .. } => "1 duck: no two calls need overlap.".into(),
        Finding::Flock { ducks, busiest, forced: true, .. } => {
            format!("{ducks} ducks: at letter {busiest}, {ducks} calls must be open at once.")
        }
        Finding::Flock { ducks, busiest, .. } => format!(
            "{ducks} ducks: {ducks} calls are open at letter {busiest}, and no other way to \
             share out the letters needs fewer."
        ),
        Finding::Impossible { at, .. } => {
            let letter = explanation.letters[at - 1];
            let cause = match explanation.count.stranger {
                Some(stranger) if stranger.at == at as u64 => {
                    not_in_call(call, stranger.at, letter)
                }
                _ => format!("letter {at} is {letter:?}, and no duck can be ready to say it"),
            };
            format!("Impossible: {cause}.")
        }
        Finding::Unfinished { duck, since, said, .. } => {
            let rest = String::from_iter(&call.letters()[said..]);
            format!(
                "Unfinished: duck {duck} starts a call at letter {since} and never says `{rest}`."
            )
        }
    }
}

pub(super) fn not_in_call(call: &Call, at: u64, letter: char) -> String {
    let hint = match letter {
        '\0' => " (UTF-16 is read only if it starts with a byte order mark)",
        _ => "",
    };
    format!("letter {at} is {letter:?}, which is not in `{call}`{hint}")
}

/// A letter as something that can be seen, and stands by itself.
pub(super) fn visible(letter: char) -> String {
    let text = letter.to_string();
    if letter.is_whitespace() {
        "␣".into()
    } else if inert(&text) != text {
        char::REPLACEMENT_CHARACTER.into()
    } else if text.width() == 0 {
        format!("◌{letter}")
    } else {
        text
    }
}

struct Rows<'a> {
    explanation: &'a Explanation,
    call_length: usize,
    cell_width: usize,
    name_width: usize,
    /// Whether each duck is in the middle of a call where the next panel starts.
    calling: Vec<bool>,
}

impl<'a> Rows<'a> {
    fn new(call: &Call, explanation: &'a Explanation) -> Self {
        let widths = explanation.letters.iter().map(|&c| visible(c).width());
        let ducks = (explanation.voices.iter()).fold(0, |most, voice| most.max(voice.duck));
        Self {
            explanation,
            call_length: call.letters().len(),
            cell_width: widths.fold(1, usize::max),
            name_width: format!("  duck {ducks}  ").len(),
            calling: vec![false; ducks + 1],
        }
    }

    /// Shows the ducks that are heard in `span`, or all that are calling if the mark is in it.
    fn write_panel(&mut self, out: &mut impl Write, span: Range<usize>) -> io::Result<()> {
        let (letters, voices) = (&self.explanation.letters, &self.explanation.voices);
        let mark = marked(self.explanation.finding).filter(|at| span.contains(at));
        let heard = voices.iter().take(span.end).skip(span.start);
        let mut ducks: BTreeSet<_> = heard.map(|voice| voice.duck).collect();
        if mark.is_some() {
            ducks.extend((0..self.calling.len()).filter(|&duck| self.calling[duck]));
        }

        self.write_row(out, "", letters[span.clone()].iter().map(|&c| visible(c)))?;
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
            self.write_row(out, &format!("  duck {duck}"), cells)?;
            self.calling[duck] = calling;
        }
        if let Some(mark) = mark {
            let indent = self.name_width + (mark - span.start) * self.cell_width;
            writeln!(out, "{:indent$}^", "")?;
        }
        Ok(())
    }

    fn write_row(
        &self,
        out: &mut impl Write,
        name: &str,
        cells: impl Iterator<Item = String>,
    ) -> io::Result<()> {
        let mut row = format!("{name:0$}", self.name_width);
        for cell in cells {
            row += &cell;
            row += &" ".repeat(self.cell_width - cell.width());
        }
        writeln!(out, "{}", row.trim_end())
    }
}
