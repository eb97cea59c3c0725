//! The one choice between asking, waiting and accusing without proof. The adviser reports it, the
//! expert plays it, the coach judges by it, and the chance of winning is fitted to it.

use std::cell::OnceCell;

use whodunit_cards::{CardSet, Offer, Owner};

use crate::chance::seeded;
use crate::error::Error;
use crate::judgement::{Forecast, Judgement, LONG_SHOT};
use crate::lever::Lever;
use crate::model::Model;
use crate::notepad::Notepad;
use crate::playout::Start;
use crate::question::{fresh_in, on_offer, open_to};
use crate::route::{Reach, Route, on_the_board};
use crate::{Action, Illegal, Mode, Plan, Prompt, Question, Reason, View};

const PLAYOUTS: usize = 600;
/// So many playouts show that a gamble is bad, if by them waiting wins so much more often.
const FEW_PLAYOUTS: usize = 60;
const CLEARLY: f64 = 0.12;
/// A question after which my guess is right this often is advised for that.
const DECISIVE: f64 = 0.5;
/// A smaller gain in how often my guess is right is within the noise of the sampled deals.
const MARGIN: f64 = 0.05;

/// What is open to me.
pub(crate) struct Options {
    pub(crate) prompt: Prompt,
    pub(crate) mode: Mode,
    questions: Vec<Question>,
    routes: Vec<Route>,
}

impl Options {
    /// As the keeper of a notebook tells them. Any limit is taken to come from the box.
    pub(crate) fn told(view: View<'_>, offer: &Offer, reach: Reach) -> Result<Self, Error> {
        let routes = reach.routes(view.table())?;
        let questions = on_offer(view.table(), view.seat(), offer, &mut seeded(0))?;
        let questions = fresh_in(view, rooms(&routes), questions)?;
        let turn_is_over = view.has_just_asked() && !reach.is_this_turn();
        let prompt = if turn_is_over { Prompt::Accuse } else { Prompt::Ask };
        let is_free =
            reach == Reach::Anywhere && offer.topics.is_empty() && offer.including.is_empty();
        Ok(Self { prompt, mode: Mode::free_if(is_free), questions, routes })
    }

    /// As the table of a match shows them.
    pub(crate) fn at(view: View<'_>, prompt: Prompt) -> Result<Self, Error> {
        let mode = view.layout().mode();
        let routes = match (prompt, mode) {
            (Prompt::Show { .. }, _) => return Err(Illegal::NotDue(prompt).into()),
            (Prompt::Accuse | Prompt::MustAccuse | Prompt::LastCall, _) => {
                return Ok(Self { prompt, mode, questions: Vec::new(), routes: Vec::new() });
            }
            (_, Mode::Free) => Reach::Anywhere.routes(view.table())?,
            (_, Mode::Boxed) => on_the_board(view, prompt),
        };
        Ok(Self { prompt, mode, questions: open_to(view, rooms(&routes), &mut seeded(0))?, routes })
    }

    /// The best of the questions with their routes, best first.
    pub(crate) fn plans(&self, judgement: &Judgement<'_>) -> Vec<Plan> {
        let mut plans = judgement.rank(&self.questions, rooms(&self.routes));
        for plan in &mut plans {
            let ways = self.routes.iter().filter(|route| plan.question.cards.contains(route.room));
            plan.route = ways.min_by(|a, b| a.turns.total_cmp(&b.turns)).copied();
        }
        plans.sort_by(Plan::better_first);
        plans
    }
}

fn rooms(routes: &[Route]) -> CardSet {
    routes.iter().map(|route| route.room).collect()
}

/// My options, weighed while I have no proof.
pub(crate) struct Decision<'a> {
    pub(crate) judgement: Judgement<'a>,
    /// Best first.
    pub(crate) plans: Vec<Plan>,
    options: &'a Options,
    /// Playouts are most of the work, and many choices need none.
    pub(crate) forecast: OnceCell<Forecast>,
}

impl<'a> Decision<'a> {
    /// `pad` has all that is proven.
    pub(crate) fn new(
        view: View<'a>,
        options: &'a Options,
        pad: Notepad,
        model: &'a Model,
        without: Option<Lever>,
    ) -> Result<Self, Error> {
        let judgement = Judgement::by(view, options.mode, pad, model, without)?;
        Ok(Self { plans: options.plans(&judgement), judgement, options, forecast: OnceCell::new() })
    }

