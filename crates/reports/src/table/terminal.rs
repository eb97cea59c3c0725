//! What lies on the table, for a terminal.

use whodunit_cards::{Owner, Seat};
use whodunit_game::{Layout, Pawn, View};

use super::layout::{SeatReport, printed};
use super::rulebook::how_to_play;
use crate::screen::{DIM, PLAIN, Page};
use crate::{Language, Voice, say};

/// How to play by the rules of `view`.
pub fn write_rules(page: &mut Page, language: Language, view: View<'_>) {
    how_to_play(language, view).iter().for_each(|paragraph| page.item("- ", PLAIN, paragraph));
}

/// What limits my move, and if `all` what lies before everyone.
pub fn write_layout(page: &mut Page, voice: Voice<'_>, view: View<'_>, all: bool) {
    let (language, table, seats) =
        (voice.language(), view.table(), SeatReport::all(voice.language(), view));
    let searches =
        |seat: &SeatReport| Vec::from_iter(seat.searches.iter().map(|it| &*it.text)).join("; ");
    match view.layout() {
        Layout::Free => return,
        Layout::Piles(piles) => {
            let mut offer =
                Vec::from_iter(view.on_cards().into_iter().flatten().map(|it| it.cards));
            offer.dedup();
            let cards = Vec::from_iter(offer.into_iter().map(|it| printed(table, it))).join(", ");
            page.paragraph(
                PLAIN,
                &say!(language, table_on_offer, any = !cards.is_empty(), cards, pool = piles.pool),
            );
        }
        Layout::Searches(_) => {
            page.paragraph(
                PLAIN,
                &say!(language, table_my_searches, cards = searches(&seats[view.seat()])),
            );
        }
        Layout::Pawns(pawns) => {
            let (mine, name) = (&pawns.pawns[view.seat()], |room| table.deck().name(room));
            let ways = pawns.board.rooms().iter().filter(|&room| mine.room != Some(room));
            let mut ways =
                Vec::from_iter(ways.filter_map(|room| Some((mine.squares(room)?, room))));
            ways.sort_unstable();
            let ways = Vec::from_iter(ways.iter().map(|way| format!("{} {}", name(way.1), way.0)))
                .join(", ");
            page.paragraph(
                PLAIN,
                &say!(language, table_squares, suspect = name(mine.suspect), ways),
            );
        }
    }
    for (seat, report) in Seat::each(&seats).filter(|_| all) {
        let laid = report
            .laid
            .iter()
            .map(|it| say!(language, table_laid, cards = it.text, chips = it.chips));
        let text = match view.layout() {
            Layout::Pawns(pawns) => whereabouts(voice, &pawns.pawns[seat]),
            Layout::Searches(_) => searches(report),
            _ => Vec::from_iter(laid).join("; "),
        };
        page.item("  ", DIM, &format!("{}: {text}", voice.opening().name(Owner::Player(seat))));
    }
}

fn whereabouts(voice: Voice<'_>, pawn: &Pawn) -> String {
    let (language, deck) = (voice.language(), voice.table().deck());
    let suspect = deck.name(pawn.suspect);
    match (pawn.room, pawn.toward) {
        (Some(room), _) => say!(language, table_pawn_in, suspect, room = deck.name(room)),
        (_, Some(room)) => {
            let left = pawn.squares(room).unwrap_or(0);
            say!(language, table_pawn_on_its_way, suspect, room = deck.name(room), left)
        }
        _ => say!(language, table_pawn_at_start, suspect),
    }
}
