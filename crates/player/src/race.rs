//! Games in which nobody accuses, to see who is first to know.

use rand::seq::IndexedRandom;
use whodunit_cards::{CardSet, Event, Fact, Offer, Owner, Ranking, Response, Table};

use crate::chance::{Random, seeded};
use crate::dealer::{Match, shuffled};
use crate::error::Error;
use crate::moves::{Move, Prompt};
use crate::question::Question;
use crate::series::MAX_EVENTS;

/// A series of races in which one seat, the challenger, meets rivals who all ask alike. Everyone
/// deduces perfectly and shows any card.
#[derive(Clone, Debug)]
pub struct Race {
    /// The rules, the players and the sizes of the deal.
    pub table: Table,
    /// The ranking whose best question the challenger puts. With none, they put any question about
    /// cards that could still be hidden.
    pub challenger: Option<Ranking>,
    /// The same for the others.
    pub rivals: Option<Ranking>,
    /// Chooses the deals and every chance move.
    pub seed: u64,
}

/// How one race went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finish {
    /// The challenger's share of being first to know: 1 alone, a half if tied with one, and so on.
    pub share: f64,
    /// How many questions had been put by then.
    pub turns: usize,
}

impl Race {
    /// An advised challenger against random rivals, at tables like this one.
    pub fn new(table: Table) -> Self {
        Self { table, challenger: Some(Ranking::default()), rivals: None, seed: 0 }
    }

    /// Plays race `number` until somebody knows. The challenger's seat and the hand sizes rotate.
    pub fn play(&self, number: u64) -> Result<Finish, Error> {
        let heat =
            self.run(number, |heat| (0..heat.suspects.len()).any(|seat| heat.knows(seat)))?;
        let winners = (0..heat.suspects.len()).filter(|&seat| heat.knows(seat)).count();
        let share = if heat.knows(heat.challenger) { 1.0 / winners as f64 } else { 0.0 };
        Ok(Finish { share, turns: heat.turns })
    }

    /// The challenger's notebook of race `number`, played on until they know, with the reveals.
    pub fn notebook(&self, number: u64) -> Result<String, Error> {
        let Heat { game, challenger, .. } = self.run(number, |heat| heat.knows(heat.challenger))?;
        let notebook = game.laid_open(challenger)?;
        let (table, events) = (notebook.table(), notebook.entries().iter());
        let mut lines = vec![table.header()];
        lines.extend(
            events.flat_map(|entry| in_full(table, &entry.event)).map(|event| table.line(&event)),
        );
        lines.push(String::new());
        let hands = notebook.reveals().map_err(whodunit_cards::Error::from)?;
        lines.extend(hands.iter().map(|(_, hand)| table.reveal_line(hand.owner, hand.cards)));
        Ok(lines.join("\n") + "\n")
    }

    fn run(&self, number: u64, is_over: impl Fn(&Heat) -> bool) -> Result<Heat, Error> {
        let (mut setup, seats) = (self.table.setup(), self.table.players().len() as u64);
        let mut sizes = Vec::from_iter(setup.players.iter().map(|seat| seat.1));
        sizes.rotate_right((number / seats % seats) as usize);
        setup.players.iter_mut().zip(sizes).for_each(|(seat, size)| seat.1 = size);
        (setup.me, setup.hand) = Default::default();

        let mut random = seeded(self.seed.rotate_left(32) ^ number);
        let game = Match::deal_with(&setup.table()?, &mut random)?;
        let suspects = vec![self.table.deck().cards(); seats as usize];
        let mut heat =
            Heat { game, challenger: (number % seats) as usize, suspects, turns: 0, random };
        heat.deduce()?;
        while let Some((seat, prompt)) = heat.game.due() {
            let choice = match prompt {
                Prompt::Ask if heat.turns == MAX_EVENTS || is_over(&heat) => break,
                Prompt::Ask if seat == heat.challenger => {
                    Move::Ask(heat.question(seat, self.challenger)?)
                }
                Prompt::Ask => Move::Ask(heat.question(seat, self.rivals)?),
                Prompt::Show { cards, .. } => {
                    let mut held = shuffled(cards & heat.game.view(seat).hand(), &mut heat.random);
                    held.next().map_or(Move::Wait, Move::Show)
                }
                Prompt::Accuse => {
                    heat.turns += 1;
                    heat.deduce().map(|()| Move::Wait)?
                }
            };
            heat.game.play(choice)?;
        }
        Ok(heat)
    }
}

/// One race in progress.
struct Heat {
    game: Match,
    challenger: usize,
    /// For each seat, the cards that it cannot rule out of the hidden pile.
    suspects: Vec<CardSet>,
    turns: usize,
    random: Random,
}

impl Heat {
    fn knows(&self, seat: usize) -> bool {
        self.suspects[seat] == self.game.cards(Owner::Hidden)
    }

    fn deduce(&mut self) -> Result<(), Error> {
        for seat in 0..self.suspects.len() {
            if !self.knows(seat) {
                self.suspects[seat] = self.game.view(seat).notebook().suspects()?;
            }
        }
        Ok(())
    }

    fn question(&mut self, seat: usize, ranking: Option<Ranking>) -> Result<Question, Error> {
        let (view, suspects) = (self.game.view(seat), self.suspects[seat]);
        if let Some(ranking) = ranking.filter(|_| !self.knows(seat)) {
            let mut offer = Offer::default();
            offer.ranking = ranking;
            let best = view.notebook().advice(&offer)?.questions.swap_remove(0);
            return Ok(Question { asked: best.asked, cards: best.topic.cards });
        }
        let (table, random) = (view.table(), &mut self.random);
        if table.rules().answers().is_suggestion() {
            let picks = table.question_parts().into_iter().flat_map(|(cards, count)| {
                shuffled(cards & suspects, random).chain((cards - suspects).iter()).take(count)
            });
            return Ok(Question { asked: None, cards: picks.collect() });
        }
        let mut topics = table.rules().topics(CardSet::EMPTY, usize::MAX);
        topics.retain(|topic| topic.cards.meets(suspects));
        let cards = topics.choose(random).ok_or(whodunit_cards::Error::NoQuestion)?.cards;
        Ok(Question {
            asked: Vec::from_iter(table.seats_after(seat)).choose(random).copied(),
            cards,
        })
    }
}

/// `event` with its passes written out, and with the cards that a search showed me on their own.
fn in_full(table: &Table, event: &Event) -> Vec<Event> {
    match *event {
        Event::Suggestion { asker, cards, ref responses } => {
            let passes =
                event.implied_passes(table).into_iter().map(|seat| (seat, Response::Passes));
            vec![Event::Suggestion {
                asker,
                cards,
                responses: passes.chain(responses.clone()).collect(),
            }]
        }
        Event::Search { asker, asked, cards, held } => {
            let seen = (table.me() == Some(asker)).then_some(Fact::has(Owner::Player(asked), held));
            let count = Event::Inquiry { asker, asked, cards, count: held.len() };
            [count].into_iter().chain(seen.map(Event::Note)).collect()
        }
        _ => vec![event.clone()],
    }
}
