//! Plain text for a terminal: safe, wrapped, and lined up by the width of its letters.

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_spelled_out_and_letters_kept() {
        assert_eq!(inert("Ö\u{1b}[2J\n민"), "Ö\\u{1b}[2J\\n민");
    }

    #[test]
    fn a_wide_letter_takes_two_columns() {
        assert_eq!([left("민", 3), right("민", 3)], ["민 ", " 민"]);
    }
}
