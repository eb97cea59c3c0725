//! What I believe about the deal and the rivals, and what my choices are worth by it.

use whodunit_cards::CardSet;

use crate::belief::Belief;
use crate::chance::{Random, seeded};
use crate::error::Error;
use crate::lever::Lever;
use crate::notepad::Notepad;
use crate::playout::{Playouts, Start};
use crate::prospects::{Prospect, Sample};
use crate::worlds::{History, World};
use crate::{Hands, Question, View};

const PLAYOUTS: usize = 600;
/// Every question is first judged on a few deals, and then the best of them on all.
const GLANCE: usize = 400;
const SHORTLIST: usize = 30;
const IN_EACH_ROOM: usize = 6;
/// What a bit that the whole table hears costs me, in bits of my own.
const DISCRETION: f64 = 0.5;
/// What it is worth in bits to settle the game. A right guess is worth twice that again.
const FINISHING: f64 = 1.0;
/// Shares of playouts won, each with how often such games were won against reasoners and notepad
/// players, on seeds 1 and 100.
const WON_AT_SHARE: [(f64, f64); 8] = [
    (0.0, 0.0),
    (0.07, 0.28),
    (0.15, 0.44),
    (0.25, 0.54),
    (0.5, 0.645),
    (0.7, 0.72),
    (0.87, 0.84),
    (1.0, 0.98),
];

/// A question, and what speaks for it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub(crate) question: Question,
    pub(crate) prospect: Prospect,
    pub(crate) value: f64,
}

/// How the playouts from one start went.
pub(crate) struct Forecast {
    pub(crate) win: f64,
    /// For each seat, how often it won before I could ask again.
    pub(crate) threats: Vec<f64>,
}

pub(crate) struct Judgement<'a> {
    view: View<'a>,
    without: Option<Lever>,
    history: History<'a>,
    pad: Notepad,
    worlds: Vec<World>,
    /// Solutions, each with how many worlds have it, likeliest first.
    hunches: Vec<(CardSet, usize)>,
}

impl<'a> Judgement<'a> {
    /// `pad` has all that is proven.
    pub(crate) fn new(view: View<'a>, pad: Notepad, without: Option<Lever>) -> Result<Self, Error> {
        let history = History::new(view, true);
        let Belief { worlds, hunches } = Belief::new(view, &history, without)?;
        Ok(Self { view, without, history, pad, worlds, hunches })
    }

    /// My best guess, and how likely it is. Never 1: that takes a proof.
    pub(crate) fn guess(&self) -> (CardSet, f64) {
        let (cards, count) = self.hunches[0];
        (cards, count as f64 / (self.worlds.len() + 1) as f64)
    }

    /// The best of `questions`, and the best in each of `rooms`, best first.
    pub(crate) fn rank(&self, questions: &[Question], rooms: CardSet) -> Vec<Candidate> {
        let (random, deals) =
            (&mut seeded(1), Vec::from_iter(self.worlds.iter().map(|world| world.hands)));
        let ranked = self.judged(questions, &deals[..deals.len().min(GLANCE)], random);
        let glanced = || ranked.iter().map(|candidate| candidate.question);
        let mut shortlist = Vec::from_iter(glanced().take(SHORTLIST));
        for room in rooms.iter() {
            let here =
                glanced().filter(|question| question.cards.contains(room)).take(IN_EACH_ROOM);
            shortlist.extend(Vec::from_iter(here.filter(|question| !shortlist.contains(question))));
        }
        self.judged(&shortlist, &deals, random)
    }

    fn judged(
        &self,
        questions: &[Question],
        deals: &[Hands],
        random: &mut Random,
    ) -> Vec<Candidate> {
        let weight = |lever, weight| if self.without == Some(lever) { 0.0 } else { weight };
        let discretion = weight(Lever::Discretion, DISCRETION);
        let finishing = weight(Lever::Finishing, FINISHING);
        let mut sample = Sample::new(self.view, deals, self.view.shown_to_me(), random);
        let guess = sample.guess();
        let mut judged = Vec::from_iter(questions.iter().map(|&question| {
            let prospect = sample.prospect(question);
            let value = prospect.bits - discretion * prospect.public_bits
                + finishing * (2.0 * (prospect.guess - guess) + prospect.settles);
            Candidate { question, prospect, value }
        }));
        judged.sort_by(|a, b| b.value.total_cmp(&a.value));
        judged
    }

    /// Plays the game out from `start` in many worlds.
    pub(crate) fn forecast(&self, start: Start) -> Forecast {
        let playouts = Playouts::new(self.view, &self.history, self.pad.clone(), &self.hunches);
        let (mut wins, mut threats) = (0, vec![0.0; self.view.table().players().len()]);
        for (world, seed) in self.worlds.iter().cycle().take(PLAYOUTS).zip(0..) {
            match playouts.play(world, start, &mut seeded(seed)) {
                ending if ending.winner == Some(self.view.seat()) => wins += 1,
                ending => ending.winner.filter(|_| ending.sudden).into_iter().for_each(|seat| {
                    threats[seat] += 1.0 / (PLAYOUTS + 1) as f64;
                }),
            }
        }
        Forecast { win: calibrated((f64::from(wins) + 0.5) / (PLAYOUTS + 1) as f64), threats }
    }

    /// What comes of letting my turn end without accusing.
    pub(crate) fn waiting(&self) -> Forecast {
        let next = self.view.notebook().next_player().unwrap_or(self.view.seat());
        self.forecast(Start::Waiting { next, missed: 0 })
    }

    /// The solution to name now, if that wins more often than waiting.
    pub(crate) fn gamble(&self, waiting: impl FnOnce() -> f64) -> Option<CardSet> {
        let (cards, chance) = self.guess();
        let worth_weighing = self.without != Some(Lever::Gambling) && chance > 0.1;
        (worth_weighing && chance > waiting()).then_some(cards)
    }
}

/// Corrects a share of playouts, in which my seat reads no new tells and asks without much thought.
fn calibrated(share: f64) -> f64 {
    let above = WON_AT_SHARE.partition_point(|point| point.0 <= share);
    let [(low, least), (high, most)] = [WON_AT_SHARE[above - 1], WON_AT_SHARE[above]];
    least + (most - least) * (share - low) / (high - low)
}

/// My notepad with everything proven on it.
pub(crate) fn proven(view: View<'_>) -> Result<Notepad, Error> {
    let (certainties, mut pad) = (view.notebook().certainties()?, Notepad::of(view.notebook()));
    pad.copy_in(view.table(), &certainties);
    Ok(pad)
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
        let view = View::new(notebook).unwrap();
        Judgement::new(view, proven(view).unwrap(), without).unwrap()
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
            let value = judgement(&notebook, without).rank(&question, CardSet::EMPTY)[0].value;
            assert!((value - worth).abs() < 0.1, "{without:?}: {value}");
        }
    }

    #[test]
    fn a_share_is_corrected_along_the_line_between_two_measured_points() {
        for pair in WON_AT_SHARE.windows(2) {
            let [(low, least), (high, most)] = [pair[0], pair[1]];
            let corrected = calibrated(0.75 * low + 0.25 * high);
            assert!((corrected - (0.75 * least + 0.25 * most)).abs() < 1e-12, "{pair:?}");
        }
    }
}
