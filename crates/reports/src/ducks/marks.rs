//! What the rows and the pictures share: how a letter is shown, which is marked, and the calls.

use std::collections::BTreeMap;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;
use whodunit_ducks::{Call, Explanation, Finding};

use crate::text::inert;

/// The index of the letter that the finding is about.
pub fn marked(finding: Finding) -> Option<usize> {
    match finding {
        Finding::Flock { ducks: 0 | 1, .. } => None,
        Finding::Flock { busiest: at, .. }
        | Finding::Impossible { at, .. }
        | Finding::Unfinished { since: at, .. } => Some(at - 1),
    }
}

/// A letter as something that can be seen, and stands by itself.
pub fn visible(letter: char) -> String {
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

/// One call of one duck.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Span {
    /// The duck, from 1.
    pub duck: usize,
    /// Its first letter, from 0.
    pub start: usize,
    /// The place after its last.
    pub end: usize,
    /// Whether it is said to the end.
    pub finished: bool,
}

/// Every call that was started, the unfinished ones last.
pub fn calls(call: &Call, explanation: &Explanation) -> Vec<Span> {
    let (mut calls, mut open) = (Vec::new(), BTreeMap::new());
    for (at, voice) in explanation.voices.iter().enumerate() {
        let start = *open.entry(voice.duck).or_insert(at);
        if voice.place == call.letters().len() {
            calls.push(Span { duck: voice.duck, start, end: at + 1, finished: true });
            open.remove(&voice.duck);
        }
    }
    let end = explanation.voices.len();
    calls.extend(open.into_iter().map(|(duck, start)| Span { duck, start, end, finished: false }));
    calls
}
