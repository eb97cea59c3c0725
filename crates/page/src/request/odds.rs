//! The grid: its odds, what is proven, and what the last turn changed.

use serde::{Deserialize, Serialize};
use whodunit_cards::{Event, Fact, Owner};
use whodunit_reports::words::percent;
use whodunit_reports::{OddsReport, Voice, learned, say};

use super::places::grid;
use super::refusal::Answer;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Method {
    Exact,
    Estimate,
}

impl Method {
    pub(super) fn of(is_exact: bool) -> Self {
        if is_exact { Self::Exact } else { Self::Estimate }
    }

    /// A chance in whole percent, marked if it is an estimate.
    pub(super) fn percent(self, chance: f64) -> String {
        let figure = percent(chance);
        let is_rounded = 0.0 < chance && chance < 1.0 && !figure.starts_with(['<', '>']);
        if self == Self::Estimate && is_rounded { format!("~{figure}") } else { figure }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Odds {
    method: Method,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    margin: Option<f64>,
    deals: String,
    solutions: u64,
    solution: Option<Solution>,
    likeliest: Vec<Candidate>,
    /// For each card, the chance of each owner. Only proof gives 0 or 1.
    odds: Vec<Vec<f64>>,
    /// The same as the grid prints them, in percent.
    figures: Vec<Vec<String>>,
    headline: String,
    /// How far the figures can be trusted, in a word or two.
    precision: String,
    /// The model of how people play that the odds rest on, if any.
    model: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Solution {
    cards: Vec<String>,
    critical: Vec<usize>,
    caution: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Candidate {
    cards: Vec<String>,
    chance: f64,
    percent: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Counting {
    /// Whether to weigh deals by how people choose what to ask and show.
    #[serde(default)]
    tells: bool,
}

impl Counting {
    pub(super) fn answer(&self, voice: Voice<'_>) -> Answer<Odds> {
        if self.tells {
            let odds = whodunit_player::odds_with_tells(voice.notebook())?;
            Ok(worded(voice, &odds, OddsReport::with_tells(voice, &odds)?))
        } else {
            let odds = voice.notebook().odds()?;
            Ok(worded(voice, &odds, OddsReport::new(voice, &odds)?))
        }
    }
}

fn worded(voice: Voice<'_>, odds: &whodunit_cards::Odds, report: OddsReport) -> Odds {
    let (table, language) = (voice.notebook().table(), voice.language());
    let (method, precision) = (Method::of(odds.margin.is_none()), report.precision(language));
    let likeliest = report.likeliest.into_iter().map(|candidate| Candidate {
        percent: method.percent(candidate.chance),
        cards: candidate.cards,
        chance: candidate.chance,
    });
    Odds {
        method,
        margin: odds.margin,
        deals: report.deals,
        solutions: odds.solutions,
        solution: report.solution.map(|solution| Solution {
            cards: solution.cards,
            critical: solution.critical,
            caution: solution.caution,
        }),
        likeliest: likeliest.collect(),
        odds: grid(table, |card, owner| odds.chance(card, owner)),
        figures: grid(table, |card, owner| {
            method.percent(odds.chance(card, owner)).replace('%', "")
        }),
        headline: say!(language, odds_likeliest_of, count = odds.solutions),
        precision,
        model: report.model,
    }
}

/// Asks what is proven, which takes far less work than the odds.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Proving {
    /// Whether the hands revealed after the game count too.
    #[cfg_attr(test, ts(optional))]
    reveals: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Proven {
    /// For each card and owner: 1, 0, or `null` where nothing is proven.
    odds: Vec<Vec<Option<u8>>>,
    solution: Option<BareSolution>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct BareSolution {
    cards: Vec<String>,
    caution: String,
}

impl Proving {
    pub(super) fn answer(&self, voice: Voice<'_>) -> Answer<Proven> {
        let (mut notebook, table) = (voice.notebook().clone(), voice.notebook().table());
        if self.reveals == Some(true) {
            let hands = voice.notebook().reveals()?.iter().map(|hand| hand.1);
            for hand in hands.filter(|hand| !hand.cards.is_empty()) {
                notebook.push(Event::Note(Fact::has(hand.owner, hand.cards)))?;
            }
        }
        let known = notebook.certainties()?;
        let mark = |card, owner: Owner| match known.possible(owner).contains(card) {
            true => (known.owner(card) == Some(owner)).then_some(1),
            false => Some(0),
        };
        let solution = known.solution().map(|cards| BareSolution {
            cards: table.deck().owned_names(cards),
            caution: say!(voice.language(), odds_proven_if_recorded_right),
        });
        Ok(Proven { odds: grid(table, mark), solution })
    }
}

/// The last turn, with the solutions and odds before it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Change {
    lines: Vec<usize>,
    learned: Vec<String>,
    solutions: u64,
    odds: Vec<Vec<f64>>,
    /// What it proved, in whole sentences.
    news: String,
}

pub(super) fn change(voice: Voice<'_>) -> Answer<Change> {
    let notebook = voice.notebook();
    let lines = notebook.turns().pop().map(|turn| turn.lines).unwrap_or_default();
    let after = notebook.certainties()?;
    let before = notebook.until(notebook.entries().len() - lines.len()).odds()?;
    let learned = learned(voice, &before.certainties, &after);
    let mut news = learned.clone();
    // The count is an extra, which must not take the rest down with it.
    match notebook.solutions().map(|left| before.solutions.saturating_sub(left)) {
        Ok(count @ 1..) => news.push(say!(voice.language(), odds_ruled_out, count)),
        _ if news.is_empty() => news.push(say!(voice.language(), odds_nothing_new)),
        _ => {}
    }
    let odds = grid(notebook.table(), |card, owner| before.chance(card, owner));
    Ok(Change { lines, learned, solutions: before.solutions, odds, news: news.join(" ") })
}

#[cfg(test)]
mod tests {
    use super::Method;

    #[test]
    fn an_estimate_is_marked_unless_it_is_a_bound_or_a_proof() {
        let figures = [0.0, 1e-100, 0.5, 0.9951, 1.0].map(|p| Method::Estimate.percent(p));
        assert_eq!(figures, ["0%", "<1%", "~50%", ">99%", "100%"]);
        assert_eq!(Method::Exact.percent(0.5), "50%");
    }
}
