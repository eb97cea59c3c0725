//! Which card to show, in words.

use serde::Serialize;
use whodunit_cards::{CardSet, Owner};
use whodunit_player::{Error, Merit, Show, View};

use crate::voice::Voice;

/// What `cards show` reports.
#[derive(Clone, Debug, Serialize)]
pub struct ShowReport {
    /// Which card to show, if I hold any.
    pub card: Option<String>,
    /// The action in words.
    pub text: String,
    /// Why, in a sentence.
    pub reason: String,
}

impl ShowReport {
    /// Chooses my reply to `asker`'s suggestion of `cards`.
    pub fn new(voice: Voice<'_>, asker: usize, cards: CardSet) -> Result<Self, Error> {
        let (table, shows) =
            (voice.table(), whodunit_player::shows(View::new(voice.notebook())?, asker, cards)?);
        let (asker, name) =
            (voice.name(Owner::Player(asker)), |show: &Show| table.deck().name(show.card));
        let left = |show: &Show| format!("{:.0}", show.solutions_left);
        let reason = match &shows[..] {
            [] => "You hold none of these cards.".to_owned(),
            [_] => "It is the only one that you hold.".to_owned(),
            [best, ..] if best.merit == Merit::Seen => format!("{asker} has seen it already."),
            [best, ..] if best.merit == Merit::Public => {
                "Everyone can already work out that you hold it.".to_owned()
            }
            [best, next, ..] if left(best) == left(next) => {
                format!("By estimate, {} would give {asker} about as much.", name(next))
            }
            [best, next, ..] => format!(
                "By estimate it leaves {asker} about {} solutions, and {} would leave {}.",
                left(best),
                name(next),
                left(next)
            ),
        };
        let card = shows.first().map(|show| name(show).to_owned());
        let text = card.as_ref().map_or("Pass".to_owned(), |card| format!("Show {card}"));
        Ok(Self { card, text, reason })
    }
}
