//! Which rooms I can get to, and how soon.

use whodunit_cards::{Board, Card, CardSet, Subject, Table};

use crate::error::Error;

/// Where I can make my next suggestion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    /// In any room, or in a game that has none.
    #[default]
    Anywhere,
    /// In one of these, on this turn. This works for any box.
    Rooms(CardSet),
    /// Wherever the board allows, with two dice on later turns.
    From {
        /// The room that I am in, or at the start of the game my suspect.
        at: Card,
        /// What I have rolled, if I have.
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
    /// On which turn I can expect to suggest there. This one is 1.
    pub turns: f64,
    /// Whether my first move is through a secret passage.
    pub passage: bool,
}

impl Reach {
    /// The way to each room that is open to me. None in a game without rooms.
    pub(crate) fn routes(self, table: &Table) -> Result<Vec<Route>, Error> {
        let (rules, groups) = (table.rules(), table.deck().groups());
        let has_rooms = rules.answers().is_suggestion() && groups.len() > 1;
        let rooms = groups.last().filter(|_| has_rooms).map_or(CardSet::EMPTY, |group| group.cards);
        let here = |room| Route { room, turns: 1.0, passage: false };
        let not_a_room = |card| match table.deck().cards().contains(card) {
            true => Error::NotARoom(table.deck().name(card).to_owned()),
            false => crate::Illegal::ForeignCard.into(),
        };
        match self {
            Self::Anywhere if rules.subject() != Subject::Solution => Ok(Vec::new()),
            Self::Anywhere => Ok(rooms.iter().map(here).collect()),
            Self::Rooms(open) => match (open - rooms).first() {
                Some(card) => Err(not_a_room(card)),
                None if open.is_empty() => Err(whodunit_cards::Error::NoQuestion.into()),
                None => Ok(open.iter().map(here).collect()),
            },
            Self::From { at, roll, moved } => {
                let board = rules.board().ok_or(Error::NoBoard)?;
                let route = |room| match room == at {
                    // A player must leave a room between two suggestions in it.
                    true => Some(Route { turns: if moved { 1.0 } else { 2.0 }, ..here(room) }),
                    false => route(board, at, roll, room),
                };
                rooms.iter().map(route).collect::<Option<_>>().ok_or_else(|| not_a_room(at))
            }
        }
    }
}

fn route(board: &Board, at: Card, roll: Option<usize>, room: Card) -> Option<Route> {
    let walk = |squares: usize| match roll {
        Some(roll) => 1.0 + turns_to_walk(squares.saturating_sub(roll)),
        None => turns_to_walk(squares),
    };
    let direct = Route { room, turns: walk(board.squares(at, room)?), passage: false };
    let passage_first = board.passage(at).and_then(|exit| {
        Some(Route { room, turns: 1.0 + turns_to_walk(board.squares(exit, room)?), passage: true })
    });
    let passage_last = board
        .passage(room)
        .filter(|&entry| entry != at)
        .and_then(|entry| Some(Route { turns: walk(board.squares(at, entry)?) + 1.0, ..direct }));
    [Some(direct), passage_first, passage_last]
        .into_iter()
        .flatten()
        .min_by(|a, b| a.turns.total_cmp(&b.turns))
}

/// How many rolls of two dice it takes, on average, to cover `squares`.
fn turns_to_walk(squares: usize) -> f64 {
    let mut turns = vec![0.0];
    for left in 1..=squares {
        let rolls = (1..=6).flat_map(|first| (1..=6).map(move |second| first + second));
        let after: f64 = rolls.map(|roll| turns[left.saturating_sub(roll)]).sum();
        turns.push(1.0 + after / 36.0);
    }
    turns[squares]
}
