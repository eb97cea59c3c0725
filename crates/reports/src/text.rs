//! Text that every language writes alike: made safe, wrapped or lined up, and figures.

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

/// `text` wrapped, with `lead` before its first line and as much space before the others.
pub fn hanging(lead: &str, text: &str) -> String {
    let rest = " ".repeat(lead.width());
    let layout = textwrap::Options::new(WIDTH).initial_indent(lead).subsequent_indent(&rest);
    textwrap::fill(text, layout)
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
