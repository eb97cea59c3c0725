//! The adviser's answer: one action, its reason and its chances.

use std::cmp::Ordering;

use whodunit_cards::{CardSet, Seat};

use crate::route::Route;
use crate::{Mode, Move, Prompt, Question};

/// What to do now. Every chance in it is an estimate that rests on a model of how people play,
/// unless the reason is [`Reason::Proven`] or [`Reason::Out`].
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// What to do.
    pub action: Action,
    /// Why.
    pub reason: Reason,
    /// My chance of winning if I do, against rivals who deduce everything and wait for proof.
    pub win_chance: f64,
    /// The likeliest solution, and its chance by the rivals' tells.
    pub guess: (CardSet, f64),
    /// Its chance by the plain odds, unless it is a long shot.
    pub plain_chance: Option<f64>,
    /// What was asked of me. At [`Prompt::Accuse`] any plan is for my next turn.
    pub prompt: Prompt,
    /// Whether the chances are those of a game in which the box limits the questions.
    pub mode: Mode,
    /// The next best questions.
    pub alternatives: Vec<Plan>,
    /// The best question in each room that is open to me, best first.
    pub rooms: Vec<Plan>,
}

/// Something to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Put a question, now or when I next can.
    Ask(Plan),
    /// Put a last question, and then accuse.
    Last(Plan),
    /// Name this solution.
    Accuse(CardSet),
    /// End my turn. What I can ask on the next is not yet known.
    Wait,
}

/// A question, where to put it, and what it promises.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    /// The question.
    pub question: Question,
    /// The way to its room, if it has one.
    pub route: Option<Route>,
    /// About how many bits its reply tells me of the solution, or 0 if next to none.
    pub bits: f64,
    /// The same for the part that other players overhear.
    pub public_bits: f64,
    /// How often my best guess would be right after it.
    pub guess_after: f64,
    /// All of these in one figure, in bits.
    pub(crate) worth: f64,
}

/// Why an action is the best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// The solution is proven.
    Proven,
    /// I have accused wrongly, so I cannot win, but the rules have me go on asking.
    Out,
    /// My guess is right more often than I would win by waiting.
    Gamble {
        /// How often that is.
        waiting: f64,
        /// The rival likeliest to win before I ask again, and the chance that any does.
        threat: Option<(Seat, f64)>,
    },
    /// I get no later chance to accuse.
    NowOrNever,
    /// I have just asked, and waiting for my next turn wins more often than my guess would.
    Wait,
    /// No question on offer can tell me anything worth knowing.
    NothingToLearn,
    /// No room in reach is worth as much as this one, for the turns that it takes.
    Travel,
    /// After the reply, my best guess will probably be right.
    Finish,
    /// My only rival, in this seat, cannot answer, so I get to look at a face-down card.
    Peek(Seat),
    /// I hold the question's other cards, so any reply is about the open ones.
    Isolate {
        /// Those that I hold.
        own: CardSet,
        /// Those that may be hidden or not.
        open: CardSet,
    },
    /// No other question on offer does as much for me, less what it does for the others.
    Learn,
}

impl Action {
    /// The move that does it at `prompt`, or is the first step.
    pub fn first_move(self, prompt: Prompt) -> Move {
        match self {
            Self::Accuse(cards) => Move::Accuse(cards),
            Self::Last(plan) => Move::Last(plan.question),
            Self::Ask(plan) if prompt != Prompt::Accuse => {
                let route = plan.route.filter(|_| prompt != Prompt::Ask);
                route.map_or(Move::Ask(plan.question), |route| route.first_move(prompt))
            }
            Self::Ask(_) | Self::Wait => Move::Wait,
        }
    }
}

impl Plan {
    /// On which turn I can expect to put it. It is 1 only if I surely can on the first.
    pub fn turns(&self) -> f64 {
        self.route.map_or(1.0, |route| route.turns)
    }

    /// Those that teach something, then by what each is worth for every turn that it takes.
    pub(crate) fn better_first(&self, other: &Self) -> Ordering {
        let key = |plan: &Self| match plan.bits > 0.0 {
            true => plan.worth / plan.turns(),
            false => plan.worth.min(0.0) - plan.turns(),
        };
        key(other).total_cmp(&key(self))
    }
}
