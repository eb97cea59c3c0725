//! The players and the cards that a question or an accusation names.

use super::readings::{agreed, brief, each, loosely};
use crate::notebook::error::{NotebookError, Parsed};
use crate::notebook::lines::LineNumber;
use crate::notebook::ordinary;
use crate::notebook::spelling::Spelling;
use crate::notebook::vocabulary::Vocabulary;
use crate::notebook::words::{Line, Phrase};
use crate::rules::card::{Card, CardSet};
use crate::rules::mistake::{Cause, Doubt};
use crate::rules::name::fold;
use crate::rules::question::Subject;
use crate::table::seat::Seat;
use crate::table::seated::Table;

/// The most cards whose prefixes are weighed together. Each multiplies the readings.
const MAX_UNCLEAR: usize = 3;

impl Table {
    /// A question of `asker`'s with no reply, as in `plum rope hall` or `cy acl`: who is asked,
    /// unless the whole table is, and about what.
    pub fn question_named(
        &self,
        asker: Seat,
        typed: &str,
    ) -> Result<(Option<Seat>, CardSet), NotebookError> {
        let (names, line) = (Vocabulary::new(self), Line::new(LineNumber::FIRST, typed));
        let said = brief(loosely(&line))?;
        let describe = |&(asked, cards): &(Option<Seat>, CardSet)| {
            let asked = asked.map(|seat| format!("{} about ", self.players()[seat].name));
            asked.unwrap_or_default() + &self.describe(cards)
        };
        agreed(said, names.questions(asker, said), describe)
    }

    /// The solution that `typed` names, as briefly as in a short form.
    pub fn solution_named(&self, typed: &str) -> Result<CardSet, NotebookError> {
        Vocabulary::new(self).solution(brief(loosely(&Line::new(LineNumber::FIRST, typed)))?)
    }
}

impl Vocabulary<'_> {
    pub(super) fn seat(&self, name: Phrase<'_>) -> Parsed<Seat> {
        let me = self.table.me().filter(|_| name.folded() == "me");
        self.players.exact(&name.folded()).or(me).map_or_else(|| self.players.resolve(name), Ok)
    }

    /// Each way in which `said` starts with a player, and what follows them.
    pub(super) fn leading_seats<'p>(&self, said: Phrase<'p>) -> Vec<Parsed<(Seat, Phrase<'p>)>> {
        let words = self.table.players().iter().map(|seat| seat.name.split([' ', '(']).count());
        let longest = words.max().unwrap_or(1).min(said.len());
        let reading = |end| Ok((self.seat(said.before(end))?, said.slice(end..said.len())));
        (1..=longest).map(reading).collect()
    }

    pub(super) fn questions(
        &self,
        asker: Seat,
        said: Phrase<'_>,
    ) -> Vec<Parsed<(Option<Seat>, CardSet)>> {
        if self.table.rules().answers().is_suggestion() {
            return vec![self.topic(said).map(|cards| (None, cards))];
        }
        if said.is_empty() {
            return vec![Err(said.blame(Cause::WhoWasAsked))];
        }
        each(self.leading_seats(said), |(asked, rest)| {
            let cards = self.topic(rest.strip(&["about"]).unwrap_or(rest));
            vec![cards.and_then(|cards| match asked == asker {
                true => {
                    Err(rest.end().blame(Cause::AsksSelf(self.table.players()[asked].name.clone())))
                }
                false => Ok((Some(asked), cards)),
            })]
        })
    }

    fn topic(&self, said: Phrase<'_>) -> Parsed<CardSet> {
        let rules = self.table.rules();
        if rules.subject() != Subject::Traits {
            return self.parts(said, &rules.question_parts());
        }
        let no_search = || said.blame(Cause::NoSearch);
        Some(self.cards.pool(said)?).filter(|&cards| rules.is_legal(cards)).ok_or_else(no_search)
    }

    pub(super) fn solution(&self, said: Phrase<'_>) -> Parsed<CardSet> {
        let groups = self.table.deck().groups().iter();
        self.parts(said, &Vec::from_iter(groups.map(|group| (group.cards, group.hidden))))
    }

    /// So many cards from each of `parts`. That settles a prefix which fits cards of several.
    fn parts(&self, said: Phrase<'_>, parts: &[(CardSet, usize)]) -> Parsed<CardSet> {
        let wrong = |cards: CardSet| parts.iter().find(|part| (part.0 & cards).len() != part.1);
        let cards = self.cards.list(said).or_else(|error| {
            if matches!(error.cause, Cause::Doubt(Doubt::Undotted { .. })) {
                return Err(error);
            }
            let mut fits = self.by_prefixes(said, MAX_UNCLEAR);
            fits.retain(|&set| wrong(set).is_none());
            let one = fits.first().filter(|first| fits.iter().all(|other| other == *first));
            // With no commas, the error may be about all the words, where one is at fault.
            let words = (0..said.len()).filter(|_| error.span == said.span());
            let mut faults = words.filter_map(|place| self.cards.list(said.word(place)).err());
            one.copied().ok_or_else(|| faults.next().unwrap_or(error.clone()))
        })?;
        let Some(&(part, count)) = wrong(cards) else {
            return Ok(cards);
        };
        let group = self.table.deck().groups().iter().find(|group| group.cards == part);
        let named = (part & cards).len();
        Err(said.blame(match group {
            Some(group) => Cause::GroupShare { group: group.name.clone(), named, due: count },
            None => Cause::SuggestionCards { named, due: count },
        }))
    }

    /// Every way to divide `said` into the starts of up to `most` cards.
    fn by_prefixes(&self, said: Phrase<'_>, most: usize) -> Vec<CardSet> {
        let (deck, said) = (self.table.deck(), said.strip(&[","]).unwrap_or(said));
        if said.is_empty() || most == 0 {
            return Vec::from_iter(said.is_empty().then_some(CardSet::EMPTY));
        }
        let mut sets = Vec::new();
        for end in 1..=said.len() {
            let start = Spelling::new(said.before(end).folded());
            let fits = |&card: &Card| Spelling::new(fold(deck.name(card))).fit(&start).is_some();
            let cards = CardSet::from_iter(deck.cards().iter().filter(fits));
            if cards.is_empty() || ordinary::among_cards(&start.folded) {
                continue;
            }
            for others in self.by_prefixes(said.slice(end..said.len()), most - 1) {
                sets.extend((cards - others).iter().map(|card| others | card));
            }
        }
        sets
    }
}
