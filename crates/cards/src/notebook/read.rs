//! Reads a whole notebook.

use std::str::FromStr;

use super::book::{Entry, Notebook, check_room};
use super::edition;
use super::error::{NotebookError, Parsed};
use super::header::Header;
use super::hints::{has_verb, not_an_event};
use super::lines::{self, LineNumber};
use super::vocabulary::Vocabulary;
use super::words::{Line, Phrase};
use crate::rules::game::Game;
use crate::rules::mistake::{Cause, Doubt, Limit};

/// The most bytes in a notebook.
pub const MAX_NOTEBOOK_BYTES: usize = 1 << 20;
const MAX_LINE_BYTES: usize = 10_000;

impl FromStr for Notebook {
    type Err = NotebookError;

    fn from_str(text: &str) -> Parsed<Self> {
        let lines = split(text)?;
        let (mut header, mut body) = (Header::default(), Vec::new());
        for line in lines.iter().map(Line::phrase) {
            if !header.take(line)? {
                check_room(body.len()).map_err(|mistake| line.blame(mistake))?;
                body.push(line);
            }
        }
        // A mistyped heading explains a broken header better than its consequences do.
        let stray = body.first().filter(|&&line| !has_verb(line)).map(|&line| not_an_event(line));
        let game = header.game().unwrap_or_else(|| {
            let cause = Cause::NoGame { is_empty: lines.is_empty() };
            Err(stray.clone().unwrap_or(NotebookError::on(LineNumber::FIRST, cause)))
        })?;
        if let Some(stray) = stray.filter(|_| header.table(game, &mut Vec::new()).is_err()) {
            return Err(stray);
        }
        edition::read_either(text, game, |game| read(&header, game, &body))
    }
}

fn read(header: &Header<'_>, game: &Game, body: &[Phrase<'_>]) -> Parsed<Notebook> {
    let (mut entries, mut reveals, mut reveal_lines, mut doubts): (Vec<_>, Vec<_>, Vec<_>, _) =
        Default::default();
    let table = header.table(game, &mut doubts)?;
    let (names, mut early_if_a_turn_follows) = (Vocabulary::new(&table), Vec::new());
    for &said in body {
        let line = said.line.get();
        if let Some(rest) = names.revealed(said) {
            reveal_lines.push(said.line);
            reveals.push(rest.read(&mut doubts, |rest| Ok((line, names.reveal(rest)?))));
            let name = rest.before(rest.find(&[":"]).unwrap_or(0));
            let opening = said.before(said.find(&[":"]).unwrap_or(0) + 1);
            early_if_a_turn_follows.push(opening.blame(Doubt::EarlyReveal { owner: name.typed() }));
        } else {
            let event = said.read(&mut doubts, |said| names.event(said))?;
            doubts.extend(table.doubt_about(&event).map(|doubt| said.blame(doubt)));
            if event.player().is_some() {
                doubts.append(&mut early_if_a_turn_follows);
            }
            entries.push(Entry { line, event });
        }
    }
    doubts.sort_by_key(|doubt| doubt.line);
    doubts.dedup_by_key(|doubt| doubt.line);
    let (header_lines, reveals) = (header.lines.clone(), reveals.into_iter().collect());
    Ok(Notebook { table, header_lines, entries, reveal_lines, reveals, doubts })
}

/// The lines that say something.
fn split(text: &str) -> Parsed<Vec<Line<'_>>> {
    let (mut lines, mut bytes) = (Vec::new(), 0);
    for (index, text) in lines::split(text).enumerate() {
        let number = LineNumber::at(index);
        bytes += text.len() + 1;
        let limit = if text.len() > MAX_LINE_BYTES {
            Cause::Over(Limit::LineBytes, MAX_LINE_BYTES)
        } else if bytes > MAX_NOTEBOOK_BYTES + 1 {
            Cause::Over(Limit::NotebookBytes, MAX_NOTEBOOK_BYTES)
        } else {
            lines.extend(Some(Line::new(number, text)).filter(|line| !line.phrase().is_empty()));
            continue;
        };
        return Err(NotebookError::on(number, limit));
    }
    Ok(lines)
}
