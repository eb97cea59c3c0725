//! A game's turns, told as they were heard at the table.

use serde::Serialize;
use whodunit_cards::{CardSet, Event, Owner, Response};

use crate::voice::Voice;
use crate::words::{cards, list, sentence};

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
            player: recorded.event.player().map(|seat| voice.table().players()[seat].name.clone()),
            text: told(voice, &recorded.event),
        }))
    }
}

pub(crate) fn told(voice: Voice<'_>, event: &Event) -> String {
    let (table, name) = (voice.table(), |seat| voice.name(Owner::Player(seat)));
    let asks = |asker, asked, about: CardSet| {
        sentence(format!("{} asked {} about {}", name(asker), name(asked), table.describe(about)))
    };
    match *event {
        Event::Suggestion { asker, cards, ref responses } => {
            let suggestion =
                sentence(format!("{} suggested {}", name(asker), table.describe(cards)));
            match responses.is_empty() {
                true => suggestion,
                false => format!("{suggestion} {}", sentence(replies(voice, event, responses))),
            }
        }
        Event::Accusation { accuser, cards: CardSet::EMPTY, .. } => {
            sentence(format!("{} accused in secret: wrong", name(accuser)))
        }
        Event::Accusation { accuser, cards, right } => {
            let (named, verdict) =
                (table.deck().names(cards), if right { "right" } else { "wrong" });
            sentence(format!("{} accused {}: {verdict}", name(accuser), named.join(", ")))
        }
        Event::Inquiry { asker, asked, cards, count } => {
            let holds = voice.does(Owner::Player(asked), "has", "hold");
            let count = if count == 0 { "none".to_owned() } else { count.to_string() };
            format!("{} {}", asks(asker, asked, cards), sentence(format!("{holds} {count}")))
        }
        Event::Search { asker, asked, cards: about, held } => {
            let reply = match held.is_empty() {
                true => format!("{} none", voice.does(Owner::Player(asked), "has", "hold")),
                false => format!("{} showed {}", name(asked), cards(table, held, "and")),
            };
            format!("{} {}", asks(asker, asked, about), sentence(reply))
        }
        Event::Note(fact) if fact.least == fact.cards.len() => {
            sentence(voice.holds(fact.owner, fact.cards))
        }
        Event::Note(fact) if fact.most == 0 => sentence(voice.lacks(fact.owner, fact.cards)),
        _ => sentence(table.line(event)),
    }
}

fn replies(voice: Voice<'_>, event: &Event, responses: &[(usize, Response)]) -> String {
    let (table, name) = (voice.table(), |seat| voice.name(Owner::Player(seat)));
    if event.is_unanswered(table) {
        return "nobody showed a card".to_owned();
    }
    let written = responses.iter().filter(|reply| !reply.1.shows()).map(|reply| reply.0);
    let passers = Vec::from_iter(event.implied_passes(table).into_iter().chain(written).map(name));
    let passes = (!passers.is_empty()).then(|| format!("{} passed", list(passers, "and")));
    let shows = responses.iter().filter(|reply| reply.1.shows()).map(|&(seat, response)| {
        let card = match response {
            Response::Shows(Some(card)) => table.deck().name(card),
            _ => "a card",
        };
        format!("{} showed {card}", name(seat))
    });
    Vec::from_iter(passes.into_iter().chain(shows)).join("; ")
}

/// The players, their hands' sizes and the cards that I see from the start.
pub(crate) fn the_deal(voice: Voice<'_>) -> String {
    let table = voice.table();
    let hands = table.players().iter().enumerate().map(|(seat, player)| {
        let size = list(player.hand_sizes(), "or");
        format!("{} {size}", voice.name(Owner::Player(seat)))
    });
    let mut told =
        vec![format!("Cards dealt, in seat order: {}.", Vec::from_iter(hands).join(", "))];
    if table.face_down() > 0 {
        told.push(format!("Face down: {}.", table.face_down()));
    }
    if !table.face_up().is_empty() {
        told.push(format!("Face up: {}.", cards(table, table.face_up(), "and")));
    }
    let me = table.me().filter(|_| !table.hand().is_empty());
    told.extend(me.map(|me| sentence(voice.holds(Owner::Player(me), table.hand()))));
    told.join(" ")
}
