//! A notebook with its text, so that answers and errors can quote it.

use std::io::{Read, Write};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::Serialize;
use whodunit_cards::{Error, MAX_NOTEBOOK_BYTES, Notebook, NotebookError, Owner};
use whodunit_reports::words::{list, numbered};
use whodunit_reports::{ConflictReport, TurnReport, Voice, WarningReport};

use super::page::{self, BOLD, PLAIN, Page};
use crate::failure::{ANSWERED, Failure, Outcome, WRONG, conclude};
use crate::input::Input;
use crate::terminal::{inert, print_json};

/// One wrong rule in the header can draw a warning from every turn.
const MAX_WARNINGS: usize = 3;

/// A report as JSON.
#[derive(Serialize)]
struct Warned<R> {
    #[serde(flatten)]
    report: R,
    warnings: Vec<WarningReport>,
}

pub(super) struct Source {
    name: String,
    pub(super) text: String,
    pub(super) notebook: Notebook,
    /// Its reader sees turns, and not the text.
    at_table: bool,
}

/// Why a command has no report: the notebook is impossible, or something else is amiss.
pub(super) enum Refusal {
    Impossible(ConflictReport),
    Failed(Failure),
}

impl Source {
    pub(super) fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let source = Self::open_quietly(path)?;
        source.warn(|_| true);
        Ok(source)
    }

    pub(super) fn open_quietly(path: Option<&Path>) -> Result<Self, Failure> {
        let (name, text) = read_text(path)?;
        Self::parse(name, text)
    }

    /// Answers will speak of turns and of "you".
    pub(super) fn at_table(self) -> Self {
        Self { at_table: true, ..self }
    }

    pub(super) fn voice(&self) -> Voice<'_> {
        let voice = if self.at_table { Voice::at_table } else { Voice::of_file };
        voice(&self.notebook).speaking(crate::language())
    }

    /// Tells standard error of the doubtful lines among those `wanted`.
    pub(super) fn warn(&self, wanted: impl Fn(usize) -> bool) {
        let mut warnings = self.notebook.warnings();
        warnings.retain(|warning| wanted(warning.line));
        let more = warnings.split_off(warnings.len().min(MAX_WARNINGS));
        let mut told = Vec::from_iter(
            warnings.iter().map(|odd| render(Level::WARNING, &self.name, &self.text, odd)),
        );
        let lines = Vec::from_iter(more.iter().map(|warning| warning.line));
        told.extend(
            (!lines.is_empty()).then(|| format!("warning: see also {}", numbered("line", &lines))),
        );
        // A closed standard error must not cost the answer.
        told.iter().for_each(|text| drop(writeln!(anstream::stderr(), "{text}")));
    }

    pub(super) fn parse(name: String, text: String) -> Result<Self, Failure> {
        match text.parse() {
            Ok(notebook) => Ok(Self { name, text, notebook, at_table: false }),
            Err(error) => Err(point_at(&name, &text, &error)),
        }
    }

    /// Prints `report` as JSON or as a page, or else says why there is none.
    pub(super) fn answer<R: Serialize>(
        &self,
        json: bool,
        report: Result<R, Error>,
        write: impl FnOnce(&mut Page, &R),
    ) -> Outcome {
        let code = if report.is_ok() { ANSWERED } else { WRONG };
        let warnings = WarningReport::all(self.voice());
        let printed = match report.map_err(|error| self.refusal(error)) {
            Ok(report) if json => print_json(&Warned { report, warnings }).map_err(Failure::from),
            Ok(report) => page::show(|page| write(page, &report)),
            Err(Refusal::Impossible(report)) if json => {
                print_json(&Warned { report, warnings }).map_err(Failure::from)
            }
            Err(Refusal::Impossible(conflict)) => {
                page::show(|page| self.write_conflict(page, &conflict))
            }
            Err(Refusal::Failed(failure)) => Err(failure),
        };
        conclude(code, printed)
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
            Err(other) => Err(Failure::new(other)),
        }
    }

    pub(super) fn refusal(&self, error: Error) -> Refusal {
        Refusal::Failed(match error {
            Error::Impossible(conflict) => {
                return Refusal::Impossible(ConflictReport::new(self.voice(), conflict));
            }
            Error::Unreadable(error) => point_at(&self.name, &self.text, &error),
            Error::HandsMissing(seats) => {
                let names =
                    seats.iter().map(|&seat| self.notebook.table().name(Owner::Player(seat)));
                let lines = list(names.map(|name| format!("`reveal {name}: CARDS`")), "and");
                Failure::at(&self.name, format_args!("the review needs every hand; add {lines}"))
            }
            other => Failure::at(&self.name, other),
        })
    }

    pub(super) fn write_conflict(&self, page: &mut Page, conflict: &ConflictReport) {
        page.paragraph(BOLD, &format!("No deal fits this notebook. {}", conflict.problem));
        self.quote(page, &conflict.conflict);
        conflict.assumptions.iter().for_each(|pass| page.paragraph(PLAIN, pass));
        page.paragraph(PLAIN, &conflict.remedy);
    }

    /// The numbered `lines`, set apart.
    pub(super) fn quote(&self, page: &mut Page, lines: &[usize]) {
        page.gap();
        if self.at_table {
            let mut turns = TurnReport::all(self.voice());
            turns.retain(|turn| lines.contains(&turn.line));
            write_turns(page, &turns);
            return page.gap();
        }
        for (text, number) in
            Notebook::lines(&self.text).zip(1..).filter(|(_, number)| lines.contains(number))
        {
            page.item(
                &format!("{number:>4} | "),
                PLAIN,
                &Vec::from_iter(text.split_whitespace()).join(" "),
            );
        }
        page.gap();
    }
}

