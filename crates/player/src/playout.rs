//! Plays a world to its end, with a quick player in every seat.

use rand::seq::IndexedRandom;
use whodunit_cards::{Answer, CardSet, Fact, Owner, Seat, Table, Topic};

use crate::chance::{Random, draw};
use crate::notepad::Notepad;
use crate::prospects::peeked;
use crate::worlds::{History, World};
use crate::{Question, View};

const MAX_TURNS: usize = 200;
/// How many inquiry cards a quick player looks at.
const GLANCES: usize = 6;

/// Where a playout starts.
#[derive(Clone, Copy)]
pub(crate) enum Start {
    /// I put this question now.
    Asking(Question),
    /// This seat has the turn, and I miss my next so many on the way to a room.
    Waiting { next: Seat, missed: usize },
}

impl Start {
    pub(crate) fn missed(self) -> usize {
        if let Self::Waiting { missed, .. } = self { missed } else { 0 }
    }
}

/// How a playout ended.
pub(crate) struct Ending {
    pub(crate) winner: Option<Seat>,
    /// Whether a rival won before I could ask again.
    pub(crate) sudden: bool,
}

pub(crate) struct Playouts<'a> {
    table: &'a Table,
    me: Seat,
    history: &'a History<'a>,
    my_pad: Notepad,
    shown_to_me: CardSet,
    /// Solutions, each with how many of my worlds have it, likeliest first.
    hunches: &'a [(CardSet, usize)],
    /// I accuse once my best guess has this share.
    gamble_at: f64,
    out: Vec<bool>,
    parts: Vec<(CardSet, usize)>,
}

impl<'a> Playouts<'a> {
    pub(crate) fn new(
        view: View<'a>,
        history: &'a History<'a>,
        my_pad: Notepad,
        hunches: &'a [(CardSet, usize)],
        gamble_at: f64,
    ) -> Self {
        let (table, me, shown_to_me) =
            (view.table(), view.seat(), view.shown_to_me() | peeked(view));
        let out = table.seats().map(|seat| view.notebook().out_since(seat).is_some());
        let (out, parts) = (out.collect(), table.rules().question_parts());
        Self { table, me, history, my_pad, shown_to_me, hunches, gamble_at, out, parts }
    }

    pub(crate) fn play(&self, world: &World, start: Start, random: &mut Random) -> Ending {
        let me = self.me;
        let pad =
            |seat| if seat == me { self.my_pad.clone() } else { self.history.notepad(world, seat) };
        let (mut pads, mut world) = (Vec::from_iter(self.table.seats().map(pad)), world.clone());
        world.seen[me] = self.shown_to_me;
        let (mut asker, mut chosen) = match start {
            Start::Asking(question) => (me, Some(question)),
            Start::Waiting { next, .. } => (next, None),
        };
        let (mut missed, mut sudden, mut hunches) = (start.missed(), true, self.hunches.to_vec());
        for _ in 0..MAX_TURNS {
            let is_out = self.out[asker];
            if is_out && !self.table.rules().wrong_accuser_asks() || asker == me && missed > 0 {
                missed -= usize::from(asker == me && missed > 0);
                asker = self.table.next_asker(asker, None);
                continue;
            }
            sudden &= asker != me || chosen.is_some();
            pads[asker].think();
            let mut asked = None;
            if is_out || pads[asker].solution().is_none() {
                let quick = || {
                    let hunch =
                        (asker == me).then(|| self.hunch(&pads[me], &mut hunches)).flatten();
                    self.question(asker, &pads[asker], hunch, &world, random)
                };
                let question = chosen.take().unwrap_or_else(quick);
                self.answer(asker, question, &mut pads, &mut world, random);
                pads[asker].think();
                asked = question.asked;
            }
            let mut gamble = || {
                let hunch = (asker == me).then(|| self.hunch(&pads[me], &mut hunches))?;
                hunch.filter(|it| it.1 >= self.gamble_at)
            };
            if let Some(guess) = pads[asker].solution().or_else(|| Some(gamble()?.0))
                && !is_out
            {
                let winner = (guess == world.hands.hidden()).then_some(asker);
                return Ending { winner, sudden: sudden && asker != me };
            }
            asker = self.table.next_asker(asker, asked);
        }
        Ending { winner: None, sudden: false }
    }

