//! Plays seeded games between strategies, to see who is first to know.
//!
//! It is also the twin that the player crate's races are tested against.

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::answers::advice::advise;
use crate::answers::advice::offer::{Offer, Ranking};
use crate::answers::advice::probe::Rivals;
use crate::answers::deal::Deal;
use crate::answers::odds::Narrowed;
use crate::answers::view::{starting_view, view};
use crate::engine::Random;
use crate::engine::budget::Budget;
use crate::engine::pile::HIDDEN;
use crate::engine::position::{NO_CARDS, Position};
use crate::engine::search::Search;
use crate::error::Error;
use crate::rules::card::{Card, CardSet};
use crate::rules::game::Game;
use crate::table::event::{Event, Response};
use crate::table::fact::Fact;
use crate::table::players::{Player, Table};
use crate::table::seat::{MAX_PLAYERS, Owner, Seat};

/// A game that nobody has solved by now is abandoned, with no winner.
const MAX_TURNS: usize = 1_000;

const NAMES: [&str; MAX_PLAYERS] =
    ["Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ida", "Jo"];

/// How a seat chooses its questions. Every seat deduces perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[deprecated(note = "use `whodunit_player::Race`, which follows house rules")]
pub enum Strategy {
    /// Any question about cards that could still be hidden.
    Random,
    /// The best question by this ranking.
    Advised(Ranking),
}

/// A series of games in which one seat, the challenger, meets rivals who all play alike.
#[derive(Clone, Debug)]
#[deprecated(note = "use `whodunit_player::Race`, which follows house rules")]
pub struct Simulation {
    game: &'static Game,
    hand_sizes: Vec<usize>,
    /// How the challenger asks.
    pub challenger: Strategy,
    /// How the others ask.
    pub rivals: Strategy,
    /// Chooses the deals and every chance move.
    pub seed: u64,
}

/// How one game went.
#[derive(Clone, Copy, Debug, PartialEq)]
#[deprecated(note = "use `whodunit_player::Race`, which follows house rules")]
pub struct Outcome {
    /// The challenger's share of being first to know: 1 alone, a half if tied with one, and so on.
    pub share: f64,
    /// How many questions had been put by then.
    pub turns: usize,
}

impl Simulation {
    /// An advised challenger against random rivals. `None` if the rules do not seat that many.
    pub fn new(game: &'static Game, players: usize) -> Option<Self> {
        let challenger = Strategy::Advised(Ranking::default());
        Some(Self {
            game,
            hand_sizes: game.hand_sizes(players)?,
            challenger,
            rivals: Strategy::Random,
            seed: 0,
        })
    }

    /// Plays game `number` until somebody knows. The challenger's seat and the hand sizes rotate.
    pub fn play(&self, number: u64) -> Result<Outcome, Error> {
        let mut game = Match::new(self, number)?;
        while game.turns < MAX_TURNS && !game.seats().any(|seat| game.knows(seat)) {
            game.take_turn()?;
        }
        let winners = game.seats().filter(|&seat| game.knows(seat)).count();
        let share = if game.knows(game.challenger) { 1.0 / winners as f64 } else { 0.0 };
        Ok(Outcome { share, turns: game.turns })
    }

    /// The challenger's notebook of game `number`, played on until they know, with the reveals.
    pub fn notebook(&self, number: u64) -> Result<String, Error> {
        let mut game = Match::new(self, number)?;
        let mut lines = vec![game.table.header()];
        while game.turns < MAX_TURNS && !game.knows(game.challenger) {
            let event = game.take_turn()?;
            lines.extend(game.noted(event).iter().map(|event| game.table.line(event)));
        }
        lines.push(String::new());
        let others = game.table.seats_after(game.challenger).map(Owner::Player);
        lines.extend(others.map(|owner| game.table.reveal_line(owner, game.deal.hand(owner))));
        Ok(lines.join("\n") + "\n")
    }
}

/// One game in progress.
struct Match<'a> {
    simulation: &'a Simulation,
    table: Table,
    challenger: usize,
    deal: Deal,
    /// For each seat, what it knows, and which cards it cannot rule out of the hidden pile.
    views: Vec<(Position, CardSet)>,
    asker: usize,
    turns: usize,
    random: Random,
}

impl<'a> Match<'a> {
    fn new(simulation: &'a Simulation, number: u64) -> Result<Self, Error> {
        let mut random = Random::seed_from_u64(simulation.seed.rotate_left(32) ^ number);
        let (deck, mut sizes) = (simulation.game.deck(), simulation.hand_sizes.clone());
        let seats = sizes.len() as u64;
        let challenger = (number % seats) as usize;
        sizes.rotate_right((number / seats % seats) as usize);

        let mut piles = NO_CARDS;
        for group in deck.groups() {
            piles[HIDDEN] |=
                CardSet::from_iter(shuffled(group.cards, &mut random).take(group.hidden));
        }
        let mut stock = shuffled(deck.cards() - piles[HIDDEN], &mut random);
        for (hand, &size) in piles[HIDDEN.index() + 1..].iter_mut().zip(&sizes) {
            *hand = stock.by_ref().take(size).collect();
        }
        let deal = Deal::new(piles, Default::default());
        let players = NAMES.iter().zip(sizes).map(|(&name, hand_size)| Player {
            name: name.into(),
            hand_size,
            may_hold_extra: false,
        });
        let table = Table {
            rules: simulation.game.rules(),
            face_down: 0,
            players: players.collect(),
            me: Some(Seat::new(challenger)),
            hand: deal.hand(Owner::Player(challenger)),
            face_up: stock.collect(),
        };
        let view = |seat| {
            let position = starting_view(&table, seat, &deal);
            suspects(&position).map(|suspects| (position, suspects))
        };
        let views = table.seats().map(view).collect::<Result<_, _>>()?;
        Ok(Self { simulation, table, challenger, deal, views, asker: 0, turns: 0, random })
    }

