//! My whole judgement of a turn, as one action and its reason.

use std::cmp::Ordering;

use whodunit_cards::{CardSet, Notebook, Offer, Owner};

use crate::chance::seeded;
use crate::error::Error;
use crate::judgement::{Forecast, Judgement, LONG_SHOT};
use crate::model::Model;
use crate::notepad::Notepad;
use crate::playout::Start;
use crate::question::on_offer;
use crate::route::{Reach, Route};
use crate::{Move, Prompt, Question, View};

pub(crate) const ALTERNATIVES: usize = 3;
/// A question after which my guess is right this often is advised for that.
const DECISIVE: f64 = 0.5;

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
    /// Whether I have put this turn's question, so that any plan is for my next.
    pub turn_is_over: bool,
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
    /// Name this solution.
    Accuse(CardSet),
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
        threat: Option<(usize, f64)>,
    },
    /// I have just asked, and waiting for my next turn wins more often than my guess would.
    Wait,
    /// No question on offer can tell me anything worth knowing.
    NothingToLearn,
    /// No room in reach is worth as much as this one, for the turns that it takes.
    Travel,
    /// After the reply, my best guess will probably be right.
    Finish,
    /// My only rival, in this seat, cannot answer, so I get to look at a face-down card.
    Peek(usize),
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

/// The best thing to do now, among the questions on `offer` in the rooms within `reach`.
///
/// If the notebook ends with my own question, and `reach` does not tell of a new turn, my turn is
/// taken to be ending: the choice is to accuse now or to wait. The work is a fixed number of
/// steps, so one notebook always gets one answer.
pub fn advise(view: View<'_>, offer: &Offer, reach: Reach) -> Result<Verdict, Error> {
    let (notebook, me) = (view.notebook(), view.seat());
    let routes = reach.routes(view.table())?;
    let questions = questions(view, offer, &routes)?;
    let (pad, is_out) = (Notepad::proven(notebook)?, view.is_out());
    let turn_is_over = view.has_just_asked() && !reach.is_this_turn();
    if notebook.winning_accusation().is_some() {
        return Err(crate::Illegal::Over.into());
    } else if is_out && !notebook.still_asks(me) {
        return Err(crate::Illegal::Out.into());
    } else if let Some(solution) = pad.solution().filter(|_| !is_out) {
        return Ok(Verdict::proven(solution, turn_is_over));
    }

    let judgement = Judgement::by(view, pad, Model::fitted(), None)?;
    let (plans, guess) = (plans(&judgement, &questions, &routes), judgement.guess());
    let &best = plans.first().ok_or(whodunit_cards::Error::NoQuestion)?;
    let (action, reason, win_chance) = match is_out {
        true => (Action::Ask(best), Reason::Out, 0.0),
        false => decide(view, &judgement, best, turn_is_over),
    };
    let others = plans.iter().filter(|&&plan| Action::Ask(plan) != action && plan.bits > 0.0);
    let odds = (guess.1 > LONG_SHOT).then(|| notebook.odds()).transpose()?;
    Ok(Verdict {
        action,
        reason,
        win_chance,
        guess,
        plain_chance: odds.map(|odds| odds.chance_of_solution(guess.0)),
        turn_is_over,
        alternatives: others.take(ALTERNATIVES).copied().collect(),
        rooms: best_in_each_room(&plans),
    })
}

/// Every question on `offer`, in the order in which they would be advised.
pub fn ranking(notebook: &Notebook, offer: &Offer) -> Result<Vec<Question>, Error> {
    let view = View::new(notebook)?;
    let (judgement, routes) = (Judgement::new(view)?, Reach::Anywhere.routes(view.table())?);
    let best = plans(&judgement, &questions(view, offer, &routes)?, &routes);
    let best = Vec::from_iter(best.iter().map(|plan| plan.question));
    let mut rest = judgement.glance(&on_offer(view.table(), view.seat(), offer, &mut seeded(0))?);
    rest.retain(|question| !best.contains(question));
    Ok([best, rest].concat())
}

impl Verdict {
    fn proven(solution: CardSet, turn_is_over: bool) -> Self {
        Self {
            action: Action::Accuse(solution),
            reason: Reason::Proven,
            win_chance: 1.0,
            guess: (solution, 1.0),
            plain_chance: Some(1.0),
            turn_is_over,
            alternatives: Vec::new(),
            rooms: Vec::new(),
        }
    }
}

