//! What the rivals know, by name.

use indexmap::IndexMap;
use serde::Serialize;
use whodunit_player::{Error, Rival, View};

use crate::say;
use crate::screen::{DIM, PLAIN, Page};
use crate::text::percent;
use crate::voice::Voice;

/// What `cards rivals` reports.
#[derive(Clone, Debug, Serialize)]
pub struct RivalsReport {
    /// The other players by name, in seat order.
    pub rivals: IndexMap<String, RivalReport>,
    /// What the chances rest on, in a sentence.
    pub model: String,
}

/// One other player.
#[derive(Clone, Debug, Serialize)]
pub struct RivalReport {
    /// My cards that I have shown them, in deck order.
    pub seen: Vec<String>,
    /// An estimate of the chance that they could name the solution now.
    pub knows: f64,
    /// Whether they have accused wrongly.
    pub out: bool,
    /// All of that in words.
    pub text: String,
}

impl RivalsReport {
    /// Looks at the rivals of whoever keeps the notebook that `voice` speaks of.
    pub fn new(voice: Voice<'_>) -> Result<Self, Error> {
        let (language, table) = (voice.language(), voice.table());
        let report = |Rival { seat, seen, knows, out }: Rival| {
            let (name, seen) = (table.player(seat), table.deck().owned_names(seen));
            let (cards, chance) = (language.and(&seen), percent(knows));
            let text = match out {
                true => say!(language, verdict_rival_out, name, cards, seen = seen.len()),
                false => say!(language, verdict_rival, name, cards, seen = seen.len(), chance),
            };
            (name.to_owned(), RivalReport { seen, knows, out, text })
        };
        let rivals = whodunit_player::rivals(View::new(voice.notebook())?)?;
        let model = say!(language, verdict_rivals_model);
        Ok(Self { rivals: rivals.into_iter().map(report).collect(), model })
    }

    /// The same for a terminal.
    pub fn write(&self, page: &mut Page) {
        self.rivals.values().for_each(|rival| page.paragraph(PLAIN, &rival.text));
        page.paragraph(DIM, &self.model);
    }
}
