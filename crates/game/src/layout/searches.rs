//! Sleuth's search cards.

use rand::seq::SliceRandom;
use whodunit_cards::{CardSet, Rules, Seat, Table};

use crate::deal::Chance;

/// The search cards before each player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Searches {
    /// Each seat's cards, face up.
    pub hands: Vec<Vec<SearchCard>>,
    /// How many are left to draw before the used ones are shuffled.
    pub stock: usize,
}

/// One search card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchCard {
    /// The traits printed on it.
    pub traits: Vec<String>,
    /// Whether its player chooses the rest.
    pub is_free: bool,
    /// The searches that it allows.
    pub topics: Vec<CardSet>,
}

/// The cards that nobody has.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stock {
    fresh: Vec<SearchCard>,
    used: Vec<SearchCard>,
}

impl Searches {
    /// `None` if the game has too few search cards to go round.
    pub(crate) fn shuffled(table: &Table, chance: &mut Chance) -> Option<(Self, Stock)> {
        let (each, seats) = (table.rules().search_cards(), table.players().len());
        let mut fresh = deck(table.rules());
        if each == 0 || fresh.len() <= each * seats {
            return None;
        }
        fresh.shuffle(chance);
        let hands = (0..seats).map(|_| fresh.split_off(fresh.len() - each)).collect();
        Some((Self { hands, stock: fresh.len() }, Stock { fresh, used: Vec::new() }))
    }

    /// What the cards of `seat` allow, each once.
    pub fn topics(&self, seat: Seat) -> Vec<CardSet> {
        let mut topics = Vec::new();
        for &topic in self.hands[seat].iter().flat_map(|card| &card.topics) {
            if !topics.contains(&topic) {
                topics.push(topic);
            }
        }
        topics
    }

    /// Uses the card that allows `topic` and least else, and draws another.
    pub(crate) fn spend(
        &mut self,
        seat: Seat,
        topic: CardSet,
        stock: &mut Stock,
        chance: &mut Chance,
    ) {
        let hand = &mut self.hands[seat];
        let fitting = (0..hand.len()).filter(|&place| hand[place].topics.contains(&topic));
        let Some(place) = fitting.min_by_key(|&place| hand[place].topics.len()) else { return };
        stock.used.push(hand.remove(place));
        if stock.fresh.is_empty() {
            stock.fresh.append(&mut stock.used);
            stock.fresh.shuffle(chance);
        }
        hand.extend(stock.fresh.pop());
        self.stock = stock.fresh.len();
    }
}

fn deck(rules: &Rules) -> Vec<SearchCard> {
    let printed = rules.printed_topics().iter().map(|topic| SearchCard {
        traits: topic.traits.clone(),
        is_free: false,
        topics: vec![topic.cards],
    });
    let free = rules.free_choices().into_iter().map(|choice| {
        let mut traits = rules.topic(choice.topics[0]).traits;
        traits
            .retain(|it| choice.topics.iter().all(|&topic| rules.topic(topic).traits.contains(it)));
        SearchCard { traits, is_free: true, topics: choice.topics }
    });
    printed.chain(free).collect()
}
