//! The grid of cards by owners.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;
use whodunit_cards::{Card, Odds, Owner};
use whodunit_player::{Pencil, View};

use crate::say;
use crate::screen::{BOLD, DIM, PLAIN, Page, SURE, clip, headings, widest};
use crate::text::percent;
use crate::text::{WIDTH, left, right};
use crate::voice::Voice;

/// A space and `>99%`.
const NARROWEST: usize = 5;
const WIDEST: usize = 10;
const INDENT: usize = 1;

/// What the grid says of one card and one owner.
#[derive(Clone, Copy, PartialEq)]
enum Cell {
    /// Proven to have it, or ticked by hand.
    Has,
    /// Proven not to have it.
    Lacks,
    /// Crossed off by hand.
    Crossed,
    /// Open, with this chance.
    Chance(f64),
    /// Not marked.
    Blank,
}

impl Cell {
    fn look(self) -> (Style, String) {
        match self {
            Self::Has => (SURE, "✓".to_owned()),
            Self::Lacks => (DIM, "·".to_owned()),
            Self::Crossed => (PLAIN, "×".to_owned()),
            Self::Chance(chance) => (if chance >= 0.5 { BOLD } else { PLAIN }, percent(chance)),
            Self::Blank => (DIM, "_".to_owned()),
        }
    }
}

pub(crate) fn write_odds(page: &mut Page, voice: Voice<'_>, odds: &Odds) {
    let legend = say!(voice.language(), grid_legend_odds);
    write_cells(page, voice, legend, |card, owner| match odds.chance(card, owner) {
        0.0 => Cell::Lacks,
        1.0 => Cell::Has,
        chance => Cell::Chance(chance),
    });
}

/// The grid as a player marks it by hand.
pub fn write_pencil_grid(page: &mut Page, voice: Voice<'_>, pencil: &Pencil) {
    write_cells(page, voice, say!(voice.language(), paper_legend), |card, owner| {
        match pencil.cell(voice.table(), card, owner) {
            Some(true) => Cell::Has,
            Some(false) => Cell::Crossed,
            None => Cell::Blank,
        }
    });
}

/// Where a rival has been shown a card of mine, the grid says so in place of their `cell`.
fn write_cells(
    page: &mut Page,
    voice: Voice<'_>,
    mut legend: String,
    cell: impl Fn(Card, Owner) -> Cell,
) {
    let (notebook, language) = (voice.notebook(), voice.language());
    let (table, deck) = (notebook.table(), notebook.table().deck());
    let owners = Vec::from_iter(table.owners().map(|owner| table.name(owner)));
    let names =
        deck.groups().iter().map(|group| group.name.as_str()).chain(deck.names(deck.cards()));
    let margin = (INDENT + widest(names)).min(WIDTH - NARROWEST * owners.len());
    let roomy = 2 + widest(owners.iter().copied());
    let width = ((WIDTH - margin) / owners.len()).min(roomy).min(WIDEST);
    let (headings, key) = headings(&owners, width);

    let view = View::new(notebook).ok();
    let rivals = view.iter().flat_map(|view| {
        table.seats_after(view.seat()).map(|seat| (Owner::Player(seat), view.shown_to(seat)))
    });
    let seen = Vec::from_iter(rivals.filter(|(_, cards)| !cards.is_empty()));
    let drawn = |card, owner| {
        let is_seen = seen.iter().any(|&(rival, cards)| rival == owner && cards.contains(card));
        let (style, text) =
            if is_seen { (DIM, say!(language, grid_seen)) } else { cell(card, owner).look() };
        format!("{style}{}{style:#}", right(&text, width))
    };

    for group in deck.groups() {
        page.gap();
        page.line(&format!("{BOLD}{}{headings}{BOLD:#}", left(&clip(&group.name, margin), margin)));
        for card in group.cards.iter() {
            let mut name = format!("{:INDENT$}{}", "", deck.name(card));
            if name.width() > margin {
                page.line(&std::mem::take(&mut name));
            }
            let style = if cell(card, Owner::Hidden) == Cell::Has { SURE } else { PLAIN };
            let row = match table.face_up().contains(card) {
                true => format!(
                    "{DIM}{}{DIM:#}",
                    right(&format!(" {}", say!(language, grid_face_up)), width)
                ),
                false => table.owners().map(|owner| drawn(card, owner)).collect(),
            };
            page.line(&format!("{style}{}{style:#}{row}", left(&name, margin)));
        }
    }
    page.gap();
    if !seen.is_empty() {
        legend = format!("{legend}   {}", say!(language, grid_legend_seen));
    }
    page.paragraph(DIM, &(legend + &key));
}
