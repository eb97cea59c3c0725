//! Why there is no answer, in words.

use whodunit_cards::{Error, Mistake, NotebookError, Owner};

use crate::{ConflictReport, DoubtReport, Language, Voice, Worded, on_line, say};

/// What is wrong, and what would probably mend it, in whole sentences. Words that are typed stand
/// in backticks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// What is wrong. It may quote the user's text.
    pub message: String,
    /// What would probably mend it.
    pub fix: Option<String>,
}

impl From<String> for Refusal {
    fn from(message: String) -> Self {
        Self { message, fix: None }
    }
}

/// The message, and then the fix.
impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)?;
        self.fix.iter().try_for_each(|fix| write!(f, " {fix}"))
    }
}

impl Refusal {
    /// Words a mistake in a notebook's text, with the number of its line.
    pub fn of_line(language: Language, error: &NotebookError) -> Self {
        let Self { message, fix } = Self::of_cause(language, &error.cause);
        Self { message: on_line(language, error.line as u64, &message), fix }
    }

    /// The same, said of the turn or the line that `voice` calls `line`.
    pub fn at(self, voice: Voice<'_>, line: usize) -> Self {
        let (place, message) = (voice.opening().place(line), self.message);
        Self { message: say!(voice.language(), refusal_placed, place, message), ..self }
    }

    /// Words why the notebook that `voice` speaks of gives no answer.
    pub fn of_error(voice: Voice<'_>, error: &Error) -> Self {
        let (language, at_table) = (voice.language(), voice.is_at_table());
        Self::from(match (error, DoubtReport::all(voice).into_iter().next()) {
            (_, Some(doubt)) => return Self { message: doubt.message, fix: Some(doubt.remedy) },
            (Error::Impossible(conflict), _) => {
                let report = ConflictReport::new(voice, conflict.clone());
                let message = [vec![report.problem], report.assumptions].concat().join(" ");
                return Self { message, fix: Some(report.remedy) };
            }
            (Error::HandsMissing(seats), _) if at_table => {
                say!(language, refusal_hands, names = voice.names(seats.clone()))
            }
            (Error::HandsMissing(seats), _) => {
                let line = |&seat| format!("`reveal {}: CARDS`", voice.name(Owner::Player(seat)));
                say!(language, refusal_reveals, lines = language.and(seats.iter().map(line)))
            }
            (Error::SolutionMissing, _) => say!(language, refusal_solution, at_table),
            (Error::NoSeat, _) => say!(language, refusal_no_seat, at_table),
            (other, _) => other.words(language),
        })
    }
}

/// With the notebook at hand, [`Refusal::of_error`] says more.
impl Worded for Error {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Impossible(_) => say!(language, refusal_impossible),
            Self::Doubtful => say!(language, refusal_doubtful),
            Self::Unreadable(error) => error.words(language),
            Self::TooHard => say!(language, refusal_too_hard),
            Self::Cancelled => say!(language, refusal_cancelled),
            Self::TooManySolutions(most) => say!(language, refusal_solutions, most),
            Self::HandsMissing(_) => say!(language, refusal_every_hand),
            Self::SolutionMissing => say!(language, refusal_solution, at_table = false),
            Self::NoSeat => say!(language, refusal_no_seat, at_table = false),
            Self::NoQuestion => say!(language, refusal_no_question),
            Self::IllegalQuestion(cards) => say!(language, refusal_not_a_question, cards),
            Self::TooManyQuestions(most) => say!(language, refusal_questions, most),
        }
    }
}

impl Worded for Mistake {
    fn words(&self, language: Language) -> String {
        Refusal::of_cause(language, &self.cause).to_string()
    }
}

impl Worded for NotebookError {
    fn words(&self, language: Language) -> String {
        Refusal::of_line(language, self).to_string()
    }
}
