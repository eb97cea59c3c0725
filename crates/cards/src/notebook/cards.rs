//! Reads lists of cards: names, letters run together, and traits.

use super::error::{NotebookError, Parsed};
use super::names::Names;
use super::ordinary;
use super::spelling::Spelling;
use super::words::{Phrase, Word};
use crate::rules::card::{Card, CardSet};
use crate::rules::deck::Deck;
use crate::rules::house::Rules;
use crate::rules::mistake::{Cause, Doubt, NameKind};
use crate::rules::name::fold;
use crate::rules::question::{Subject, Topic};

/// Words that people put between cards: `Plum with the Rope in the Hall`.
const FILLERS: [&str; 5] = ["and", "&", "with", "in", "the"];

/// Words that change what a list means. Taken for prefixes or letters, they would prove falsehoods.
const NEGATIONS: [&str; 7] = ["no", "not", "none", "neither", "nor", "except", "but"];
const CHOICES: [&str; 5] = ["or", "either", "only", "maybe", "of"];

/// The most words in one card's name when no comma marks its end.
const LONGEST_RUN: usize = 4;

/// The names of a deck's cards.
pub(super) struct CardNames<'a> {
    deck: &'a Deck,
    inquiries: &'a [Topic],
    names: Names<Card>,
    traits: Option<Names<CardSet>>,
    titles: &'static [String],
    /// The cards that may have a title: the first group.
    people: Names<Card>,
    /// Every name is one character, so names may run together.
    letters: bool,
}

impl<'a> CardNames<'a> {
    pub(super) fn new(rules: &'a Rules) -> Self {
        let deck = rules.deck();
        let (mut names, mut people) = (Names::new(NameKind::Card), Names::new(NameKind::Card));
        for card in deck.cards().iter() {
            for spelling in deck.spellings(card) {
                names.add(spelling, deck.name(card), card);
                if deck.groups()[0].cards.contains(card) {
                    people.add(spelling, deck.name(card), card);
                }
            }
        }
        for (card, nickname) in deck.nicknames() {
            names.add_nickname(nickname, deck.name(*card), *card);
        }
        let traits = (rules.subject() == Subject::Traits).then(|| {
            let mut traits = Names::new(NameKind::Trait);
            for (word, cards) in deck.traits() {
                traits.add(word, word, cards);
                traits.add(&format!("{word}s"), word, cards);
            }
            traits
        });
        let letters = deck.names(deck.cards()).iter().all(|name| fold(name).chars().count() == 1);
        let (inquiries, titles) = (rules.printed_topics(), &rules.game().play.titles);
        Self { deck, inquiries, names, traits, titles, people, letters }
    }

    /// Exactly one card.
    pub(super) fn card(&self, phrase: Phrase<'_>) -> Parsed<Card> {
        let folded = phrase.folded();
        let by_traits = || self.by_traits(phrase).ok().filter(|cards| cards.len() == 1)?.first();
        match self.names.exact(&folded).or_else(by_traits) {
            Some(card) => Ok(card),
            None => match self.untitled(&folded) {
                Some(name) => self.people.resolve_as(phrase, name),
                None => self.names.resolve(phrase),
            },
        }
    }

    /// A list in which each card is named.
    pub(super) fn list(&self, phrase: Phrase<'_>) -> Parsed<CardSet> {
        self.gather(phrase, |item| self.named(item))
    }

    /// A list in which traits may stand for all the cards that have them.
    pub(super) fn pool(&self, phrase: Phrase<'_>) -> Parsed<CardSet> {
        self.gather(phrase, |item| match self.by_traits(item) {
            Ok(cards) if self.names.exact(&item.folded()).is_none() => Ok(vec![(item, cards)]),
            Err(Some(misspelt)) => self.named(item).or(Err(misspelt)),
            _ => self.named(item),
        })
    }

