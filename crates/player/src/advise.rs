//! The adviser, for a notebook and for a seat in a match.

use whodunit_cards::{CardSet, Notebook, Offer};

use crate::chance::seeded;
use crate::decision::{Decision, Options};
use crate::error::Error;
use crate::judgement::{Judgement, LONG_SHOT};
use crate::model::Model;
use crate::notepad::Notepad;
use crate::question::on_offer;
use crate::{Action, Illegal, Plan, Prompt, Question, Reach, Reason, Verdict, View};

const ALTERNATIVES: usize = 3;

/// The best thing to do now, among the questions on `offer` in the rooms within `reach`.
///
/// If the notebook ends with my own question, and `reach` does not tell of a new turn, my turn is
/// taken to be ending: the choice is to accuse now or to wait. The work is a fixed number of
/// steps, so one notebook always gets one answer.
pub fn advise(view: View<'_>, offer: &Offer, reach: Reach) -> Result<Verdict, Error> {
    verdict(view, &Options::told(view, offer, reach)?)
}

/// The best thing to do at `prompt` in a match, among the moves that the table allows. Which card
/// to show is for [`shows`](crate::shows) to say.
pub fn advise_at(view: View<'_>, prompt: Prompt) -> Result<Verdict, Error> {
    verdict(view, &Options::at(view, prompt)?)
}

/// Every question on `offer`, in the order in which they would be advised.
pub fn ranking(notebook: &Notebook, offer: &Offer) -> Result<Vec<Question>, Error> {
    let view = View::new(notebook)?;
    let judgement = Judgement::new(view)?;
    let best = Options::told(view, offer, Reach::Anywhere)?.plans(&judgement);
    let best = Vec::from_iter(best.iter().map(|plan| plan.question));
    let mut rest = judgement.glance(&on_offer(view.table(), view.seat(), offer, &mut seeded(0))?);
    rest.retain(|question| !best.contains(question));
    Ok([best, rest].concat())
}

fn verdict(view: View<'_>, options: &Options) -> Result<Verdict, Error> {
    let (notebook, &Options { prompt, mode, .. }) = (view.notebook(), options);
    let pad = Notepad::proven(notebook)?;
    if notebook.winning_accusation().is_some() {
        return Err(Illegal::Over.into());
    } else if view.is_out() && !notebook.still_asks(view.seat()) {
        return Err(Illegal::Out.into());
    } else if let Some(solution) = pad.solution().filter(|_| !view.is_out()) {
        return Ok(Verdict {
            action: Action::Accuse(solution),
            reason: Reason::Proven,
            win_chance: 1.0,
            guess: (solution, 1.0),
            plain_chance: Some(1.0),
            prompt,
            mode,
            alternatives: Vec::new(),
            rooms: Vec::new(),
        });
    }
    let decision = Decision::new(view, options, pad, Model::fitted(), None)?;
    let (action, reason) = decision.choose()?;
    let guess = decision.judgement.guess();
    let odds = (guess.1 > LONG_SHOT).then(|| notebook.odds()).transpose()?;
    let is_other = |&&plan: &&Plan| Action::Ask(plan) != action && plan.bits > 0.0;
    Ok(Verdict {
        action,
        reason,
        win_chance: decision.win_chance(action),
        guess,
        plain_chance: odds.map(|odds| odds.chance_of_solution(guess.0)),
        prompt,
        mode,
        alternatives: decision.plans.iter().filter(is_other).take(ALTERNATIVES).copied().collect(),
        rooms: best_in_each_room(&decision.plans),
    })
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
