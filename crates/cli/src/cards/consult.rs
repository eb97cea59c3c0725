//! The commands that only look at a notebook, which every session has.

use whodunit_cards::{CardSet, Draft, Event, Notebook, Seat};
use whodunit_reports::say;

use super::commands::split;
use super::page::print;
use super::source::Source;
use super::{advise, ask, odds, offer, review, rivals, show, why};
use crate::failure::{Failure, Outcome};
use crate::language;

/// Obeys `line`, if it is one of these commands.
pub(super) fn obey(source: &Source, line: &str) -> Option<Outcome> {
    let (table, (command, rest)) = (source.notebook.table(), split(line));
    let advise = |rooms| {
        let (offer, reach) = offer::with_reach(table, rest, rooms)?;
        advise::show(source, &offer, reach, rooms, false)
    };
    Some(match (command.as_str(), rest) {
        ("grid" | "odds", "") => odds::show(source, source.notebook.odds(), false),
        ("tells", "") | ("grid" | "odds", "tells" | "--tells") => odds::show_tells(source, false),
        ("why", mark) => explain(source, mark),
        ("advise" | "advice" | "hint", _) => advise(false),
        ("where", _) => advise(true),
        ("show", suggested) if !suggested.is_empty() => suggestion(source, suggested)
            .and_then(|(asker, cards)| show::show(source, asker, cards, false)),
        ("rivals", "") => rivals::show(source, false),
        ("ask", _) => offer::typed(table, rest)
            .and_then(|(offer, discreet)| ask::show(source, offer, discreet, ask::TOP, false)),
        ("review", "") => review::show(source, None, false),
        ("lines", "") => print(|page| {
            page.quote(source.voice(), &Vec::from_iter(1..=Notebook::lines(&source.text).count()));
        }),
        _ => return None,
    })
}

/// `why CARD`, or `why [not] NAME CARD`.
fn explain(source: &Source, mark: &str) -> Outcome {
    let table = source.notebook.table();
    let words = Vec::from_iter(mark.split_whitespace());
    let words = words.strip_prefix(&["not"]).unwrap_or(&words);
    let cell = |place: usize| {
        let owner = table.owner_named(&words[..place].join(" ")).ok()?;
        Some((table.card_named(&words[place..].join(" ")).ok()?, owner))
    };
    match (table.card_named(mark), (1..words.len()).find_map(cell)) {
        (Err(_), Some((card, owner))) => why::show_cell(source, card, owner, false),
        _ => why::show(source, mark, false),
    }
}

/// Who suggests, and what: the start of a short form.
fn suggestion(source: &Source, typed: &str) -> Result<(Seat, CardSet), Failure> {
    let mut draft: Draft = source.text.parse()?;
    if !draft.notebook().table().rules().answers().is_suggestion() {
        return Err(Failure::new(say!(language(), consult_nobody_shows)));
    }
    let line = draft.spell_out(&format!("{typed}: ?"), draft.notebook().next_player());
    line.and_then(|line| draft.type_in(&line))?;
    let entries = draft.notebook().entries();
    match entries.get(source.notebook.entries().len()).map(|entry| &entry.event) {
        Some(&Event::Suggestion { asker, cards, .. }) => Ok((asker, cards)),
        _ => Err(Failure::new(say!(language(), consult_show_what))),
    }
}