    /// Some of `asked`. A trait is enough where only one of those has it.
    pub(super) fn among(&self, asked: CardSet, phrase: Phrase<'_>) -> Parsed<CardSet> {
        self.gather(phrase, |item| match self.by_traits(item) {
            Ok(cards) if (cards & asked).len() == 1 => Ok(vec![(item, cards & asked)]),
            _ => self.named(item),
        })
    }

    fn gather<'p>(
        &self,
        phrase: Phrase<'p>,
        read: impl Fn(Phrase<'p>) -> Parsed<Vec<(Phrase<'p>, CardSet)>>,
    ) -> Parsed<CardSet> {
        let mut all = CardSet::EMPTY;
        for item in phrase.items() {
            self.refuse_logic(item)?;
            for (part, cards) in read(item)? {
                if let Some(card) = (all & cards).first() {
                    let (card, by_trait) = (self.deck.name(card).to_owned(), cards.len() > 1);
                    return Err(part.blame(Cause::NamedTwice { card, by_trait }));
                }
                all |= cards;
            }
        }
        Ok(all)
    }

    fn refuse_logic(&self, item: Phrase<'_>) -> Parsed<()> {
        if item.len() == 1 || self.card(item).is_ok() {
            return Ok(());
        }
        let counts =
            |word: &Word| word.number().is_some() && self.names.only(word.folded()).is_none();
        let choice = item.find(&CHOICES).or(counts(&item.words[0]).then_some(0));
        match [item.find(&NEGATIONS), choice].map(|place| Some(item.word(place?))) {
            [Some(word), _] => Err(word.blame(Cause::NegationInList(word.typed()))),
            [_, Some(word)] => Err(word.blame(Cause::ChoiceInList(word.typed()))),
            [None, None] => Ok(()),
        }
    }

    /// The cards between two commas: usually one, but people leave commas out.
    fn named<'p>(&self, item: Phrase<'p>) -> Parsed<Vec<(Phrase<'p>, CardSet)>> {
        if self.letters {
            return self.run_together(item);
        }
        let whole = match self.card(item) {
            Ok(card) => return Ok(vec![(item, card.into())]),
            Err(whole) => whole,
        };
        let (mut found, mut start) = (Vec::new(), 0);
        while start < item.len() {
            if item.words[start].is_any(&FILLERS) {
                start += 1;
                continue;
            }
            let runs = (start + 1..=item.len().min(start + LONGEST_RUN)).rev();
            let mut runs = runs.map(|end| item.slice(start..end));
            match runs.find_map(|run| Some((run, self.card(run).ok()?))) {
                Some((run, card)) => {
                    start += run.len();
                    found.push((run, card.into()));
                }
                None if ordinary::among_cards(item.words[start].folded()) => {
                    return self.card(item.word(start)).and(Err(whole));
                }
                None if found.is_empty() || self.names.nearest(&item.folded()).is_some() => {
                    return Err(whole);
                }
                None => return self.card(item.word(start)).and(Err(whole)),
            }
        }
        if found.is_empty() { Err(whole) } else { self.without_false_splits(item, found) }
    }

    /// Words that were `found` to be two cards may be one: `M Brunette`, or `Dining Hall`.
    fn without_false_splits<'p>(
        &self,
        item: Phrase<'p>,
        mut found: Vec<(Phrase<'p>, CardSet)>,
    ) -> Parsed<Vec<(Phrase<'p>, CardSet)>> {
        let letters = |words: Phrase<'_>| Spelling::new(words.folded()).squashed.chars().count();
        for place in 1..found.len() {
            let [(first, these), (second, those)] = [found[place - 1], found[place]];
            let is_initial = !self.titles.is_empty()
                && (these | those).is_subset(self.deck.groups()[0].cards)
                && letters(first) == 1
                && letters(second) > 2;
            if is_initial && item.len() == 2 && self.people.exact(&second.folded()).is_some() {
                return Ok(found.split_off(1));
            }
            let typed = format!("{} {}", first.typed(), second.typed());
            let one = self.names.nicknamed(&fold(&typed)).or(those.first().filter(|_| is_initial));
            if let Some(one) = one.filter(|_| item.reading.is_careful) {
                let (one, two) =
                    (self.deck.name(one).into(), self.deck.names(these | those).join(", "));
                let doubt = first.blame(Doubt::OneCardOrTwo { typed, one, two });
                return Err(NotebookError { span: first.span().start..second.span().end, ..doubt });
            }
        }
        Ok(found)
    }

    fn run_together<'p>(&self, item: Phrase<'p>) -> Parsed<Vec<(Phrase<'p>, CardSet)>> {
        let mut found = Vec::new();
        for word in (0..item.len()).map(|place| item.word(place)) {
            if item.len() > 1 && word.words[0].is_any(&["and", "&", "the"]) {
                continue;
            }
            let typed = word.typed();
            if word.reading.is_careful
                && typed.chars().skip(1).any(char::is_lowercase)
                && ordinary::among_cards(&word.folded())
            {
                return Err(word.blame(Doubt::OrdinaryWord { name: typed.to_uppercase(), typed }));
            }
            let card = |letter: char| {
                self.names.exact(&letter.to_string()).ok_or_else(|| {
                    let letters = self.deck.names(self.deck.cards()).concat();
                    word.blame(Cause::UnknownLetter {
                        letter: letter.to_uppercase().collect(),
                        letters,
                    })
                })
            };
            let cards = word
                .folded()
                .trim_end_matches('.')
                .chars()
                .map(card)
                .collect::<Parsed<Vec<_>>>()?;
            if let Some(dotted) = self.dotted(&cards).filter(|_| word.reading.is_careful) {
                let apart =
                    Vec::from_iter(cards.iter().map(|&card| self.deck.name(card))).join(", ");
                return Err(word.blame(Doubt::Undotted { typed, dotted, apart }));
            }
            found.extend(cards.into_iter().map(|card| (word, card.into())));
        }
        Ok(found)
    }

    /// The printed inquiry card that `letters` would be with an accent on one of them.
    fn dotted(&self, letters: &[Card]) -> Option<String> {
        let typed = CardSet::from_iter(letters.iter().copied());
        let spelling = |card| Spelling::new(fold(self.deck.name(card)));
        self.inquiries.iter().find_map(|printed| {
            let (bare, dotted) =
                ((typed - printed.cards).first()?, (printed.cards - typed).first()?);
            let name = |&card: &Card| self.deck.name(if card == bare { dotted } else { card });
            ((typed - bare) | dotted == printed.cards
                && spelling(dotted).is_but_for_accents(&spelling(bare)))
            .then(|| letters.iter().map(name).collect())
        })
    }

    /// The cards that have every trait in `phrase`; else an error, if the deck has traits.
    fn by_traits(&self, phrase: Phrase<'_>) -> Result<CardSet, Option<NotebookError>> {
        let traits = self.traits.as_ref().ok_or(None)?;
        let mut cards = self.deck.cards();
        for place in 0..phrase.len() {
            cards &= traits.resolve(phrase.word(place))?;
        }
        if cards.is_empty() || phrase.is_empty() {
            return Err(Some(phrase.blame(Cause::NoSuchTraits)));
        }
        Ok(cards)
    }

    /// What follows a title or an initial, unless the whole is a name as it stands.
    fn untitled<'f>(&self, folded: &'f str) -> Option<&'f str> {
        let (title, name) = folded.split_once([' ', '.'])?;
        let is_short_for = |known: &String| title.chars().count() == 1 || known.starts_with(title);
        let is_shortened = folded[title.len()..].starts_with('.')
            && self.titles.iter().any(is_short_for)
            && self.people.exact(name.trim().trim_end_matches('.')).is_some();
        ((is_shortened || self.titles.iter().any(|known| known == title))
            && !name.is_empty()
            && self.names.only(folded).is_none())
        .then(|| name.trim())
    }
}
