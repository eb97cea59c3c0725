//! Reads the lines that record events.

use super::cards::CardNames;
use super::error::Parsed;
use super::header::player_names;
use super::hints::{misspelt, not_an_event};
use super::names::{MAX_NAME, Names};
use super::words::Phrase;
use crate::model::table::INQUIRY_SIZE;
use crate::{CardSet, Event, Fact, Owner, Response, Table, Turn};

pub(super) const VERBS: [&str; 5] = ["suggests", "accuses", "asks", "has", "lacks"];
const RESPONSES: [&str; 2] = ["passes", "shows"];

/// Reads events at one table.
pub(super) struct EventReader<'a> {
    table: &'a Table,
    cards: CardNames<'a>,
    players: Names<usize>,
    owners: Names<Owner>,
}

impl<'a> EventReader<'a> {
    pub(super) fn new(table: &'a Table) -> Self {
        let mut owners = Names::new("player");
        for owner in table.owners() {
            owners.add(table.name(owner), table.name(owner), owner);
        }
        let cards = CardNames::new(table.game, &table.deck);
        Self { table, cards, players: player_names(&table.players), owners }
    }

    /// What follows `reveal`, if this is such a line and not the turn of a player of that name.
    pub(super) fn revealed<'p>(&self, line: Phrase<'p>) -> Option<Phrase<'p>> {
        line.strip(&["reveal"]).filter(|_| self.after_full_name(line, &VERBS).is_none())
    }

    pub(super) fn reveal(&self, rest: Phrase<'_>) -> Parsed<Fact> {
        let (name, list) = colon(rest, "write it like `reveal Bob: Plum, Rope, Hall`")?;
        let (owner, cards) = (self.owners.resolve(name)?, self.cards.list(list)?);
        let size = match owner {
            Owner::Player(seat) => self.table.players[seat].hand_size,
            _ => self.table.deck.hidden(),
        };
        if cards.len() != size {
            let name = self.table.name(owner);
            let cause = format!("{name} holds {size} cards, but this names {}", cards.len());
            return Err(list.error(cause).with_fix("list the whole hand"));
        }
        Ok(Fact::has(owner, cards))
    }

    pub(super) fn event(&self, line: Phrase<'_>) -> Parsed<Event> {
        let verb = self.verb(line, &VERBS).ok_or_else(|| not_an_event(line))?;
        let (subject, rest) = (line.before(verb), line.after(verb));
        match &line.words[verb] {
            verb if verb.is("suggests") => self.suggestion(self.players.resolve(subject)?, rest),
            verb if verb.is("accuses") => self.accusation(self.players.resolve(subject)?, rest),
            verb if verb.is("asks") => self.inquiry(self.players.resolve(subject)?, rest),
            verb if verb.is("has") => self.holding(self.owners.resolve(subject)?, rest),
            _ => Ok(Event::Note(Fact::lacks(self.owners.resolve(subject)?, self.pool(rest)?))),
        }
    }

    /// Where one of `verbs` stands. A player's own name may have such a word in it.
    fn verb(&self, phrase: Phrase<'_>, verbs: &[&str]) -> Option<usize> {
        self.after_full_name(phrase, verbs).or_else(|| phrase.find(verbs))
    }

    fn after_full_name(&self, phrase: Phrase<'_>, verbs: &[&str]) -> Option<usize> {
        let mut places = (1..phrase.len().min(MAX_NAME)).rev();
        places.find(|&place| {
            phrase.words[place].is_any(verbs)
                && self.players.exact(&phrase.before(place).folded()).is_some()
        })
    }

    fn suggestion(&self, asker: usize, rest: Phrase<'_>) -> Parsed<Event> {
        const FORM: &str = "end the line like `: Bob passes, Cy shows` or `: nobody shows`";
        let (list, replies) = colon(rest, FORM)?;
        let cards = self.solution(list)?;
        let (mut responses, mut nobody) = (Vec::<(usize, Response)>::new(), None);
        for reply in replies.items() {
            let words = [
                &["nobody", "shows"][..],
                &["no", "one", "shows"],
                &["no-one", "shows"],
                &["nobody"],
            ];
            if words.iter().any(|words| reply.strip(words).is_some_and(Phrase::is_empty)) {
                nobody = Some(reply);
                continue;
            }
            let (seat, response) = self.response(reply, cards)?;
            let name = &self.table.players[seat].name;
            if seat == asker {
                let cause = format!("{name} made this suggestion, so does not answer it");
                return Err(reply.error(cause).with_fix("check both names"));
            }
            if responses.iter().any(|earlier| earlier.0 == seat) {
                return Err(reply
                    .error(format!("{name} answers twice"))
                    .with_fix("check the names"));
            }
            if self.table.game.turn() == Turn::FirstShows
                && response != Response::Passes
                && anyone_shows(&responses)
            {
                let error = reply.error("in this game only the first holder shows a card");
                return Err(error.with_fix("write what else you saw on a `has` line"));
            }
            responses.push((seat, response));
        }
        match nobody {
            Some(reply) if anyone_shows(&responses) => {
                return Err(reply.error("this line also says that somebody shows").with_fix(FORM));
            }
            Some(_) => {
                responses =
                    self.table.seats_after(asker).map(|seat| (seat, Response::Passes)).collect()
            }
            None if responses.is_empty() => {
                return Err(replies.error("the replies are missing").with_fix(FORM));
            }
            None => {}
        }
        Ok(Event::Suggestion { asker, cards, responses })
    }

    fn response(&self, reply: Phrase<'_>, suggested: CardSet) -> Parsed<(usize, Response)> {
        let verb = self.verb(reply, &RESPONSES).ok_or_else(|| {
            misspelt(reply, &RESPONSES).unwrap_or_else(|| {
                reply
                    .error("this does not say what the player did")
                    .with_fix("add `passes` or `shows`")
            })
        })?;
        let (seat, rest) = (self.players.resolve(reply.before(verb))?, reply.after(verb));
        let names = self.table.deck.names(suggested).join(", ");
        let which = format!("name one of {names}, or nothing if you did not see the card");
        let response = match (reply.words[verb].is("passes"), rest.is_empty()) {
            (true, true) => Response::Passes,
            (true, false) => {
                return Err(rest
                    .error("nothing follows a pass")
                    .with_fix("put a comma between replies"));
            }
            (false, true) => Response::Shows(None),
            (false, false) if rest.folded() == "a card" => Response::Shows(None),
            (false, false) => Response::Shows(Some(
                self.cards.card(rest).map_err(|error| error.with_fix(&which))?,
            )),
        };
        if let Response::Shows(Some(card)) = response
            && !suggested.contains(card)
        {
            let deck = &self.table.deck;
            return Err(rest
                .error(format!("{} was not suggested", deck.name(card)))
                .with_fix(which));
        }
        Ok((seat, response))
    }

    fn accusation(&self, accuser: usize, rest: Phrase<'_>) -> Parsed<Event> {
        const FORM: &str = "end the line with `: wrong` or `: right`";
        let (list, verdict) = colon(rest, FORM)?;
        let (cards, hidden) = (self.solution(list)?, self.table.deck.hidden());
        if cards.len() != hidden {
            let cause = format!("{hidden} cards are hidden, but this names {}", cards.len());
            return Err(list.error(cause).with_fix("name the whole solution"));
        }
        match verdict.words {
            [word] if word.is_any(&["wrong", "right"]) => {
                Ok(Event::Accusation { accuser, cards, right: word.is("right") })
            }
            _ => Err(verdict.error("an accusation is either wrong or right").with_fix(FORM)),
        }
    }

    fn inquiry(&self, asker: usize, rest: Phrase<'_>) -> Parsed<Event> {
        const FORM: &str = "write it like `Ann asks Bob about CARDS: 2`";
        let (question, answer) = colon(rest, FORM)?;
        let about = self.verb(question, &["about"]).ok_or_else(|| {
            misspelt(question, &["about"])
                .unwrap_or_else(|| question.error("`about` is missing").with_fix(FORM))
        })?;
        let (asked, list) = (self.players.resolve(question.before(about))?, question.after(about));
        let cards = self.pool(list)?;
        if self.table.game.turn() == Turn::Inquiry
            && !self.table.custom_deck
            && cards.len() != INQUIRY_SIZE
        {
            let cause =
                format!("an inquiry names {INQUIRY_SIZE} cards, but this names {}", cards.len());
            return Err(list
                .error(cause)
                .with_fix("for any other count, write `Bob has 1 of CARDS`"));
        }
        Ok(Event::Inquiry { asker, asked, cards, count: count(answer, cards)? })
    }

    fn holding(&self, owner: Owner, rest: Phrase<'_>) -> Parsed<Event> {
        let counted = rest.split_once("of").filter(|(amount, _)| {
            amount.words.last().is_some_and(|last| {
                last.number().is_some() || last.is_any(&NUMBERS) || last.is("none")
            })
        });
        // A card may itself be called `2 of Hearts`.
        let fact = match (self.cards.list(rest), counted) {
            (Ok(cards), _)
                if !cards.is_empty() && (counted.is_none() || self.starts_with_card(rest)) =>
            {
                Fact::has(owner, cards)
            }
            (_, Some((amount, list))) => {
                let cards = self.pool(list)?;
                if let Some(least) = amount.strip(&["at", "least"]) {
                    Fact::between(owner, count(least, cards)?, cards.len(), cards)
                } else if let Some(most) = amount.strip(&["at", "most"]) {
                    Fact::between(owner, 0, count(most, cards)?, cards)
                } else {
                    Fact::exactly(
                        owner,
                        count(amount.strip(&["exactly"]).unwrap_or(amount), cards)?,
                        cards,
                    )
                }
            }
            (listed, None) => Fact::has(owner, some(rest, listed?)?),
        };
        Ok(Event::Note(fact))
    }

    fn starts_with_card(&self, list: Phrase<'_>) -> bool {
        list.items().first().is_some_and(|&first| self.cards.card(first).is_ok())
    }

    fn pool(&self, list: Phrase<'_>) -> Parsed<CardSet> {
        some(list, self.cards.pool(list)?)
    }

    /// The cards of a suggestion or accusation. A card left out would prove something false.
    fn solution(&self, list: Phrase<'_>) -> Parsed<CardSet> {
        let cards = some(list, self.cards.list(list)?)?;
        let groups = if self.table.custom_deck { &[] } else { self.table.deck.groups() };
        match groups.iter().find(|group| (group.cards & cards).len() != group.hidden) {
            Some(group) => Err(list
                .error(format!("this names {} of the {}", (group.cards & cards).len(), group.name))
                .with_fix(format!("name {} of them", group.hidden))),
            None => Ok(cards),
        }
    }
}

