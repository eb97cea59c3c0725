//! What can be wrong with an input, to the letter.

use whodunit_vienna::{Fault, Player};

/// Why an input cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause:?}")]
pub struct Invalid {
    /// Counted from 1.
    pub line: u64,
    /// What is wrong there.
    pub cause: Flaw,
}

/// The rule that a line breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "a field is what its variant says")]
pub enum Flaw {
    /// There is nothing to read.
    Empty,
    /// A byte that is not printable ASCII.
    Foreign(Foreign),
    /// The last line lacks its line feed.
    Unended,
    /// The judge would have written the line otherwise. `None` is the end of the input.
    Layout { expected: Option<String>, found: Option<String> },
    /// It is not a game of Black Vienna.
    Game(Fault),
    /// The closing 0 comes first.
    NoGame,
    /// A game too many.
    ManyGames { most: usize },
    /// A game is too short or too long.
    Turns { most: usize, turns: usize },
    /// The asker is also asked. Turns count from 1.
    SelfQuestion { player: Player, turn: usize },
    /// A letter that is not in the call. Letters count from 1.
    Letter { at: usize, letter: char, call: String },
    /// A recording is too short or too long.
    Length { least: usize, most: usize },
    /// This word stands for N.
    NotPeople(String),
    /// This word follows N.
    AfterPeople(String),
    /// The variant has no such N.
    OtherPeople { legal: Vec<u64>, people: u64 },
    /// No table can be checked for this N.
    ManyPeople { most: u64, people: u64 },
}

/// A character that a person overlooks and a judge does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    /// Of UTF-8 or UTF-16.
    ByteOrderMark,
    /// Of UTF-8 or Latin-1.
    NoBreakSpace,
    /// As in a line ending from Windows.
    CarriageReturn,
    /// Where a space belongs.
    Tab,
    /// Any other, by its first byte.
    Byte(u8),
}

impl Flaw {
    pub(crate) fn at(self, line: u64) -> Invalid {
        Invalid { line, cause: self }
    }
}

/// An input as text, if it has only printable ASCII and line feeds.
pub(crate) fn printable(input: &[u8]) -> Result<&str, Invalid> {
    match foreign(input, |byte| byte == b'\n') {
        Some((line, foreign)) => Err(Flaw::Foreign(foreign).at(line)),
        None => str::from_utf8(input).ok().filter(|text| !text.is_empty()).ok_or(Flaw::Empty.at(1)),
    }
}

/// The first character that is neither printable ASCII nor a space that is allowed, and its line.
pub(crate) fn foreign(text: &[u8], is_space: fn(u8) -> bool) -> Option<(u64, Foreign)> {
    let at = text.iter().position(|&byte| !(b' '..=b'~').contains(&byte) && !is_space(byte))?;
    let foreign = match text[at..] {
        [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Foreign::ByteOrderMark,
        [0xc2, 0xa0, ..] | [0xa0, ..] => Foreign::NoBreakSpace,
        [b'\r', ..] => Foreign::CarriageReturn,
        [b'\t', ..] => Foreign::Tab,
        _ => Foreign::Byte(text[at]),
    };
    Some((1 + text[..at].iter().filter(|&&byte| byte == b'\n').count() as u64, foreign))
}

/// Compares an input with the way that the judge would have written the same data.
pub(crate) fn same_layout(input: &str, tidy: &str) -> Result<(), Invalid> {
    let (mut given, mut wanted) = (input.split_inclusive('\n'), tidy.split_inclusive('\n'));
    let mut pairs = (1..).map(|line| (line, [given.next(), wanted.next()]));
    let last = pairs.find(|(_, [given, wanted])| given != wanted || given.is_none());
    let Some((line, pair)) = last.filter(|(_, pair)| *pair != [None, None]) else {
        return Ok(());
    };
    let [found, expected] = pair.map(|line| line.map(|line| line.trim_end_matches('\n')));
    let layout = Flaw::Layout { expected: expected.map(brief), found: found.map(brief) };
    Err(if found == expected { Flaw::Unended } else { layout }.at(line))
}

/// The start of a text that may be huge.
pub(crate) fn brief(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
