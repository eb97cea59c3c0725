//! Who sits at the table, with what deck, and what they may ask.

use crate::model::card::choices;
use crate::{CardSet, Deck, Game, Turn};

/// The most players at a table.
pub const MAX_PLAYERS: usize = 10;

/// How many cards an inquiry names.
pub(crate) const INQUIRY_SIZE: usize = 3;

/// Somewhere a card can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Owner {
    /// The hand of the player in this seat, counted from 0.
    Player(usize),
    /// The hidden pile: the solution.
    Hidden,
    /// The leftovers that all can see.
    FaceUp,
}

/// One seat.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Player {
    /// The name, as the header spells it.
    pub name: String,
    /// How many cards they hold.
    pub hand_size: usize,
}

/// What a notebook's header says, checked.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) game: &'static Game,
    pub(crate) deck: Deck,
    pub(crate) custom_deck: bool,
    pub(crate) players: Vec<Player>,
    pub(crate) me: Option<usize>,
    pub(crate) hand: CardSet,
    pub(crate) face_up: CardSet,
}

/// The cards that one question is about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
}

impl Table {
    /// The preset.
    pub fn game(&self) -> &'static Game {
        self.game
    }

    /// The deck in use.
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// The players in seat order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The seat of whoever keeps the notebook. A spectator has none.
    pub fn me(&self) -> Option<usize> {
        self.me
    }

    /// My cards.
    pub fn hand(&self) -> CardSet {
        self.hand
    }

    /// The leftovers that all can see.
    pub fn face_up(&self) -> CardSet {
        self.face_up
    }

    /// Each player, then the hidden pile.
    pub fn owners(&self) -> impl Iterator<Item = Owner> + use<> {
        (0..self.players.len()).map(Owner::Player).chain([Owner::Hidden])
    }

    /// A player's name, `hidden` or `face up`.
    ///
    /// # Panics
    /// If there is no such seat.
    pub fn name(&self, owner: Owner) -> &str {
        match owner {
            Owner::Player(seat) => &self.players[seat].name,
            Owner::Hidden => "hidden",
            Owner::FaceUp => "face up",
        }
    }

    /// The other seats, in the order in which they answer `seat`.
    pub fn seats_after(&self, seat: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let seats = self.players.len();
        (1..seats).map(move |step| (seat + step) % seats)
    }

    /// The seat that asks after `asker` has put a question, to `asked` if to one player.
    pub fn next_asker(&self, asker: usize, asked: Option<usize>) -> usize {
        let answerer = asked.filter(|_| self.game.answerer_asks_next);
        answerer.unwrap_or((asker + 1) % self.players.len())
    }

    /// The inquiry cards or searches that come in the box. Empty where players choose freely.
    pub fn printed_topics(&self) -> Vec<Topic> {
        match self.game.turn() {
            Turn::Search => self.searches(),
            _ if self.custom_deck => Vec::new(),
            _ => (self.game.inquiries.split_whitespace())
                .map(|letters| {
                    let all = self.deck.cards().iter();
                    plain(all.filter(|&card| letters.contains(self.deck.name(card))).collect())
                })
                .collect(),
        }
    }

    /// How a question is made up where players choose freely: so many cards from each set.
    pub fn question_parts(&self) -> Vec<(CardSet, usize)> {
        match self.game.turn() {
            Turn::Inquiry => vec![(self.deck.cards(), INQUIRY_SIZE)],
            _ => (self.deck.groups().iter()).map(|group| (group.cards, group.hidden)).collect(),
        }
    }

    /// Up to `most` legal topics that include `required`.
    pub(crate) fn topics(&self, required: CardSet, most: usize) -> Vec<Topic> {
        let mut printed = self.printed_topics();
        if !printed.is_empty() {
            printed.retain(|topic| required.is_subset(topic.cards));
            return printed;
        }
        let parts = self.question_parts();
        let free = |&(cards, count): &(CardSet, usize)| {
            Some((cards - required, count.checked_sub((cards & required).len())?))
        };
        let Some(parts) = parts.iter().map(free).collect::<Option<Vec<_>>>() else {
            return Vec::new();
        };
        choices(&parts).take(most).map(|cards| plain(cards | required)).collect()
    }

    /// Whether a question may be about exactly `cards`, printed on a card or not.
    pub(crate) fn is_legal(&self, cards: CardSet) -> bool {
        match self.game.turn() {
            Turn::Search => !self.topic(cards).traits.is_empty(),
            _ => {
                cards.is_subset(self.deck.cards())
                    && self
                        .question_parts()
                        .iter()
                        .all(|&(part, count)| (part & cards).len() == count)
            }
        }
    }

    /// The topic that is exactly `cards`, with its traits if it is a search.
    pub(crate) fn topic(&self, cards: CardSet) -> Topic {
        let searches = if self.game.turn() == Turn::Search { self.searches() } else { Vec::new() };
        searches.into_iter().find(|topic| topic.cards == cards).unwrap_or(plain(cards))
    }

    fn searches(&self) -> Vec<Topic> {
        let traits = self.deck.traits();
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
}

fn plain(cards: CardSet) -> Topic {
    Topic { cards, traits: Vec::new() }
}
