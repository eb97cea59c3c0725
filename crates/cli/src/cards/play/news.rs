//! What a change to the notebook proves, or contradicts.

use whodunit_cards::{Error, Notebook};
use whodunit_reports::{ConflictReport, OddsReport, Voice, learned};

use crate::cards::consult::{print, say};
use crate::cards::page::PLAIN;
use crate::cards::source::{Refusal, Source};
use crate::failure::Outcome;

/// Lines that cannot all be right, revealed hands included.
pub(super) fn conflict(notebook: &Notebook) -> Option<ConflictReport> {
    let revealed = notebook.reveals().is_ok_and(|reveals| !reveals.is_empty());
    match if revealed { notebook.review().err() } else { notebook.certainties().err() } {
        Some(Error::Impossible(conflict)) => {
            Some(ConflictReport::new(Voice::of_file(notebook), conflict))
        }
        _ => None,
    }
}

/// Says what `now` proves that `before` did not, and what remains.
pub(super) fn tell(before: Option<&Source>, now: &Source) -> Outcome {
    let notebook = &now.notebook;
    let (report, odds) =
        match notebook.odds().and_then(|odds| Ok((OddsReport::new(now.voice(), &odds)?, odds))) {
            Ok(found) => found,
            Err(Error::Cancelled) => return say("Stopped. The notebook is saved."),
            Err(error) => match now.refusal(error) {
                Refusal::Impossible(conflict) => {
                    return print(|page| now.write_conflict(page, &conflict));
                }
                Refusal::Failed(failure) => return Err(failure),
            },
        };
    let before = before.and_then(|before| before.notebook.certainties().ok());
    print(|page| {
        if let Some(before) = before {
            let news = learned(notebook.table(), &before, &odds.certainties);
            if news.is_empty() {
                page.paragraph(PLAIN, "Nothing new is proven.");
            }
            news.iter().for_each(|news| page.item("   + ", PLAIN, news));
        }
        report.write_outlook(page, crate::language(), 1);
        let (table, last) = (notebook.table(), notebook.entries().last());
        if last
            .is_some_and(|last| last.event.earns_peek(table) && last.event.player() == table.me())
        {
            page.paragraph(PLAIN, "Look at a face-down card, and type `face down has CARD`.");
        }
    })
}
