//! What a checker says of an output.

use std::iter::Sum;

use crate::invalid::{brief, foreign};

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
    /// One line. It may quote the output.
    pub reason: String,
    /// Only for Multi Communication at a size that is worth points.
    pub score: Option<Score>,
}

impl Ruling {
    pub(crate) fn new(finding: Finding, reason: String) -> Self {
        Self { finding, reason, score: None }
    }
}

/// Compares an output with one answer for each `unit` of the input. An answer is a number, or
/// the word `otherwise`.
pub(crate) fn compare(answers: &[String], output: &[u8], unit: &str, otherwise: &str) -> Ruling {
    let mut words = match plain_text(output) {
        Ok(output) => output.split_whitespace(),
        Err(reason) => return Ruling::new(Finding::Malformed, reason),
    };
    for (number, answer) in (1..).zip(answers) {
        let (finding, got) = match words.next() {
            Some(word) if word == answer => continue,
            Some(word) if word == otherwise || is_integer(word) => (Finding::Wrong, brief(word)),
            Some(word) => (Finding::Malformed, format!("`{}`", brief(word))),
            None => (Finding::Malformed, "nothing".to_owned()),
        };
        let reason = format!("expected {answer}, got {got}");
        return match answers.len() {
            1 => Ruling::new(finding, reason),
            _ => Ruling::new(finding, format!("{unit} {number}: {reason}")),
        };
    }
    match (words.next(), answers.len()) {
        (Some(word), _) => {
            let reason = format!("`{}` follows the last answer", brief(word));
            Ruling::new(Finding::Malformed, reason)
        }
        (None, 1) => Ruling::new(Finding::Right, "the answer is right".to_owned()),
        (None, count) => Ruling::new(Finding::Right, format!("all {count} answers are right")),
    }
}

/// An output as text, or why a judge, which reads bytes, would not see the words that a person does.
pub(crate) fn plain_text(output: &[u8]) -> Result<&str, String> {
    let is_plain = |byte: &u8| matches!(byte, b'\t'..=b'\r' | b' '..=b'~');
    let Some(at) = output.iter().position(|byte| !is_plain(byte)) else {
        return str::from_utf8(output).map_err(|error| error.to_string());
    };
    let line = 1 + output[..at].iter().filter(|&&byte| byte == b'\n').count();
    Err(format!("line {line}: {}", foreign(&output[at..])))
}

fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
