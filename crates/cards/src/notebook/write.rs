//! Writes headers and events as the lines that read back to them.

use crate::{CardSet, Event, Fact, Owner, Response, Table};

impl Table {
    /// The header lines, each with its line break.
    pub fn header(&self) -> String {
        let mut lines = vec![format!("game: {}", self.game.name())];
        for group in self.deck.groups().iter().filter(|_| self.custom_deck) {
            lines.push(format!(
                "deck {} ({} hidden): {}",
                group.name,
                group.hidden,
                self.list(group.cards)
            ));
        }
        let seats =
            self.players.iter().map(|player| format!("{} {}", player.name, player.hand_size));
        lines.push(format!("players: {}", Vec::from_iter(seats).join(", ")));
        if let Some(me) = self.me {
            lines.push(format!("me: {}", self.players[me].name));
            lines.push(format!("hand: {}", self.list(self.hand)));
        }
        if !self.face_up.is_empty() {
            lines.push(format!("face up: {}", self.list(self.face_up)));
        }
        lines.join("\n") + "\n"
    }

    /// The line that records `event`.
    ///
    /// # Panics
    /// If the event has a seat or a card that this table lacks.
    pub fn line(&self, event: &Event) -> String {
        let name = |seat: usize| &self.players[seat].name;
        match *event {
            Event::Suggestion { asker, cards, ref responses } => {
                format!(
                    "{} suggests {}: {}",
                    name(asker),
                    self.list(cards),
                    self.replies(responses)
                )
            }
            Event::Accusation { accuser, cards, right } => {
                let verdict = if right { "right" } else { "wrong" };
                format!("{} accuses {}: {verdict}", name(accuser), self.list(cards))
            }
            Event::Inquiry { asker, asked, cards, count } => {
                format!(
                    "{} asks {} about {}: {count}",
                    name(asker),
                    name(asked),
                    self.describe(cards)
                )
            }
            Event::Note(fact) => self.note(fact),
        }
    }

    /// The line that reveals a hand after the game.
    pub fn reveal_line(&self, owner: Owner, hand: CardSet) -> String {
        format!("reveal {}: {}", self.name(owner), self.list(hand))
    }

    /// `cards` as a question names them: by their traits if they make a search, else one by one.
    pub fn describe(&self, cards: CardSet) -> String {
        match self.topic(cards).traits.join(" ") {
            traits if traits.is_empty() => self.list(cards),
            traits => traits,
        }
    }

    fn list(&self, cards: CardSet) -> String {
        self.deck.names(cards).join(", ")
    }

    fn replies(&self, responses: &[(usize, Response)]) -> String {
        let passes = responses.iter().filter(|(_, response)| *response == Response::Passes);
        if passes.count() + 1 == self.players.len() {
            return "nobody shows".to_owned();
        }
        let reply = |&(seat, response): &(usize, Response)| {
            let name = &self.players[seat].name;
            match response {
                Response::Passes => format!("{name} passes"),
                Response::Shows(None) => format!("{name} shows"),
                Response::Shows(Some(card)) => format!("{name} shows {}", self.deck.name(card)),
            }
        };
        Vec::from_iter(responses.iter().map(reply)).join(", ")
    }

    /// A fact with two loose bounds has no line of its own; only its lower bound is written.
    fn note(&self, Fact { owner, cards, least, most }: Fact) -> String {
        let (name, pool) = (self.name(owner), self.describe(cards));
        match (least, most) {
            (_, 0) => format!("{name} lacks {pool}"),
            _ if least == cards.len() => format!("{name} has {}", self.list(cards)),
            _ if least == most => format!("{name} has {least} of {pool}"),
            (0, _) => format!("{name} has at most {most} of {pool}"),
            _ => format!("{name} has at least {least} of {pool}"),
        }
    }
}
