//! All that the page's forms need to know of a deck and its rules.

use serde::Serialize;
use whodunit_cards::{CardSet, Deck, Subject, Table};
use whodunit_reports::{Language, say};

use super::places::places;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Deck"))]
pub(super) struct DeckView {
    cards: Vec<String>,
    groups: Vec<Part>,
    hidden: usize,
}

/// Cards of which `count` are picked, or hidden.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Part {
    name: String,
    cards: Vec<usize>,
    count: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Form {
    kind: Kind,
    parts: Vec<Part>,
    /// The inquiry or search cards in the box.
    topics: Vec<Topic>,
    /// The search cards that leave the player a choice.
    choices: Vec<FreeChoice>,
    most_shown: usize,
    /// The part of a suggestion that the board fixes.
    rooms: Vec<usize>,
    /// How many are rolled, if the distances between the rooms are known.
    dice: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Kind {
    Suggestion,
    Inquiry,
    Search,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Topic {
    /// The name as the card prints it.
    label: String,
    cards: Vec<usize>,
    traits: Vec<String>,
    /// Whether the asker sees the cards that are counted.
    seen: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FreeChoice {
    name: String,
    topics: Vec<Vec<usize>>,
}

impl DeckView {
    pub(super) fn of(deck: &Deck, language: Language) -> Self {
        let groups = deck.groups().iter().map(|group| Part {
            name: language.group(&group_name(deck, group.cards).unwrap_or_default()),
            cards: places(group.cards),
            count: group.hidden,
        });
        let cards = deck.names(deck.cards()).into_iter().map(str::to_owned).collect();
        Self { cards, groups: groups.collect(), hidden: deck.hidden() }
    }
}

/// A file may give two groups one name, which a form could not tell apart.
pub(super) fn group_name(deck: &Deck, cards: CardSet) -> Option<String> {
    let place = deck.groups().iter().position(|group| group.cards == cards)?;
    let name = &deck.groups()[place].name;
    let is_taken = deck.groups()[..place].iter().any(|group| group.name == *name);
    Some(if is_taken { format!("{name} {}", place + 1) } else { name.clone() })
}

impl Form {
    pub(super) fn of(table: &Table, language: Language) -> Self {
        let (deck, rules) = (table.deck(), table.rules());
        let topics = rules.printed_topics().iter().map(|topic| {
            let name = table.describe(topic.cards);
            let is_letters = name.split(", ").all(|card| card.chars().count() == 1);
            Topic {
                label: if is_letters { name.replace(", ", "") } else { name },
                cards: places(topic.cards),
                traits: topic.traits.clone(),
                seen: topic.shows_cards(),
            }
        });
        let choices = rules.free_choices().into_iter().map(|choice| FreeChoice {
            name: choice.name,
            topics: choice.topics.into_iter().map(places).collect(),
        });
        let parts = rules.question_parts();
        let rooms = parts.iter().skip(1).rfind(|part| part.1 > 0);
        let part = |&(cards, count)| Part {
            name: match group_name(deck, cards) {
                Some(name) => language.group(&name),
                None => say!(language, request_any_cards),
            },
            cards: places(cards),
            count,
        };
        Self {
            kind: match rules.subject() {
                _ if rules.answers().is_suggestion() => Kind::Suggestion,
                Subject::Traits => Kind::Search,
                _ => Kind::Inquiry,
            },
            topics: topics.collect(),
            choices: choices.collect(),
            most_shown: match rules.answers().stops_at_first() {
                true => 1,
                false => table.players().len() - 1,
            },
            rooms: rooms.map(|part| places(part.0)).unwrap_or_default(),
            dice: rules.board().map(|_| rules.dice()),
            parts: parts.iter().map(part).collect(),
        }
    }
}
