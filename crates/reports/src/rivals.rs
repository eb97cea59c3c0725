//! What the rivals know, by name.

use indexmap::IndexMap;
use serde::Serialize;
use whodunit_cards::Owner;
use whodunit_player::{Error, Rival, View};

use crate::voice::Voice;
use crate::words::{cards, names, percent};

/// What `cards rivals` reports.
#[derive(Clone, Debug, Serialize)]
pub struct RivalsReport {
    /// The other players by name, in seat order.
    pub rivals: IndexMap<String, RivalReport>,
    /// What the chances rest on, in a sentence.
    pub model: &'static str,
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
        let table = voice.table();
        let report = |Rival { seat, seen, knows, out, .. }: Rival| {
            let name = table.name(Owner::Player(seat)).to_owned();
            let saw = match seen.is_empty() {
                true => "none of your cards".to_owned(),
                false => format!("your {}", cards(table, seen, "and")),
            };
            let text = match out {
                true => format!("{name} is out, and has seen {saw}."),
                false => format!(
                    "{name} has seen {saw}. Chance of knowing the solution: {}.",
                    percent(knows)
                ),
            };
            (name, RivalReport { seen: names(table, seen), knows, out, text })
        };
        Ok(Self {
            rivals: whodunit_player::rivals(View::new(voice.notebook())?)?
                .into_iter()
                .map(report)
                .collect(),
            model: "The chances are estimates, from a model in which rivals deduce everything, \
                    show again what they have shown, and accuse as soon as they know.",
        })
    }
}
