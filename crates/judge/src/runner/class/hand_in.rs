//! Opens what one student handed in, and grades the program or the outputs in it.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};

use serde_json::Value;
use zip::ZipArchive;

use super::Class;
use super::files::{self, Item, Kind, Place, Room};
use super::layout::Student;
use crate::obstacle::Obstacle;
use crate::outcome::{Choice, Graded, Outcome, Why};
use crate::run::MEGABYTE;
use crate::runner::Examiner;
use crate::runner::build::Author;
use crate::runner::choose::{Piece, choose};
use crate::runner::source::{self, Encoding};
use crate::stress::Report;
use crate::task::Task;

/// For all of one student's zips together.
const STUDENT: Room = Room { files: 10_000, megabytes: 128 };
const NESTING: usize = 3;

#[derive(Default)]
struct HandIn {
    code: Vec<Piece>,
    /// These may be the outputs of an output-only task.
    texts: Vec<Piece>,
    others: Vec<String>,
    unread: Vec<(String, Obstacle)>,
    wants_texts: bool,
    encoding: Option<Encoding>,
    files: usize,
    bytes: u64,
}

impl Examiner {
    /// Grades one of a class's students. Of outputs and a program, the better counts.
    pub fn student(&self, task: &dyn Task, class: &mut Class, student: &Student) -> Graded {
        let (wants_texts, encoding) = (task.is_scored(), class.encoding);
        let mut hand_in = HandIn { wants_texts, encoding, ..HandIn::default() };
        for file in &student.files {
            let kept = (hand_in.code.len(), hand_in.texts.len());
            if let Err(obstacle) = hand_in.take(file, class.zip.as_mut(), 0) {
                hand_in.code.truncate(kept.0);
                hand_in.texts.truncate(kept.1);
                hand_in.unread.push((file.path.clone(), obstacle));
            }
        }
        let HandIn { code, texts, mut others, mut unread, .. } = hand_in;
        let program = choose(&code, task.name()).map(|(piece, source, choice)| {
            (piece.path.clone(), choice, self.submission(task, &source, Author::Student))
        });
        let (file, choice, outcome) = match (program, outputs(task, &texts)) {
            (Some(program), None) => program,
            (None, Some((file, report))) => (file, None, Ok(Outcome::of(report))),
            (Some((source, _, outcome)), Some((outputs, report))) => {
                let better = |other| Some(Choice { why: Why::Better, others: vec![other] });
                match outcome {
                    Ok(Outcome::Tested { report: ref own, .. }) if own.grade() > report.grade() => {
                        (source, better(outputs), outcome)
                    }
                    Err(_) if report.grade() < 100 => (source, None, outcome),
                    _ => (outputs, better(source), Ok(Outcome::of(report))),
                }
            }
            (None, None) if unread.is_empty() => {
                others.extend(code.into_iter().chain(texts).map(|piece| piece.name));
                let is_pasted =
                    others.iter().any(|name| name == "text.html" || name == "onlinetext.html");
                let nothing = Obstacle::NothingToRun { files: others, is_pasted };
                (student.file().to_owned(), None, Err(nothing))
            }
            (None, None) => {
                let (file, obstacle) = unread.remove(0);
                (file, None, Err(obstacle))
            }
        };
        Graded { file, choice, unread, outcome }
    }
}

/// The report on an output-only task, if any of `texts` has the form of an answer.
fn outputs(task: &dyn Task, texts: &[Piece]) -> Option<(String, Report)> {
    let outputs = Vec::from_iter(texts.iter().map(|piece| &piece.text[..]));
    let entries = task.entries(&outputs)?;
    let used = entries.iter().filter_map(|entry| Some(&*texts[entry.output?].path));
    let files = Vec::from_iter(used).join(", ");
    Some((files, Report::of_entries(entries, &outputs)?))
}

impl HandIn {
    fn take<R: Read + Seek>(
        &mut self,
        item: &Item,
        zip: Option<&mut ZipArchive<R>>,
        depth: usize,
    ) -> Result<(), Obstacle> {
        let (kind, name) = Kind::of(&item.own_path);
        let is_wanted = kind != Kind::Other && (kind != Kind::Text || self.wants_texts);
        let from: Box<dyn Read + '_> = match (&item.place, zip) {
            (Place::Folder, _) => return Ok(()),
            (Place::Link, _) => {
                self.unread.push((item.path.clone(), Obstacle::Link));
                return Ok(());
            }
            (Place::Disk(path), _) if is_wanted => Box::new(File::open(path)?),
            (Place::Zipped(at), Some(zip)) if is_wanted => Box::new(zip.by_index(*at)?),
            _ => {
                self.others.push(item.own_path.clone());
                return Ok(());
            }
        };
        // A zip may lie about its sizes.
        let (most, mut bytes) = (STUDENT.megabytes * MEGABYTE, Vec::new());
        self.bytes +=
            from.take(most.saturating_sub(self.bytes) + 1).read_to_end(&mut bytes)? as u64;
        if self.bytes > most {
            return Err(Obstacle::ManyMegabytes(STUDENT.megabytes));
        }
        let (name, text) = match kind {
            Kind::Zip => return self.take_zip(item, bytes, depth + 1),
            Kind::Notebook => (format!("{name}.py"), cells(&bytes).ok_or(Obstacle::Notebook)?),
            _ => (name.to_owned(), source::read(&bytes[..])?),
        };
        let (path, upload, time) = (item.path.clone(), item.upload, item.time);
        let pieces = if kind == Kind::Text { &mut self.texts } else { &mut self.code };
        pieces.push(Piece { path, name, text, upload, time });
        Ok(())
    }

    fn take_zip(&mut self, outer: &Item, bytes: Vec<u8>, depth: usize) -> Result<(), Obstacle> {
        if depth > NESTING {
            return Err(Obstacle::DeepZips(NESTING));
        }
        let mut zip = ZipArchive::new(Cursor::new(bytes))?;
        self.files += zip.len();
        if self.files > STUDENT.files {
            return Err(Obstacle::ManyFiles(STUDENT.files));
        }
        for item in files::of_zip(&zip, self.encoding, STUDENT)? {
            let path = format!("{}/{}", outer.path, item.path);
            self.take(&Item { path, upload: outer.upload, ..item }, Some(&mut zip), depth)?;
        }
        Ok(())
    }
}

/// A Python notebook's code, without the lines that only Jupyter understands.
fn cells(notebook: &[u8]) -> Option<Vec<u8>> {
    let notebook: Value =
        serde_json::from_reader(io::BufReader::new(source::unmarked(notebook))).ok()?;
    let language = notebook["metadata"]["kernelspec"]["language"].as_str().unwrap_or("python");
    let cells = notebook["cells"].as_array().filter(|_| language.starts_with("python"))?;
    let mut code = String::new();
    for cell in cells.iter().filter(|cell| cell["cell_type"] == "code") {
        let text = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            whole => whole.as_str()?.to_owned(),
        };
        let lines = text.lines().filter(|line| !line.starts_with(['%', '!']));
        code.extend(lines.flat_map(|line| [line, "\n"]));
    }
    Some(code.into())
}
