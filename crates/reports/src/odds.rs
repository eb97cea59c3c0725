//! The odds by name.

use indexmap::IndexMap;
use serde::Serialize;
use whodunit_cards::{Card, Error, Notebook, Odds, Owner};

use crate::voice::Voice;
use crate::words::names;

/// Whether figures are exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Every deal was counted.
    Exact,
    /// The figures come from random deals.
    Estimate,
}

/// What `cards odds` reports.
#[derive(Clone, Debug, Serialize)]
pub struct OddsReport {
    /// Whether `deals` and the chances are exact. Chances of 0 and 1 always are.
    pub method: Method,
    /// How far an estimated chance may be from the truth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub margin: Option<f64>,
    /// The model of how people play that the chances rest on, if they do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<&'static str>,
    /// How many deals fit, in decimal.
    pub deals: String,
    /// How many solutions remain.
    pub solutions: u64,
    /// The solution, once it is proven.
    pub solution: Option<Solution>,
    /// The likeliest few solutions.
    pub likeliest: Vec<Candidate>,
    /// For each card, the chance of each player, of `face down` if any are, and of `hidden`. A card face up also has `face up`.
    pub odds: IndexMap<String, IndexMap<String, f64>>,
}

/// A solution that is still possible.
#[derive(Clone, Debug, Serialize)]
pub struct Candidate {
    /// Its cards.
    pub cards: Vec<String>,
    /// Its share of the deals.
    pub chance: f64,
}

/// The proven solution, and how far to trust it.
#[derive(Clone, Debug, Serialize)]
pub struct Solution {
    /// Its cards.
    pub cards: Vec<String>,
    /// The lines of which any one, if wrong, would undo the proof.
    pub critical: Vec<usize>,
    /// Whether `critical` was worked out. If that takes too long, it lists every event's line.
    pub checked: bool,
    /// The same in a sentence.
    pub caution: String,
}

impl OddsReport {
    /// Names `odds`, which are those of `notebook`.
    pub fn new(notebook: &Notebook, odds: &Odds) -> Result<Self, Error> {
        Self::in_voice(Voice::of_file(notebook), odds)
    }

    /// Names `odds`, which come from [`whodunit_player::odds_with_tells`], and says so.
    pub fn with_tells(voice: Voice<'_>, odds: &Odds) -> Result<Self, Error> {
        Ok(Self { model: Some(whodunit_player::MODEL), ..Self::in_voice(voice, odds)? })
    }

    /// The same as [`new`](Self::new), in another voice.
    pub fn in_voice(voice: Voice<'_>, odds: &Odds) -> Result<Self, Error> {
        let (notebook, table, deck) = (voice.notebook(), voice.table(), voice.table().deck());
        let row = |card: Card| {
            let owners =
                table.owners().chain(table.face_up().contains(card).then_some(Owner::FaceUp));
            let chances =
                owners.map(|owner| (table.name(owner).to_owned(), odds.chance(card, owner)));
            (deck.name(card).to_owned(), chances.collect())
        };
        let critical = notebook.critical_lines(odds)?;
        let solution = odds.certainties.solution().map(|cards| Solution {
            cards: names(table, cards),
            caution: caution(voice, critical.as_deref()),
            checked: critical.is_some(),
            critical: critical
                .unwrap_or_else(|| notebook.entries().iter().map(|entry| entry.line).collect()),
        });
        let likeliest = odds
            .likeliest
            .iter()
            .map(|&(cards, chance)| Candidate { cards: names(table, cards), chance });
        Ok(Self {
            method: if odds.margin.is_some() { Method::Estimate } else { Method::Exact },
            margin: odds.margin,
            model: None,
            deals: odds.deals.to_string(),
            solutions: odds.solutions,
            solution,
            likeliest: likeliest.collect(),
            odds: deck.cards().iter().map(row).collect(),
        })
    }
}

fn caution(voice: Voice<'_>, critical: Option<&[usize]>) -> String {
    if let Some(entry) = voice.notebook().winning_accusation() {
        return format!("The accusation on {} was right.", voice.place(entry.line));
    }
    let (unit, check) = (voice.unit(), "before you accuse");
    let Some(critical) = critical else {
        return format!(
            "It takes too long to find the {unit}s that it rests on: check all {check}."
        );
    };
    let places = voice.places(critical, "or");
    match critical {
        [] => format!("It survives any single wrong {unit}."),
        [_] => format!("It does not survive a slip in {places}: check that {check}."),
        _ => format!("It does not survive a slip in {places}: check those {check}."),
    }
}
