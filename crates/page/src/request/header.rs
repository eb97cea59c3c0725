//! A table as the set-up form holds it.

use serde::{Deserialize, Serialize};
use whodunit_cards::{Answers, Deck, Draft, Game, Group, Rules, Seat, Setup, Subject, Table};
use whodunit_reports::Language;

use super::form::group_name;
use super::places::{cards_at, places};
use super::reading::{Reading, read};
use super::refusal::{Answer, Failure};

/// A preset, or with `deck` a deck of one's own that keeps the preset's kind of turn.
#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Cards {
    game: String,
    #[serde(default)]
    deck: Vec<CustomGroup>,
    /// How many cards are hidden, in a variant of the box.
    #[cfg_attr(test, ts(optional = nullable))]
    hidden: Option<usize>,
}

#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CustomGroup {
    name: String,
    hidden: usize,
    /// As typed, with commas or line breaks between them.
    cards: String,
}

/// A house rule that is `null` is as the box has it.
#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Header {
    #[serde(flatten)]
    cards: Cards,
    title: Option<String>,
    answers: Option<String>,
    /// How many cards a suggestion names, if any cards will do.
    suggestions: Option<usize>,
    dice: Option<usize>,
    players: Vec<Seated>,
    me: Option<Seat>,
    hand: Vec<usize>,
    face_up: Vec<usize>,
    #[serde(default)]
    face_down: usize,
}

#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Seated {
    name: String,
    /// With `null`, I do not know who got the extra cards.
    size: Option<usize>,
}

impl Cards {
    pub(super) fn rules(&self) -> Answer<Rules> {
        let rules = Game::named(&self.game).map_err(Failure::unplaced)?.rules();
        if let Some(hidden) = self.hidden.filter(|_| self.deck.is_empty()) {
            return Ok(rules.with_hidden(hidden)?);
        }
        if self.deck.is_empty() {
            return Ok(rules);
        }
        let groups = self.deck.iter().map(|group| {
            let cards = group.cards.split([',', '\n', '\r']).filter(|card| !card.trim().is_empty());
            (group.name.as_str(), group.hidden, cards.collect())
        });
        Ok(rules.with_deck(Deck::new(groups)?)?)
    }

    fn of(rules: &Rules) -> Self {
        let group = |group: &Group| CustomGroup {
            name: group_name(rules.deck(), group.cards).unwrap_or_default(),
            hidden: group.hidden,
            cards: rules.deck().names(group.cards).join(", "),
        };
        let groups = rules.deck().groups().iter().filter(|_| rules.has_own_deck());
        let (game, hidden) = (rules.game().name().to_owned(), rules.hidden_variant());
        Self { game, deck: groups.map(group).collect(), hidden }
    }
}

impl Header {
    pub(super) fn of(table: &Table) -> Self {
        let Setup { rules, players, me, hand, face_up, face_down, .. } = table.setup();
        let printed = rules.game().rules();
        Self {
            cards: Cards::of(&rules),
            title: (rules.title() != printed.title()).then(|| rules.title().to_owned()),
            answers: word_for(rules.answers())
                .filter(|_| rules.answers() != printed.answers())
                .map(str::to_owned),
            suggestions: match rules.subject() {
                subject @ Subject::Any(count) if subject != printed.subject() => Some(count),
                _ => None,
            },
            dice: Some(rules.dice()).filter(|&dice| dice != printed.dice()),
            players: players.into_iter().map(|(name, size)| Seated { name, size }).collect(),
            me,
            hand: places(hand),
            face_up: places(face_up),
            face_down,
        }
    }

    pub(super) fn rules(&self) -> Answer<Rules> {
        let mut rules = self.cards.rules()?;
        if let Some(title) = &self.title {
            rules = rules.with_title(title)?;
        }
        if let Some(word) = &self.answers {
            let way = Answers::HOUSE_RULES.iter().find(|way| way.1 == word);
            rules = rules.with_answers(way.ok_or("no such way to answer is known")?.0)?;
        }
        if let Some(count) = self.suggestions {
            rules = rules.with_subject(Subject::Any(count))?;
        }
        if let Some(dice) = self.dice {
            rules = rules.with_dice(dice)?;
        }
        Ok(rules)
    }

    pub(super) fn seats(&self) -> usize {
        self.players.len()
    }

    pub(super) fn table(&self) -> Answer<Table> {
        let mut setup = Setup::new(self.rules()?, ["", ""]);
        setup.players = self.players.iter().map(|seat| (seat.name.clone(), seat.size)).collect();
        setup.me = self.me;
        if self.me.is_some() {
            setup.hand = cards_at(setup.rules.deck(), &self.hand)?;
        }
        setup.face_up = cards_at(setup.rules.deck(), &self.face_up)?;
        setup.face_down = self.face_down;
        Ok(setup.table()?)
    }

    /// A new game.
    pub(super) fn start(&self, language: Language) -> Answer<Reading> {
        let draft = Draft::new(&self.table()?).map_err(Failure::unplaced)?;
        read(&format!("{}\n", draft.text()), language)
    }
}

/// What a notebook calls this way to answer a suggestion.
pub(super) fn word_for(answers: Answers) -> Option<&'static str> {
    Answers::HOUSE_RULES.iter().find(|way| way.0 == answers).map(|way| way.1)
}
