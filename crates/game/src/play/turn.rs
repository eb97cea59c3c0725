//! What each move does, and whose turn follows.

use whodunit_cards::{Answer, CardSet, Event, Fact, Owner, Seat};

use super::{Match, Stage};
use crate::deal;
use crate::illegal::Illegal;
use crate::layout::{Laid, Layout};
use crate::moves::{Move, Question};

impl Match {
    /// Makes the move of `seat`, if it is due.
    pub fn play_as(&mut self, seat: Seat, choice: Move) -> Result<(), Illegal> {
        match self.due() {
            Some((due, _)) if due != seat => Err(Illegal::NotYourTurn),
            _ => self.play(choice),
        }
    }

    /// Makes the move that is due. An illegal move changes nothing.
    pub fn play(&mut self, choice: Move) -> Result<(), Illegal> {
        let (seat, prompt) = self.due().ok_or(Illegal::Over)?;
        self.view(seat).check(prompt, choice)?;
        match (choice, self.stage) {
            (Move::Roll | Move::Passage | Move::Stay | Move::Walk(_), _) => self.travel(choice),
            (Move::Ask(question), _) => self.ask(question)?,
            (Move::Last(question), _) => {
                self.answer(question, CardSet::EMPTY)?;
                self.stage = Stage::MustAccuse;
            }
            (Move::Show(card), Stage::Showing { question, chosen, .. }) => {
                self.answer(question, chosen | card)?;
            }
            (Move::Accuse(cards), _) => self.accuse(cards)?,
            (Move::Wait, Stage::Accusing { asked }) => self.end_turn(asked),
            (Move::Wait, Stage::LastCall) => self.call_next(),
            (Move::Show(_) | Move::Wait, _) => unreachable!("the move fits its prompt"),
        }
        self.log.push((seat, choice));
        Ok(())
    }

    /// How many questions and accusations there have been.
    fn turns(&self) -> usize {
        self.view(Seat::FIRST).events().filter(|event| event.player().is_some()).count()
    }

    fn travel(&mut self, choice: Move) {
        let (seat, turns) = (self.asker, self.turns());
        let Layout::Pawns(pawns) = &mut self.layout else { return };
        match choice {
            Move::Roll => {
                pawns.throw(seat, self.table.rules().dice(), &mut deal::next_chance(&mut self.key))
            }
            Move::Passage => pawns.take_passage(seat, turns),
            Move::Walk(room) => pawns.walk(seat, room, turns),
            _ => {}
        }
        match (choice, pawns.pawns[seat].room) {
            (Move::Roll, _) => self.stage = Stage::Walking,
            (_, Some(_)) => self.stage = Stage::Asking,
            (_, None) => self.end_turn(None),
        }
    }

    fn ask(&mut self, question: Question) -> Result<(), Illegal> {
        let (asker, cards, turns) = (self.asker, question.cards, self.turns());
        let is_answered = self.answer(question, CardSet::EMPTY)?;
        match (&mut self.layout, question.asked) {
            (Layout::Piles(piles), Some(seat)) => {
                let chips = (self.deal.hands.of(seat) & cards).len();
                piles.lay(asker, Laid { cards, seat, chips }, &mut self.below);
                if piles.is_spent() {
                    self.stop_asking(asker, seat);
                    return Ok(());
                }
            }
            (Layout::Searches(searches), _) => {
                searches.spend(
                    asker,
                    cards,
                    &mut self.stock,
                    &mut deal::next_chance(&mut self.key),
                );
            }
            (Layout::Pawns(pawns), _) => pawns.summon(asker, cards, turns + 1),
            _ => {}
        }
        if is_answered && self.view(asker).is_out() {
            self.end_turn(question.asked);
        }
        Ok(())
    }

