//! All that one seat knows.

use rand::RngExt;
use whodunit_cards::{Card, CardSet, Event, MAX_PLAYERS, Notebook, Owner, Response, Seat, Table};

use crate::deal::seeded;
use crate::layout::Layout;
use crate::moves::Question;

/// A game from one seat: that player's notebook, what lies on the table, and nothing else.
///
/// Whatever decides for a seat is given only this, so it cannot see another hand.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    notebook: &'a Notebook,
    seat: Seat,
    layout: &'a Layout,
}

impl<'a> View<'a> {
    /// The view of whoever keeps `notebook`, with any question on offer. A spectator has none.
    pub fn new(notebook: &'a Notebook) -> Result<Self, whodunit_cards::Error> {
        let seat = notebook.table().me().ok_or(whodunit_cards::Error::NoSeat)?;
        Ok(Self { notebook, seat, layout: &Layout::Free })
    }

    /// The same, with `layout` on the table. It must be from this game.
    pub fn facing(self, layout: &'a Layout) -> Self {
        Self { layout, ..self }
    }

    /// What lies on the table.
    pub fn layout(self) -> &'a Layout {
        self.layout
    }

    /// The notebook.
    pub fn notebook(self) -> &'a Notebook {
        self.notebook
    }

    /// My seat.
    pub fn seat(self) -> Seat {
        self.seat
    }

    /// The rules and the players.
    pub fn table(self) -> &'a Table {
        self.notebook.table()
    }

    /// My cards.
    pub fn hand(self) -> CardSet {
        self.table().hand()
    }

    /// Whether I have accused wrongly, and so cannot win.
    pub fn is_out(self) -> bool {
        self.notebook.out_since(self.seat).is_some()
    }

    /// What I have seen happen, in order.
    pub fn events(self) -> impl DoubleEndedIterator<Item = &'a Event> + Clone {
        self.notebook.entries().iter().map(|entry| &entry.event)
    }

    /// My cards that `rival` has been shown.
    pub fn shown_to(self, rival: Seat) -> CardSet {
        let (me, hand) = (self.seat, self.hand());
        let shown = |event: &Event| match *event {
            Event::Suggestion { asker, cards, ref responses } if asker == rival => {
                let mine = responses.iter().find(|reply| reply.0 == me && reply.1.shows())?;
                let only = Some(cards & hand).filter(|held| held.len() == 1);
                mine.1.card().map(CardSet::from).or(only)
            }
            Event::Inquiry { asker, asked, cards, .. } if (asker, asked) == (rival, me) => {
                self.table().rules().topic(cards).shows_cards().then_some(cards)
            }
            Event::Search { asker, asked, held, .. } if (asker, asked) == (rival, me) => Some(held),
            Event::Showing { owner, cards } if owner == Owner::Player(me) => Some(cards),
            _ => None,
        };
        hand & self.events().filter_map(shown).collect::<CardSet>()
    }

    /// The cards that rivals have shown me in reply to my suggestions.
    pub fn shown_to_me(self) -> CardSet {
        let replies = self.events().filter_map(|event| match event {
            Event::Suggestion { asker, responses, .. } if *asker == self.seat => Some(responses),
            _ => None,
        });
        replies.flatten().filter_map(|reply: &(Seat, Response)| reply.1.card()).collect()
    }

    /// Each time that I was shown a card for the first time: who chose, among which, and the card.
    pub fn new_shows(self) -> Vec<(Seat, CardSet, Card)> {
        let (mut shows, mut seen) = (Vec::new(), CardSet::EMPTY);
        for event in self.events().filter(|event| event.player() == Some(self.seat)) {
            let Event::Suggestion { cards, responses, .. } = event else { continue };
            for &(seat, reply) in responses {
                if let Response::Shows(Some(card)) = reply
                    && !seen.contains(card)
                {
                    shows.push((seat, *cards, card));
                    seen |= card;
                }
            }
        }
        shows
    }

    /// The questions that I have put.
    pub fn asked(self) -> impl Iterator<Item = Question> {
        let mine = self.events().filter(move |event| event.player() == Some(self.seat));
        mine.filter_map(Event::question).map(|(asked, cards)| Question { asked, cards })
    }

    /// Drops the questions that I have put before, unless that leaves none.
    pub fn keep_fresh(self, questions: &mut Vec<Question>) {
        let asked = Vec::from_iter(self.asked());
        if questions.iter().any(|question| !asked.contains(question)) {
            questions.retain(|question| !asked.contains(question));
        }
    }

    /// A seed of its own for each seat and moment of the game that has `seed`.
    pub fn turn_seed(self, seed: u64) -> u64 {
        let moment = self.notebook.entries().len() * MAX_PLAYERS + self.seat.number();
        seeded(seed).random::<u64>() ^ moment as u64
    }

    /// Whether the last turn was my question, so that I may now only accuse or wait.
    pub fn has_just_asked(self) -> bool {
        let last = self.events().rfind(|event| event.player().is_some());
        last.is_some_and(|event| event.player() == Some(self.seat) && event.question().is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_is_put_again_only_if_there_is_no_other() {
        let text = "game: clue\nplayers: A, B, C\nme: A\nhand: Plum, Green, Rope, Pipe, Hall, Study\n\
                    A suggests Plum, Rope, Hall: nobody shows\nB suggests Plum, Rope, Study: A shows";
        let notebook: Notebook = text.parse().unwrap();
        let [mine, theirs] = ["Plum, Rope, Hall", "Plum, Rope, Study"].map(|list| Question {
            asked: None,
            cards: notebook.table().cards_named(list).unwrap(),
        });
        for (mut questions, fresh) in [(vec![mine, theirs], theirs), (vec![mine], mine)] {
            View::new(&notebook).unwrap().keep_fresh(&mut questions);
            assert_eq!(questions, [fresh]);
        }
    }
}