    fn seats(&self) -> std::ops::Range<usize> {
        0..self.views.len()
    }

    fn knows(&self, seat: usize) -> bool {
        self.views[seat].1 == self.deal.hand(Owner::Hidden)
    }

    fn take_turn(&mut self) -> Result<Event, Error> {
        let (asked, cards) = self.question()?;
        let event = self.answer(asked, cards);
        for seat in self.seats() {
            if !self.knows(seat) {
                let (position, possible) = &mut self.views[seat];
                position.add(view(&self.table, &event, Seat::new(seat), &self.deal).0);
                *possible = suspects(position)?;
            }
        }
        self.asker = self.table.next_asker(self.asker, asked);
        self.turns += 1;
        Ok(event)
    }

    fn question(&mut self) -> Result<(Option<usize>, CardSet), Error> {
        let Simulation { challenger, rivals, .. } = *self.simulation;
        let (position, suspects) = &self.views[self.asker];
        let strategy = if self.asker == self.challenger { challenger } else { rivals };
        if let (Strategy::Advised(ranking), false) = (strategy, self.knows(self.asker)) {
            let budget = &mut Budget::generous();
            let narrowed = Narrowed::new(position, budget)?.expect("the true deal fits");
            let offer = Offer { ranking, exact_for: 1, ..Offer::default() };
            let rivals = Rivals::new(&self.table, Seat::new(self.asker), []);
            let best =
                advise(&self.table, &rivals, &narrowed, &offer, budget)?.questions.swap_remove(0);
            return Ok((best.asked, best.topic.cards));
        }
        if self.table.rules().answers().is_suggestion() {
            let groups = self.table.deck().groups().iter();
            let picks = groups.flat_map(|group| {
                shuffled(group.cards & *suspects, &mut self.random).take(group.hidden)
            });
            return Ok((None, picks.collect()));
        }
        let mut topics = self.table.rules().topics(CardSet::EMPTY, usize::MAX);
        topics.retain(|topic| topic.cards.meets(*suspects));
        let others = Vec::from_iter(self.table.seats_after(self.asker));
        let topic = topics.choose(&mut self.random).ok_or(Error::NoQuestion)?;
        Ok((others.choose(&mut self.random).copied(), topic.cards))
    }

    /// The event with every shown card in it.
    fn answer(&mut self, asked: Option<usize>, cards: CardSet) -> Event {
        let (asker, matching) = (self.asker, |seat| self.deal.hand(Owner::Player(seat)) & cards);
        if let Some(asked) = asked {
            return Event::Inquiry { asker, asked, cards, count: matching(asked).len() };
        }
        let mut responses = Vec::new();
        for seat in self.table.seats_after(asker) {
            let shown = shuffled(matching(seat), &mut self.random).next();
            responses
                .push((seat, shown.map_or(Response::Passes, |card| Response::Shows(Some(card)))));
            if shown.is_some() && self.table.rules().answers().stops_at_first() {
                break;
            }
        }
        Event::Suggestion { asker, cards, responses }
    }

    /// What the challenger writes down for `event`.
    fn noted(&self, mut event: Event) -> Vec<Event> {
        let me = self.challenger;
        let mut seen = None;
        match event {
            Event::Suggestion { asker, ref mut responses, .. } if asker != me => {
                let unseen = responses
                    .iter_mut()
                    .filter(|(seat, response)| *seat != me && *response != Response::Passes);
                unseen.for_each(|(_, response)| *response = Response::Shows(None));
            }
            Event::Inquiry { asker, asked, cards, count }
                if asker == me && count > 0 && self.table.rules().topic(cards).shows_cards() =>
            {
                let owner = Owner::Player(asked);
                seen = Some(Event::Note(Fact::has(owner, self.deal.hand(owner) & cards)));
            }
            _ => {}
        }
        [event].into_iter().chain(seen).collect()
    }
}

fn shuffled(cards: CardSet, random: &mut Random) -> std::vec::IntoIter<Card> {
    let mut cards = Vec::from_iter(cards.iter());
    cards.shuffle(random);
    cards.into_iter()
}

/// The cards that could be hidden.
fn suspects(position: &Position) -> Result<CardSet, Error> {
    let (open, held) = position.reduced().expect("the true deal fits");
    Ok(held[HIDDEN] | Search::new(&open).possibilities([HIDDEN], &mut Budget::generous())?[HIDDEN])
}
