//! What I believe about the deal and the rivals, and what my choices are worth by it.

use whodunit_cards::{CardSet, Seat};

use crate::belief::Belief;
use crate::chance::seeded;
use crate::error::Error;
use crate::lever::Lever;
use crate::model::{Model, Shape, Terms, terms};
use crate::notepad::Notepad;
use crate::playout::{Playouts, Start};
use crate::prospects::Sample;
use crate::worlds::{History, World};
use crate::{Mode, Plan, Question, View};

/// Every question is first judged on a few deals, and then the best of them on all.
const GLANCE: usize = 400;
const SHORTLIST: usize = 30;
const IN_EACH_ROOM: usize = 6;
/// What a bit that the whole table hears costs me, in bits of my own.
const DISCRETION: f64 = 0.5;
/// What it is worth in bits to settle the game. A right guess is worth twice that again.
const FINISHING: f64 = 1.0;
/// Fewer bits than this are within the noise of the sampled deals.
const NEXT_TO_NOTHING: f64 = 0.05;
/// A guess that is right less often than this is not worth weighing.
pub(crate) const LONG_SHOT: f64 = 0.1;

/// How the playouts from one start went.
pub(crate) struct Forecast {
    pub(crate) win: f64,
    /// What that chance was made from.
    #[cfg_attr(not(any(test, feature = "fit")), expect(dead_code))]
    pub(crate) terms: Terms,
    /// The rival who most often won before I could ask again, and how often any did.
    pub(crate) threat: Option<(Seat, f64)>,
}

pub(crate) struct Judgement<'a> {
    pub(crate) view: View<'a>,
    shape: Shape,
    model: &'a Model,
    without: Option<Lever>,
    history: History<'a>,
    /// All that is proven.
    pub(crate) pad: Notepad,
    worlds: Vec<World>,
    /// Solutions, each with how many worlds have it, likeliest first.
    hunches: Vec<(CardSet, usize)>,
}

impl<'a> Judgement<'a> {
    pub(crate) fn new(view: View<'a>) -> Result<Self, Error> {
        let mode = view.layout().mode();
        Self::by(view, mode, Notepad::proven(view.notebook())?, Model::fitted(), None)
    }

    /// `pad` has all that is proven.
    pub(crate) fn by(
        view: View<'a>,
        mode: Mode,
        pad: Notepad,
        model: &'a Model,
        without: Option<Lever>,
    ) -> Result<Self, Error> {
        let history = History::new(view, true);
        let Belief { worlds, hunches } = Belief::new(view, &history, model, without)?;
        let shape = Shape::of(view.table(), mode);
        Ok(Self { view, shape, model, without, history, pad, worlds, hunches })
    }

    /// My best guess, and how likely it is. Never 1: that takes a proof.
    pub(crate) fn guess(&self) -> (CardSet, f64) {
        (self.hunches[0].0, self.trusted(self.lead()))
    }

    /// The share of the worlds that bear out my best guess.
    pub(crate) fn lead(&self) -> f64 {
        self.hunches[0].1 as f64 / (self.worlds.len() + 1) as f64
    }

    /// How often a guess with this `share` of the worlds is right.
    fn trusted(&self, share: f64) -> f64 {
        let trust = self.model.trust[&self.shape];
        let odds = share * if self.history.has_questions() { trust } else { 1.0 };
        odds / (odds + 1.0 - share)
    }

    /// All of `questions`, best first by a few deals.
    pub(crate) fn glance(&self, questions: &[Question]) -> Vec<Question> {
        self.judged(questions, GLANCE).iter().map(|plan| plan.question).collect()
    }

    /// The best of `questions`, and the best in each of `rooms`, best first.
    pub(crate) fn rank(&self, questions: &[Question], rooms: CardSet) -> Vec<Plan> {
        let glanced = self.glance(questions);
        let mut shortlist = Vec::from_iter(glanced.iter().take(SHORTLIST).copied());
        for room in rooms.iter() {
            let here = glanced.iter().filter(|question| question.cards.contains(room));
            let here = here.take(IN_EACH_ROOM).filter(|question| !shortlist.contains(question));
            shortlist.extend(Vec::from_iter(here.copied()));
        }
        self.judged(&shortlist, self.worlds.len())
    }

