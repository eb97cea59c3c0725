//! A recording, as lanes.

use serde::{Deserialize, Serialize};
use whodunit_ducks::{Call, ReadError};
use whodunit_reports::ducks::{Span, answer, calls, finding, marked, visible};
use whodunit_reports::{Language, say};

use super::refuse;
use crate::request::refusal::Answer;

/// Twice the contest's longest.
const MOST_LETTERS: usize = 5000;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Recording {
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Lanes {
    answer: i64,
    finding: String,
    letters: Vec<String>,
    /// The duck that says each letter, up to the first impossible one.
    voices: Vec<usize>,
    calls: Vec<Span>,
    /// The letter that the finding is about, from 0.
    mark: Option<usize>,
}

impl Recording {
    pub(crate) fn answer(&self, language: Language) -> Answer<Lanes> {
        if self.text.chars().count() > MOST_LETTERS {
            return Err(say!(language, explore_letters_limit, most = MOST_LETTERS).into());
        }
        let call = Call::default();
        let first = call.explain_lines(self.text.as_bytes()).next();
        let (_, told) = first.unwrap_or(Err(ReadError::Empty)).map_err(refuse(language))?;
        Ok(Lanes {
            answer: answer(told.count),
            finding: finding(language, &call, &told),
            letters: told.letters.iter().copied().map(visible).collect(),
            voices: told.voices.iter().map(|voice| voice.duck).collect(),
            calls: calls(&call, &told),
            mark: marked(told.finding),
        })
    }
}
