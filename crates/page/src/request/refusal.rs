//! Why a request has no answer.

use serde::Serialize;
use whodunit_cards::{Error, Mistake, NotebookError, Owner};
use whodunit_reports::words::{list, quoted};
use whodunit_reports::{ConflictReport, Voice};

pub(super) type Answer<T> = Result<T, Trouble>;

pub(super) enum Trouble {
    Mistake {
        /// Where in the text, if the player is looking at the text.
        line: Option<usize>,
        cause: String,
        fix: Option<String>,
    },
    Conflict(Box<ConflictReport>),
    Engine(Error),
}

impl Trouble {
    /// For a line written from a form, whose number would mean nothing to the player.
    pub(super) fn unplaced(error: NotebookError) -> Self {
        Self::Mistake { line: None, cause: error.cause, fix: error.fix }
    }

    /// Words what only the notebook can explain.
    pub(super) fn in_voice(self, voice: Voice<'_>) -> Self {
        match self {
            Self::Engine(Error::Impossible(conflict)) => {
                Self::Conflict(Box::new(ConflictReport::new(voice, conflict)))
            }
            Self::Engine(Error::HandsMissing(seats)) => {
                let names = list(seats.iter().map(|&seat| voice.name(Owner::Player(seat))), "and");
                format!("the review still needs the cards of {names}").into()
            }
            Self::Engine(Error::SolutionMissing) => {
                "the review still needs the hidden cards".into()
            }
            Self::Engine(Error::NoSeat) => "advice is for a player, and you are watching".into(),
            other => other,
        }
    }
}

impl From<String> for Trouble {
    fn from(cause: String) -> Self {
        Self::Mistake { line: None, cause, fix: None }
    }
}

impl From<&str> for Trouble {
    fn from(cause: &str) -> Self {
        cause.to_owned().into()
    }
}

impl From<Mistake> for Trouble {
    fn from(mistake: Mistake) -> Self {
        Self::Mistake { line: None, cause: mistake.cause, fix: mistake.fix }
    }
}

impl From<NotebookError> for Trouble {
    fn from(error: NotebookError) -> Self {
        Self::Mistake { line: Some(error.line), cause: error.cause, fix: error.fix }
    }
}

impl From<Error> for Trouble {
    fn from(error: Error) -> Self {
        match error {
            Error::Unreadable(error) => error.into(),
            other => Self::Engine(other),
        }
    }
}

impl From<whodunit_player::Error> for Trouble {
    fn from(error: whodunit_player::Error) -> Self {
        match error {
            whodunit_player::Error::Notebook(error) => error.into(),
            whodunit_player::Error::Illegal(whodunit_player::Illegal::Mistake(mistake)) => {
                mistake.into()
            }
            other => other.to_string().into(),
        }
    }
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Refusal {
    message: String,
    fix: Option<String>,
    /// The line of the notebook that cannot be read.
    line: Option<usize>,
    /// All of that in whole sentences.
    words: String,
    /// Lines that cannot all hold.
    conflict: Vec<usize>,
    /// Lines whose removal alone mends the notebook.
    repairs: Vec<usize>,
}

impl From<Trouble> for Refusal {
    fn from(trouble: Trouble) -> Self {
        match trouble {
            Trouble::Engine(error) => Trouble::from(error.to_string()).into(),
            Trouble::Mistake { line, cause, fix } => {
                let placed = line.map_or(cause.clone(), |line| format!("line {line}: {cause}"));
                let words = Vec::from_iter([&placed].into_iter().chain(&fix).map(|s| sentence(s)));
                Self { message: cause, fix, line, words: words.join(" "), ..Self::default() }
            }
            Trouble::Conflict(report) => {
                let ConflictReport { problem, assumptions, remedy, conflict, repairs, .. } =
                    *report;
                let words = [vec![problem.clone()], assumptions, vec![remedy.clone()]].concat();
                let words = words.join(" ");
                Self { message: problem, fix: Some(remedy), line: None, words, conflict, repairs }
            }
        }
    }
}

fn sentence(clause: &str) -> String {
    let mut text = quoted(clause);
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if text.ends_with(['.', '?']) { text } else { text + "." }
}