const NUMBERS: [&str; 6] = ["zero", "one", "two", "three", "four", "five"];

/// How many of `cards` are held.
fn count(phrase: Phrase<'_>, cards: CardSet) -> Parsed<usize> {
    let number = match phrase.words {
        [word] if word.is("none") => Some(0),
        [word] => word.number().or_else(|| NUMBERS.iter().position(|name| word.is(name))),
        _ => None,
    };
    let cause = match number {
        Some(number) if number <= cards.len() => return Ok(number),
        Some(_) => format!("only {} cards are named", cards.len()),
        None => "a count belongs here".to_owned(),
    };
    Err(phrase.error(cause).with_fix(format!("write a number from 0 to {}", cards.len())))
}

fn anyone_shows(responses: &[(usize, Response)]) -> bool {
    responses.iter().any(|(_, response)| *response != Response::Passes)
}

fn some(list: Phrase<'_>, cards: CardSet) -> Parsed<CardSet> {
    if cards.is_empty() {
        return Err(list.error("the cards are missing").with_fix("list them, with commas between"));
    }
    Ok(cards)
}

fn colon<'p>(phrase: Phrase<'p>, form: &str) -> Parsed<(Phrase<'p>, Phrase<'p>)> {
    phrase.split_once(":").ok_or_else(|| phrase.end().error("a colon is missing").with_fix(form))
}
