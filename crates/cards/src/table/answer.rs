//! The one rule for who answers a question, and what they show.

use super::event::{Event, Response};
use super::seat::{Owner, Seat};
use super::seated::Table;
use crate::rules::card::{Card, CardSet};

/// One step in the answering of a question. All see who answers; only the asker sees a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// This seat holds none of the cards suggested.
    Passes(Seat),
    /// This seat holds these of the cards suggested, and chooses one to show.
    ShowsOne(Seat, CardSet),
    /// This seat says how many of the cards they hold.
    Counts(Seat, usize),
    /// This seat holds these of the cards, says how many, and shows them all.
    ShowsAll(Seat, CardSet),
    /// Nobody could answer, so the asker looks at one of these face-down cards that is new to them.
    Peek(CardSet),
}

impl Table {
    /// What follows, in order, when `asker` names `cards` to the seat `asked` or, with none, to the
    /// whole table. `hands` gives the cards of each owner.
    ///
    /// ```
    /// use whodunit_cards::{Answer, CardSet, Game, Seat};
    ///
    /// let table = Game::named("clue")?.rules().table_for(&["Ann", "Bob", "Cy", "Dee"])?;
    /// let (named, rope) = (table.cards_named("Plum, Rope, Hall")?, table.cards_named("Rope")?);
    /// let [ann, bob, cy] = [0, 1, 2].map(Seat);
    /// let hands = |owner| if owner == cy.owner() { rope } else { CardSet::EMPTY };
    /// let answers = Vec::from_iter(table.answers(ann, None, named, hands));
    /// assert_eq!(answers, [Answer::Passes(bob), Answer::ShowsOne(cy, rope)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn answers(
        &self,
        asker: Seat,
        asked: Option<Seat>,
        cards: CardSet,
        hands: impl Fn(Owner) -> CardSet,
    ) -> impl Iterator<Item = Answer> {
        let (mut round, mut shown, mut is_over) = (self.seats_after(asker), false, false);
        std::iter::from_fn(move || {
            let held = |seat| hands(Owner::Player(seat)) & cards;
            if is_over {
                return None;
            }
            if let Some(seat) = asked {
                is_over = true;
                return Some(match self.shows_cards(cards) {
                    true => Answer::ShowsAll(seat, held(seat)),
                    false => Answer::Counts(seat, held(seat).len()),
                });
            }
            let Some(seat) = round.next() else {
                is_over = true;
                return (!shown && self.allows_peeks())
                    .then(|| Answer::Peek(hands(Owner::FaceDown)));
            };
            if held(seat).is_empty() {
                return Some(Answer::Passes(seat));
            }
            (shown, is_over) = (true, self.rules.answers().stops_at_first());
            Some(Answer::ShowsOne(seat, held(seat)))
        })
    }

    /// Those [answers](Self::answers) as the asker records them, where each holder shows the card
    /// that they `choose` among theirs. A peek is not part of it.
    pub fn answered(
        &self,
        asker: Seat,
        asked: Option<Seat>,
        cards: CardSet,
        hands: impl Fn(Owner) -> CardSet,
        mut choose: impl FnMut(CardSet) -> Option<Card>,
    ) -> Event {
        let mut responses = Vec::new();
        for answer in self.answers(asker, asked, cards, hands) {
            match answer {
                Answer::Passes(seat) => responses.push((seat, Response::Passes)),
                Answer::ShowsOne(seat, held) => {
                    responses.push((seat, Response::Shows(choose(held))));
                }
                Answer::Counts(asked, count) => {
                    return Event::Inquiry { asker, asked, cards, count };
                }
                Answer::ShowsAll(asked, held) if held.is_empty() => {
                    return Event::Inquiry { asker, asked, cards, count: 0 };
                }
                Answer::ShowsAll(asked, held) => {
                    return Event::Search { asker, asked, cards, held };
                }
                Answer::Peek(_) => {}
            }
        }
        Event::Suggestion { asker, cards, responses }
    }

    /// Whether a suggestion that nobody answers earns a look at a face-down card, as in Clue for two.
    pub fn allows_peeks(&self) -> bool {
        self.face_down > 0 && self.players.len() == 2
    }

    fn shows_cards(&self, cards: CardSet) -> bool {
        self.rules.printed_topics().iter().any(|topic| topic.cards == cards && topic.shows_cards())
    }
}
