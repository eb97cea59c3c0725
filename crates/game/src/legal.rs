//! Which moves are legal. It follows from a seat's view, so a refusal gives nothing away.

use whodunit_cards::{CardSet, Event, Seat};

use crate::illegal::Illegal;
use crate::layout::{Layout, Pawn};
use crate::moves::{Move, Prompt, Question};
use crate::view::View;

impl<'a> View<'a> {
    /// My legal moves at `prompt`. Where no cards limit the questions, they are about at most so many
    /// `topics`. Accusations are not listed, nor are inquiries that are on no printed card, nor a
    /// last question that a card of mine allows.
    pub fn legal_moves(self, prompt: Prompt, topics: usize) -> Vec<Move> {
        match prompt {
            Prompt::Move => {
                let all = [Move::Roll, Move::Passage, Move::Stay].into_iter();
                all.filter(|&choice| self.check(prompt, choice).is_ok()).collect()
            }
            Prompt::Walk => self.rooms().iter().map(Move::Walk).collect(),
            Prompt::Ask => {
                let asks = self.on_cards().unwrap_or_else(|| self.questions(topics));
                let mut last =
                    if self.has_last_question() { self.questions(usize::MAX) } else { Vec::new() };
                last.retain(|question| !asks.contains(question));
                asks.into_iter().map(Move::Ask).chain(last.into_iter().map(Move::Last)).collect()
            }
            Prompt::Show { cards, .. } => (cards & self.hand()).iter().map(Move::Show).collect(),
            Prompt::Accuse | Prompt::LastCall => vec![Move::Wait],
            Prompt::MustAccuse => Vec::new(),
        }
    }

    /// Whether I may make this move at `prompt`.
    pub fn check(self, prompt: Prompt, choice: Move) -> Result<(), Illegal> {
        let require = |holds: bool, otherwise| if holds { Ok(()) } else { Err(otherwise) };
        match (prompt, choice) {
            (Prompt::Show { cards, .. }, Move::Show(card)) => {
                require((cards & self.hand()).contains(card), Illegal::NotYourCard)
            }
            (Prompt::Show { .. }, _) => Err(Illegal::NotDue(prompt)),
            (_, Move::Accuse(cards)) => self.check_accusation(cards),
            (Prompt::Move, Move::Roll) | (Prompt::Accuse | Prompt::LastCall, Move::Wait) => Ok(()),
            (Prompt::Move, Move::Passage) => {
                let exit = self.layout().pawns().and_then(|pawns| pawns.passage(self.seat()));
                require(exit.is_some(), Illegal::NoPassage)
            }
            (Prompt::Move, Move::Stay) => {
                require(self.pawn().is_some_and(|pawn| pawn.summoned), Illegal::NotSummoned)
            }
            (Prompt::Walk, Move::Walk(room)) => {
                require(self.rooms().contains(room), Illegal::NotARoom)
            }
            (Prompt::Ask, Move::Ask(question)) => {
                self.check_question(question).and_then(|()| self.check_offer(question))
            }
            (Prompt::Ask, Move::Last(question)) => {
                require(self.has_last_question(), Illegal::NoLastQuestion)?;
                self.check_question(question)
            }
            _ => Err(Illegal::NotDue(prompt)),
        }
    }

    /// The questions that the cards on the table allow me, in a game that has such cards.
    pub fn on_cards(self) -> Option<Vec<Question>> {
        match self.layout() {
            Layout::Piles(piles) => Some(piles.questions(self.seat())),
            Layout::Searches(searches) => Some(self.about(&searches.topics(self.seat()))),
            Layout::Free | Layout::Pawns(_) => None,
        }
    }

    /// Whether I may put a question with no card, and then accuse.
    pub fn has_last_question(self) -> bool {
        matches!(self.layout(), Layout::Searches(_)) && self.table().rules().allows_last_question()
    }

    /// My pawn, if there is a board.
    pub fn pawn(self) -> Option<&'a Pawn> {
        self.layout().pawns().map(|pawns| &pawns.pawns[self.seat()])
    }

    /// The room that I am in, which my suggestion must name; or no card.
    pub fn room(self) -> CardSet {
        self.pawn().and_then(|pawn| pawn.room).into_iter().collect()
    }

    fn rooms(self) -> CardSet {
        self.layout().pawns().map_or(CardSet::EMPTY, |pawns| pawns.board.rooms())
    }

    fn questions(self, topics: usize) -> Vec<Question> {
        let topics = self.table().rules().topics(self.room(), topics);
        self.about(&Vec::from_iter(topics.iter().map(|topic| topic.cards)))
    }

    fn about(self, topics: &[CardSet]) -> Vec<Question> {
        let about = |asked| topics.iter().map(move |&cards| Question { asked, cards });
        self.addressees().into_iter().flat_map(about).collect()
    }

    fn check_offer(self, question: Question) -> Result<(), Illegal> {
        match (self.on_cards(), (self.room() - question.cards).first()) {
            (Some(offer), _) if !offer.contains(&question) => Err(match self.layout() {
                Layout::Searches(_) => Illegal::NoSearchCard,
                _ => Illegal::NotOnOffer,
            }),
            (_, Some(room)) => Err(Illegal::WrongRoom(self.table().deck().name(room).to_owned())),
            _ => Ok(()),
        }
    }

    /// Whom I may ask: the whole table, which is `None`, or each other player.
    fn addressees(self) -> Vec<Option<Seat>> {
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
