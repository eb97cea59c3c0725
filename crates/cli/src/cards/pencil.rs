//! The commands that mark and check my own grid.

use whodunit_player::{Pencil, Stroke};
use whodunit_reports::consult::Usage;
use whodunit_reports::{PaperReport, say, write_pencil_grid};

use super::commands::split;
use super::page::{DIM, print};
use super::source::Source;
use crate::failure::{Failure, Outcome};
use crate::language;

pub(super) fn usages() -> Vec<Usage> {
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
        ("grid", _) if rest.is_empty() => {
            print(|page| write_pencil_grid(page, source.voice(), pencil))
        }
        ("check", number) if number.is_some() || rest.is_empty() => check(pencil, source, number),
        _ => Stroke::read(source.notebook.table(), line)?.map_err(Failure::of).and_then(|stroke| {
            pencil.draw(&stroke);
            print(|page| page.item("   ", DIM, &PaperReport::stroke(source.voice(), &stroke)))
        }),
    })
}

/// Lists how my marks differ from what is proven, or proves the item of that `number`.
pub(super) fn check(pencil: &Pencil, source: &Source, number: Option<usize>) -> Outcome {
    let report = PaperReport::new(source.voice(), pencil.marks());
    source.answer_for_seat(false, report, |page, report| report.write(page, language(), number))
}