    /// What to do, and why.
    pub(crate) fn choose(&self) -> Result<(Action, Reason), Error> {
        let (judgement, prompt, best) = (&self.judgement, self.options.prompt, self.plans.first());
        let onward = best.copied().map_or(Action::Wait, Action::Ask);
        if judgement.view.is_out() {
            return Ok((onward, Reason::Out));
        } else if matches!(prompt, Prompt::MustAccuse | Prompt::LastCall) {
            return Ok((Action::Accuse(judgement.guess().0), Reason::NowOrNever));
        } else if let Some(last) = self.last_question()? {
            return Ok((Action::Last(last), Reason::Finish));
        }
        let reason = match best {
            Some(Plan { bits: 0.0, .. }) => Reason::NothingToLearn,
            Some(_) if prompt != Prompt::Accuse && self.missed() > 0 => Reason::Travel,
            // With something to learn first, there is no cause to gamble yet.
            Some(best) if prompt != Prompt::Accuse => return Ok((onward, merit(judgement, best))),
            _ => Reason::Wait,
        };
        Ok(match self.gamble() {
            Some(cards) => {
                let &Forecast { win, threat, .. } = self.forecast();
                (Action::Accuse(cards), Reason::Gamble { waiting: win, threat })
            }
            None => (onward, reason),
        })
    }

    /// How often I win after the `action` that I chose.
    pub(crate) fn win_chance(&self, action: Action) -> f64 {
        match action {
            _ if self.judgement.view.is_out() => 0.0,
            Action::Accuse(_) => self.judgement.guess().1,
            Action::Last(plan) => plan.guess_after,
            Action::Ask(_) | Action::Wait => self.forecast().win,
        }
    }

    /// The solution to name now, if that wins more often than going on.
    pub(crate) fn gamble(&self) -> Option<CardSet> {
        let (cards, chance) = self.judgement.guess();
        let pays = self.judgement.may_gamble()
            && chance + CLEARLY > self.judgement.forecast(self.start(), FEW_PLAYOUTS).win
            && chance > self.forecast().win;
        pays.then_some(cards)
    }

    /// What comes of going on without accusing.
    pub(crate) fn forecast(&self) -> &Forecast {
        self.forecast.get_or_init(|| self.judgement.forecast(self.start(), PLAYOUTS))
    }

    fn start(&self) -> Start {
        let (view, missed) = (self.judgement.view, self.missed());
        let next = view.notebook().next_player().unwrap_or(view.seat());
        match self.plans.first().filter(|_| self.options.prompt != Prompt::Accuse) {
            Some(best) if missed == 0 => Start::Asking(best.question),
            Some(_) => Start::Waiting { next: view.seat(), missed },
            None => Start::Waiting { next, missed },
        }
    }

    /// The turns that I spend on the way to the best question.
    fn missed(&self) -> usize {
        self.plans.first().map_or(0, |best| (best.turns() - 1.0).round() as usize)
    }

    /// The question with no card that leaves my guess likeliest, if that beats playing a card.
    fn last_question(&self) -> Result<Option<Plan>, Error> {
        let (judgement, view) = (&self.judgement, self.judgement.view);
        let may = view.has_last_question() && judgement.guess().1 > LONG_SHOT;
        let Some(by_card) = self.plans.first().filter(|_| may) else { return Ok(None) };
        let all = on_offer(view.table(), view.seat(), &Offer::default(), &mut seeded(0))?;
        let plans = judgement.rank(&all, CardSet::EMPTY).into_iter();
        Ok(plans.max_by(|a, b| a.guess_after.total_cmp(&b.guess_after)).filter(|last| {
            last.guess_after > by_card.guess_after + MARGIN
                && last.guess_after > self.forecast().win
        }))
    }
}

/// The plainest thing to be said for a question.
fn merit(judgement: &Judgement<'_>, plan: &Plan) -> Reason {
    let view = judgement.view;
    let (table, pad, Question { asked, cards }) = (view.table(), &judgement.pad, plan.question);
    let (own, open) = (cards & view.hand(), cards & pad.open());
    let rival = table.next_asker(view.seat(), None);
    if plan.guess_after >= DECISIVE.max(judgement.guess().1 + MARGIN) {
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
