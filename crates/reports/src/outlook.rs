//! What a player is told between the moves of a practice game.

use std::cmp::Reverse;

use whodunit_cards::{Card, CardSet, Certainties, Odds, Owner, Subject, Table};
use whodunit_player::Prompt;

use crate::screen::{BOLD, DIM, PLAIN, Page, SURE, clip, widest};
use crate::text::percent;
use crate::text::{self, left, right};
use crate::{OddsReport, Voice, say};

/// The cards that have been placed since `before`. Who lacks what would bury them.
pub fn write_placed(page: &mut Page, voice: Voice<'_>, before: &Certainties, now: &Certainties) {
    for owner in voice.table().owners() {
        let is_fresh =
            |&card: &Card| now.owner(card) == Some(owner) && before.owner(card).is_none();
        let fresh = CardSet::from_iter(voice.table().deck().cards().iter().filter(is_fresh));
        if !fresh.is_empty() {
            page.item("     + ", SURE, &voice.sentence(voice.opening().holds(owner, fresh)));
        }
    }
}

/// What I need for the move that is `due`: the open cards to ask, and the best guess to accuse.
pub fn write_outlook(page: &mut Page, voice: Voice<'_>, odds: &Odds, due: Prompt) {
    let (table, language) = (voice.table(), voice.language());
    let (solutions, estimated) = (odds.solutions, odds.margin.is_some());
    match (due, odds.certainties.solution()) {
        (Prompt::Show { .. }, _) | (Prompt::Walk, None) => {}
        (_, Some(solution)) => {
            let solution = table.list(solution);
            page.paragraph(SURE, &say!(language, practice_proven, solution));
        }
        (Prompt::Move | Prompt::Ask, None) => {
            page.paragraph(PLAIN, &say!(language, practice_chances, solutions, estimated));
            if write_sheet(page, table, odds).is_none() {
                write_groups(page, table, odds);
            }
        }
        (Prompt::Accuse | Prompt::MustAccuse | Prompt::LastCall, None) => {
            let report = OddsReport::new(voice, odds);
            let text = match report.iter().find_map(|report| report.likeliest.first()) {
                Some(best) => {
                    let (cards, chance) = (best.cards.join(", "), percent(best.chance));
                    say!(language, practice_likeliest, solutions, estimated, cards, chance)
                }
                None => say!(language, practice_remain, solutions),
            };
            page.paragraph(PLAIN, &text);
        }
    }
}

/// The cards of each group that may still be hidden, the likeliest first.
fn write_groups(page: &mut Page, table: &Table, odds: &Odds) {
    let (deck, open) = (table.deck(), odds.certainties.possible(Owner::Hidden));
    let chance = |card: &Card| odds.chance(*card, Owner::Hidden);
    let width = 2 + widest(deck.groups().iter().map(|group| group.name.as_str()));
    for group in deck.groups().iter().filter(|group| group.hidden > 0) {
        let mut cards = Vec::from_iter((group.cards & open).iter());
        cards.sort_by_key(|card| Reverse((1000.0 * chance(card)).round() as u32));
        let alike = cards.chunk_by(|one, other| percent(chance(one)) == percent(chance(other)));
        let alike = alike.map(|alike| {
            let names = deck.names(alike.iter().copied().collect());
            format!("{} {}", percent(chance(&alike[0])), names.join(", "))
        });
        let lead = format!("  {}", left(&group.name, width));
        page.item(&lead, PLAIN, &Vec::from_iter(alike).join("; "));
    }
}

/// Cards of three traits, as on Sleuth's own sheet: a row for the first, and columns for the
/// others. `None` if the deck has no such shape, or is too wide.
fn write_sheet(page: &mut Page, table: &Table, odds: &Odds) -> Option<()> {
    const WIDTH: usize = 8;
    let deck = Some(table.deck()).filter(|_| table.rules().subject() == Subject::Traits)?;
    let traits = |card| {
        let words = <[&str; 3]>::try_from(Vec::from_iter(deck.name(card).split(' ')));
        Some((card, words.ok()?))
    };
    let cards = deck.cards().iter().map(traits).collect::<Option<Vec<_>>>()?;
    let rows = Vec::from_iter(cards.chunk_by(|one, other| one.1[0] == other.1[0]));
    let margin = 2 + widest(rows.iter().map(|row| row[0].1[0]));
    let is_like_the_first = |row: &&[(Card, [&str; 3])]| {
        row.iter().map(|card| &card.1[1..]).eq(rows[0].iter().map(|card| &card.1[1..]))
    };
    if !rows.iter().all(is_like_the_first) || margin + WIDTH * rows[0].len() > text::WIDTH {
        return None;
    }
    let fitted = |text: &str| right(&clip(text, WIDTH - 1), WIDTH);
    for word in [1, 2] {
        let headings = String::from_iter(rows[0].iter().map(|card| fitted(card.1[word])));
        page.line(&format!("{:margin$}{BOLD}{headings}{BOLD:#}", ""));
    }
    let cell = |card: Card| match (odds.chance(card, Owner::Hidden), odds.certainties.owner(card)) {
        (0.0, Some(owner @ Owner::Player(_))) => {
            format!("{DIM}{}{DIM:#}", fitted(table.name(owner)))
        }
        (0.0, _) => format!("{DIM}{}{DIM:#}", fitted("·")),
        (chance, _) => fitted(&percent(chance)),
    };
    for row in rows {
        let cells = String::from_iter(row.iter().map(|card| cell(card.0)));
        page.line(&format!("{}{cells}", left(&format!("  {}", row[0].1[0]), margin)));
    }
    Some(())
}
