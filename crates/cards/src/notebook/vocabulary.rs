//! The names in use at one table.

use super::cards::CardNames;
use super::error::{NotebookError, Parsed};
use super::house::game_named;
use super::lines::LineNumber;
use super::names::{self, Names};
use super::words::{Line, Phrase};
use crate::rules::card::{Card, CardSet};
use crate::rules::game::Game;
use crate::rules::mistake::NameKind;
use crate::rules::name::MAX_NAME;
use crate::table::seat::{Owner, Seat};
use crate::table::seated::Table;

pub(super) struct Vocabulary<'a> {
    pub(super) table: &'a Table,
    pub(super) cards: CardNames<'a>,
    pub(super) players: Names<Seat>,
    pub(super) owners: Names<Owner>,
}

impl<'a> Vocabulary<'a> {
    pub(super) fn new(table: &'a Table) -> Self {
        let mut owners = Names::new(NameKind::Player);
        for owner in table.owners() {
            owners.add(table.name(owner), table.name(owner), owner);
        }
        let players = names::players(table.players().iter().map(|player| player.name.as_str()));
        Self { table, cards: CardNames::new(table.rules()), players, owners }
    }

    /// Where one of `verbs` stands. A player's own name may have such a word in it.
    pub(super) fn verb(&self, phrase: Phrase<'_>, verbs: &[&str]) -> Option<usize> {
        self.after_full_name(phrase, verbs).or_else(|| phrase.find(verbs))
    }

    pub(super) fn after_full_name(&self, phrase: Phrase<'_>, verbs: &[&str]) -> Option<usize> {
        let mut places = (1..phrase.len().min(MAX_NAME)).rev();
        places.find(|&place| {
            phrase.words[place].is_any(verbs)
                && self.players.exact(&phrase.before(place).folded()).is_some()
        })
    }
}

/// Reads `text` as a line of its own. What is doubtful is refused.
fn read_alone<T>(text: &str, read: impl Fn(Phrase<'_>) -> Parsed<T>) -> Parsed<T> {
    let mut doubts = Vec::new();
    let meaning = Line::new(LineNumber::FIRST, text).phrase().read(&mut doubts, read)?;
    doubts.pop().map_or(Ok(meaning), Err)
}

impl Game {
    /// The preset that a notebook would take `name` for.
    pub fn named(name: &str) -> Result<&'static Self, NotebookError> {
        read_alone(name, game_named)
    }
}

impl Table {
    /// The card that a notebook would take `name` for.
    pub fn card_named(&self, name: &str) -> Result<Card, NotebookError> {
        let cards = CardNames::new(self.rules());
        read_alone(name, |name| cards.card(name))
    }

    /// The cards that a notebook would take `list` for after `about`.
    pub fn cards_named(&self, list: &str) -> Result<CardSet, NotebookError> {
        let cards = CardNames::new(self.rules());
        read_alone(list, |list| cards.pool(list))
    }

    /// The seat that a notebook would take `name` for.
    pub fn seat_named(&self, name: &str) -> Result<Seat, NotebookError> {
        let players = Vocabulary::new(self).players;
        read_alone(name, |name| players.resolve(name))
    }

    /// The same, where `hidden` and `face down` will do too.
    pub fn owner_named(&self, name: &str) -> Result<Owner, NotebookError> {
        let owners = Vocabulary::new(self).owners;
        read_alone(name, |name| owners.resolve(name))
    }
}
