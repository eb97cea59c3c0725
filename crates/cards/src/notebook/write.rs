//! Writes headers and events as the lines that read back to them.

use crate::rules::card::{Card, CardSet};
use crate::rules::name::fold;
use crate::rules::question::{Answers, Subject};
use crate::table::event::{Event, Response};
use crate::table::fact::Fact;
use crate::table::seat::{Owner, Seat};
use crate::table::seated::{Player, Table};

impl Table {
    /// The header lines, each with its line break.
    pub fn header(&self) -> String {
        let mut lines = self.rule_lines();
        let seat = |player: &Player| match player.may_hold_extra {
            true => format!("{} ?", player.name),
            false => format!("{} {}", player.name, player.hand_size),
        };
        lines
            .push(format!("players: {}", Vec::from_iter(self.players.iter().map(seat)).join(", ")));
        if self.face_down > 0 {
            lines.push(format!("face down: {}", self.face_down));
        }
        if let Some(me) = self.me {
            lines.push(format!("me: {}", self.name(me.owner())));
            lines.push(format!("hand: {}", self.list(self.hand)));
        }
        if !self.face_up.is_empty() {
            lines.push(format!("face up: {}", self.list(self.face_up)));
        }
        lines.join("\n") + "\n"
    }

    /// The preset, and whatever the house changes in it.
    fn rule_lines(&self) -> Vec<String> {
        let (rules, printed) = (&self.rules, self.rules.game().rules());
        let mut lines = vec![format!("game: {}", self.rules.game().name())];
        if rules.title() != printed.title() {
            lines.push(format!("title: {}", rules.title()));
        }
        for group in self.deck().groups().iter().filter(|_| rules.has_own_deck()) {
            let cards = self.list(group.cards);
            lines.push(format!("deck {} ({} hidden): {cards}", group.name, group.hidden));
        }
        for (answers, word) in Answers::HOUSE_RULES {
            if answers == rules.answers() && answers != printed.answers() {
                lines.push(format!("answers: {word}"));
            }
        }
        lines.extend(rules.hidden_variant().map(|hidden| format!("hidden: {hidden}")));
        if rules.dice() != printed.dice() {
            lines.push(format!("dice: {}", rules.dice()));
        }
        match rules.subject() {
            subject if subject == printed.subject() => {}
            Subject::Any(count) => lines.push(format!("suggestions: any {count}")),
            Subject::Solution | Subject::Traits => lines.push("suggestions: one of each".into()),
        }
        lines
    }

    /// The line that records `event`.
    ///
    /// # Panics
    /// If the event has a seat or a card that this table lacks.
    pub fn line(&self, event: &Event) -> String {
        let name = |seat: Seat| &self.players[seat].name;
        match *event {
            Event::Suggestion { asker, cards, ref responses } => {
                let suggestion = format!("{} suggests {}", name(asker), self.list(cards));
                let replies = responses.iter().map(|&(seat, response)| self.reply(seat, response));
                match responses[..] {
                    [] => suggestion,
                    _ if event.is_unanswered(self) => format!("{suggestion}: nobody shows"),
                    _ => format!("{suggestion}: {}", Vec::from_iter(replies).join(", ")),
                }
            }
            Event::Accusation { accuser, cards: CardSet::EMPTY, .. } => {
                format!("{} accuses: wrong", name(accuser))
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
            Event::Search { asker, asked, cards, held } => {
                let found = if held.is_empty() { "nothing".into() } else { self.list(held) };
                format!(
                    "{} asks {} about {}: {found}",
                    name(asker),
                    name(asked),
                    self.describe(cards)
                )
            }
            Event::Showing { owner, cards } => {
                format!("{} shows everyone {}", self.name(owner), self.list(cards))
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
        match self.rules.topic(cards).traits.join(" ") {
            traits if traits.is_empty() => self.list(cards),
            traits => traits,
        }
    }

    /// The names of `cards`, with commas between them.
    pub fn list(&self, cards: CardSet) -> String {
        self.deck().names(cards).join(", ")
    }

    fn reply(&self, seat: Seat, response: Response) -> String {
        let name = &self.players[seat].name;
        // Bare, `a card` would say that I did not see which.
        let shown = |card: Card| match self.deck().name(card) {
            card if fold(card) == "a card" => format!("\"{card}\""),
            card => card.to_owned(),
        };
        match response {
            Response::Passes => format!("{name} passes"),
            Response::Shows(None) => format!("{name} shows"),
            Response::Shows(Some(card)) => format!("{name} shows {}", shown(card)),
            Response::SecretlyShows(card) => format!("{name} secretly shows {}", shown(card)),
        }
    }

    fn note(&self, Fact { owner, cards, least, most }: Fact) -> String {
        let (name, pool) = (self.name(owner), self.describe(cards));
        match (least, most) {
            (_, 0) => format!("{name} lacks {pool}"),
            _ if least == cards.len() => format!("{name} has {}", self.list(cards)),
            _ if least == most => format!("{name} has {least} of {pool}"),
            (0, _) => format!("{name} has at most {most} of {pool}"),
            _ if most >= cards.len() => format!("{name} has at least {least} of {pool}"),
            _ => format!("{name} has {least} to {most} of {pool}"),
        }
    }
}
