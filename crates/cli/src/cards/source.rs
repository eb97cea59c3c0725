//! A notebook with its text, so that answers and errors can quote it.

use std::io::Read;
use std::path::Path;

use serde::Serialize;
use whodunit_cards::{Cause, Draft, Error, Limit, MAX_NOTEBOOK_BYTES, Notebook};
use whodunit_reports::{ConflictReport, DoubtReport, Refusal, Voice, on_line, say};

use super::diagnostic::point_at;
use super::page::{self, Page};
use crate::failure::{ANSWERED, Failure, Outcome, WRONG, conclude};
use crate::input::Input;
use crate::language;
use crate::terminal::print_json;

/// A report as JSON. With any doubts, there is nothing else.
#[derive(Serialize)]
struct Warned<R> {
    #[serde(flatten)]
    report: R,
    warnings: Vec<DoubtReport>,
}

pub(super) struct Source {
    name: String,
    pub(super) text: String,
    pub(super) notebook: Notebook,
    /// Its reader sees turns, and not the text.
    at_table: bool,
}

impl Source {
    pub(super) fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let (name, text) = read_input(Input::open(path)?)?;
        Self::parse(name, text)
    }

    pub(super) fn parse(name: String, text: String) -> Result<Self, Failure> {
        let notebook = text.parse().map_err(|error| point_at(&name, &text, &error))?;
        Ok(Self { name, text, notebook, at_table: false })
    }

    pub(super) fn of(name: &str, draft: &Draft) -> Self {
        let (text, notebook) = (draft.text().to_owned(), draft.notebook().clone());
        Self { name: name.to_owned(), text, notebook, at_table: false }
    }

    /// Answers will speak of turns and of "you".
    pub(super) fn at_table(self) -> Self {
        Self { at_table: true, ..self }
    }

    pub(super) fn voice(&self) -> Voice<'_> {
        let voice = if self.at_table { Voice::at_table } else { Voice::of_file };
        voice(&self.notebook).speaking(language()).quoting(&self.text)
    }

    /// Prints `report` as JSON or as a page, or else says why there is none.
    pub(super) fn answer<R: Serialize>(
        &self,
        json: bool,
        report: Result<R, Error>,
        write: impl FnOnce(&mut Page, &R),
    ) -> Outcome {
        match report {
            _ if !self.notebook.doubts().is_empty() => self.refuse(json, Error::Doubtful),
            Ok(report) => {
                conclude(ANSWERED, self.print(json, &report, |page| write(page, &report)))
            }
            Err(error) => self.refuse(json, error),
        }
    }

    /// The same for a report on my own choices.
    pub(super) fn answer_for_seat<R: Serialize>(
        &self,
        json: bool,
        report: Result<R, whodunit_player::Error>,
        write: impl FnOnce(&mut Page, &R),
    ) -> Outcome {
        match report {
            Ok(report) => self.answer(json, Ok(report), write),
            Err(whodunit_player::Error::Notebook(error)) => self.answer(json, Err(error), write),
            Err(other) => Err(other.into()),
        }
    }

    /// A slip or a doubt is an answer of its own. Anything else is a failure.
    pub(super) fn refuse(&self, json: bool, error: Error) -> Outcome {
        let voice = self.voice();
        let printed = match error {
            Error::Doubtful => self.print(json, &(), |page| DoubtReport::write_all(page, voice)),
            Error::Impossible(conflict) => {
                let report = ConflictReport::new(voice, conflict);
                self.print(json, &report, |page| report.write(page, voice))
            }
            Error::Unreadable(error) => Err(point_at(&self.name, &self.text, &error)),
            other => Err(Failure::at(&self.name, Refusal::of_error(voice, &other))),
        };
        conclude(WRONG, printed)
    }

    fn print(
        &self,
        json: bool,
        report: &impl Serialize,
        write: impl FnOnce(&mut Page),
    ) -> Result<(), Failure> {
        match json {
            true => Ok(print_json(&Warned { report, warnings: DoubtReport::all(self.voice()) })?),
            false => page::show(write),
        }
    }
}

/// A file's name and text, unless it is too long or not text.
pub(super) fn read_input(Input { name, reader }: Input) -> Result<(String, String), Failure> {
    let mut bytes = Vec::new();
    let read = reader.take(MAX_NOTEBOOK_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| Failure::within(&name, error))?;
    let refuse = |before: &[u8], message: String| {
        let line = Notebook::lines(&format!("{}.", String::from_utf8_lossy(before))).count();
        Failure::at(&name, on_line(language(), line as u64, &message))
    };
    if bytes.len() > MAX_NOTEBOOK_BYTES {
        let cause = Cause::Over(Limit::NotebookBytes, MAX_NOTEBOOK_BYTES);
        return Err(refuse(&bytes, Refusal::of_cause(language(), &cause).message));
    }
    let text = str::from_utf8(&bytes).map_err(|error| {
        refuse(&bytes[..error.valid_up_to()], say!(language(), refusal_not_utf8))
    })?;
    Ok((name, text.to_owned()))
}