impl Plan {
    /// On which turn I can expect to put it. It is 1 only if I surely can on the first.
    pub fn turns(&self) -> f64 {
        self.route.map_or(1.0, |route| route.turns)
    }

    /// The move that puts it at `prompt`, or that sets out for its room.
    pub fn first_move(&self, prompt: Prompt) -> Move {
        let route = self.route.filter(|_| prompt != Prompt::Ask);
        route.map_or(Move::Ask(self.question), |route| route.first_move(prompt))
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

/// The questions on `offer` in the rooms that `routes` lead to.
fn questions(view: View<'_>, offer: &Offer, routes: &[Route]) -> Result<Vec<Question>, Error> {
    let mut questions = on_offer(view.table(), view.seat(), offer, &mut seeded(0))?;
    let rooms: CardSet = routes.iter().map(|route| route.room).collect();
    questions.retain(|question| rooms.is_empty() || question.cards.meets(rooms));
    view.keep_fresh(&mut questions);
    Ok(questions)
}

/// The best of `questions` with their routes, best first.
pub(crate) fn plans(
    judgement: &Judgement<'_>,
    questions: &[Question],
    routes: &[Route],
) -> Vec<Plan> {
    let mut plans = judgement.rank(questions, routes.iter().map(|route| route.room).collect());
    for plan in &mut plans {
        let ways = routes.iter().filter(|route| plan.question.cards.contains(route.room));
        plan.route = ways.min_by(|a, b| a.turns.total_cmp(&b.turns)).copied();
    }
    plans.sort_by(Plan::better_first);
    plans
}

/// Whether to follow the `best` plan or to gamble, why, and how often that wins.
fn decide(
    view: View<'_>,
    judgement: &Judgement<'_>,
    best: Plan,
    turn_is_over: bool,
) -> (Action, Reason, f64) {
    let missed = (best.turns() - 1.0).round() as usize;
    let forecast = match missed {
        _ if turn_is_over => judgement.waiting(missed),
        0 => judgement.forecast(Start::Asking(best.question)),
        _ => judgement.forecast(Start::Waiting { next: view.seat(), missed }),
    };
    // With something to learn first, there is no cause to gamble yet.
    let learns_now = !turn_is_over && missed == 0 && best.bits > 0.0;
    if let Some(cards) = judgement.gamble(|| forecast.win).filter(|_| !learns_now) {
        let reason = Reason::Gamble { waiting: forecast.win, threat: threat(&forecast) };
        return (Action::Accuse(cards), reason, judgement.guess().1);
    }
    let reason = match best.bits {
        0.0 => Reason::NothingToLearn,
        _ if turn_is_over => Reason::Wait,
        _ if missed > 0 => Reason::Travel,
        _ => merit(view, judgement, &best),
    };
    (Action::Ask(best), reason, forecast.win)
}

/// The plainest thing to be said for a question.
pub(crate) fn merit(view: View<'_>, judgement: &Judgement<'_>, plan: &Plan) -> Reason {
    let (table, pad, Question { asked, cards }) = (view.table(), &judgement.pad, plan.question);
    let (own, open) = (cards & view.hand(), cards & pad.open());
    let rival = table.next_asker(view.seat(), None);
    if plan.guess_after >= DECISIVE.max(judgement.guess().1 + 0.05) {
        Reason::Finish
    } else if table.allows_peeks()
        && !cards.meets(pad.may.of(rival))
        && !pad.may[Owner::FaceDown].is_subset(pad.may.placed())
    {
        Reason::Peek(rival)
    } else if asked.is_none()
        && !own.is_empty()
        && !open.is_empty()
        && (cards - own).is_subset(pad.suspects())
    {
        Reason::Isolate { own, open }
    } else {
        Reason::Learn
    }
}

pub(crate) fn best_in_each_room(plans: &[Plan]) -> Vec<Plan> {
    let (mut best, mut rooms) = (Vec::new(), CardSet::EMPTY);
    for plan in plans {
        if let Some(route) = plan.route.filter(|route| !rooms.contains(route.room)) {
            rooms |= route.room;
            best.push(*plan);
        }
    }
    best
}

fn threat(forecast: &Forecast) -> Option<(usize, f64)> {
    let likeliest = forecast.threats.iter().enumerate().max_by(|a, b| a.1.total_cmp(b.1))?;
    (*likeliest.1 > 0.0).then(|| (likeliest.0, forecast.threats.iter().sum()))
}
