//! The odds by name, and as a page.

use indexmap::IndexMap;
use serde::Serialize;
use whodunit_cards::{Card, Error, Odds, Owner};

use crate::screen::{BOLD, PLAIN, Page, SURE, WARNING};
use crate::text::percent;
use crate::voice::Voice;
use crate::{Language, grid, say};

/// The solutions listed under the grid.
const LIKELIEST: usize = 5;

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
    pub model: Option<String>,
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
    /// Names `odds`, which come from [`whodunit_player::odds_with_tells`], and says so.
    pub fn with_tells(voice: Voice<'_>, odds: &Odds) -> Result<Self, Error> {
        Ok(Self { model: Some(say!(voice.language(), odds_model)), ..Self::new(voice, odds)? })
    }

    /// Names `odds`, which are those of the voice's notebook.
    pub fn new(voice: Voice<'_>, odds: &Odds) -> Result<Self, Error> {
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
            cards: deck.owned_names(cards),
            caution: caution(voice, critical.as_deref()),
            checked: critical.is_some(),
            critical: critical
                .unwrap_or_else(|| notebook.entries().iter().map(|entry| entry.line).collect()),
        });
        let likeliest = odds
            .likeliest
            .iter()
            .map(|&(cards, chance)| Candidate { cards: deck.owned_names(cards), chance });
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

    /// The grid of the `odds` that this names, how they were found, and the solutions that remain.
    pub fn write(&self, page: &mut Page, voice: Voice<'_>, odds: &Odds) {
        grid::write_odds(page, voice, odds);
        page.gap();
        let (language, deals, one) = (voice.language(), &self.deals, self.deals == "1");
        let method = match self.margin {
            Some(margin) => {
                let deals = format!("{:.1e}", deals.parse::<f64>().unwrap_or_default());
                say!(language, odds_estimate, deals, points = points(margin))
            }
            None if self.model.is_some() => say!(language, odds_exact_under_model, deals, one),
            None => say!(language, odds_exact, deals, one),
        };
        page.paragraph(if self.margin.is_some() { WARNING } else { PLAIN }, &method);
        if let Some(model) = &self.model {
            page.paragraph(WARNING, &say!(language, odds_rest_on_model, model));
        }
        self.write_likeliest(page, language, LIKELIEST);
    }

    /// The solution, or how many remain and the `likeliest` few.
    pub fn write_likeliest(&self, page: &mut Page, language: Language, likeliest: usize) {
        if let Some(Solution { cards, critical, caution, .. }) = &self.solution {
            page.paragraph(SURE, &say!(language, odds_solution, cards = cards.join(", ")));
            return page.paragraph(if critical.is_empty() { PLAIN } else { WARNING }, caution);
        }
        let (count, estimated) = (self.solutions, self.margin.is_some());
        let heading = match count > likeliest as u64 {
            true => say!(language, odds_likeliest_solutions, count, estimated),
            false => say!(language, odds_all_solutions, count, estimated),
        };
        page.paragraph(BOLD, &heading);
        for Candidate { cards, chance } in self.likeliest.iter().take(likeliest) {
            page.item(&format!("{:>5}  ", percent(*chance)), PLAIN, &cards.join(", "));
        }
    }

    /// How far the figures can be trusted, in a word or two.
    pub fn precision(&self, language: Language) -> String {
        match self.margin {
            _ if self.model.is_some() => say!(language, odds_badge_model),
            Some(margin) => say!(language, odds_badge_estimate, points = points(margin)),
            None => say!(language, odds_badge_exact),
        }
    }
}

/// A margin in percentage points, rounded up so that it never reads as none.
fn points(margin: f64) -> String {
    format!("{:.1}", (1000.0 * margin).ceil().max(1.0) / 10.0)
}

fn caution(voice: Voice<'_>, critical: Option<&[usize]>) -> String {
    let (language, turns) = (voice.language(), voice.is_at_table());
    if let Some(entry) = voice.notebook().winning_accusation() {
        return say!(language, odds_accusation_was_right, place = voice.place(entry.line));
    }
    match critical {
        None => say!(language, odds_unchecked, turns),
        Some([]) => say!(language, odds_survives_slips, turns),
        Some(lines) => {
            say!(language, odds_rests_on, count = lines.len(), places = voice.any_of(lines))
        }
    }
}
