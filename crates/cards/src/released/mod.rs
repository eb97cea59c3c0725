//! What earlier releases offered and rules as data have replaced. Nothing else here uses it.
#![allow(deprecated)]

pub(crate) mod simulation;

use crate::rules::game::Game;
use crate::rules::question::{Answers, Subject};

/// What a player does on their turn, under a preset's own rules.
#[deprecated(note = "use `Rules::subject` and `Rules::answers`, which follow house rules")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Suggest a solution; the first holder in seat order shows the asker one card.
    FirstShows,
    /// Suggest a solution; every holder shows the asker one card.
    EveryoneShows,
    /// Ask one player how many of three cards they hold.
    Inquiry,
    /// Ask one player how many cards they hold with one trait, or with two, which shows the cards.
    Search,
}

impl Turn {
    /// Whether the question goes to the whole table rather than to one player.
    pub fn is_suggestion(self) -> bool {
        matches!(self, Self::FirstShows | Self::EveryoneShows)
    }
}

impl Game {
    /// What a player does on their turn.
    #[deprecated(note = "use `Rules::subject` and `Rules::answers`, which follow house rules")]
    pub fn turn(&self) -> Turn {
        match (self.play.answers, self.play.subject) {
            (Answers::Left | Answers::Right, _) => Turn::FirstShows,
            (Answers::Everyone, _) => Turn::EveryoneShows,
            (Answers::Asked, Subject::Traits) => Turn::Search,
            (Answers::Asked, Subject::Solution | Subject::Any(_)) => Turn::Inquiry,
        }
    }

    /// The numbers of players that the rules allow with no cards face down. [`Rules::seats`] has
    /// them all.
    ///
    /// [`Rules::seats`]: crate::Rules::seats
    pub fn seats(&self) -> impl Iterator<Item = usize> + use<> {
        let rules = self.rules();
        rules.seats().filter(move |&players| rules.dealing(players).face_down == 0)
    }

    /// The hand sizes for one of [those](Self::seats), larger first. Cards left over lie face up.
    pub fn hand_sizes(&self, players: usize) -> Option<Vec<usize>> {
        self.seats().any(|seats| seats == players).then(|| self.rules().dealing(players).hands)
    }
}
