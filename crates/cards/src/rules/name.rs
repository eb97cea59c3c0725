//! What may be a name, and when two names are the same.

use super::mistake::{Cause, Limit};
use super::unicode::{Form, normalized};

/// The most characters in the name of a card or a player.
pub(crate) const MAX_NAME: usize = 60;

pub(crate) const COMMAS: [char; 5] = [',', ';', '，', '、', '،'];
pub(crate) const COLONS: [char; 2] = [':', '：'];

/// Text as it is compared: one case, one form of each accent, nothing invisible.
pub(crate) fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // Going through upper case joins ß with ss and the two sigmas; İ leaves a dot behind.
    let plain = normalized(text, Form::Nfkc);
    let cased = plain.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    let visible: String = cased.filter(|&letter| !is_invisible(letter)).collect();
    normalized(&visible, Form::Nfc).replace("i\u{307}", "i").replace('’', "'")
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{feff}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}')
}

/// Text as it is kept: with single spaces and composed accents.
pub(crate) fn tidy(text: &str) -> String {
    let visible = normalized(text, Form::Nfc).replace(is_invisible, "");
    Vec::from_iter(visible.split_whitespace()).join(" ")
}

/// The tidied name of a new card or player.
pub(crate) fn new_name(name: &str) -> Result<String, Cause> {
    without(new_title(name)?, &COMMAS)
}

/// The same for a group or a game, which stands in no list.
pub(crate) fn new_title(name: &str) -> Result<String, Cause> {
    let name = tidy(name);
    let steers = |letter: char| {
        letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if name.is_empty() {
        Err(Cause::EmptyName)
    } else if name.chars().count() > MAX_NAME {
        Err(Cause::Over(Limit::NameLength, MAX_NAME))
    } else if name.chars().any(steers) {
        Err(Cause::ControlInName)
    } else {
        without(without(name, &COLONS)?, &['#'])
    }
}

fn without(name: String, marks: &[char]) -> Result<String, Cause> {
    let mark = name.chars().find(|letter| marks.contains(letter));
    mark.map_or(Ok(name), |mark| Err(Cause::MarkInName(mark)))
}

/// The place of the first name that an earlier one already has.
pub(crate) fn repeated<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<usize> {
    let folded = Vec::from_iter(names.into_iter().map(fold));
    (0..folded.len()).find(|&place| folded[..place].contains(&folded[place]))
}
