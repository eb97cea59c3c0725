//! Whether an event can happen at a table. It may still be untrue: that is for the engine to find.

use super::event::{Event, Response};
use super::fact::Fact;
use super::seat::{Owner, Seat};
use super::seated::Table;
use crate::rules::card::CardSet;
use crate::rules::mistake::{Cause, Mistake, Part};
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
            Event::Showing { owner: Owner::Hidden, .. } => Err(Cause::HiddenShown.into()),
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
        let (owner, Fact { least, most, .. }) = (self.name(owner).to_owned(), size);
        require(size.allows(hand), Cause::HandSize { owner, least, most, named: hand.len() })
    }

    fn check_owner(&self, owner: Owner) -> Checked {
        let cause = match owner {
            Owner::Player(seat) => Cause::NoSuchSeat(seat),
            Owner::FaceDown => Cause::NoneFaceDown,
            Owner::FaceUp | Owner::Hidden => Cause::FaceUpOwner,
        };
        require(self.owners().any(|other| other == owner), cause)
    }

    fn check_cards(&self, cards: CardSet) -> Checked {
        require(!cards.is_empty(), Cause::CardsMissing)?;
        require(cards.is_subset(self.deck().cards()), Cause::OtherDeck)
    }

    fn check_fact(&self, Fact { owner, cards, least, most }: Fact) -> Checked {
        self.check_owner(owner)?;
        self.check_cards(cards)?;
        let too_large = Cause::CountTooLarge { most: cards.len() };
        require(least.max(most) <= cards.len(), too_large.at(Part::Answer))?;
        require(least <= most, Cause::CountsReversed { least, most }.at(Part::Answer))
    }

    /// A card left out of a suggestion would prove something false.
    fn check_suggested(&self, cards: CardSet) -> Checked {
        match self.rules.subject() {
            Subject::Any(count) if self.rules.answers().is_suggestion() => {
                self.check_cards(cards)?;
                require(
                    cards.len() == count,
                    Cause::SuggestionCards { named: cards.len(), due: count },
                )
            }
            _ => self.check_groups(cards),
        }
    }

    /// A deck of one's own may come with rules of its own, so there a card left out is a doubt.
    fn check_groups(&self, cards: CardSet) -> Checked {
        self.check_cards(cards)?;
        let groups = if self.rules.has_own_deck() { &[] } else { self.deck().groups() };
        let Some(group) = groups.iter().find(|group| (group.cards & cards).len() != group.hidden)
        else {
            return Ok(());
        };
        let (named, due) = ((group.cards & cards).len(), group.hidden);
        Err(Cause::GroupShare { group: group.name.clone(), named, due }.into())
    }

    fn check_accused(&self, cards: CardSet) -> Checked {
        self.check_groups(cards)?;
        let (named, due) = (cards.len(), self.deck().hidden());
        require(named == due, Cause::SolutionCards { named, due })
    }

    fn check_inquired(&self, cards: CardSet) -> Checked {
        match self.rules.subject() {
            Subject::Any(count)
                if !self.rules.answers().is_suggestion() && !self.rules.has_own_deck() =>
            {
                require(
                    cards.len() == count,
                    Cause::InquiryCards { named: cards.len(), due: count },
                )
            }
            _ => Ok(()),
        }
    }

    fn check_found(&self, cards: CardSet, held: CardSet) -> Checked {
        let cause = if self.rules.subject() != Subject::Traits {
            Cause::CountOnly
        } else if !held.is_subset(cards) {
            Cause::NotAskedAbout { choices: self.deck().owned_names(cards) }
        } else {
            return Ok(());
        };
        Err(cause.at(Part::Answer))
    }

    /// Checks the last of `replies`.
    fn check_reply(&self, asker: Seat, cards: CardSet, replies: &[(Seat, Response)]) -> Checked {
        let Some((&(seat, response), earlier)) = replies.split_last() else {
            return Ok(());
        };
        self.check_owner(Owner::Player(seat))?;
        let name = &self.players[seat].name;
        let second_show = response.shows() && earlier.iter().any(|reply| reply.1.shows());
        let cause = if let Some(card) = response.card().filter(|&card| !cards.contains(card)) {
            self.check_cards(card.into())?;
            let (card, choices) = (self.deck().name(card).into(), self.deck().owned_names(cards));
            return Err(Cause::NotSuggested { card, choices }.at(Part::Shown(earlier.len())));
        } else if seat == asker {
            Cause::AskerAnswers(name.clone())
        } else if earlier.iter().any(|reply| reply.0 == seat) {
            Cause::AnswersTwice(name.clone())
        } else if second_show && self.rules.answers().stops_at_first() {
            Cause::SecondShow
        } else {
            return Ok(());
        };
        Err(cause.at(Part::Reply(earlier.len())))
    }
}

fn require(rule_is_kept: bool, otherwise: impl Into<Mistake>) -> Checked {
    if rule_is_kept { Ok(()) } else { Err(otherwise.into()) }
}
