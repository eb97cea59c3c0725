//! A board: how far apart its rooms are.

use include_dir::{Dir, include_dir};
use serde::Deserialize;
use whodunit_cards::{Card, CardSet, Deck, Rules};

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
        toml::from_str::<Self>(text).ok()?.with_cards(rules.deck())
    }

    /// `None` unless it has a place for each of them.
    fn with_cards(self, deck: &Deck) -> Option<Self> {
        let groups = deck.groups();
        let (suspects, rooms) = (groups.first()?.cards, groups.last()?.cards);
        let fits = (self.between.len(), self.starts.len()) == (rooms.len(), suspects.len())
            && self.between.iter().chain(&self.starts).all(|row| row.len() == rooms.len())
            && self.passages.as_flattened().iter().all(|&room| room < rooms.len());
        fits.then_some(Self { rooms, suspects, ..self })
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
    use whodunit_cards::Game;

    use super::*;

    #[test]
    fn every_board_that_a_preset_names_fits_its_deck() {
        for rules in Game::all().iter().map(|game| game.rules()) {
            assert_eq!(Board::of(&rules).is_some(), rules.board().is_some(), "{}", rules.title());
        }
    }

    #[test]
    fn a_board_of_another_shape_fits_no_deck() {
        let rules = Game::named("clue").unwrap().rules();
        let flaws: [fn(&mut Board); 3] = [
            |board| board.starts.truncate(5),
            |board| board.between[3].push(1),
            |board| board.passages[0][1] = 9,
        ];
        for flaw in flaws {
            let mut board = Board::of(&rules).unwrap();
            flaw(&mut board);
            assert_eq!(board.with_cards(rules.deck()), None);
        }
    }

    #[test]
    fn the_classic_board_has_its_distances_and_passages() {
        let rules = Game::named("clue").unwrap().rules();
        let (board, table) = (Board::of(&rules).unwrap(), rules.table_for(&["A", "B"]).unwrap());
        let [scarlet, lounge, hall, conservatory] =
            ["Scarlet", "Lounge", "Hall", "Conservatory"].map(|it| table.card_named(it).unwrap());
        let squares = [scarlet, lounge].map(|from| board.squares(from, hall));
        assert_eq!(squares, [Some(12), Some(8)]);
        let exits = [lounge, conservatory, hall].map(|room| board.passage(room));
        assert_eq!(exits, [Some(conservatory), Some(lounge), None]);
    }
}
