//! Which card to show.

use whodunit_cards::{Card, CardSet, Owner, Seat};

use crate::chance::seeded;
use crate::error::Error;
use crate::worlds::History;
use crate::{Hands, View};

const DEALS: usize = 300;

/// A card that I could show, and what that would give away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Show {
    /// The card.
    pub card: Card,
    /// What is to be said for it.
    pub merit: Merit,
    /// An estimate of how many solutions the asker would then have left.
    pub solutions_left: f64,
}

/// Why a card is a good one to show. Earlier ones are better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Merit {
    /// The asker has seen it.
    Seen,
    /// Everyone can work out that I hold it.
    Public,
    /// It is news to the asker, as far as I know.
    New,
}

/// Those of my cards that answer `asker`'s suggestion of `cards`, the best to show first.
pub fn shows(view: View<'_>, asker: Seat, cards: CardSet) -> Result<Vec<Show>, Error> {
    let (table, me, random) = (view.table(), Owner::Player(view.seat()), &mut seeded(0));
    if asker == view.seat() || !table.has_seat(asker) {
        return Err(crate::Illegal::NoSuchSeat.into());
    }
    let deals = view.notebook().random_deals(DEALS, 0)?;
    let history = History::new(view, true);
    let worlds = deals.iter().map(|deal| history.world(Hands::of_deal(table, deal), random));
    let pads = Vec::from_iter(worlds.map(|world| history.notepad(&world, asker)));
    let (seen, public) = (view.shown_to(asker), history.public.may);
    let show = |card: Card| {
        let bits = pads.iter().cloned().map(|mut pad| {
            pad.may.reserve(me, card.into());
            pad.think();
            pad.solutions(table.deck().groups()).max(1.0).log2()
        });
        let merit = match card {
            _ if seen.contains(card) => Merit::Seen,
            _ if (public[me] & public.placed()).contains(card) => Merit::Public,
            _ => Merit::New,
        };
        Show { card, merit, solutions_left: (bits.sum::<f64>() / pads.len() as f64).exp2() }
    };
    let mut shows = Vec::from_iter((cards & view.hand()).iter().map(show));
    shows.sort_by(|a, b| a.merit.cmp(&b.merit).then(b.solutions_left.total_cmp(&a.solutions_left)));
    Ok(shows)
}
