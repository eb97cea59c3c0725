//! Whether an event can happen at a table. It may still be untrue: that is for the engine to find.

use super::event::{Event, Response};
use super::fact::Fact;
use super::players::Table;
use super::seat::Owner;
use crate::rules::card::CardSet;
use crate::rules::mistake::{ErrorKind, Mistake, Part};
use crate::rules::question::Subject;

type Checked = Result<(), Mistake>;

impl Table {
    /// Whether the rules allow `event`, with these seats and this deck.
    pub fn check(&self, event: &Event) -> Result<(), Mistake> {
        event.player().map_or(Ok(()), |seat| self.check_owner(Owner::Player(seat)))?;
        match *event {
            Event::Suggestion { asker, cards, ref responses } => {
                self.check_suggested(cards)?;
                (0..responses.len())
                    .try_for_each(|place| self.check_reply(asker, cards, &responses[..=place]))
            }
            Event::Accusation { cards: CardSet::EMPTY, right: false, .. } => Ok(()),
            Event::Accusation { cards, .. } => self.check_accused(cards),
            Event::Inquiry { asked, cards, count, .. } => {
                self.check_fact(Fact::exactly(Owner::Player(asked), count, cards))?;
                self.check_inquired(cards)
            }
            Event::Search { asked, cards, held, .. } => {
                self.check_fact(Fact::has(Owner::Player(asked), cards))?;
                self.check_found(cards, held)
            }
            Event::Showing { owner: Owner::Hidden, .. } => {
                Err(illegal("nobody shows the hidden cards").with_fix("write `hidden has CARDS`"))
            }
            Event::Showing { owner, cards } => self.check_fact(Fact::has(owner, cards)),
            Event::Note(fact) => self.check_fact(fact),
        }
    }

    /// Whether `hand` can be all of `owner`'s cards.
    pub(crate) fn check_hand(&self, owner: Owner, hand: CardSet) -> Checked {
        self.check_owner(owner)?;
        if !hand.is_subset(self.deck().cards()) {
            return self.check_cards(hand);
        }
        let size = self.size(owner);
        if size.allows(hand) {
            return Ok(());
        }
        let size = match owner {
            Owner::Player(seat) => self.players[seat].size_in_words(),
            _ => size.least.to_string(),
        };
        let cause =
            format!("{} holds {size} cards, but this names {}", self.name(owner), hand.len());
        Err(illegal(cause).with_fix("list the whole hand").at(Part::Cards))
    }

    fn check_owner(&self, owner: Owner) -> Checked {
        match owner {
            _ if self.owners().any(|other| other == owner) => Ok(()),
            Owner::Player(seat) => Err(illegal(format!("the table has no seat {seat}"))),
            Owner::FaceDown => Err(illegal("no cards lie face down at this table")),
            Owner::FaceUp | Owner::Hidden => Err(illegal("only the header lays cards face up")),
        }
    }

    fn check_cards(&self, cards: CardSet) -> Checked {
        let mistake = if cards.is_empty() {
            illegal("the cards are missing").with_fix("list them, with commas between")
        } else if !cards.is_subset(self.deck().cards()) {
            illegal("these cards are from another deck")
        } else {
            return Ok(());
        };
        Err(mistake.at(Part::Cards))
    }

    fn check_fact(&self, Fact { owner, cards, least, most }: Fact) -> Checked {
        self.check_owner(owner)?;
        self.check_cards(cards)?;
        let mistake = if least.max(most) > cards.len() {
            illegal(format!("only {} cards are named", cards.len()))
                .with_fix(format!("write a number from 0 to {}", cards.len()))
        } else if least > most {
            illegal("the smaller number comes first").with_fix(format!("write {most} to {least}"))
        } else {
            return Ok(());
        };
        Err(mistake.at(Part::Answer))
    }

