//! My whole judgement of a turn, as one action and its reason.

use whodunit_cards::{CardSet, Offer};

use crate::chance::seeded;
use crate::error::Error;
use crate::judgement::{Candidate, Forecast, Judgement, proven};
use crate::playout::Start;
use crate::question::on_offer;
use crate::route::{Reach, Route};
use crate::{Question, View};

const ALTERNATIVES: usize = 3;

/// What to do now. Every chance in it is an estimate that rests on a model of how people play,
/// unless the reason is [`Reason::Proven`].
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// What to do.
    pub action: Action,
    /// Why.
    pub reason: Reason,
    /// My chance of winning the game if I do.
    pub win_chance: f64,
    /// The likeliest solution, and its chance.
    pub guess: (CardSet, f64),
    /// The rival likeliest to win before I ask again, and the chance that any does.
    pub threat: Option<(usize, f64)>,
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
    /// About how many bits its reply tells me of the solution. At 0 it is worth nothing.
    pub bits: f64,
    /// The same for the part that the whole table hears.
    pub public_bits: f64,
    /// How often my best guess would be right after it.
    pub guess_after: f64,
}

/// Why an action is the best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// The solution is proven.
    Proven,
    /// My guess is right more often than I would win by waiting, which is so often.
    Gamble(f64),
    /// I have just asked, and waiting for my next turn wins more often than my guess would.
    Wait,
    /// No other question on offer does as much for me, less what it does for the others.
    Learn,
    /// No room in reach is worth as much as this one, for the turns that it takes.
    Travel,
    /// No question on offer can tell me anything.
    NothingToLearn,
}

/// The best thing to do now, among the questions on `offer` in the rooms within `reach`.
///
/// If the notebook ends with my own question and I give no reach, my turn is taken to be ending:
/// the choice is to accuse now or to wait. The work is a fixed number of steps, so one notebook
/// always gets one answer.
pub fn advise(view: View<'_>, offer: &Offer, reach: Reach) -> Result<Verdict, Error> {
    let (table, me, routes) = (view.table(), view.seat(), reach.routes(view.table())?);
    let mut questions = on_offer(table, me, offer, &mut seeded(0))?;
    let rooms: CardSet = routes.iter().map(|route| route.room).collect();
    questions.retain(|question| rooms.is_empty() || question.cards.meets(rooms));
    view.keep_fresh(&mut questions);
    let pad = proven(view)?;
    if view.notebook().winning_accusation().is_some() {
        return Err(Error::Over);
    } else if view.notebook().out_since(me).is_some() {
        return Err(Error::Out);
    } else if let Some(solution) = pad.solution() {
        return Ok(Verdict::proven(solution));
    }

    let judgement = Judgement::new(view, pad, None)?;
    let plans = plans(&judgement.rank(&questions, rooms), &routes);
    let &best = plans.first().ok_or(whodunit_cards::Error::NoQuestion)?;
    let missed = best.route.map_or(0, |route| (route.turns - 1.0).round() as usize);
    let ending = reach == Reach::Anywhere && view.has_just_asked();
    let forecast = match missed {
        _ if ending => judgement.waiting(),
        0 => judgement.forecast(Start::Asking(best.question)),
        _ => judgement.forecast(Start::Waiting { next: me, missed }),
    };
    // With a question to put first, there is no cause to gamble yet.
    let gamble = judgement.gamble(|| forecast.win).filter(|_| ending || missed > 0);
    let (action, reason) = match gamble {
        Some(cards) => (Action::Accuse(cards), Reason::Gamble(forecast.win)),
        None if best.bits == 0.0 => (Action::Ask(best), Reason::NothingToLearn),
        None if ending => (Action::Ask(best), Reason::Wait),
        None if missed > 0 => (Action::Ask(best), Reason::Travel),
        None => (Action::Ask(best), Reason::Learn),
    };
    let others = plans.iter().skip(usize::from(gamble.is_none())).filter(|plan| plan.bits > 0.0);
    Ok(Verdict {
        action,
        reason,
        win_chance: if gamble.is_some() { judgement.guess().1 } else { forecast.win },
        guess: judgement.guess(),
        threat: threat(&forecast),
        alternatives: others.take(ALTERNATIVES).copied().collect(),
        rooms: best_in_each_room(&plans),
    })
}

impl Verdict {
    fn proven(solution: CardSet) -> Self {
        let (action, guess) = (Action::Accuse(solution), (solution, 1.0));
        let (threat, alternatives, rooms) = Default::default();
        Self { action, reason: Reason::Proven, win_chance: 1.0, guess, threat, alternatives, rooms }
    }
}

/// `ranked` with their routes, best first by what each is worth for every turn that it takes.
fn plans(ranked: &[Candidate], routes: &[Route]) -> Vec<Plan> {
    let plan = |&Candidate { question, prospect, value }: &Candidate| {
        let ways = routes.iter().filter(|route| question.cards.contains(route.room));
        let route = ways.min_by(|a, b| a.turns.total_cmp(&b.turns)).copied();
        let (public_bits, guess_after) = (prospect.public_bits, prospect.guess);
        let turns = route.map_or(1.0, |route| route.turns);
        (value / turns, Plan { question, route, bits: prospect.bits, public_bits, guess_after })
    };
    let mut plans = Vec::from_iter(ranked.iter().map(plan));
    plans.sort_by(|a, b| b.0.total_cmp(&a.0));
    plans.into_iter().map(|plan| plan.1).collect()
}

fn best_in_each_room(plans: &[Plan]) -> Vec<Plan> {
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
