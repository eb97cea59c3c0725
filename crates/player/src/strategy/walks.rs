//! Where the rivals want to go.

use whodunit_cards::CardSet;

use crate::notepad::Notepad;
use crate::route::{Route, on_the_board};
use crate::{Prompt, View};

/// The ways to the rooms in which a suggestion must teach something, nearest first: those that may be
/// hidden and, while other cards are open, those that no rival is known to hold.
pub(super) fn useful(view: View<'_>, prompt: Prompt, pad: &Notepad) -> Vec<Route> {
    let mut routes = on_the_board(view, prompt);
    let rooms: CardSet = routes.iter().map(|route| route.room).collect();
    let theirs: CardSet =
        view.table().seats_after(view.seat()).map(|seat| pad.may.of(seat)).collect();
    let wanted = match pad.open().is_subset(rooms) {
        true => pad.open(),
        false => pad.open() | (rooms - (theirs & pad.may.placed())),
    };
    if wanted.meets(rooms) {
        routes.retain(|route| wanted.contains(route.room));
    }
    routes.sort_by(|a, b| a.turns.total_cmp(&b.turns));
    routes
}
