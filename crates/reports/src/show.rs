//! Which card to show, in words.

use serde::Serialize;
use whodunit_cards::{CardSet, Seat};
use whodunit_player::{Error, Merit, Show, View};

use crate::say;
use crate::screen::{BOLD, PLAIN, Page};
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
    pub fn new(voice: Voice<'_>, asker: Seat, cards: CardSet) -> Result<Self, Error> {
        let shows = whodunit_player::shows(View::new(voice.notebook())?, asker, cards)?;
        let (language, table) = (voice.language(), voice.table());
        let (asker, name) = (table.player(asker), |show: &Show| table.deck().name(show.card));
        let left = |show: &Show| show.solutions_left.round();
        let reason = match &shows[..] {
            [] => say!(language, verdict_show_none),
            [_] => say!(language, verdict_show_only),
            [best, next, ..] => match (best.merit, left(best), left(next), name(next)) {
                (Merit::Seen, ..) => say!(language, verdict_show_seen, asker),
                (Merit::Public, ..) => say!(language, verdict_show_public),
                (Merit::New, left, fewer, other) if left == fewer => {
                    say!(language, verdict_show_alike, asker, other)
                }
                (Merit::New, left, fewer, other) => {
                    say!(language, verdict_show_leaves, asker, left, other, fewer)
                }
            },
        };
        let card = shows.first().map(name);
        let text = match card {
            Some(card) => say!(language, verdict_show, card),
            None => say!(language, verdict_pass),
        };
        Ok(Self { card: card.map(str::to_owned), text, reason })
    }

    /// The same for a terminal.
    pub fn write(&self, page: &mut Page, voice: Voice<'_>) {
        page.paragraph(BOLD, &voice.sentence(self.text.clone()));
        page.paragraph(PLAIN, &self.reason);
    }
}
