//! The player's decisions: what to do, which card to show, and what the rivals know.

use serde::{Deserialize, Serialize};
use whodunit_cards::CardSet;
use whodunit_player::{Action, Plan, Reach, View};
use whodunit_reports::{RivalsReport, ShowReport, VerdictReport, Voice};

use super::offer::Offer;
use super::places::{cards_at, places, seat_at};
use super::record::Record;
use super::refusal::Answer;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Situation {
    #[serde(flatten)]
    offer: Offer,
    /// If given, I set out from the room that the offer includes. With 0, I have yet to roll.
    roll: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Verdict {
    choice: Choice,
    reason: String,
    outlook: String,
    /// The best question in each room.
    rooms: Vec<Choice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Choice {
    text: String,
    /// The same, to fill in a form with.
    record: Record,
}

impl Situation {
    pub(super) fn answer(&self, voice: Voice<'_>) -> Answer<Verdict> {
        let view = View::new(voice.notebook())?;
        let mut offer = self.offer.at(voice.notebook().table())?;
        let reach = match (offer.including.first(), self.roll) {
            (Some(at), Some(roll)) => {
                offer.including = CardSet::EMPTY;
                Reach::From { at, roll: (roll > 0).then_some(roll), moved: false }
            }
            _ => Reach::Anywhere,
        };
        let verdict = whodunit_player::advise(view, &offer, reach)?;
        let (report, asker) = (VerdictReport::new(voice, &verdict), view.seat());
        let asking =
            |plan: &Plan| Record::of_question(asker, plan.question.asked, plan.question.cards);
        let record = match &verdict.action {
            Action::Ask(plan) => asking(plan),
            _ => Record::Accusation { asker, cards: places(verdict.guess.0), right: true },
        };
        let rooms = (verdict.rooms.iter().zip(report.rooms))
            .map(|(plan, worded)| Choice { text: worded.text, record: asking(plan) });
        Ok(Verdict {
            choice: Choice { text: report.choice.text, record },
            reason: report.reason,
            outlook: report.outlook,
            rooms: rooms.collect(),
        })
    }
}

/// A suggestion that has come to me.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Challenge {
    to: usize,
    cards: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct BestShow {
    words: String,
}

impl Challenge {
    pub(super) fn answer(&self, voice: Voice<'_>) -> Answer<BestShow> {
        let table = voice.notebook().table();
        let (asker, cards) = (seat_at(table, self.to)?, cards_at(table.deck(), &self.cards)?);
        let ShowReport { text, reason, .. } = ShowReport::new(voice, asker, cards)?;
        Ok(BestShow { words: format!("{text}. {reason}") })
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Rivals {
    rivals: Vec<String>,
    model: &'static str,
}

pub(super) fn rivals(voice: Voice<'_>) -> Answer<Rivals> {
    let RivalsReport { rivals, model, .. } = RivalsReport::new(voice)?;
    Ok(Rivals { rivals: rivals.into_values().map(|rival| rival.text).collect(), model })
}
