//! How the rows and the picture both show a letter, and which one they mark.

use unicode_width::UnicodeWidthStr;
use whodunit_ducks::Finding;

use crate::text::inert;

/// The index of the letter that the finding is about.
pub(super) fn marked(finding: Finding) -> Option<usize> {
    match finding {
        Finding::Flock { ducks: 0 | 1, .. } => None,
        Finding::Flock { busiest: at, .. }
        | Finding::Impossible { at, .. }
        | Finding::Unfinished { since: at, .. } => Some(at - 1),
    }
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
