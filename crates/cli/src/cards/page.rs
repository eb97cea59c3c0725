//! Prints a page. Its colours are dropped for pipes and under `NO_COLOR`.

use std::io::Write;

pub(super) use whodunit_reports::screen::*;

use crate::bars::end_search;
use crate::failure::{ANSWERED, Failure, Outcome};

/// Prints what `write` puts on a new page.
pub(super) fn show(write: impl FnOnce(&mut Page)) -> Result<(), Failure> {
    let mut page = Page::default();
    write(&mut page);
    end_search();
    Ok(anstream::stdout().write_all(page.text().as_bytes())?)
}

pub(super) fn print(write: impl FnOnce(&mut Page)) -> Outcome {
    show(write).map(|()| ANSWERED)
}

pub(super) fn say(text: &str) -> Outcome {
    print(|page| page.paragraph(PLAIN, text))
}
