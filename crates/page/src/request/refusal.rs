//! Why a request has no answer.

use serde::Serialize;
use whodunit_cards::{Cause, Conflict, Error, Mistake, NotebookError};
use whodunit_player::Illegal;
use whodunit_reports::text::quoted;
use whodunit_reports::{self as reports, Language, Voice, Worded};

pub(super) type Answer<T> = Result<T, Failure>;

/// A refusal that may not have its words yet.
pub(super) enum Failure {
    Worded(Refusal),
    /// In a line written from a form, whose number would mean nothing to the player.
    Mistake(Cause),
    Notebook(Error),
    Player(whodunit_player::Error),
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Refusal {
    /// What is wrong, and what would mend it.
    pub(super) words: String,
    /// The line of the notebook that cannot be read.
    line: Option<usize>,
    /// Lines that cannot all hold.
    conflict: Vec<usize>,
    /// Lines whose removal alone mends the notebook.
    repairs: Vec<usize>,
}

impl Failure {
    pub(super) fn unplaced(error: NotebookError) -> Self {
        Self::Mistake(error.cause)
    }

    /// Words what only the notebook can explain.
    pub(super) fn in_voice(self, voice: Voice<'_>) -> Self {
        let error = match self {
            Self::Notebook(error) if !matches!(error, Error::Unreadable(_)) => error,
            other => return other,
        };
        let refusal = Refusal::from(reports::Refusal::of_error(voice, &error).to_string());
        Self::Worded(match error {
            Error::Impossible(Conflict { lines, repairs }) => {
                Refusal { conflict: lines, repairs, ..refusal }
            }
            _ => refusal,
        })
    }

    pub(super) fn worded(self, language: Language) -> Refusal {
        match self {
            Self::Worded(refusal) => refusal,
            Self::Mistake(cause) => reports::Refusal::of_cause(language, &cause).to_string().into(),
            Self::Notebook(Error::Unreadable(error)) => {
                let (line, message) = (error.line, Self::unplaced(error).worded(language).words);
                let words = reports::say!(language, refusal_line, line, message);
                Refusal { words, line: Some(line), ..Refusal::default() }
            }
            Self::Notebook(error) => error.words(language).into(),
            Self::Player(error) => error.words(language).into(),
        }
    }
}

impl From<String> for Refusal {
    fn from(words: String) -> Self {
        Self { words: quoted(&words), ..Self::default() }
    }
}

impl From<String> for Failure {
    fn from(words: String) -> Self {
        Self::Worded(words.into())
    }
}

/// For a request that only a faulty program could send, and so in English.
impl From<&str> for Failure {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        format!("the request cannot be read: {error}").into()
    }
}

impl From<Mistake> for Failure {
    fn from(mistake: Mistake) -> Self {
        Self::Mistake(mistake.cause)
    }
}

impl From<NotebookError> for Failure {
    fn from(error: NotebookError) -> Self {
        Self::Notebook(error.into())
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Notebook(error)
    }
}

impl From<Illegal> for Failure {
    fn from(illegal: Illegal) -> Self {
        whodunit_player::Error::from(illegal).into()
    }
}

impl From<whodunit_player::Error> for Failure {
    fn from(error: whodunit_player::Error) -> Self {
        match error {
            whodunit_player::Error::Notebook(error) => error.into(),
            other => Self::Player(other),
        }
    }
}
