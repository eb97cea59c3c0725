//! The commands that only look at a notebook, which every session has.

use whodunit_cards::{CardSet, Draft, Event, Notebook, Table};

use super::page::{self, PLAIN, Page, pad_right, widest};
use super::source::{Source, bad_name};
use super::{advise, ask, limits, odds, review, rivals, show, why};
use crate::failure::{ANSWERED, Failure, Outcome};

/// How a command is typed, and what it does.
pub(super) type Usage<T = &'static str> = (&'static str, T);

const GRID: Usage = ("grid", "show the odds; `tells` also weighs how people play");
const WHY: Usage = ("why CARD", "prove where a card is; `why NAME CARD` for one mark");
const RIVALS: Usage = ("rivals", "see which of my cards each has seen, and how close they are");

/// Practice has its own way to ask for advice, and no board.
pub(super) const PRACTICE_USAGES: [Usage; 4] = [GRID, WHY, RIVALS, ("ask", "rank my questions")];

pub(super) fn usages(table: &Table) -> Vec<Usage> {
    let advice: &[Usage] = match table.rules().answers().is_suggestion() {
        true => &[
            ("advise", "hear what to do, and why; `advise hall / study` in those rooms"),
            ("where", "see the best question in each room; `where hall 7` with my room and roll"),
            ("show CARDS", "choose a card to show for that suggestion"),
            ("ask", "rank my questions; takes rooms too, and `discreet` to give less away"),
        ],
        false => &[
            ("advise", "hear what to do, and why; `advise CARDS / CARDS` of those on offer"),
            ("ask", "rank my questions; takes the same, and `discreet` to give less away"),
        ],
    };
    [&[GRID, WHY], advice, &[RIVALS, ("lines", "list the notebook with its line numbers")]].concat()
}

pub(super) fn is_quit(line: &str) -> bool {
    ["quit", "exit"].contains(&line.to_lowercase().as_str())
}

/// A session goes on after a mistake, but not once nobody reads it.
pub(super) fn or_report(outcome: Outcome) -> Result<(), Failure> {
    match outcome {
        Err(Failure::ClosedPipe) => return Err(Failure::ClosedPipe),
        Err(failure) => drop(failure.report()),
        Ok(_) => {}
    }
    Ok(())
}

/// A line's first word in small letters, and the rest.
pub(super) fn split(line: &str) -> (String, &str) {
    let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (command.to_lowercase(), rest.trim())
}

/// Obeys `line`, if it is one of these commands.
pub(super) fn obey(source: &Source, line: &str) -> Option<Outcome> {
    let (table, (command, rest)) = (source.notebook.table(), split(line));
    let advise = |rooms| {
        let (offer, reach) = limits::offer_and_reach(table, rest, rooms)?;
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
        ("ask", _) => limits::offer(table, rest)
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
fn suggestion(source: &Source, typed: &str) -> Result<(usize, CardSet), Failure> {
    let mut draft: Draft = source.text.parse().map_err(bad_name)?;
    if !draft.notebook().table().rules().answers().is_suggestion() {
        return Err(Failure::new("in this game nobody chooses a card to show"));
    }
    let line = draft.spell_out(&format!("{typed}: ?"), draft.notebook().next_player());
    line.and_then(|line| draft.type_in(&line)).map_err(bad_name)?;
    let entries = draft.notebook().entries();
    match entries.get(source.notebook.entries().len()).map(|entry| &entry.event) {
        Some(&Event::Suggestion { asker, cards, .. }) => Ok((asker, cards)),
        _ => Err(Failure::new("type `show CARDS`, or `show NAME CARDS`")),
    }
}

pub(super) fn names<T>(usages: &[Usage<T>]) -> impl Iterator<Item = &'static str> {
    usages
        .iter()
        .filter_map(|(usage, _)| usage.split(' ').next())
        .filter(|name| name.starts_with(char::is_lowercase))
}

pub(super) fn write_usages(page: &mut Page, usages: &[Usage<impl AsRef<str>>]) {
    let width = 2 + widest(usages.iter().map(|usage| usage.0));
    for (usage, meaning) in usages {
        page.item(&format!("  {}", pad_right(usage, width)), PLAIN, meaning.as_ref());
    }
}

/// Why `line`, which is nothing else, is no command either; unless it does not look like one.
pub(super) fn misuse(usages: &[Usage<impl std::fmt::Display>], line: &str) -> Option<Failure> {
    let (command, rest) = split(line);
    match usages.iter().find(|(usage, _)| usage.split(' ').next() == Some(&command)) {
        Some((usage, meaning)) => Some(Failure::new(format!("type `{usage}` to {meaning}"))),
        None => (rest.is_empty() && !line.contains(':'))
            .then(|| Failure::new(format!("`{line}` is not a command; `help` lists them"))),
    }
}

pub(super) fn print(write: impl FnOnce(&mut Page)) -> Outcome {
    page::show(write).map(|()| ANSWERED)
}

pub(super) fn say(text: &str) -> Outcome {
    print(|page| page.paragraph(PLAIN, text))
}