    /// Strikes out the `hunches` that `pad` rules out, and gives the likeliest with its share.
    fn hunch(&self, pad: &Notepad, hunches: &mut Vec<(CardSet, usize)>) -> Option<(CardSet, f64)> {
        let (suspects, sure) = (pad.suspects(), pad.suspects() - pad.open());
        hunches.retain(|hunch| hunch.0.is_subset(suspects) && sure.is_subset(hunch.0));
        let (&(cards, count), others) = hunches.split_first()?;
        // A solution that no world happens to have is still possible.
        let unseen = 0.5 * pad.solutions(self.table.deck().groups());
        let others = others.iter().map(|hunch| hunch.1).sum::<usize>() as f64 + unseen;
        Some((cards, count as f64 / (count as f64 + others)))
    }

    fn question(
        &self,
        asker: Seat,
        pad: &Notepad,
        hunch: Option<(CardSet, f64)>,
        world: &World,
        random: &mut Random,
    ) -> Question {
        let (open, own) = (pad.open(), world.hands.of(asker));
        let favourite = hunch.map_or(CardSet::EMPTY, |hunch| hunch.0 & open);
        let named = |random: &mut Random| {
            let part = |&(cards, count): &(CardSet, usize)| {
                let pools = [favourite, open, own, pad.suspects(), cards].map(|pool| pool & cards);
                draw(count, &pools, random)
            };
            self.parts.iter().map(part).collect()
        };
        if self.table.rules().answers().is_suggestion() {
            return Question { asked: None, cards: named(random) };
        }
        let others = Vec::from_iter(self.table.seats_after(asker));
        let glance = |_| {
            let printed = self.table.rules().printed_topics().choose(random);
            let cards = printed.map_or_else(|| named(random), |topic: &Topic| topic.cards);
            let asked = *others.choose(random).unwrap_or(&asker);
            let unsure = cards & (pad.may.of(asked) - pad.may.placed());
            // A count of many cards says little about each.
            let worth = if unsure.len() > 4 { 1 } else { 2 * (unsure & open).len() };
            (worth, Question { asked: Some(asked), cards })
        };
        let best = (0..GLANCES).map(glance).max_by_key(|glance| glance.0);
        best.map_or(Question { asked: None, cards: open }, |best| best.1)
    }

    fn answer(
        &self,
        asker: Seat,
        Question { asked, cards }: Question,
        pads: &mut [Notepad],
        world: &mut World,
        random: &mut Random,
    ) {
        let (hands, seen) = (&world.hands, &mut world.seen[asker]);
        for answer in self.table.answers(asker, asked, cards, |owner| hands[owner]) {
            let (seat, least, most, shown) = match answer {
                Answer::Passes(seat) => (seat, 0, 0, CardSet::EMPTY),
                Answer::ShowsOne(seat, held) => {
                    (seat, 1, cards.len(), draw(1, &[held & *seen, held], random))
                }
                Answer::Counts(seat, count) => (seat, count, count, CardSet::EMPTY),
                Answer::ShowsAll(seat, held) => (seat, held.len(), held.len(), held),
                Answer::Peek(face_down) => {
                    let card = draw(1, &[face_down - *seen], random);
                    *seen |= card;
                    return pads[asker].may.reserve(Owner::FaceDown, card);
                }
            };
            let heard = Fact::between(Owner::Player(seat), least, most, cards);
            pads.iter_mut().for_each(|pad| pad.note(heard));
            pads[asker].may.reserve(heard.owner, shown);
            *seen |= shown;
        }
    }
}
