//! Which moves are legal. It follows from a seat's view, so a refusal gives nothing away.

use whodunit_cards::{CardSet, Event};

use crate::illegal::Illegal;
use crate::moves::{Move, Prompt, Question};
use crate::view::View;

impl View<'_> {
    /// My legal moves at `prompt`, with questions about at most so many `topics`. Accusations are
    /// not listed, nor are inquiries that are on no printed card.
    pub fn legal_moves(self, prompt: Prompt, topics: usize) -> Vec<Move> {
        match prompt {
            Prompt::Ask => {
                let topics = self.table().rules().topics(CardSet::EMPTY, topics);
                let about = |asked| {
                    topics.iter().map(move |it| Move::Ask(Question { asked, cards: it.cards }))
                };
                self.addressees().into_iter().flat_map(about).collect()
            }
            Prompt::Show { cards, .. } => (cards & self.hand()).iter().map(Move::Show).collect(),
            Prompt::Accuse => vec![Move::Wait],
        }
    }

    /// Whether I may make this move at `prompt`.
    pub fn check(self, prompt: Prompt, choice: Move) -> Result<(), Illegal> {
        match (prompt, choice) {
            (Prompt::Ask, Move::Ask(question)) => self.check_question(question),
            (Prompt::Ask | Prompt::Accuse, Move::Accuse(cards)) => self.check_accusation(cards),
            (Prompt::Accuse, Move::Wait) => Ok(()),
            (Prompt::Show { cards, .. }, Move::Show(card)) => {
                (cards & self.hand()).contains(card).then_some(()).ok_or(Illegal::NotYourCard)
            }
            _ => Err(Illegal::NotDue(prompt)),
        }
    }

    /// Whom I may ask: the whole table, which is `None`, or each other player.
    fn addressees(self) -> Vec<Option<usize>> {
        match self.table().rules().answers().is_suggestion() {
            true => vec![None],
            false => self.table().seats_after(self.seat()).map(Some).collect(),
        }
    }

    fn check_question(self, Question { asked, cards }: Question) -> Result<(), Illegal> {
        let (table, asker) = (self.table(), self.seat());
        let is_suggestion = table.rules().answers().is_suggestion();
        if !table.rules().is_legal(cards) {
            if is_suggestion {
                // This names the group that is left out.
                table.check(&Event::Suggestion { asker, cards, responses: Vec::new() })?;
            }
            Err(Illegal::NoSuchQuestion)
        } else if self.addressees().contains(&asked) {
            Ok(())
        } else {
            Err(if is_suggestion { Illegal::AskTheTable } else { Illegal::NoSuchSeat })
        }
    }

    fn check_accusation(self, cards: CardSet) -> Result<(), Illegal> {
        if self.is_out() {
            return Err(Illegal::Out);
        } else if cards.is_empty() {
            return Err(Illegal::EmptyAccusation);
        }
        Ok(self.table().check(&Event::Accusation { accuser: self.seat(), cards, right: false })?)
    }
}
