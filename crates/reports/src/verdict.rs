//! The advice for a turn, as one action and one reason.

use serde::Serialize;
use whodunit_cards::{Owner, Table};
use whodunit_player::{Action, Plan, Reason, Verdict};

use crate::odds::Method;
use crate::voice::Voice;
use crate::words::{names, percent, times};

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
#[derive(Clone, Debug, Serialize)]
pub struct ChoiceReport {
    /// `suggest`, `ask` or `accuse`.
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
        let (table, proven) = (voice.table(), verdict.reason == Reason::Proven);
        let plans = |plans: &[Plan]| plans.iter().map(|plan| question(table, plan)).collect();
        let mut choice = match verdict.action {
            Action::Ask(plan) => question(table, &plan),
            _ => ChoiceReport {
                action: "accuse",
                cards: names(table, verdict.guess.0),
                player: None,
                room: None,
                turns: None,
                bits: None,
                text: format!("Accuse now: {}", names(table, verdict.guess.0).join(", ")),
            },
        };
        if verdict.reason == Reason::Wait {
            choice.text =
                format!("Do not accuse yet. Next turn, {}", in_mid_sentence(&choice.text));
        }
        let outlook = match proven {
            true => String::new(),
            false => format!(
                "You win about {} of such games: an estimate, from a model of how people play.",
                percent(verdict.win_chance)
            ),
        };
        Self {
            choice,
            reason: reason(table, verdict),
            win_chance: verdict.win_chance,
            method: if proven { Method::Exact } else { Method::Estimate },
            outlook,
            alternatives: plans(&verdict.alternatives),
            rooms: plans(&verdict.rooms),
        }
    }
}

fn question(table: &Table, plan: &Plan) -> ChoiceReport {
    let (cards, route) = (plan.question.cards, plan.route);
    let player = plan.question.asked.map(|seat| table.name(Owner::Player(seat)).to_owned());
    let room = route.map(|route| table.deck().name(route.room).to_owned());
    let about = table.describe(cards);
    let text = match (&player, route.zip(room.as_ref())) {
        (Some(player), _) => format!("Ask {player} about {about}"),
        (None, Some((route, room))) if route.passage && route.turns > 1.0 => {
            format!("Take the secret passage, head for {room}, and there suggest {about}")
        }
        (None, Some((route, _))) if route.passage => {
            format!("Take the secret passage and suggest {about}")
        }
        (None, Some((route, room))) if route.turns >= 1.5 => {
            format!("Head for {room}, and there suggest {about}")
        }
        (None, _) => format!("Suggest {about}"),
    };
    ChoiceReport {
        action: if player.is_some() { "ask" } else { "suggest" },
        cards: names(table, cards),
        player,
        room,
        turns: route.map(|route| route.turns),
        bits: Some(plan.bits),
        text,
    }
}

fn in_mid_sentence(text: &str) -> String {
    text[..1].to_ascii_lowercase() + &text[1..]
}

fn reason(table: &Table, verdict: &Verdict) -> String {
    let right = times(verdict.guess.1);
    match (verdict.reason, verdict.action) {
        (Reason::Proven, _) => "Nothing else fits what you have seen.".to_owned(),
        (Reason::Gamble(waiting), _) => {
            let danger = match verdict.threat {
                Some((seat, chance)) if chance >= 0.5 => format!(
                    "a rival will probably win before your next turn, most likely {}",
                    table.name(Owner::Player(seat))
                ),
                _ => format!("waiting wins only {}", times(waiting)),
            };
            let last =
                verdict.alternatives.first().filter(|_| table.rules().allows_last_question());
            let last = last.map(|plan| {
                format!(
                    " Use your last question first: {}.",
                    in_mid_sentence(&question(table, plan).text)
                )
            });
            format!("You are right {right}, and {danger}.{}", last.unwrap_or_default())
        }
        (Reason::Wait, _) => format!(
            "Your best guess is right only {right}, and waiting wins {}.",
            times(verdict.win_chance)
        ),
        (Reason::NothingToLearn, _) => match verdict.rooms.len() {
            0 => "Nothing more can be learned from the questions on offer.".to_owned(),
            1 => "Nothing more can be learned from this room: move on when you can.".to_owned(),
            _ => "Nothing more can be learned from these rooms: move on when you can.".to_owned(),
        },
        (Reason::Travel, _) => "You will learn enough there to make up for the walk.".to_owned(),
        (_, Action::Ask(plan)) => merit(table, &plan, verdict.guess.1),
        _ => "It wins most often.".to_owned(),
    }
}

/// The plainest thing to be said for a question.
fn merit(table: &Table, plan: &Plan, guess_now: f64) -> String {
    let own = plan.question.cards & table.hand();
    let isolates = plan.question.asked.is_none() && !own.is_empty();
    if plan.guess_after >= 0.5 && plan.guess_after > guess_now + 0.05 {
        format!("After the reply, your best guess will be right {}.", times(plan.guess_after))
    } else if isolates {
        let others = crate::words::cards(table, plan.question.cards - own, "or");
        let own = crate::words::cards(table, own, "and");
        format!("You hold {own}, so any reply tells you about {others}, and the others learn less.")
    } else if times(plan.guess_after) != times(guess_now) {
        format!(
            "It helps you most for what it gives away: your best guess is right {} now, and {} after it.",
            times(guess_now),
            times(plan.guess_after)
        )
    } else {
        "It helps you most for what it gives away.".to_owned()
    }
}