    /// A card left out of a suggestion would prove something false.
    fn check_suggested(&self, cards: CardSet) -> Checked {
        match self.rules.subject() {
            Subject::Any(count) if self.rules.answers().is_suggestion() => {
                self.check_cards(cards)?;
                exactly(count, cards, "a suggestion names", format!("name {count} cards"))
            }
            _ => self.check_groups(cards),
        }
    }

    /// A deck of one's own may come with rules of its own, so any cards will do there.
    fn check_groups(&self, cards: CardSet) -> Checked {
        self.check_cards(cards)?;
        let groups = if self.rules.has_own_deck() { &[] } else { self.deck().groups() };
        let Some(group) = groups.iter().find(|group| (group.cards & cards).len() != group.hidden)
        else {
            return Ok(());
        };
        let cause = format!("this names {} of the {}", (group.cards & cards).len(), group.name);
        Err(illegal(cause).with_fix(format!("name {} of them", group.hidden)).at(Part::Cards))
    }

    fn check_accused(&self, cards: CardSet) -> Checked {
        self.check_groups(cards)?;
        exactly(self.deck().hidden(), cards, "the solution has", "name the whole solution")
    }

    fn check_inquired(&self, cards: CardSet) -> Checked {
        match self.rules.subject() {
            Subject::Any(count)
                if !self.rules.answers().is_suggestion() && !self.rules.has_own_deck() =>
            {
                let fix = "for any other count, write `Bob has 1 of CARDS`";
                exactly(count, cards, "an inquiry names", fix)
            }
            _ => Ok(()),
        }
    }

    fn check_found(&self, cards: CardSet, held: CardSet) -> Checked {
        let mistake = if self.rules.subject() != Subject::Traits {
            illegal("in this game the answer is a count")
        } else if !held.is_subset(cards) {
            let choices = self.deck().names(cards).join(", ");
            illegal("these cards were not all asked about")
                .with_fix(format!("choose from {choices}"))
        } else {
            return Ok(());
        };
        Err(mistake.at(Part::Answer))
    }

    /// Checks the last of `replies`.
    fn check_reply(&self, asker: usize, cards: CardSet, replies: &[(usize, Response)]) -> Checked {
        let Some((&(seat, response), earlier)) = replies.split_last() else {
            return Ok(());
        };
        self.check_owner(Owner::Player(seat))?;
        let name = &self.players[seat].name;
        let second_show = response.shows() && earlier.iter().any(|reply| reply.1.shows());
        let mistake = if let Some(card) = response.card().filter(|&card| !cards.contains(card)) {
            self.check_cards(card.into())?;
            let cause = format!("{} was not suggested", self.deck().name(card));
            return Err(illegal(cause)
                .with_fix(self.which_of(cards))
                .at(Part::Shown(earlier.len())));
        } else if seat == asker {
            illegal(format!("{name} made this suggestion, so does not answer it"))
                .with_fix("check both names")
        } else if earlier.iter().any(|reply| reply.0 == seat) {
            illegal(format!("{name} answers twice")).with_fix("check the names")
        } else if second_show && self.rules.answers().stops_at_first() {
            illegal("in this game only the first holder shows a card").with_fix(
                "write what else you saw on a `has` line, or add `answers: everyone` to the header",
            )
        } else {
            return Ok(());
        };
        Err(mistake.at(Part::Reply(earlier.len())))
    }

    /// How to name the card that was shown.
    pub(crate) fn which_of(&self, suggested: CardSet) -> String {
        let names = self.deck().names(suggested).join(", ");
        format!("name one of {names}, or nothing if you did not see the card")
    }
}

fn exactly(count: usize, cards: CardSet, rule: &str, fix: impl Into<String>) -> Checked {
    if cards.len() == count {
        return Ok(());
    }
    let cause = format!("{rule} {count} cards, but this names {}", cards.len());
    Err(illegal(cause).with_fix(fix).at(Part::Cards))
}

fn illegal(cause: impl Into<String>) -> Mistake {
    Mistake::new(ErrorKind::IllegalEvent, cause)
}
