//! How likely a rival's suggestions were, given what they would have known in one world.
//!
//! This sees more than the tells do, such as a player who has solved one group and now names their
//! own cards there. But it is no product of factors, so it can only reweigh a sample.

use whodunit_cards::{CardSet, MAX_PLAYERS};

use crate::Hands;
use crate::chance::Random;
use crate::model::Reading;
use crate::notepad::Notepad;
use crate::worlds::{History, World};

impl Reading {
    /// A world with these hands, and the logarithm of how much likelier than by chance the rivals'
    /// suggestions and shows were in it.
    pub(crate) fn read(
        &self,
        history: &History<'_>,
        hands: Hands,
        random: &mut Random,
    ) -> (World, f64) {
        let choices = history.shows.iter().map(|&(seat, cards, _)| (hands.of(seat) & cards).len());
        let mut likelihood = 1.0 / choices.map(|count| count as f64).product::<f64>();
        let mut namings = [Namings(self.stranger); MAX_PLAYERS];
        let world = history.replay(hands, random, |seat, cards, public, world| {
            let mut pad = history.marked(public, world, seat, world.seen[seat]);
            pad.think();
            for &(group, _) in &history.parts {
                likelihood *= namings[seat].add(&pad, hands.of(seat), group, cards, self.whim);
            }
        });
        (world, likelihood.clamp(1e-300, 1e300).ln())
    }
}

/// How many cards of each kind one rival has named: their own, those known to be with others, and
/// suspects. The first row is for groups that they had yet to solve, and the second for the rest.
#[derive(Clone, Copy)]
struct Namings([[f64; 3]; 2]);

impl Namings {
    /// How many times likelier than by chance it was to name `cards` from this `group`.
    fn add(
        &mut self,
        pad: &Notepad,
        hand: CardSet,
        group: CardSet,
        cards: CardSet,
        whim: f64,
    ) -> f64 {
        let kinds = [group & hand, group - hand - pad.suspects(), group & pad.suspects()];
        let counts = &mut self.0[usize::from(!pad.open().meets(group))];
        let likelihood = |card| {
            let kind = kinds.iter().position(|kind| kind.contains(card)).unwrap_or(1);
            let on_offer = kinds.iter().zip(&*counts).filter(|kind| !kind.0.is_empty());
            let share = counts[kind] / on_offer.map(|kind| kind.1).sum::<f64>();
            counts[kind] += 1.0;
            whim + (1.0 - whim) * share * group.len() as f64 / kinds[kind].len() as f64
        };
        (cards & group).iter().map(likelihood).product()
    }
}
