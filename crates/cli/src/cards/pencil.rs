//! The commands that mark and check my own grid.

use whodunit_player::{Pencil, Stroke};
use whodunit_reports::{Cell, PaperReport, say, write_pencil_grid};

use super::consult::{Usage, print, split};
use super::deal::refusal;
use super::page::{BOLD, DIM, PLAIN, Page};
use super::source::Source;
use crate::failure::Outcome;
use crate::language;

/// A check shows this many missed facts, the easiest first.
const MAX_MISSED: usize = 8;

pub(super) fn usages() -> Vec<Usage<String>> {
    vec![
        ("NAME + CARDS", say!(language(), paper_help_tick)),
        ("NAMES - CARDS", say!(language(), paper_help_cross)),
        ("erase CARDS", say!(language(), paper_help_erase)),
        ("grid", say!(language(), paper_help_grid)),
        ("check", say!(language(), paper_help_check)),
    ]
}

/// Obeys `line`, if it is one of the [`usages`].
pub(super) fn obey(pencil: &mut Pencil, source: &Source, line: &str) -> Option<Outcome> {
    let (command, rest) = split(line);
    Some(match (command.as_str(), rest.parse().ok()) {
        ("grid", _) if rest.is_empty() => print(|page| write(page, pencil, source)),
        ("check", number) if number.is_some() || rest.is_empty() => check(pencil, source, number),
        _ => Stroke::read(source.notebook.table(), line)?.map_err(refusal).and_then(|stroke| {
            pencil.draw(&stroke);
            print(|page| page.item("   ", DIM, &PaperReport::stroke(source.voice(), &stroke)))
        }),
    })
}

pub(super) fn write(page: &mut Page, pencil: &Pencil, source: &Source) {
    write_pencil_grid(page, source.voice(), |card, owner| {
        match pencil.cell(source.notebook.table(), card, owner) {
            Some(true) => Cell::Has,
            Some(false) => Cell::Crossed,
            None => Cell::Blank,
        }
    });
}

/// Lists how my marks differ from what is proven, or proves the item of that `number`.
pub(super) fn check(pencil: &Pencil, source: &Source, number: Option<usize>) -> Outcome {
    let report = PaperReport::new(source.voice(), pencil.marks());
    source.answer_for_seat(false, report, |page, report| {
        let all = Vec::from_iter(report.unfounded.iter().chain(&report.missed).zip(1..));
        if let Some((mark, _)) = all.iter().find(|item| Some(item.1) == number) {
            page.paragraph(BOLD, &mark.text);
            return page.steps(&mark.steps, 1);
        }
        page.paragraph(BOLD, &report.summary);
        for (mark, number) in all.iter().take(report.unfounded.len() + MAX_MISSED) {
            page.item(&format!("{number:>3}. "), PLAIN, &mark.text);
        }
        if !all.is_empty() {
            page.paragraph(DIM, &say!(language(), paper_proofs, last = all.len()));
        }
    })
}
