//! Judges one choice of mine from the notebook as it stood just before.

use whodunit_cards::{Card, CardSet, Event, Fact, Owner, Seat, Subject};

use super::point::Lesson;
use crate::chance::seeded;
use crate::decision::{Decision, Options};
use crate::error::Error;
use crate::judgement::Judgement;
use crate::model::Model;
use crate::notepad::Notepad;
use crate::question::open_to;
use crate::route::rooms;
use crate::show::{Merit, Show};
use crate::{Prompt, Question, View};

/// A gap of fewer bits than this is within the noise of the sampled deals.
const NOISE: f64 = 0.1;
/// What one rival learns counts for this much of what I do.
const GIVEN_AWAY: f64 = 0.5;

/// A lesson and its cost.
type Judged = (Lesson, f64);

/// By the measure of [`advise`](crate::advise), so that advice that was followed is never faulted.
pub(super) fn question(then: View<'_>, reach: CardSet, mine: Question) -> Result<Judged, Error> {
    let names_a_room = then.table().rules().subject() == Subject::Solution;
    let including: CardSet =
        (mine.cards & rooms(then.table())).iter().take(names_a_room.into()).collect();
    let room = reach | including;
    let questions = open_to(then, room, &mut seeded(0))?;
    let judgement = Judgement::new(then)?;
    let best = judgement.rank(&questions, CardSet::EMPTY)[0].question;
    let [mine, best] = [mine, best].map(|question| judgement.rank(&[question], CardSet::EMPTY)[0]);
    let gap = Some(best.worth - mine.worth).filter(|&gap| gap >= NOISE);
    let better = gap.map(|_| best);
    Ok((Lesson::Question { mine, better, room }, gap.unwrap_or(0.0)))
}

/// `None` if no other card would have done better.
pub(super) fn show(
    then: View<'_>,
    asker: Seat,
    cards: CardSet,
    shown: Card,
) -> Result<Option<Judged>, Error> {
    if (cards & then.hand()).len() < 2 {
        return Ok(None);
    }
    let shows = crate::shows(then, asker, cards)?;
    let judged = |&mine: &Show| {
        let better = shows[0];
        let gap = (better.solutions_left / mine.solutions_left).log2();
        let was_news = mine.merit == Merit::New && better.merit != Merit::New;
        let cost = GIVEN_AWAY * gap.max(NOISE);
        (gap >= NOISE || was_news).then_some((Lesson::Show { asker, mine, better }, cost))
    };
    Ok(shows.iter().find(|show| show.card == shown).and_then(judged))
}

/// An accusation of `cards` while so many `solutions` were open, or another one was proven.
pub(super) fn gamble(
    then: View<'_>,
    prompt: Prompt,
    cards: CardSet,
    solutions: u64,
) -> Result<Judged, Error> {
    let (notebook, hidden) = (then.notebook(), Fact::has(Owner::Hidden, cards));
    if solutions == 1 {
        return Ok((Lesson::Gamble { solutions, chance: 0.0, waiting: Some(1.0) }, 1.0));
    }
    let mut chance = 0.0;
    if notebook.allows(&[hidden])? {
        let mut if_right = notebook.clone();
        if_right.push(Event::Note(hidden))?;
        let share = if_right.odds()?.deals.to_f64() / notebook.odds()?.deals.to_f64();
        chance = share.min(1.0f64.next_down());
    }
    if matches!(prompt, Prompt::MustAccuse | Prompt::LastCall) {
        let cost = if chance == 0.0 { 1.0 } else { 0.0 };
        return Ok((Lesson::Gamble { solutions, chance, waiting: None }, cost));
    }
    let (options, pad) = (Options::at(then, prompt)?, Notepad::proven(notebook)?);
    let decision = Decision::new(then, &options, pad, Model::fitted(), None)?;
    let waiting = decision.forecast().win;
    // The rivals' tells may make a guess better than its plain share of the deals.
    let was_advised = decision.gamble() == Some(cards);
    let cost = if was_advised { 0.0 } else { (waiting - chance).max(0.0) };
    Ok((Lesson::Gamble { solutions, chance, waiting: Some(waiting) }, cost))
}
