//! My next move in a match, where piles, search cards or a board limit the questions.
//!
//! Whether to gamble is judged by playouts of the free game, so no chance of winning is given.

use whodunit_cards::{CardSet, Offer};

use crate::advise::{ALTERNATIVES, best_in_each_room, merit, plans};
use crate::chance::seeded;
use crate::error::Error;
use crate::judgement::{Judgement, LONG_SHOT};
use crate::lever::Lever;
use crate::model::Model;
use crate::notepad::Notepad;
use crate::playout::Start;
use crate::question::{on_offer, open_to};
use crate::route::on_the_board;
use crate::{Action, Illegal, Move, Plan, Prompt, Reach, Reason, View, advise, shows};

/// A last question must leave my guess right so much more often than a card of mine would.
const MARGIN: f64 = 0.05;

/// What to do at one prompt.
#[derive(Clone, Debug, PartialEq)]
pub struct Counsel {
    /// The move.
    pub choice: Move,
    /// Why. `None` if the rules leave nothing better than an accusation.
    pub reason: Option<Reason>,
    /// The question that the move puts or leads to.
    pub plan: Option<Plan>,
    /// The next best questions.
    pub alternatives: Vec<Plan>,
    /// The best question in each room that is open to me, best first.
    pub rooms: Vec<Plan>,
}

/// The adviser's move at any prompt of any match.
pub fn advised(view: View<'_>, prompt: Prompt) -> Result<Move, Error> {
    if let Prompt::Show { asker, cards } = prompt {
        let best = shows(view, asker, cards)?.first().map(|show| show.card);
        return Ok(Move::Show(best.ok_or(Illegal::NotYourCard)?));
    } else if !view.layout().is_free() {
        return Ok(counsel(view, prompt)?.choice);
    }
    Ok(match advise(view, &Offer::default(), Reach::Anywhere)?.action {
        Action::Accuse(cards) => Move::Accuse(cards),
        Action::Ask(plan) if prompt == Prompt::Ask => Move::Ask(plan.question),
        Action::Ask(_) => Move::Wait,
    })
}

/// The best move among those that the table allows, unless a card is to be shown.
pub fn counsel(view: View<'_>, prompt: Prompt) -> Result<Counsel, Error> {
    weigh(view, prompt, Notepad::proven(view.notebook())?, None)
}

/// `pad` has all that is proven.
pub(crate) fn weigh(
    view: View<'_>,
    prompt: Prompt,
    pad: Notepad,
    without: Option<Lever>,
) -> Result<Counsel, Error> {
    if let Prompt::Show { .. } = prompt {
        return Err(Illegal::NotDue(prompt).into());
    } else if let Some(solution) = pad.solution().filter(|_| !view.is_out()) {
        return Ok(Counsel::just(Move::Accuse(solution), Some(Reason::Proven)));
    }
    let judgement = Judgement::by(view, pad, Model::fitted(), without)?;
    match prompt {
        Prompt::MustAccuse | Prompt::LastCall => {
            Ok(Counsel::just(Move::Accuse(judgement.guess().0), None))
        }
        Prompt::Accuse => Ok(gamble(&judgement, || judgement.waiting(0).win)
            .unwrap_or(Counsel::just(Move::Wait, Some(Reason::Wait)))),
        _ => onward(view, prompt, &judgement),
    }
}

impl Counsel {
    fn just(choice: Move, reason: Option<Reason>) -> Self {
        Self { choice, reason, plan: None, alternatives: Vec::new(), rooms: Vec::new() }
    }
}

fn gamble(judgement: &Judgement<'_>, waiting: impl FnOnce() -> f64) -> Option<Counsel> {
    let mut win = 0.0;
    let cards = judgement.gamble(|| {
        win = waiting();
        win
    })?;
    Some(Counsel::just(Move::Accuse(cards), Some(Reason::Gamble { waiting: win, threat: None })))
}

/// The best question, or the first step of the way to it.
fn onward(view: View<'_>, prompt: Prompt, judgement: &Judgement<'_>) -> Result<Counsel, Error> {
    let routes = on_the_board(view, prompt);
    let rooms: CardSet = routes.iter().map(|route| route.room).collect();
    let plans = plans(judgement, &open_to(view, rooms, &mut seeded(0))?, &routes);
    let best = plans[0];
    if prompt == Prompt::Ask && !view.is_out() {
        let by_card = || judgement.forecast(Start::Asking(best.question)).win;
        if let Some(last) =
            last_question(view, judgement, &best)?.filter(|it| it.guess_after > by_card())
        {
            let counsel = Counsel::just(Move::Last(last.question), Some(Reason::Finish));
            return Ok(Counsel { plan: Some(last), ..counsel });
        } else if let Some(gamble) =
            (best.bits == 0.0).then(|| gamble(judgement, by_card)).flatten()
        {
            return Ok(gamble);
        }
    }
    let reason = match best.bits {
        _ if view.is_out() => Reason::Out,
        0.0 => Reason::NothingToLearn,
        _ if best.turns() >= 1.5 => Reason::Travel,
        _ => merit(view, judgement, &best),
    };
    let others = plans[1..].iter().filter(|plan| plan.bits > 0.0);
    Ok(Counsel {
        choice: best.first_move(prompt),
        reason: Some(reason),
        plan: Some(best),
        alternatives: others.take(ALTERNATIVES).copied().collect(),
        rooms: best_in_each_room(&plans),
    })
}

/// The question with no card that leaves my guess likeliest, if that beats the `best` of my cards.
fn last_question(
    view: View<'_>,
    judgement: &Judgement<'_>,
    best: &Plan,
) -> Result<Option<Plan>, Error> {
    if !view.has_last_question() || judgement.guess().1 <= LONG_SHOT {
        return Ok(None);
    }
    let all = on_offer(view.table(), view.seat(), &Offer::default(), &mut seeded(0))?;
    let plans = judgement.rank(&all, CardSet::EMPTY).into_iter();
    let surest = plans.max_by(|a, b| a.guess_after.total_cmp(&b.guess_after));
    Ok(surest.filter(|last| last.guess_after > best.guess_after + MARGIN))
}
