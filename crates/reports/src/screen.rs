//! A report as styled text for a terminal. Whoever prints it drops the styles for a pipe.

use anstyle::{AnsiColor, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::text::{inert, right, wrapped};

/// Ordinary text.
pub const PLAIN: Style = Style::new();
/// A heading, or the answer.
pub const BOLD: Style = Style::new().bold();
/// A detail.
pub const DIM: Style = Style::new().dimmed();
/// What is proven.
pub const SURE: Style = AnsiColor::Green.on_default().bold();
/// What calls for care.
pub const WARNING: Style = AnsiColor::Yellow.on_default();

/// Lines of at most [`WIDTH`](crate::text::WIDTH) columns.
#[derive(Debug, Default)]
pub struct Page(String);

impl Page {
    /// A line that the caller has already fitted and made safe.
    pub fn line(&mut self, line: &str) {
        self.0.push_str(line.trim_end());
        self.0.push('\n');
    }

    /// One empty line, unless the page is empty or already ends in one.
    pub fn gap(&mut self) {
        if !self.0.is_empty() && !self.0.ends_with("\n\n") {
            self.0.push('\n');
        }
    }

    /// `text`, wrapped.
    pub fn paragraph(&mut self, style: Style, text: &str) {
        self.item("", style, text);
    }

    /// `text` wrapped beside `lead`.
    pub fn item(&mut self, lead: &str, style: Style, text: &str) {
        for (lead, line) in wrapped(lead, &inert(text)) {
            self.line(&format!("{lead}{style}{line}{style:#}"));
        }
    }

    /// The lines so far, with their styles as escape codes.
    pub fn text(&self) -> &str {
        &self.0
    }
}

/// The columns that the widest of `texts` takes.
pub fn widest<'a>(texts: impl IntoIterator<Item = &'a str>) -> usize {
    texts.into_iter().map(UnicodeWidthStr::width).max().unwrap_or(0)
}

/// `names` over columns of `width`; or, if cutting them short confuses two, numbers and their key.
pub fn headings(names: &[&str], width: usize) -> (String, String) {
    let (mut headings, mut key) =
        (Vec::from_iter(names.iter().map(|name| clip(name, width - 1))), String::new());
    if (1..names.len()).any(|place| headings[..place].contains(&headings[place])) {
        for (place, name) in names.iter().enumerate().filter(|(_, name)| name.width() >= width) {
            headings[place] = format!("#{}", place + 1);
            key += &format!("   {} {name}", headings[place]);
        }
    }
    (headings.iter().map(|heading| right(heading, width)).collect(), key)
}

/// As much of `text` as fits `width` columns.
pub fn clip(text: &str, width: usize) -> String {
    let mut used = 0;
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used <= width
    };
    text.chars().take_while(fits).collect::<String>().trim_end().to_owned()
}
