//! Clue's pawns and dice.

use rand::RngExt;
use whodunit_cards::{Card, CardSet, Seat, Subject, Table};

use crate::board::Board;
use crate::deal::Chance;

/// Where each suspect stands. The first seat plays the first suspect, and so on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pawns {
    /// The board.
    pub board: Board,
    /// One for each suspect, played or not.
    pub pawns: Vec<Pawn>,
    /// What each die showed when they were last rolled.
    pub dice: Vec<usize>,
    /// Every move of a player's pawn so far.
    pub trips: Vec<Trip>,
    seats: usize,
}

/// A pawn: at its start, in a room, or so many squares along the way to one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pawn {
    /// Whose it is.
    pub suspect: Card,
    /// The room that it is in.
    pub room: Option<Card>,
    /// The room that it was last in.
    pub from: Option<Card>,
    /// The room that it is on its way to.
    pub toward: Option<Card>,
    /// How many squares it has walked since it left a room or its start.
    pub gone: usize,
    /// Whether a suggestion has brought it here since its player's last turn.
    pub summoned: bool,
    squares: Vec<(Card, usize)>,
}

/// One move of a player's pawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trip {
    /// The player.
    pub seat: Seat,
    /// How many suggestions and accusations came before it.
    pub after: usize,
    /// The room that it was about.
    pub room: Card,
    /// How it went.
    pub going: Going,
}

/// How a pawn moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Going {
    /// Into the room, with this roll.
    Enters(usize),
    /// Towards the room.
    Heads {
        /// The roll.
        roll: usize,
        /// The squares still to go.
        left: usize,
    },
    /// Out of the room to wait by its door, with this roll.
    StepsOut(usize),
    /// Through the secret passage.
    Passage,
    /// By somebody's suggestion.
    Summoned,
}

impl Pawn {
    fn at(board: &Board, suspect: Card, room: Option<Card>) -> Self {
        let to = |to| Some((to, board.squares(room.unwrap_or(suspect), to)?));
        let squares = board.rooms().iter().filter_map(to).collect();
        Self { suspect, room, from: room, toward: None, gone: 0, summoned: false, squares }
    }

    /// The fewest squares from here into `room`.
    pub fn squares(&self, room: Card) -> Option<usize> {
        self.squares.iter().find(|way| way.0 == room).map(|way| way.1)
    }

    /// Walks `roll` squares of the way to `room`, which leaves `left`. Any other room is then reached
    /// by turning back or by going on, but no sooner than the roll allows.
    fn advance(&mut self, board: &Board, room: Card, roll: usize, left: usize) {
        for (other, squares) in &mut self.squares {
            let onward = left + board.squares(room, *other).unwrap_or(0);
            *squares = onward.max(squares.saturating_sub(roll)).min(*squares + roll);
        }
        (self.room, self.toward, self.gone) = (None, Some(room), self.gone + roll);
    }

    fn step_out(&mut self, room: Card) {
        self.squares.iter_mut().for_each(|way| way.1 = way.1.max(1));
        (self.room, self.toward, self.gone) = (None, Some(room), 1);
    }
}

impl Pawns {
    /// `None` without a board, a pawn for each player, and a room in each suggestion.
    pub(crate) fn at_start(table: &Table) -> Option<Self> {
        let (board, seats) = (Board::of(table.rules())?, table.players().len());
        let suspects = table.deck().groups().first()?.cards;
        let pawns = Vec::from_iter(suspects.iter().map(|it| Pawn::at(&board, it, None)));
        let fits = seats <= pawns.len() && table.rules().subject() == Subject::Solution;
        fits.then_some(Self { board, pawns, dice: Vec::new(), trips: Vec::new(), seats })
    }

    /// The sum of the dice.
    pub fn roll(&self) -> usize {
        self.dice.iter().sum()
    }

    /// The rooms that the roll lets `seat` enter. The one that they are leaving is not among them.
    pub fn in_reach(&self, seat: Seat) -> CardSet {
        let pawn = &self.pawns[seat];
        let near =
            pawn.squares.iter().filter(|way| way.1 <= self.roll() && Some(way.0) != pawn.room);
        near.map(|way| way.0).collect()
    }

    /// Where the secret passage would take `seat`.
    pub fn passage(&self, seat: Seat) -> Option<Card> {
        self.board.passage(self.pawns[seat].room?)
    }

    pub(crate) fn throw(&mut self, seat: Seat, dice: usize, chance: &mut Chance) {
        self.dice = (0..dice).map(|_| usize::from(chance.random_range(1..=6u8))).collect();
        self.pawns[seat].summoned = false;
    }

    pub(crate) fn walk(&mut self, seat: Seat, room: Card, after: usize) {
        let (roll, pawn) = (self.roll(), &mut self.pawns[seat]);
        let going = match pawn.squares(room).unwrap_or(0).saturating_sub(roll) {
            _ if pawn.room == Some(room) => {
                pawn.step_out(room);
                Going::StepsOut(roll)
            }
            0 => {
                *pawn = Pawn::at(&self.board, pawn.suspect, Some(room));
                Going::Enters(roll)
            }
            left => {
                pawn.advance(&self.board, room, roll, left);
                Going::Heads { roll, left }
            }
        };
        self.trips.push(Trip { seat, after, room, going });
    }

    pub(crate) fn take_passage(&mut self, seat: Seat, after: usize) {
        if let Some(room) = self.passage(seat) {
            self.pawns[seat] = Pawn::at(&self.board, self.pawns[seat].suspect, Some(room));
            self.trips.push(Trip { seat, after, room, going: Going::Passage });
        }
    }

    /// Brings the suspects among `cards` into the room of `asker`.
    pub(crate) fn summon(&mut self, asker: Seat, cards: CardSet, after: usize) {
        self.pawns[asker].summoned = false;
        let Some(room) = self.pawns[asker].room else { return };
        for (seat, pawn) in Seat::each(&mut self.pawns) {
            if cards.contains(pawn.suspect) && pawn.room != Some(room) {
                *pawn = Pawn { summoned: true, ..Pawn::at(&self.board, pawn.suspect, Some(room)) };
                if seat.number() < self.seats {
                    self.trips.push(Trip { seat, after, room, going: Going::Summoned });
                }
            }
        }
    }
}