pub(super) fn write_turns(page: &mut Page, turns: &[TurnReport]) {
    turns.iter().for_each(|turn| page.item(&format!("{:>4} | ", turn.turn), PLAIN, &turn.text));
}

/// A file's name and text, unless it is too long or not text.
fn read_text(path: Option<&Path>) -> Result<(String, String), Failure> {
    read_input(Input::open(path)?)
}

pub(super) fn read_input(Input { name, reader }: Input) -> Result<(String, String), Failure> {
    let mut bytes = Vec::new();
    let read = reader.take(MAX_NOTEBOOK_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| Failure::at(&name, error))?;
    let line_at =
        |bytes: &[u8]| Notebook::lines(&format!("{}.", String::from_utf8_lossy(bytes))).count();
    if bytes.len() > MAX_NOTEBOOK_BYTES {
        let cause = format!(
            "line {}: a notebook may have at most {MAX_NOTEBOOK_BYTES} bytes",
            line_at(&bytes)
        );
        return Err(Failure::at(name, cause));
    }
    match String::from_utf8(bytes) {
        Ok(text) => Ok((name, text)),
        Err(error) => {
            let line = line_at(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
            Err(Failure::at(
                name,
                format_args!("line {line}: this is not UTF-8 text; save the file as UTF-8"),
            ))
        }
    }
}

/// An error in a name given on the command line, where there is no line to show.
pub(super) fn bad_name(error: NotebookError) -> Failure {
    Failure::new(Vec::from_iter([error.cause].into_iter().chain(error.fix)).join("; "))
}

pub(super) fn point_at(name: &str, text: &str, error: &NotebookError) -> Failure {
    Failure::Rendered(render(Level::ERROR, name, text, error))
}

/// Shows `error` under its line.
fn render(level: Level<'_>, name: &str, text: &str, error: &NotebookError) -> String {
    let line = Notebook::lines(text).nth(error.line - 1).unwrap_or_default();
    let shown = |text: &str| inert(&text.replace('\t', " "));
    let (source, name) = (shown(line), inert(name));
    let span = shown(&line[..error.span.start]).len()..shown(&line[..error.span.end]).len();
    let snippet = Snippet::source(&source).line_start(error.line).path(&name);
    let title = level.primary_title(inert(&format!("line {}: {}", error.line, error.cause)));
    let group = title.element(snippet.annotation(AnnotationKind::Primary.span(span)));
    let group = group.elements(error.fix.iter().map(|fix| Level::HELP.message(inert(fix))));
    Renderer::styled().render(&[group])
}
