//! Which rooms I can get to, and how soon.

use whodunit_cards::{Card, CardSet, Subject, Table};

use crate::error::Error;
use crate::{Board, Move, Prompt, View};

const PIPS: usize = 6;

/// Where I can make my next suggestion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    /// In any room, or in a game that has none.
    #[default]
    Anywhere,
    /// In any room but this one, which I must leave. This works for any box.
    Except(Card),
    /// In one of these, on this turn. This works for any box.
    Rooms(CardSet),
    /// Wherever the board and the dice allow.
    From {
        /// The room that I am in, or at the start of the game my suspect.
        at: Card,
        /// What I have rolled, if I have. Staying and the secret passage both replace the roll.
        roll: Option<usize>,
        /// Whether somebody's suggestion moved me here, so that I may stay.
        moved: bool,
    },
}

/// The way to a room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Route {
    /// The room.
    pub room: Card,
    /// On which turn I can expect to suggest there. It is 1 only if I surely can on this one.
    pub turns: f64,
    /// How I get there.
    pub way: Way,
}

/// How to get to a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// I am there, or have said that I can be.
    There,
    /// By the dice.
    Walk,
    /// Through the secret passage, in place of my roll, and from there by the dice if need be.
    Passage,
    /// By the dice to this room, and through its secret passage on the turn after.
    Via(Card),
    /// I am there but must leave, and may come back on the turn after.
    OutAndBack,
}

/// The cards that are rooms: the last group of several, in a game of suggestions.
pub(crate) fn rooms(table: &Table) -> CardSet {
    match table.deck().groups() {
        [_, .., rooms] if table.rules().answers().is_suggestion() => rooms.cards,
        _ => CardSet::EMPTY,
    }
}

/// The room in which I last made a suggestion. I am still there, unless somebody has moved me.
pub fn last_room(view: View<'_>) -> Option<Card> {
    let named = view.asked().last()?.cards & rooms(view.table());
    named.first().filter(|_| view.table().rules().subject() == Subject::Solution)
}

impl Reach {
    /// Whether it says that a turn of mine has begun.
    pub(crate) fn is_this_turn(self) -> bool {
        match self {
            Self::Anywhere | Self::Except(_) => false,
            Self::Rooms(_) => true,
            Self::From { roll, moved, .. } => roll.is_some() || moved,
        }
    }

    /// The way to each room that is open to me. None in a game without rooms.
    pub(crate) fn routes(self, table: &Table) -> Result<Vec<Route>, Error> {
        let (rules, rooms) = (table.rules(), rooms(table));
        let there = |room| Route { room, turns: 1.0, way: Way::There };
        let not_a_room = |card| match table.deck().cards().contains(card) {
            true => Error::NotARoom(table.deck().name(card).to_owned()),
            false => crate::Illegal::ForeignCard.into(),
        };
        match self {
            Self::Anywhere if rules.subject() != Subject::Solution => Ok(Vec::new()),
            Self::Anywhere => Ok(rooms.iter().map(there).collect()),
            Self::Except(room) if !rooms.contains(room) => Err(not_a_room(room)),
            Self::Except(room) => Self::Rooms(rooms - room).routes(table),
            Self::Rooms(open) => match (open - rooms).first() {
                Some(card) => Err(not_a_room(card)),
                None if open.is_empty() => Err(whodunit_cards::Error::NoQuestion.into()),
                None => Ok(open.iter().map(there).collect()),
            },
            Self::From { at, roll, moved } => {
                let (board, dice) = (&Board::of(rules).ok_or(Error::NoBoard)?, rules.dice());
                if roll.is_some_and(|roll| roll > dice * PIPS) {
                    return Err(Error::Roll(dice * PIPS));
                }
                let pawn = Pawn { board, dice, at, roll, seen: None };
                let route = |room| match room == at && moved && roll.is_none() {
                    true => Some(there(room)),
                    false => pawn.route(room),
                };
                rooms.iter().map(route).collect::<Option<_>>().ok_or_else(|| not_a_room(at))
            }
        }
    }
}

impl Route {
    /// The move that sets out on it, before the roll or after.
    pub(crate) fn first_move(self, prompt: Prompt) -> Move {
        match (prompt, self.way) {
            (Prompt::Walk, Way::Via(entry)) => Move::Walk(entry),
            (Prompt::Walk, _) => Move::Walk(self.room),
            (_, Way::There) => Move::Stay,
            (_, Way::Passage) => Move::Passage,
            _ => Move::Roll,
        }
    }
}

/// The way to each room that my pawn leaves open to me at `prompt`. None without a board.
pub(crate) fn on_the_board(view: View<'_>, prompt: Prompt) -> Vec<Route> {
    let Some((pawns, mine)) = view.layout().pawns().zip(view.pawn()) else { return Vec::new() };
    let there = |room| Route { room, turns: 1.0, way: Way::There };
    if prompt == Prompt::Ask {
        return mine.room.into_iter().map(there).collect();
    }
    let (board, dice) = (&pawns.board, view.table().rules().dice());
    let roll = (prompt == Prompt::Walk).then(|| pawns.roll());
    let pawn = Pawn { board, dice, at: mine.room.unwrap_or(mine.suspect), roll, seen: Some(mine) };
    let route = |room| match mine.summoned && mine.room == Some(room) {
        true => Some(there(room)),
        false => pawn.route(room),
    };
    board.rooms().iter().filter_map(route).collect()
}

struct Pawn<'a> {
    board: &'a Board,
    dice: usize,
    at: Card,
    roll: Option<usize>,
    /// The same pawn in a match, where it may stand between rooms.
    seen: Option<&'a whodunit_game::Pawn>,
}

impl Pawn<'_> {
    fn route(&self, room: Card) -> Option<Route> {
        let route = |way, turns| Route { room, turns, way };
        if room == self.at {
            return Some(route(Way::OutAndBack, self.walk(room)?));
        }
        let passage =
            self.board.passage(self.at).filter(|_| self.roll.is_none()).and_then(|exit| {
                Some(route(Way::Passage, 1.0 + self.rolls(self.board.squares(exit, room)?)))
            });
        let via = self.board.passage(room);
        let via = via.and_then(|entry| Some(route(Way::Via(entry), self.walk(entry)? + 1.0)));
        let ways = [Some(route(Way::Walk, self.walk(room)?)), passage, via];
        ways.into_iter().flatten().min_by(|a, b| a.turns.total_cmp(&b.turns))
    }

    /// On which turn the dice can be expected to bring me into `room`.
    fn walk(&self, room: Card) -> Option<f64> {
        let squares = self.seen.map_or(self.board.squares(self.at, room), |it| it.squares(room))?;
        Some(match self.roll {
            _ if room == self.at => 2.0,
            Some(roll) => 1.0 + self.rolls(squares.saturating_sub(roll)),
            None => self.rolls(squares),
        })
    }

    /// How many rolls it takes, on average, to cover `squares`.
    fn rolls(&self, squares: usize) -> f64 {
        let throw = |sums: Vec<usize>, _| {
            sums.iter().flat_map(|sum| (1..=PIPS).map(move |pips| sum + pips)).collect()
        };
        let (sums, mut rolls) = ((0..self.dice).fold(vec![0], throw), vec![0.0]);
        for left in 1..=squares {
            let after: f64 = sums.iter().map(|&sum| rolls[left.saturating_sub(sum)]).sum();
            rolls.push(1.0 + after / sums.len() as f64);
        }
        rolls[squares]
    }
}
