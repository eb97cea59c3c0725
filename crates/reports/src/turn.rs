//! A game's turns, told as they were heard at the table.

use serde::Serialize;
use whodunit_cards::{CardSet, Event, Owner, Response, Seat};

use crate::{Voice, proof, say};

/// One turn.
#[derive(Clone, Debug, Serialize)]
pub struct TurnReport {
    /// Its number, from 1.
    pub turn: usize,
    /// Its first line.
    pub line: usize,
    /// Whose turn it was. A note is nobody's.
    pub player: Option<String>,
    /// What happened, in a sentence or two.
    pub text: String,
}

impl TurnReport {
    /// Every turn of the notebook.
    pub fn all(voice: Voice<'_>) -> Vec<Self> {
        let turns = voice.notebook().turns().into_iter().zip(1..);
        Vec::from_iter(turns.map(|(recorded, turn)| Self {
            turn,
            line: recorded.lines[0],
            player: recorded.event.player().map(|seat| voice.table().player(seat).to_owned()),
            text: told(voice, &recorded.event),
        }))
    }
}

pub(crate) fn told(voice: Voice<'_>, event: &Event) -> String {
    let (table, language) = (voice.table(), voice.language());
    let subject = |seat| voice.opening().name(Owner::Player(seat));
    let asks = |asker, asked, about: CardSet, answer: String| {
        let (asked, cards) = (voice.name(Owner::Player(asked)), table.describe(about));
        [say!(language, turn_asked, asker = subject(asker), asked, cards), answer].join(" ")
    };
    let has = |seat, count: usize| {
        say!(
            language,
            turn_count,
            you = voice.is_you(Owner::Player(seat)),
            name = subject(seat),
            count
        )
    };
    match *event {
        Event::Suggestion { asker, cards, ref responses } => {
            let suggestion = say!(
                language,
                turn_suggested,
                asker = subject(asker),
                cards = table.describe(cards)
            );
            match responses[..] {
                [] => suggestion,
                _ if event.is_unanswered(table) => {
                    [suggestion, say!(language, turn_nobody)].join(" ")
                }
                _ => [suggestion, replies(voice, event, responses)].join(" "),
            }
        }
        Event::Accusation { accuser, cards: CardSet::EMPTY, .. } => {
            say!(language, turn_accused_in_secret, accuser = subject(accuser))
        }
        Event::Accusation { accuser, cards, right } => {
            let cards = table.list(cards);
            say!(language, turn_accused, accuser = subject(accuser), cards, right)
        }
        Event::Inquiry { asker, asked, cards, count } => {
            asks(asker, asked, cards, has(asked, count))
        }
        Event::Search { asker, asked, cards, held: CardSet::EMPTY } => {
            asks(asker, asked, cards, has(asked, 0))
        }
        Event::Search { asker, asked, cards, held } => {
            let shown =
                say!(language, turn_showed, name = subject(asked), cards = voice.cards(held));
            asks(asker, asked, cards, voice.sentence(shown))
        }
        Event::Showing { owner, cards } => {
            say!(
                language,
                turn_showed_everyone,
                name = voice.opening().name(owner),
                cards = voice.cards(cards)
            )
        }
        Event::Note(fact) => voice.sentence(match (fact.least, fact.most) {
            (_, 0) => voice.opening().lacks(fact.owner, fact.cards),
            (all, _) if all == fact.cards.len() => voice.opening().holds(fact.owner, fact.cards),
            _ => proof::share(voice.opening(), fact),
        }),
    }
}

fn replies(voice: Voice<'_>, event: &Event, responses: &[(Seat, Response)]) -> String {
    let (table, language, mut clauses) = (voice.table(), voice.language(), Vec::new());
    let mut passers = event.implied_passes(table);
    passers.extend(responses.iter().filter(|reply| !reply.1.shows()).map(|reply| reply.0));
    if !passers.is_empty() {
        clauses.push(say!(language, turn_passed, names = voice.opening().names(passers)));
    }
    for &(seat, response) in responses.iter().filter(|reply| reply.1.shows()) {
        let name =
            if clauses.is_empty() { voice.opening() } else { voice }.name(Owner::Player(seat));
        clauses.push(match response {
            Response::Shows(Some(card)) => {
                say!(language, turn_showed, name, cards = table.deck().name(card))
            }
            _ => say!(language, turn_showed_unseen, name),
        });
    }
    let then = |earlier, later| say!(language, turn_then, earlier, later);
    voice.sentence(clauses.into_iter().reduce(then).unwrap_or_default())
}

/// The players, their hands' sizes and the cards that I see from the start.
pub(crate) fn the_deal(voice: Voice<'_>) -> String {
    let (table, language) = (voice.table(), voice.language());
    let hands = table.seats().zip(table.players()).map(|(seat, player)| {
        format!("{} {}", voice.name(Owner::Player(seat)), language.or(player.hand_sizes()))
    });
    let mut told = vec![say!(language, turn_deal, hands = Vec::from_iter(hands).join(", "))];
    if table.face_down() > 0 {
        told.push(say!(language, turn_deal_face_down, count = table.face_down()));
    }
    if !table.face_up().is_empty() {
        told.push(say!(language, turn_deal_face_up, cards = voice.cards(table.face_up())));
    }
    let me = table.me().filter(|_| !table.hand().is_empty());
    told.extend(
        me.map(|me| voice.sentence(voice.opening().holds(Owner::Player(me), table.hand()))),
    );
    told.join(" ")
}
