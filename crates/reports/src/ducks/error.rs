//! Why a call or a recording was refused.

use whodunit_ducks::{Bounds, CallError, Limit, ReadError, limit};

use crate::{Language, Worded, on_line, say};

impl Worded for CallError {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Length => say!(language, ducks_call_length, most = limit::LONGEST_CALL),
            Self::NotOneWord => say!(language, ducks_call_words),
        }
    }
}

impl Worded for ReadError {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Empty => on_line(language, 1, &say!(language, ducks_empty)),
            Self::NotText { line } => on_line(language, *line, &say!(language, file_not_text)),
            Self::Refused { line, limit, bounds } => {
                let known = bounds.map(|known| format!("; {}", known.words(language)));
                on_line(language, *line, &(limit.words(language) + &known.unwrap_or_default()))
            }
            Self::Io(error) => error.words(language),
        }
    }
}

impl Worded for Limit {
    fn words(&self, language: Language) -> String {
        let (at_once, in_all) = (limit::MOST_AT_ONCE, limit::MOST_WORK);
        match self {
            Self::Work => say!(language, ducks_work_limit, at_once, in_all),
            Self::WorkToExplain => say!(language, ducks_explaining_limit, most = limit::MOST_LINKS),
            Self::TooLongToSearch => {
                say!(language, ducks_too_long_to_search, most = limit::LONGEST_SEARCHED)
            }
            Self::TooLongToExplain => {
                say!(language, ducks_too_long_to_explain, most = limit::LONGEST_EXPLAINED)
            }
        }
    }
}

impl Worded for Bounds {
    fn words(&self, language: Language) -> String {
        match (self.at_least, self.at_most) {
            (least, Some(most)) if least == most => say!(language, ducks_exactly, most),
            (least, Some(most)) => say!(language, ducks_between, least, most),
            (least, None) => say!(language, ducks_at_least, least),
        }
    }
}
