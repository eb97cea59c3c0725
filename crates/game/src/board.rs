//! A board: how far apart its rooms are.

use include_dir::{Dir, include_dir};
use serde::Deserialize;
use whodunit_cards::{Card, CardSet, Rules};

static BOARDS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/boards");

/// The distances between a game's rooms.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    passages: Vec<[usize; 2]>,
    between: Vec<Vec<usize>>,
    starts: Vec<Vec<usize>>,
    #[serde(skip)]
    rooms: CardSet,
    #[serde(skip)]
    suspects: CardSet,
}

impl Board {
    /// The board that `rules` name, with the cards of their deck on it.
    pub fn of(rules: &Rules) -> Option<Self> {
        let text = BOARDS.get_file(format!("{}.toml", rules.board()?))?.contents_utf8()?;
        let (board, groups) = (toml::from_str::<Self>(text).ok()?, rules.deck().groups());
        let (suspects, rooms) = (groups.first()?.cards, groups.last()?.cards);
        let fits = (board.between.len(), board.starts.len()) == (rooms.len(), suspects.len())
            && board.between.iter().chain(&board.starts).all(|row| row.len() == rooms.len())
            && board.passages.as_flattened().iter().all(|&room| room < rooms.len());
        fits.then_some(Self { rooms, suspects, ..board })
    }

    /// The rooms.
    pub fn rooms(&self) -> CardSet {
        self.rooms
    }

    /// The fewest squares to the room `to`, from a room or from where a suspect starts.
    pub fn squares(&self, from: Card, to: Card) -> Option<usize> {
        let from_room = place(self.rooms, from).map(|room| &self.between[room]);
        let row = from_room.or_else(|| Some(&self.starts[place(self.suspects, from)?]))?;
        Some(row[place(self.rooms, to)?])
    }

    /// The room at the other end of a secret passage from `room`.
    pub fn passage(&self, room: Card) -> Option<Card> {
        let here = place(self.rooms, room)?;
        let ends = self.passages.iter().find(|ends| ends.contains(&here))?;
        self.rooms.iter().nth(ends[usize::from(ends[0] == here)])
    }
}

fn place(group: CardSet, card: Card) -> Option<usize> {
    group.iter().position(|other| other == card)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_board_that_a_preset_names_fits_its_deck() {
        for rules in whodunit_cards::Game::all().iter().map(|game| game.rules()) {
            let board = super::Board::of(&rules);
            assert_eq!(board.is_some(), rules.board().is_some(), "{}", rules.title());
        }
    }
}
