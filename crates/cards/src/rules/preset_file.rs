//! Reads the data files in `games/`.

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::card::{CardSet, MAX_CARDS};
use super::deck::Deck;
use super::question::{Answers, Subject};

pub(super) static GAMES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/games");

/// One file of `games/`. `docs/games.md` describes the keys.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Edition {
    pub(super) names: Vec<String>,
    pub(super) title: String,
    pub(super) edition_of: Option<String>,
    pub(super) turns_into: Option<String>,
    pub(super) play: Option<Play>,
    pub(super) board: Option<String>,
    #[serde(default)]
    inquiries: String,
    #[serde(default)]
    groups: Vec<GroupData>,
    /// In place of `groups`: the original's deck, with these cards changed for others.
    #[serde(default)]
    pub(super) replaces: BTreeMap<String, String>,
    /// More words that may stand before a suspect's name.
    #[serde(default)]
    pub(super) titles: Vec<String>,
    #[serde(default)]
    nicknames: BTreeMap<String, Vec<String>>,
}

/// What all the editions of a game share.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Play {
    pub(crate) subject: Subject,
    pub(crate) answers: Answers,
    #[serde(default)]
    pub(crate) answerer_asks_next: bool,
    #[serde(default)]
    pub(crate) last_question: bool,
    #[serde(default)]
    pub(crate) secret_accusations: bool,
    #[serde(default)]
    pub(crate) wrong_accuser_asks: bool,
    #[serde(default)]
    pub(crate) dealer_starts: bool,
    pub(crate) piles: Option<PileRules>,
    #[serde(default)]
    pub(crate) search_cards: usize,
    /// A variant hides up to so many of a deck that is one group.
    #[serde(default)]
    pub(crate) most_hidden: usize,
    pub(crate) deals: Vec<Leftovers>,
    /// Words that may stand before a suspect's name.
    #[serde(default)]
    pub(crate) titles: Vec<String>,
}

/// How a box lays out its inquiry cards, and the chips that count the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PileRules {
    /// How many piles the cards are shuffled into.
    pub count: usize,
    /// How many chips the pool starts with.
    pub chips: usize,
    /// The asking stops with so many chips left, or fewer.
    pub stop_at: usize,
    /// What a right accusation scores for each chip left.
    pub points: usize,
}

/// The cards that are not dealt when so many play.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Leftovers {
    pub(crate) players: usize,
    #[serde(default)]
    pub(crate) face_up: usize,
    #[serde(default)]
    pub(crate) face_down: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GroupData {
    name: String,
    hidden: usize,
    /// Slashes part a card's spellings.
    #[serde(default)]
    cards: Vec<String>,
    /// In place of `cards`: one card for each choice of a word from every list.
    #[serde(default)]
    traits: Vec<Vec<String>>,
}

impl GroupData {
    /// Stops one card past the limit, which the deck then refuses.
    fn cards(&self) -> Vec<String> {
        let Some((first, others)) = self.traits.split_first() else {
            return self.cards.clone();
        };
        others.iter().fold(first.clone(), |heads, words| {
            let extend = |head| words.iter().map(move |word| format!("{head} {word}"));
            heads.iter().flat_map(extend).take(MAX_CARDS + 1).collect()
        })
    }
}

impl Edition {
    pub(super) fn deck(&self, original: Option<&Deck>) -> Result<Deck, String> {
        if let Some(mut deck) = original.filter(|_| self.groups.is_empty()).cloned() {
            for (old, new) in &self.replaces {
                let card = deck.find(old).ok_or_else(|| format!("no card is called {old}"))?;
                deck.replace(card, new.split('/'));
            }
            return Ok(deck);
        }
        let spelt = Vec::from_iter(self.groups.iter().map(GroupData::cards));
        let groups = self.groups.iter().zip(&spelt).map(|(group, cards)| {
            let names = cards.iter().filter_map(|card| card.split('/').next());
            (group.name.as_str(), group.hidden, names.collect())
        });
        let mut deck = Deck::new(groups).map_err(|mistake| mistake.to_string())?;
        for (card, spellings) in deck.cards().iter().zip(spelt.concat()) {
            spellings.split('/').skip(1).for_each(|spelling| deck.add_spelling(card, spelling));
        }
        for (name, nicknames) in &self.nicknames {
            let card = deck.find(name).ok_or_else(|| format!("no card is called {name}"))?;
            nicknames.iter().for_each(|nickname| deck.add_nickname(card, nickname));
        }
        Ok(deck)
    }

    /// The printed inquiry cards, each written as a run of letters.
    pub(super) fn inquiries(&self, deck: &Deck) -> Result<Vec<CardSet>, String> {
        let card = |letter: char| {
            deck.find(&letter.to_string()).ok_or_else(|| format!("no card is called {letter}"))
        };
        self.inquiries.split_whitespace().map(|run| run.chars().map(card).collect()).collect()
    }
}
