//! What a checker says of an output.

use std::iter::Sum;

use whodunit_broadcast::{Malformed, Violation};

use crate::invalid::{Foreign, brief, foreign};

/// What a checker makes of an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// It is right, though perhaps not worth every point.
    Right,
    /// It has the form of an answer, but is not the answer.
    Wrong,
    /// It cannot be read as an answer: cut short, garbled, or with text left over.
    Malformed,
}

/// The points for one output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// Those won.
    pub points: u32,
    /// Those on offer.
    pub out_of: u32,
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self { points: 0, out_of: 0 }, |sum, score| Self {
            points: sum.points + score.points,
            out_of: sum.out_of + score.out_of,
        })
    }
}

/// A finding and its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    /// Right, wrong or malformed.
    pub finding: Finding,
    /// Why.
    pub reason: Reason,
    /// Only for Multi Communication at a size that is worth points.
    pub score: Option<Score>,
}

/// Why an output is right or not. Lines and answers count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "a field is what its variant says")]
pub enum Reason {
    /// So many answers, all right.
    Right(usize),
    /// An answer differs or is missing. Its place is named if there are several.
    Differs { place: Option<(Unit, usize)>, expected: String, got: Option<String> },
    /// This word follows the last answer.
    Surplus(String),
    /// A judge, which reads bytes, would not see the words that a person does.
    Foreign { line: u64, foreign: Foreign },
    /// A valid table of so many turns.
    ValidTable(u32),
    /// A table with which somebody cannot find the parent.
    Violation(Violation),
    /// The text is not a table.
    NotTable { line: u64, cause: Malformed },
    /// A lower-case `t` or `f`, or a number with a sign or a leading zero.
    Spelling { line: u64, word: String },
    /// The output file of this name is missing or empty.
    NoFile(String),
    /// The output is longer than so many megabytes.
    Flood(u64),
    /// The words are right, but bytes were to be compared.
    Respaced,
    /// A task's own checker said this.
    Said(String),
    /// A task's own checker gave no reason.
    Refused,
    /// No output was handed in for this input.
    NotHandedIn,
}

/// What an input may have several of, each with its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Of Black Vienna.
    Game,
    /// Of Ducks.
    Recording,
    /// Of any other problem's answer.
    Line,
}

impl Ruling {
    /// One that is worth no points of its own.
    pub fn new(finding: Finding, reason: Reason) -> Self {
        Self { finding, reason, score: None }
    }
}

/// Compares an output with one answer for each `unit` of the input. An answer is a number, or
/// the word `otherwise`.
pub(crate) fn compare(answers: &[String], output: &[u8], unit: Unit, otherwise: &str) -> Ruling {
    if let Err(reason) = plain_text(output) {
        return Ruling::new(Finding::Malformed, reason);
    }
    let place = |number| (answers.len() > 1).then_some((unit, number));
    let expected = (1..).zip(answers).map(|(number, answer)| (place(number), answer.as_bytes()));
    let finding = |answer: &[u8], word: &[u8]| match word {
        _ if word == answer => Finding::Right,
        _ if word == otherwise.as_bytes() || is_integer(word) => Finding::Wrong,
        _ => Finding::Malformed,
    };
    first_difference(expected, output, finding)
        .unwrap_or(Ruling::new(Finding::Right, Reason::Right(answers.len())))
}

/// Holds an output's words to those expected, each of which comes with its place.
pub(crate) fn first_difference<'a>(
    expected: impl Iterator<Item = (Option<(Unit, usize)>, &'a [u8])>,
    output: &[u8],
    finding: impl Fn(&[u8], &[u8]) -> Finding,
) -> Option<Ruling> {
    let (mut given, shown) = (words(output), |word: &[u8]| brief(&String::from_utf8_lossy(word)));
    for (place, expected) in expected {
        let got = given.next();
        let finding = got.map_or(Finding::Malformed, |got| finding(expected, got));
        if finding != Finding::Right {
            let (expected, got) = (shown(expected), got.map(shown));
            return Some(Ruling::new(finding, Reason::Differs { place, expected, got }));
        }
    }
    given.next().map(|word| Ruling::new(Finding::Malformed, Reason::Surplus(shown(word))))
}

pub(crate) fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

pub(crate) fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(is_space).filter(|word| !word.is_empty())
}

pub(crate) fn plain_text(output: &[u8]) -> Result<&str, Reason> {
    match foreign(output, |byte| is_space(&byte)) {
        Some((line, foreign)) => Err(Reason::Foreign { line, foreign }),
        None => Ok(str::from_utf8(output).expect("it is ASCII")),
    }
}

fn is_integer(word: &[u8]) -> bool {
    let digits = word.strip_prefix(b"-").unwrap_or(word);
    !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}
