//! The advice for a turn, as one action and one reason.

use serde::Serialize;
use whodunit_cards::{Card, CardSet};
use whodunit_player::{Action, Mode, Move, Plan, Reason, Route, Verdict, Way};

use crate::odds::Method;
use crate::screen::{BOLD, DIM, PLAIN, Page, SURE};
use crate::text::percent;
use crate::voice::Voice;
use crate::{Language, say};

/// Two chances that are closer than this differ only by the noise of the sampled deals.
const NOISE: f64 = 0.05;

/// What `cards advise` reports.
#[derive(Clone, Debug, Serialize)]
pub struct VerdictReport {
    /// What to do.
    #[serde(flatten)]
    pub choice: ChoiceReport,
    /// Why, in a sentence or two.
    pub reason: String,
    /// My chance of winning the game if I do.
    pub win_chance: f64,
    /// Exact if the solution is proven. If not, every figure rests on a model of how people play.
    pub method: Method,
    /// The chance of winning in a sentence, labelled.
    pub outlook: String,
    /// The next best questions.
    pub alternatives: Vec<ChoiceReport>,
    /// The best question in each room that is open to me, best first.
    pub rooms: Vec<ChoiceReport>,
}

/// One thing that I could do.
#[derive(Clone, Debug, Default, Serialize)]
pub struct ChoiceReport {
    /// `suggest`, `ask` or `accuse`; in a match also `wait`.
    pub action: &'static str,
    /// The cards to name.
    pub cards: Vec<String>,
    /// Whom to ask, in games where one player is.
    pub player: Option<String>,
    /// The room to enter or head for.
    pub room: Option<String>,
    /// On which turn I can expect to be there. This one is 1.
    pub turns: Option<f64>,
    /// About how many bits the reply tells me.
    pub bits: Option<f64>,
    /// The action in words.
    pub text: String,
}

impl VerdictReport {
    /// Words `verdict`, which is for the notebook that `voice` speaks of.
    pub fn new(voice: Voice<'_>, verdict: &Verdict) -> Self {
        let (language, proven) = (voice.language(), verdict.reason == Reason::Proven);
        let plans = |plans: &[Plan]| plans.iter().map(|plan| question(voice, plan)).collect();
        let mut choice = match verdict.action {
            Action::Ask(plan) | Action::Last(plan) => question(voice, &plan),
            Action::Accuse(cards) => accusation(voice, cards),
            Action::Wait => {
                let text = say!(language, verdict_not_yet);
                ChoiceReport { action: "wait", text, ..ChoiceReport::default() }
            }
        };
        let (plan, stays) = (choice.text, choice.turns == Some(1.0));
        choice.text = match verdict.action.first_move(verdict.prompt) {
            Move::Roll => say!(language, verdict_roll, plan),
            Move::Stay => say!(language, verdict_stay, plan),
            Move::Last(_) => say!(language, verdict_last, plan),
            Move::Wait if verdict.action != Action::Wait => say!(language, verdict_wait, plan),
            Move::Ask(_) if verdict.reason == Reason::NothingToLearn && stays => {
                say!(language, verdict_move_on, plan)
            }
            _ => plan,
        };
        let (chance, free) = (roughly(language, verdict.win_chance), verdict.mode == Mode::Free);
        let outlook = match verdict.reason {
            Reason::Proven | Reason::Out => String::new(),
            _ => say!(language, verdict_outlook, chance, free),
        };
        Self {
            choice,
            reason: reason(voice, verdict),
            win_chance: verdict.win_chance,
            method: if proven { Method::Exact } else { Method::Estimate },
            outlook,
            alternatives: plans(&verdict.alternatives),
            rooms: plans(&verdict.rooms),
        }
    }

    /// The advice for a terminal, and if `with_rooms` the best question in each.
    pub fn write(&self, page: &mut Page, voice: Voice<'_>, with_rooms: bool) {
        let (language, style) =
            (voice.language(), if self.method == Method::Exact { SURE } else { BOLD });
        page.paragraph(style, &voice.sentence(self.choice.text.clone()));
        page.paragraph(PLAIN, &self.reason);
        if !self.outlook.is_empty() {
            page.paragraph(DIM, &self.outlook);
        }
        if !with_rooms || self.rooms.is_empty() {
            return;
        }
        page.gap();
        page.paragraph(PLAIN, &say!(language, verdict_rooms));
        for choice in &self.rooms {
            let (bits, cards) = (choice.bits.unwrap_or_default(), choice.cards.join(", "));
            let text = match (&choice.room, choice.turns) {
                (Some(room), _) if bits == 0.0 => say!(language, verdict_room_spent, room),
                (_, Some(turns)) if turns > 1.0 => {
                    say!(language, verdict_room_far, cards, turns = format!("{turns:.1}"))
                }
                _ => cards,
            };
            let bits = say!(language, verdict_bits, bits = format!("{bits:.1}"));
            page.item(&format!("  {bits}  "), PLAIN, &text);
        }
    }
}

fn accusation(voice: Voice<'_>, cards: CardSet) -> ChoiceReport {
    let cards = voice.table().deck().owned_names(cards);
    let text = say!(voice.language(), verdict_accuse, cards = cards.join(", "));
    ChoiceReport { action: "accuse", cards, text, ..ChoiceReport::default() }
}

fn isolates(voice: Voice<'_>, own: CardSet, open: CardSet) -> String {
    let (language, table) = (voice.language(), voice.table());
    let (deck, rivals) = (table.deck(), table.players().len() - 1);
    let (own, open) = (language.and(deck.names(own)), language.or(deck.names(open)));
    say!(language, verdict_isolate, own, open, rivals)
}

