//! The parts of a question: which cards it names, who answers, and who sees what.

use serde::Deserialize;

use super::card::CardSet;
use super::deck::Deck;

/// Which cards a question names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    /// A possible solution: from each group, as many as are hidden.
    Solution,
    /// Any cards, so many of them.
    Any(usize),
    /// All the cards with one trait, or with two.
    Traits,
}

/// Who answers a question, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answers {
    /// The first holder in seat order shows the asker one card.
    Left,
    /// The first holder against the seat order does.
    Right,
    /// Every holder does.
    Everyone,
    /// One player, whom the asker picks, says aloud how many of the cards they hold.
    Asked,
}

impl Answers {
    /// The ways to answer a suggestion, each with its word in a notebook.
    pub const HOUSE_RULES: [(Self, &'static str); 3] =
        [(Self::Left, "left"), (Self::Right, "right"), (Self::Everyone, "everyone")];

    /// Whether the question goes to the whole table rather than to one player.
    pub fn is_suggestion(self) -> bool {
        self != Self::Asked
    }

    /// Whether the replies go round, and end with the first player who shows.
    pub fn stops_at_first(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }
}

/// The cards that one question is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    /// The cards.
    pub cards: CardSet,
    /// The traits that pick them out in a search, such as `red` and `pearl`; else none.
    pub traits: Vec<String>,
}

impl Topic {
    /// Whether the asker sees the cards that are counted.
    pub fn shows_cards(&self) -> bool {
        self.traits.len() == 2
    }

    pub(super) fn plain(cards: CardSet) -> Self {
        Self { cards, traits: Vec::new() }
    }
}

/// A search card that leaves a trait, or the whole search, to the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FreeChoice {
    /// Such as `red free choice`, or `free choice`.
    pub name: String,
    /// The searches that it allows.
    pub topics: Vec<CardSet>,
}

/// Every search of one trait, then every search of two.
pub(super) fn searches(deck: &Deck) -> Vec<Topic> {
    let traits = deck.traits();
    let single = |&(word, cards): &(&str, CardSet)| Topic { cards, traits: vec![word.into()] };
    let mut topics: Vec<Topic> = traits.iter().map(single).collect();
    for (place, &(first, these)) in traits.iter().enumerate() {
        for &(second, those) in &traits[place + 1..] {
            let cards = these & those;
            if ![CardSet::EMPTY, these, those].contains(&cards) {
                topics.push(Topic { cards, traits: vec![first.into(), second.into()] });
            }
        }
    }
    topics
}

/// For each trait, the card that pairs it with any other; then the card that allows any search.
pub(super) fn free_choices(searches: &[Topic]) -> Vec<FreeChoice> {
    let with = |fixed: &String| {
        let pairs = searches.iter().filter(|two| two.shows_cards() && two.traits.contains(fixed));
        let topics = pairs.map(|topic| topic.cards).collect();
        FreeChoice { name: format!("{fixed} free choice"), topics }
    };
    let singles = searches.iter().filter(|topic| topic.traits.len() == 1);
    let topics = searches.iter().map(|topic| topic.cards).collect();
    let free = FreeChoice { name: "free choice".to_owned(), topics };
    let all = singles.map(|topic| with(&topic.traits[0])).chain([free]);
    all.filter(|choice| !choice.topics.is_empty()).collect()
}
