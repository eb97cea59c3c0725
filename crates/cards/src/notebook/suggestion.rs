//! Reads a suggestion and its replies.

use super::error::Parsed;
use super::hints::misspelt;
use super::vocabulary::Vocabulary;
use super::words::Phrase;
use crate::rules::card::{Card, CardSet};
use crate::rules::mistake::{Cause, Form, Part};
use crate::table::event::{Event, Response};
use crate::table::seat::Seat;

const RESPONSES: [&str; 2] = ["passes", "shows"];
const NOBODY: [&[&str]; 4] =
    [&["nobody", "shows"], &["no", "one", "shows"], &["no-one", "shows"], &["nobody"]];

/// One reply, with the words that name its card.
struct Written<'p> {
    seat: Seat,
    response: Response,
    card: Phrase<'p>,
}

impl Vocabulary<'_> {
    /// Reads what follows `suggests`.
    pub(super) fn suggestion(&self, asker: Seat, rest: Phrase<'_>) -> Parsed<Event> {
        let (list, said) = self.cards_and_replies(rest)?;
        let cards = self.cards.list(list)?;
        let missed = Event::Suggestion { asker, cards, responses: Vec::new() };
        self.table.check(&missed).map_err(|mistake| list.blame(mistake))?;

        let (nobody, said): (Vec<_>, Vec<_>) = said.into_iter().partition(|reply| {
            NOBODY.iter().any(|words| reply.strip(words).is_some_and(Phrase::is_empty))
        });
        let replies = said.iter().map(|&reply| self.reply(reply, cards));
        let replies = replies.collect::<Parsed<Vec<_>>>()?;
        let responses = replies.iter().map(|reply| (reply.seat, reply.response)).collect();
        let event = Event::Suggestion { asker, cards, responses };
        self.table.check(&event).map_err(|mistake| match mistake.part {
            Part::Reply(place) => said[place].blame(mistake),
            Part::Shown(place) => replies[place].card.blame(mistake),
            _ => rest.blame(mistake),
        })?;
        match nobody.last() {
            Some(nobody) if replies.iter().any(|reply| reply.response.shows()) => {
                Err(nobody.blame(Cause::NobodyAndSomebody))
            }
            Some(_) => Ok(Event::suggestion(self.table, asker, cards, &[])),
            None => Ok(event),
        }
    }

    /// A line with no colon and no word of a reply is one whose reply I missed.
    fn cards_and_replies<'p>(&self, rest: Phrase<'p>) -> Parsed<(Phrase<'p>, Vec<Phrase<'p>>)> {
        if rest.find(&[":"]).is_none()
            && (rest.find(&["passes", "shows", "nobody"]).is_none()
                || self.cards.list(rest).is_ok())
        {
            return Ok((rest, Vec::new()));
        }
        let (list, replies) = rest.at_colon(Form::Suggestion)?;
        match replies.items() {
            none if none.is_empty() => Err(replies.blame(Cause::RepliesMissing)),
            said => Ok((list, said)),
        }
    }

    fn reply<'p>(&self, reply: Phrase<'p>, suggested: CardSet) -> Parsed<Written<'p>> {
        let verb = self.verb(reply, &RESPONSES).ok_or_else(|| {
            misspelt(reply, &RESPONSES).unwrap_or_else(|| reply.blame(Cause::ReplyVerb))
        })?;
        let (name, card) = (reply.before(verb), reply.after(verb));
        let secretly = name.words.last().is_some_and(|word| word.is("secretly"))
            && self.players.only(&name.folded()).is_none();
        let seat = self.players.resolve(if secretly { name.before(verb - 1) } else { name })?;
        let response = match (reply.words[verb].is("passes"), secretly) {
            (true, false) if card.is_empty() => Response::Passes,
            (true, false) => return Err(card.blame(Cause::AfterPass)),
            (true, true) => return Err(name.word(verb - 1).blame(Cause::SecretPass)),
            (false, _) => match self.shown(card, suggested)? {
                Some(card) if secretly => Response::SecretlyShows(card),
                card => Response::Shows(card),
            },
        };
        Ok(Written { seat, response, card })
    }

    fn shown(&self, card: Phrase<'_>, suggested: CardSet) -> Parsed<Option<Card>> {
        if card.is_empty() || card.folded() == "a card" {
            return Ok(None);
        }
        self.cards.card(card).map(Some).map_err(|mut error| {
            if let Cause::UnknownName { choices, are_near: false, .. } = &mut error.cause {
                *choices = self.table.deck().owned_names(suggested);
            }
            error
        })
    }
}
