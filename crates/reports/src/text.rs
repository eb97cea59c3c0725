//! Text that every language writes alike: made safe, wrapped or lined up, and figures.

use std::borrow::Cow;
use std::iter;

use unicode_width::UnicodeWidthStr;

/// The columns that a paragraph fills.
pub const WIDTH: usize = 80;

/// `text` with everything that could steer a terminal spelled out, line breaks included.
pub fn inert(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        let reorders = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() || reorders {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// The lines of `text` beside `lead`, each with what stands before it: `lead`, or as much space.
pub(crate) fn wrapped<'a>(
    lead: &str,
    text: &'a str,
) -> impl Iterator<Item = (String, Cow<'a, str>)> {
    let options = textwrap::Options::new(WIDTH.saturating_sub(lead.width()).max(20))
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let leads = iter::once(lead.to_owned()).chain(iter::repeat(" ".repeat(lead.width())));
    leads.zip(textwrap::wrap(text, options))
}

/// The same as one text.
pub fn hanging(lead: &str, text: &str) -> String {
    Vec::from_iter(wrapped(lead, text).map(|(lead, line)| lead + &line)).join("\n")
}

/// `text` at the left of so many columns.
pub fn left(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

/// `text` at the right of so many columns.
pub fn right(text: &str, columns: usize) -> String {
    format!("{}{text}", " ".repeat(columns.saturating_sub(text.width())))
}

/// Each line, ended.
pub fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| line + "\n").collect()
}

/// A chance in whole percent. Only exactly 0 and 1 read `0%` and `100%`.
pub fn percent(chance: f64) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 => ">99%".to_owned(),
        whole => format!("{whole}%"),
    }
}

/// `text` with quotation marks in place of each pair of backticks.
pub fn quoted(text: &str) -> String {
    let parts = text.split('`').enumerate();
    parts
        .map(|(place, part)| if place % 2 == 1 { format!("“{part}”") } else { part.into() })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainty_reads_as_certainty() {
        let chances = [0.0, 1e-100, 0.004, 0.005, 0.5, 0.9951, 1.0f64.next_down(), 1.0];
        assert_eq!(chances.map(percent), ["0%", "<1%", "<1%", "1%", "50%", ">99%", ">99%", "100%"]);
    }

    #[test]
    fn escapes_are_spelled_out_and_letters_kept() {
        assert_eq!(inert("Ö\u{1b}[2J\n민"), "Ö\\u{1b}[2J\\n민");
    }

    #[test]
    fn a_wide_letter_takes_two_columns() {
        assert_eq!([left("민", 3), right("민", 3)], ["민 ", " 민"]);
    }
}