fn question(voice: Voice<'_>, plan: &Plan) -> ChoiceReport {
    let (language, table) = (voice.language(), voice.table());
    let player = plan.question.asked.map(|seat| table.player(seat).to_owned());
    let (cards, name) = (table.describe(plan.question.cards), |card: Card| table.deck().name(card));
    let text = match (&player, plan.route) {
        (Some(player), _) => say!(language, verdict_ask, player, cards),
        (None, None) => say!(language, verdict_suggest, cards),
        (None, Some(Route { room, turns, way })) => match (way, turns == 1.0, name(room)) {
            (Way::There, ..) => say!(language, verdict_suggest, cards),
            (Way::Walk, true, room) => say!(language, verdict_enter, room, cards),
            (Way::Walk, false, room) => say!(language, verdict_head_for, room, cards),
            (Way::Passage, true, _) => say!(language, verdict_passage, cards),
            (Way::Passage, false, room) => say!(language, verdict_passage_and_walk, room, cards),
            (Way::Via(entry), ..) => say!(language, verdict_via, entry = name(entry), cards),
            (Way::OutAndBack, _, room) => say!(language, verdict_out_and_back, room, cards),
        },
    };
    ChoiceReport {
        action: if player.is_some() { "ask" } else { "suggest" },
        cards: table.deck().owned_names(plan.question.cards),
        player,
        room: plan.route.map(|route| name(route.room).to_owned()),
        turns: plan.route.map(|route| route.turns),
        bits: Some(plan.bits),
        text,
    }
}

fn reason(voice: Voice<'_>, verdict: &Verdict) -> String {
    let (language, table) = (voice.language(), voice.table());
    let (name, times) = (|seat| table.player(seat), |chance| times(language, chance));
    let (guess, is_long_shot) = (verdict.guess.1, verdict.plain_chance.is_none());
    let (right, waiting) = (times(guess), times(verdict.win_chance));
    let after = match verdict.action {
        Action::Ask(plan) | Action::Last(plan) => times(plan.guess_after),
        Action::Accuse(_) | Action::Wait => right.clone(),
    };
    let with_figures = match verdict.reason {
        Reason::Proven => return say!(language, verdict_proven),
        Reason::Out => return say!(language, verdict_out),
        Reason::NothingToLearn => {
            return say!(language, verdict_nothing_to_learn, rooms = verdict.rooms.len());
        }
        Reason::NowOrNever => return say!(language, verdict_now_or_never),
        Reason::Travel => return say!(language, verdict_travel),
        Reason::Peek(rival) => return say!(language, verdict_peek, rival = name(rival)),
        Reason::Isolate { own, open } => return isolates(voice, own, open),
        Reason::Wait if is_long_shot => return say!(language, verdict_long_shot, waiting),
        Reason::Learn if is_long_shot || after == right => return say!(language, verdict_learn),
        Reason::Wait => say!(language, verdict_too_soon, right, waiting),
        Reason::Learn => say!(language, verdict_learn_so_much, right, after),
        Reason::Finish => say!(language, verdict_finish, after),
        Reason::Gamble { threat: Some((rival, 0.5..)), .. } => {
            say!(language, verdict_gamble_in_danger, right, rival = name(rival))
        }
        Reason::Gamble { waiting, .. } => {
            say!(language, verdict_gamble, right, waiting = times(waiting))
        }
    };
    let plain = verdict.plain_chance.filter(|plain| (plain - guess).abs() >= NOISE).map(times);
    let tells = plain.filter(|plain| *plain != right);
    let tells = tells.map(|plain| say!(language, verdict_reads_tells, plain));
    let may_ask =
        matches!(verdict.action, Action::Accuse(_)) && table.rules().allows_last_question();
    let last = verdict.alternatives.first().filter(|_| may_ask);
    let last =
        last.map(|plan| say!(language, verdict_last_question, plan = question(voice, plan).text));
    Vec::from_iter([with_figures].into_iter().chain(tells).chain(last)).join(" ")
}

/// An estimated chance: `about 61%`, or `<1%`.
pub(crate) fn roughly(language: Language, chance: f64) -> String {
    match percent(chance) {
        bound if bound.starts_with(['<', '>']) => bound,
        percent => say!(language, verdict_about, percent),
    }
}

/// An unproven chance as a child would say it: `about 3 times in 4`.
fn times(language: Language, chance: f64) -> String {
    // One in so many, for the rarer outcome; past a dozen, to the nearest five.
    let rare = (1.0 / chance.min(1.0 - chance)).min(100.0);
    let rare = if rare > 12.0 { (rare / 5.0).round() * 5.0 } else { rare.round() };
    let fraction = |games: f64| ((chance * games).round(), games);
    let is_close = |&(wins, games): &(f64, f64)| (wins / games - chance).abs() <= 0.05;
    let (times, games) = match chance {
        ..0.2 => (1.0, rare),
        0.8.. => (rare - 1.0, rare),
        _ => {
            [2.0, 3.0, 4.0, 5.0].map(fraction).into_iter().find(is_close).unwrap_or(fraction(10.0))
        }
    };
    say!(language, verdict_times, times, games)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_in_words_is_simple_and_never_certain() {
        let words = |chance| times(Language::ENGLISH, chance).replace("about ", "");
        assert_eq!(
            [0.001, 0.041, 0.51, 0.74, 0.999].map(words),
            ["1 time in 100", "1 time in 25", "1 time in 2", "3 times in 4", "99 times in 100"]
        );
    }
}
