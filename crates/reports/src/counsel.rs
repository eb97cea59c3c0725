//! The advice for one move by the box's rules. It names no chance: those are fitted to free games.

use whodunit_cards::{CardSet, Owner};
use whodunit_player::{Counsel, Move, Plan, Reason};

use crate::verdict::{accusation, isolates, question};
use crate::{ChoiceReport, Method, VerdictReport, Voice, say};

impl VerdictReport {
    /// Words `counsel`, which is for the notebook that `voice` speaks of.
    pub fn of_counsel(voice: Voice<'_>, counsel: &Counsel) -> Self {
        let (language, proven) = (voice.language(), counsel.reason == Some(Reason::Proven));
        let plans = |plans: &[Plan]| plans.iter().map(|plan| question(voice, plan)).collect();
        let mut choice = match (counsel.choice, &counsel.plan) {
            (Move::Accuse(cards), _) => accusation(voice, cards),
            (_, Some(plan)) => question(voice, plan),
            _ => {
                let text = say!(language, counsel_wait);
                ChoiceReport { action: "wait", text, ..accusation(voice, CardSet::EMPTY) }
            }
        };
        let plan = choice.text;
        choice.text = match counsel.choice {
            Move::Roll => say!(language, counsel_roll, plan),
            Move::Stay => say!(language, counsel_stay, plan),
            Move::Last(_) => say!(language, counsel_last, plan),
            _ => plan,
        };
        Self {
            choice,
            reason: reason(voice, counsel),
            win_chance: proven.then_some(1.0),
            method: if proven { Method::Exact } else { Method::Estimate },
            outlook: String::new(),
            alternatives: plans(&counsel.alternatives),
            rooms: plans(&counsel.rooms),
        }
    }
}

fn reason(voice: Voice<'_>, counsel: &Counsel) -> String {
    let language = voice.language();
    let Some(reason) = counsel.reason else { return say!(language, counsel_now_or_never) };
    match reason {
        Reason::Proven => say!(language, verdict_proven),
        Reason::Out => say!(language, verdict_out),
        Reason::Gamble { .. } => say!(language, counsel_gamble),
        Reason::Wait => say!(language, counsel_too_soon),
        Reason::NothingToLearn => {
            say!(language, verdict_nothing_to_learn, rooms = counsel.rooms.len())
        }
        Reason::Travel => say!(language, verdict_travel),
        Reason::Finish => say!(language, counsel_finish),
        Reason::Peek(seat) => {
            say!(language, verdict_peek, rival = voice.table().name(Owner::Player(seat)))
        }
        Reason::Isolate { own, open } => isolates(voice, own, open),
        Reason::Learn => say!(language, verdict_learn),
    }
}