    /// Takes the answers to `question`, unless a holder has yet to choose a card. Says whether it did.
    fn answer(&mut self, question: Question, chosen: CardSet) -> Result<bool, Illegal> {
        let (asker, Question { asked, cards }, hands) = (self.asker, question, self.deal.hands);
        let mut peeked = None;
        for answer in self.table.answers(asker, asked, cards, |it| hands[it]) {
            match answer {
                Answer::ShowsOne(holder, held)
                    if (held.len() > 1 || self.deal.prompts_every_holder)
                        && !held.meets(chosen) =>
                {
                    self.stage = Stage::Showing { question, holder, chosen };
                    return Ok(false);
                }
                Answer::Peek(_) => {
                    let seen = self.view(asker).events().filter(|it| matches!(it, Event::Note(_)));
                    peeked = self.deal.peeks[asker].get(seen.count()).copied();
                }
                _ => {}
            }
        }
        let show = |held: CardSet| (held & chosen).first().or(held.first());
        let event = self.table.answered(asker, asked, cards, |it| hands[it], show);
        self.record(|seat| event.seen_by(Some(seat)))?;
        if let Some(card) = peeked {
            self.notebooks[asker].push(Event::Note(Fact::has(Owner::FaceDown, card.into())))?;
        }
        self.stage = Stage::Accusing { asked };
        Ok(true)
    }

    fn accuse(&mut self, named: CardSet) -> Result<(), Illegal> {
        let (accuser, right) = (self.asker, named == self.deal.hands.hidden());
        let is_secret = self.deal.secret_accusations && !right;
        self.record(|seat| {
            let cards = if is_secret && seat != accuser { CardSet::EMPTY } else { named };
            Some(Event::Accusation { accuser, cards, right })
        })?;
        let left = Vec::from_iter(self.table.seats().filter(|&seat| !self.view(seat).is_out()));
        match (self.stage, &left[..]) {
            _ if right => self.stage = Stage::Won,
            (Stage::LastCall, _) => self.call_next(),
            (_, &[last]) => (self.asker, self.stage) = (last, Stage::Won),
            _ if !self.deal.wrong_accuser_asks => self.end_turn(None),
            (Stage::Accusing { asked }, _) => self.end_turn(asked),
            // Their question is still to come.
            _ => {}
        }
        Ok(())
    }

    fn end_turn(&mut self, asked: Option<Seat>) {
        self.begin_turn(self.after(asked));
    }

    pub(super) fn begin_turn(&mut self, seat: Seat) {
        self.asker = seat;
        self.stage = if self.layout.pawns().is_some() { Stage::Moving } else { Stage::Asking };
        if self.view(seat).on_cards().is_some_and(|questions| questions.is_empty()) {
            self.stop_asking(seat, seat);
        }
    }

    /// Calls for accusations: from `first`, and then round the table from `next`.
    fn stop_asking(&mut self, first: Seat, next: Seat) {
        let order =
            [first].into_iter().chain(self.table.seats_from(next).filter(|&seat| seat != first));
        self.uncalled = order.filter(|&seat| !self.view(seat).is_out()).collect();
        self.uncalled.reverse();
        self.call_next();
    }

    fn call_next(&mut self) {
        match self.uncalled.pop() {
            Some(seat) => (self.asker, self.stage) = (seat, Stage::LastCall),
            None => self.stage = Stage::Unsolved,
        }
    }

    /// The seat whose turn follows a question to `asked`.
    pub(super) fn after(&self, asked: Option<Seat>) -> Seat {
        let first = self.table.next_asker(self.asker, asked);
        let asks = |&seat: &Seat| self.deal.wrong_accuser_asks || !self.view(seat).is_out();
        self.table.seats_from(first).find(asks).unwrap_or(first)
    }

    /// Gives each seat what it has `seen`.
    fn record(&mut self, seen: impl Fn(Seat) -> Option<Event>) -> Result<(), Illegal> {
        for (seat, notebook) in self.table.seats().zip(&mut self.notebooks) {
            seen(seat).map(|event| notebook.push(event)).transpose()?;
        }
        Ok(())
    }
}