    /// By the first so many `worlds`. Those that teach something come first.
    fn judged(&self, questions: &[Question], worlds: usize) -> Vec<Plan> {
        if questions.is_empty() {
            return Vec::new();
        }
        let weight = |lever, weight| if self.without == Some(lever) { 0.0 } else { weight };
        let discretion = weight(Lever::Discretion, DISCRETION);
        let finishing = weight(Lever::Finishing, FINISHING);
        let deals = Vec::from_iter(self.worlds.iter().take(worlds).map(|world| world.hands));
        let mut sample = Sample::new(self.view, &deals, &mut seeded(1));
        let guess = sample.guess();
        // A lone rival hears only their own reply.
        let is_overheard = self.view.table().players().len() > 2;
        let mut plans = Vec::from_iter(questions.iter().map(|&question| {
            let prospect = sample.prospect(question);
            let teaches = prospect.bits >= NEXT_TO_NOTHING.min(prospect.doubt / 2.0);
            let bits = if teaches { prospect.bits } else { 0.0 };
            let public_bits = if is_overheard { prospect.public_bits } else { 0.0 };
            let worth = prospect.bits - discretion * public_bits
                + finishing * (2.0 * (prospect.guess - guess) + prospect.settles);
            Plan {
                question,
                route: None,
                bits,
                public_bits,
                guess_after: self.trusted(prospect.guess),
                worth,
            }
        }));
        plans.sort_by(Plan::better_first);
        plans
    }

    /// Plays the game out from `start` in so many worlds.
    pub(crate) fn forecast(&self, start: Start, games: usize) -> Forecast {
        let (view, seats) = (self.view, self.view.table().players().len());
        let playouts = Playouts::new(
            view,
            &self.history,
            self.pad.clone(),
            &self.hunches,
            self.model.gamble_at,
        );
        let (mut wins, mut threats) = (0, vec![0.0f64; seats]);
        for (world, seed) in self.worlds.iter().cycle().take(games).zip(0..) {
            match playouts.play(world, start, &mut seeded(seed)) {
                ending if ending.winner == Some(self.view.seat()) => wins += 1,
                ending => ending.winner.filter(|_| ending.sudden).into_iter().for_each(|seat| {
                    threats[seat] += 1.0 / (games + 1) as f64;
                }),
            }
        }
        let share = (f64::from(wins) + 0.5) / (games + 1) as f64;
        let still_in =
            view.table().seats().filter(|&seat| view.notebook().out_since(seat).is_none());
        let (players, asked) = (still_in.count().max(2), view.asked().count());
        let terms = terms(share, self.lead(), players, asked, start.missed());
        let likeliest = view.table().seats().max_by(|&a, &b| threats[a].total_cmp(&threats[b]));
        let threat = likeliest.zip(Some(threats.iter().sum()).filter(|&any| any > 0.0));
        Forecast { win: self.model.win_chance(self.shape, &terms), terms, threat }
    }

    /// Whether my best guess is good enough to think of naming it.
    pub(crate) fn may_gamble(&self) -> bool {
        self.without != Some(Lever::Gambling) && self.guess().1 > LONG_SHOT
    }
}

#[cfg(test)]
mod tests {
    use whodunit_cards::Notebook;

    use super::*;

    fn clue(events: &str) -> Notebook {
        let header =
            "game: clue\nplayers: A, B, C\nme: A\nhand: Plum, Green, Rope, Pipe, Hall, Study";
        format!("{header}\n{events}").parse().unwrap()
    }

    fn judgement(notebook: &Notebook, without: Option<Lever>) -> Judgement<'_> {
        let (view, pad) = (View::new(notebook).unwrap(), Notepad::proven(notebook).unwrap());
        Judgement::by(view, Mode::Free, pad, Model::fitted(), without).unwrap()
    }

    #[test]
    fn a_guess_that_every_world_bears_out_is_still_no_certainty() {
        let chance = judgement(&clue("hidden has White, Knife, Lounge"), None).guess().1;
        assert!(0.999 < chance && chance < 1.0, "{chance}");
    }

    /// The question tells two equally likely solutions apart, in everyone's hearing.
    #[test]
    fn a_question_is_worth_its_bits_less_those_overheard_and_more_for_finishing() {
        let notebook = clue("hidden has White, Knife\nhidden has 1 of Lounge, Library");
        let cards = notebook.table().cards_named("Plum, Rope, Lounge").unwrap();
        let question = [Question { asked: None, cards }];
        for (without, worth) in
            [(None, 2.5), (Some(Lever::Discretion), 3.0), (Some(Lever::Finishing), 0.5)]
        {
            let value = judgement(&notebook, without).rank(&question, CardSet::EMPTY)[0].worth;
            assert!((value - worth).abs() < 0.1, "{without:?}: {value}");
        }
    }
}
