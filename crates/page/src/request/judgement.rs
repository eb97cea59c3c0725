//! The player's decisions: what to do, which card to show, and what the rivals know.

use serde::{Deserialize, Serialize};
use whodunit_cards::{Card, Seat};
use whodunit_player::{
    Action, Move, Plan, Practice, Prompt, Reach, View, advise, advise_at, last_room,
};
use whodunit_reports::{ChoiceReport, RivalsReport, ShowReport, VerdictReport, Voice};

use super::offer::Offer;
use super::places::{cards_at, places, seat_at};
use super::record::Record;
use super::refusal::Answer;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Situation {
    #[serde(flatten)]
    offer: Offer,
    /// With none, any room will do.
    pawn: Option<Pawn>,
}

/// Where I stand.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Pawn {
    /// With none, the room of my last suggestion.
    room: Option<usize>,
    /// With none, I have yet to roll.
    roll: Option<usize>,
    /// Whether I have just walked in or was moved here, so that I suggest here.
    arrived: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Verdict {
    choice: Choice,
    reason: String,
    outlook: String,
    /// The room that I am in.
    room: Option<usize>,
    /// The best question in each room.
    rooms: Vec<Choice>,
    alternatives: Vec<Choice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Choice {
    text: String,
    bits: Option<f64>,
    /// The same, to fill in a form with, if it can be played now.
    record: Option<Record>,
    /// The move that plays it now, or sets out for its room, in a game against the program.
    #[serde(rename = "move")]
    choice: Option<String>,
}

impl Situation {
    pub(super) fn answer(&self, voice: Voice<'_>, text: &str) -> Answer<Verdict> {
        if let Some(practice) = Practice::boxed(text) {
            let prompt = practice
                .due()
                .ok_or(whodunit_player::Error::Illegal(whodunit_player::Illegal::Over))?;
            return in_match(voice, practice.view(), prompt);
        }
        let view = View::new(voice.notebook())?;
        let (room, reach) = match &self.pawn {
            Some(pawn) => pawn.reach(view)?,
            None => (None, Reach::Anywhere),
        };
        let verdict = advise(view, &self.offer.at(view.table())?, reach)?;
        Ok(Verdict::new(voice, &verdict, room, Some(view.seat())))
    }
}

/// The advice at `prompt`, where the table itself says what is on offer.
pub(super) fn in_match(voice: Voice<'_>, view: View<'_>, prompt: Prompt) -> Answer<Verdict> {
    Ok(Verdict::new(voice, &advise_at(view, prompt)?, view.room().first(), None))
}

impl Verdict {
    /// `writer` is my seat if I write down the turns myself.
    fn new(
        voice: Voice<'_>,
        verdict: &whodunit_player::Verdict,
        room: Option<Card>,
        writer: Option<Seat>,
    ) -> Self {
        let report = VerdictReport::new(voice, verdict);
        let choice = |action: Action, words: ChoiceReport| {
            let step = action.first_move(verdict.prompt);
            let record = writer.and_then(|asker| match (step, action) {
                (Move::Accuse(cards), _) => {
                    Some(Record::Accusation { asker, cards: places(cards), right: true })
                }
                (Move::Ask(question), Action::Ask(plan)) if plan.turns() == 1.0 => {
                    Some(Record::of_question(asker, question.asked, question.cards))
                }
                _ => None,
            });
            let choice = (writer.is_none() || record.is_some()).then(|| step.to_string());
            Choice { text: words.text, bits: words.bits, record, choice }
        };
        let others = |plans: &[Plan], words: Vec<ChoiceReport>| {
            plans.iter().zip(words).map(|(&plan, words)| choice(Action::Ask(plan), words)).collect()
        };
        Self {
            choice: choice(verdict.action, report.choice),
            reason: report.reason,
            outlook: report.outlook,
            room: room.map(Card::index),
            rooms: others(&verdict.rooms, report.rooms),
            alternatives: others(&verdict.alternatives, report.alternatives),
        }
    }
}

impl Pawn {
    /// The room that I am in, and where I can suggest next.
    fn reach(&self, view: View<'_>) -> Answer<(Option<Card>, Reach)> {
        let picked = cards_at(view.table().deck(), self.room.as_slice())?.first();
        let room = picked.or_else(|| last_room(view));
        let reach = room.map_or(Reach::Anywhere, |at| match view.table().rules().board() {
            _ if self.arrived => Reach::Rooms(at.into()),
            Some(_) => Reach::From { at, roll: self.roll, moved: false },
            None => Reach::Except(at),
        });
        Ok((room, reach))
    }
}

/// A suggestion that has come to me.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Challenge {
    to: Seat,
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
        Ok(BestShow { words: format!("{} {reason}", voice.sentence(text)) })
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Rivals {
    rivals: Vec<String>,
    model: String,
}

pub(super) fn rivals(voice: Voice<'_>) -> Answer<Rivals> {
    let RivalsReport { rivals, model, .. } = RivalsReport::new(voice)?;
    Ok(Rivals { rivals: rivals.into_values().map(|rival| rival.text).collect(), model })
}
