//! Judges one output.

use crate::validate::brief;
use crate::{Invalid, Problem};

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

/// A finding and its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ruling {
    /// Right, wrong or malformed.
    pub finding: Finding,
    /// One line. It may quote the output.
    pub reason: String,
    /// Only for Multi Communication at the contest's three sizes.
    pub score: Option<Score>,
}

impl Ruling {
    pub(crate) fn new(finding: Finding, reason: String) -> Self {
        Self { finding, reason, score: None }
    }
}

impl Problem {
    /// Judges `output` as an answer to `input`, both UTF-8. White space is not compared, and the
    /// input may be larger or less tidy than the contest's.
    ///
    /// # Errors
    /// If the input cannot be read. A bad output is never an error.
    pub fn check(self, input: &[u8], output: &[u8]) -> Result<Ruling, Invalid> {
        self.kit().check(input, output)
    }
}

/// Compares an output with one answer for each `unit` of the input. An answer is a number, or
/// the word `otherwise`.
pub(crate) fn compare(answers: &[String], output: &[u8], unit: &str, otherwise: &str) -> Ruling {
    let output = String::from_utf8_lossy(output);
    let mut words = output.split_whitespace();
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

fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
