//! What it costs me that whoever answers an inquiry card has the next turn.

use whodunit_cards::MAX_CARDS;

use crate::worlds::{History, World};
use crate::{Layout, Question, View};

const WORLDS: usize = 100;
/// What it costs, in bits, to give the turn to a rival who can name the solution.
const DANGER: f64 = 2.0;
/// What it is worth to take from them a letter that they are unsure of. Their own answer tells them
/// nothing, and a card with chips is not played again.
const DENIAL: f64 = 0.05;

pub(crate) struct Handover(Vec<Standing>);

/// How one rival stands, on average over my worlds.
struct Standing {
    /// 1 with one solution left, and less with more.
    closeness: f64,
    /// For each card, how often they cannot tell whether it is hidden.
    unsure: [f64; MAX_CARDS],
}

impl Handover {
    /// `None` unless inquiry cards lie on the table, and whoever answers asks next.
    pub(crate) fn new(view: View<'_>, history: &History<'_>, worlds: &[World]) -> Option<Self> {
        let (table, worlds) = (view.table(), &worlds[..WORLDS.min(worlds.len())]);
        let standing = |seat| {
            let mut standing = Standing { closeness: 0.0, unsure: [0.0; MAX_CARDS] };
            let is_rival = seat != view.seat() && view.notebook().out_since(seat).is_none();
            for world in worlds.iter().filter(|_| is_rival) {
                let (mut pad, share) = (history.notepad(world, seat), 1.0 / worlds.len() as f64);
                pad.think();
                standing.closeness += share / pad.solutions(table.deck().groups()).max(1.0).sqrt();
                pad.open().iter().for_each(|card| standing.unsure[card.index()] += share);
            }
            standing
        };
        let applies =
            matches!(view.layout(), Layout::Piles(_)) && table.rules().answerer_asks_next();
        applies.then(|| Self((0..table.players().len()).map(standing).collect()))
    }

    /// In bits. It is a gain if it is negative.
    pub(crate) fn cost(&self, Question { asked, cards }: Question) -> f64 {
        asked.map_or(0.0, |seat| {
            let next = &self.0[seat];
            let denied: f64 = cards.iter().map(|card| next.unsure[card.index()]).sum();
            DANGER * next.closeness - DENIAL * denied
        })
    }
}
