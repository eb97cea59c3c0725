//! What each seat saw of a game, once the deal is known.

use super::deal::Deal;
use crate::engine::position::Position;
use crate::rules::card::CardSet;
use crate::table::event::{Event, Response};
use crate::table::fact::Fact;
use crate::table::seat::{Owner, Seat};
use crate::table::seated::Table;

/// What `seat` knows once the cards are dealt.
pub(crate) fn starting_view(table: &Table, seat: Seat, deal: &Deal) -> Position {
    Position::dealt(table, Some((seat, deal.hand(seat.owner()))))
}

/// What `seat` learns from `event`, and whether that includes every card that they were shown.
pub(crate) fn view(table: &Table, event: &Event, seat: Seat, deal: &Deal) -> (Vec<Fact>, bool) {
    let mut complete = true;
    let is_secret = table.rules().secret_accusations()
        && matches!(*event, Event::Accusation { accuser, right: false, .. } if accuser != seat);
    let Some(seen) = event.seen_by(Some(seat)).filter(|_| !is_secret) else {
        return (Vec::new(), complete);
    };
    let mut facts = seen.facts(table);
    let matching = |holder: Seat, cards: CardSet| deal.hand(Owner::Player(holder)) & cards;
    match seen {
        Event::Suggestion { asker, cards, ref responses } if asker == seat => {
            for &(holder, _) in responses.iter().filter(|reply| reply.1 == Response::Shows(None)) {
                match matching(holder, cards) {
                    only if only.len() == 1 => facts.push(Fact::has(Owner::Player(holder), only)),
                    _ => complete = false,
                }
            }
            // Only I write down my peeks at the cards face down.
            let peeked = seen.earns_peek(table) && table.me() != Some(seat);
            complete &= !responses.is_empty() && !peeked;
        }
        Event::Inquiry { asker, asked, cards, count }
            if asker == seat && count > 0 && table.rules().topic(cards).shows_cards() =>
        {
            facts.push(Fact::has(Owner::Player(asked), matching(asked, cards)));
        }
        _ => {}
    }
    (facts, complete)
}
