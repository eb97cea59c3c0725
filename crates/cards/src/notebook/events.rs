//! Reads the lines that record events.

use super::error::Parsed;
use super::hints::{VERBS, misspelt, not_an_event, shows_everyone};
use super::vocabulary::Vocabulary;
use super::words::Phrase;
use crate::rules::card::CardSet;
use crate::rules::mistake::{Cause, Doubt, Form, Part};
use crate::rules::question::Subject;
use crate::table::event::Event;
use crate::table::fact::Fact;
use crate::table::seat::{Owner, Seat};

impl Vocabulary<'_> {
    /// What follows `reveal`, if this is such a line and not the turn of a player of that name.
    pub(super) fn revealed<'p>(&self, line: Phrase<'p>) -> Option<Phrase<'p>> {
        let is_turn = self.after_full_name(line, &VERBS).or(self.showing_by_full_name(line));
        line.strip(&["reveal"]).filter(|_| is_turn.is_none())
    }

    pub(super) fn reveal(&self, rest: Phrase<'_>) -> Parsed<Fact> {
        let (name, list) = rest.at_colon(Form::Reveal)?;
        let (owner, cards) = (self.owners.resolve(name)?, self.cards.list(list)?);
        self.table.check_hand(owner, cards).map_err(|mistake| list.blame(mistake))?;
        Ok(Fact::has(owner, cards))
    }

    pub(super) fn event(&self, line: Phrase<'_>) -> Parsed<Event> {
        let verb = self.verb(line, &VERBS);
        let showing = shows_everyone(line).filter(|&place| verb.is_none_or(|verb| place < verb));
        if let Some(place) = showing.or(self.showing_by_full_name(line)) {
            return self.showing(line.before(place), line.after(place + 1));
        }
        let verb = verb.ok_or_else(|| not_an_event(line))?;
        let (subject, rest) = (line.before(verb), line.after(verb));
        match &line.words[verb] {
            verb if verb.is("suggests") => self.suggestion(self.players.resolve(subject)?, rest),
            verb if verb.is("accuses") => self.accusation(self.players.resolve(subject)?, rest),
            verb if verb.is("asks") => self.inquiry(self.players.resolve(subject)?, rest),
            verb if verb.is("has") => self.holding(self.owners.resolve(subject)?, rest),
            _ => {
                let fact = Fact::lacks(self.owners.resolve(subject)?, self.cards.pool(rest)?);
                self.checked(Event::Note(fact), rest, rest)
            }
        }
    }

    fn showing_by_full_name(&self, line: Phrase<'_>) -> Option<usize> {
        shows_everyone(line).filter(|&at| self.players.exact(&line.before(at).folded()).is_some())
    }

    /// `event`, unless the rules object to its cards or to its answer.
    fn checked(&self, event: Event, cards: Phrase<'_>, answer: Phrase<'_>) -> Parsed<Event> {
        match self.table.check(&event) {
            Ok(()) => Ok(event),
            Err(mistake) if mistake.part == Part::Answer => Err(answer.blame(mistake)),
            Err(mistake) => Err(cards.blame(mistake)),
        }
    }

    fn showing(&self, name: Phrase<'_>, rest: Phrase<'_>) -> Parsed<Event> {
        let list = rest.strip(&[":"]).unwrap_or(rest);
        let (owner, cards) = (self.owners.resolve(name)?, self.cards.list(list)?);
        self.checked(Event::Showing { owner, cards }, list, list)
    }

    fn accusation(&self, accuser: Seat, rest: Phrase<'_>) -> Parsed<Event> {
        let (list, verdict) = rest.at_colon(Form::Accusation)?;
        let (cards, right) = (self.cards.list(list)?, verdict.find(&["right"]).is_some());
        let event = self.checked(Event::Accusation { accuser, cards, right }, list, verdict)?;
        match verdict.words {
            [word] if word.is_any(&["wrong", "right"]) => Ok(event),
            _ => Err(verdict.blame(Cause::Verdict)),
        }
    }

    fn inquiry(&self, asker: Seat, rest: Phrase<'_>) -> Parsed<Event> {
        let (question, answer) = rest.at_colon(Form::Inquiry)?;
        let about = self.verb(question, &["about"]).ok_or_else(|| {
            misspelt(question, &["about"]).unwrap_or_else(|| question.blame(Cause::AboutMissing))
        })?;
        let (asked, list) = (self.players.resolve(question.before(about))?, question.after(about));
        let cards = self.cards.pool(list)?;
        let lists_cards = self.table.rules().subject() == Subject::Traits
            && answer.count().is_none()
            && !answer.items().is_empty();
        let event = if !lists_cards {
            Event::Inquiry { asker, asked, cards, count: count(answer, cards)? }
        } else if answer.strip(&["nothing"]).is_some_and(Phrase::is_empty) {
            Event::Search { asker, asked, cards, held: CardSet::EMPTY }
        } else {
            Event::Search { asker, asked, cards, held: self.cards.among(cards, answer)? }
        };
        self.checked(event, list, answer)
    }

    fn holding(&self, owner: Owner, rest: Phrase<'_>) -> Parsed<Event> {
        let ends_in_count = |amount: Phrase<'_>| amount.words.last().and_then(|word| word.count());
        let counted = rest.split_once("of").filter(|&(amount, _)| ends_in_count(amount).is_some());
        // A card may itself be called `2 of Hearts`.
        let fact = match (self.cards.list(rest), counted) {
            (Ok(cards), Some(_)) if !cards.is_empty() && self.starts_with_card(rest) => {
                Fact::has(owner, cards)
            }
            (_, Some((amount, list))) => {
                let cards = self.cards.pool(list)?;
                let (least, most) = bounds(amount, cards)?;
                return self.checked(
                    Event::Note(Fact::between(owner, least, most, cards)),
                    list,
                    amount,
                );
            }
            (listed, None) => Fact::has(owner, listed?),
        };
        self.checked(Event::Note(fact), rest, rest)
    }

    fn starts_with_card(&self, list: Phrase<'_>) -> bool {
        list.items().first().is_some_and(|&first| self.cards.card(first).is_ok())
    }
}

/// The fewest and the most of `cards` that `amount` allows.
fn bounds(amount: Phrase<'_>, cards: CardSet) -> Parsed<(usize, usize)> {
    Ok(if let Some(least) = amount.strip(&["at", "least"]) {
        (count(least, cards)?, cards.len())
    } else if let Some(most) = amount.strip(&["at", "most"]) {
        (0, count(most, cards)?)
    } else if let Some((least, most)) = amount.split_once("to") {
        (count(least, cards)?, count(most, cards)?)
    } else if amount.reading.is_careful && amount.find(&["one"]) == Some(0) && cards.len() > 1 {
        return Err(amount.blame(Doubt::OneOf));
    } else {
        let exact = count(amount.strip(&["exactly"]).unwrap_or(amount), cards)?;
        (exact, exact)
    })
}

fn count(phrase: Phrase<'_>, cards: CardSet) -> Parsed<usize> {
    phrase.count().ok_or_else(|| phrase.blame(Cause::CountMissing { most: cards.len() }))
}
