//! The grid: its odds, what is proven, and what the last turn changed.

use serde::{Deserialize, Serialize};
use whodunit_cards::{Event, Fact, Owner};
use whodunit_reports::text::percent;
use whodunit_reports::{OddsReport, Voice, learned, say};

use super::places::grid;
use super::refusal::Answer;

/// A chance in whole percent, marked if it is an estimate.
fn figure(chance: f64, is_estimate: bool) -> String {
    let figure = percent(chance);
    let is_rounded = 0.0 < chance && chance < 1.0 && !figure.starts_with(['<', '>']);
    if is_estimate && is_rounded { format!("~{figure}") } else { figure }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Odds {
    is_estimate: bool,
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
    caution: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Candidate {
    cards: Vec<String>,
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
    let (is_estimate, precision) = (odds.margin.is_some(), report.precision(language));
    let likeliest = report.likeliest.into_iter().map(|candidate| Candidate {
        percent: figure(candidate.chance, is_estimate),
        cards: candidate.cards,
    });
    Odds {
        is_estimate,
        solution: report
            .solution
            .map(|solution| Solution { cards: solution.cards, caution: solution.caution }),
        likeliest: likeliest.collect(),
        odds: grid(table, |card, owner| odds.chance(card, owner)),
        figures: grid(table, |card, owner| {
            figure(odds.chance(card, owner), is_estimate).replace('%', "")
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
    solution: Option<Solution>,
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
        let solution = known.solution().map(|cards| Solution {
            cards: table.deck().owned_names(cards),
            caution: say!(voice.language(), odds_proven_if_recorded_right),
        });
        Ok(Proven { odds: grid(table, mark), solution })
    }
}

/// The last turn, with the odds before it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Change {
    odds: Vec<Vec<f64>>,
    /// What it proved, in whole sentences.
    news: String,
}

pub(super) fn change(voice: Voice<'_>) -> Answer<Change> {
    let notebook = voice.notebook();
    let lines = notebook.turns().pop().map(|turn| turn.lines).unwrap_or_default();
    let after = notebook.certainties()?;
    let before = notebook.until(notebook.entries().len() - lines.len()).odds()?;
    let mut news = learned(voice, &before.certainties, &after);
    // The count is an extra, which must not take the rest down with it.
    match notebook.solutions().map(|left| before.solutions.saturating_sub(left)) {
        Ok(count @ 1..) => news.push(say!(voice.language(), odds_ruled_out, count)),
        _ if news.is_empty() => news.push(say!(voice.language(), odds_nothing_new)),
        _ => {}
    }
    let odds = grid(notebook.table(), |card, owner| before.chance(card, owner));
    Ok(Change { odds, news: news.join(" ") })
}

#[cfg(test)]
mod tests {
    use super::figure;

    #[test]
    fn an_estimate_is_marked_unless_it_is_a_bound_or_a_proof() {
        let figures = [0.0, 1e-100, 0.5, 0.9951, 1.0].map(|p| figure(p, true));
        assert_eq!(figures, ["0%", "<1%", "~50%", ">99%", "100%"]);
        assert_eq!(figure(0.5, false), "50%");
    }
}
