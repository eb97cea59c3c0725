//! A deck: named cards in groups, each of which gives some cards to the hidden pile.

use crate::{Card, CardSet, Game};

/// The cards of one game.
#[derive(Clone, Debug, Default)]
pub struct Deck {
    /// For each card, its name and then other spellings.
    spellings: Vec<Vec<String>>,
    groups: Vec<Group>,
}

/// Cards of one kind, such as the weapons.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Group {
    /// What the group is called.
    pub name: String,
    /// Its cards.
    pub cards: CardSet,
    /// How many of them are hidden.
    pub hidden: usize,
}

impl Deck {
    /// The caller keeps the deck within [`MAX_CARDS`](crate::MAX_CARDS).
    pub(crate) fn add_group(&mut self, name: &str, hidden: usize, cards: Vec<Vec<String>>) {
        let start = self.spellings.len();
        self.spellings.extend(cards);
        let cards = (start..self.spellings.len()).map(Card::new).collect();
        self.groups.push(Group { name: name.to_owned(), cards, hidden });
    }

    /// Every card.
    pub fn cards(&self) -> CardSet {
        self.groups.iter().map(|group| group.cards).collect()
    }

    /// The groups, in order.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// How many cards are hidden in all.
    pub fn hidden(&self) -> usize {
        self.groups.iter().map(|group| group.hidden).sum()
    }

    /// The name of a card.
    ///
    /// # Panics
    /// If the card comes from a larger deck.
    pub fn name(&self, card: Card) -> &str {
        &self.spellings[card.index()][0]
    }

    /// The names of `cards`, in deck order.
    pub fn names(&self, cards: CardSet) -> Vec<&str> {
        cards.iter().map(|card| self.name(card)).collect()
    }

    pub(crate) fn spellings(&self, card: Card) -> &[String] {
        &self.spellings[card.index()]
    }

    /// Each word in the names, such as `red` or `pearl`, with the cards that have it.
    pub(crate) fn traits(&self) -> Vec<(&str, CardSet)> {
        let mut traits: Vec<(usize, &str, CardSet)> = Vec::new();
        for card in self.cards().iter() {
            for (place, word) in self.name(card).split(' ').enumerate() {
                match traits.iter_mut().find(|known| known.1.to_lowercase() == word.to_lowercase())
                {
                    Some(known) => known.2 |= card,
                    None => traits.push((place, word, card.into())),
                }
            }
        }
        traits.sort_by_key(|&(place, ..)| place);
        traits.into_iter().map(|(_, word, cards)| (word, cards)).collect()
    }
}

impl Game {
    /// The preset's own deck.
    pub fn deck(&self) -> Deck {
        let mut deck = Deck::default();
        for group in self.groups {
            let names = group.cards.iter().fold(vec![String::new()], |heads, words| {
                let extend =
                    |head| words.split(',').map(move |word| format!("{head} {}", word.trim()));
                heads.iter().flat_map(extend).collect()
            });
            let spellings = |name: &String| name.trim().split('/').map(str::to_owned).collect();
            deck.add_group(group.name, group.hidden, names.iter().map(spellings).collect());
        }
        deck
    }
}
