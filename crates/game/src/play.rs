//! A game in progress: whose move it is, and what each move does.

use whodunit_cards::{Answer, CardSet, Event, Fact, Notebook, Owner, Table};

use crate::deal::{self, Random, seeded};
use crate::hands::Hands;
use crate::illegal::Illegal;
use crate::moves::{Move, Prompt, Question};
use crate::view::View;

/// A game in progress. It says what is [due](Match::due), and takes that seat's [`Move`].
///
/// There is no board, every inquiry or search card is always on offer, and a player accuses on
/// their own turn, before or after their question.
#[derive(Clone, Debug)]
pub struct Match {
    hands: Hands,
    /// One for each seat, with what that seat saw.
    notebooks: Vec<Notebook>,
    log: Vec<(usize, Move)>,
    asker: usize,
    stage: Stage,
    secret_accusations: bool,
    wrong_accuser_asks: bool,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    Asking,
    /// `holder` has several of the cards, and earlier holders who had a choice made `chosen`.
    Showing {
        question: Question,
        holder: usize,
        chosen: CardSet,
    },
    Accusing {
        asked: Option<usize>,
    },
    Won,
}

impl Match {
    /// Shuffles by `seed`, and deals to the players of `like` under its rules. Hands and leftovers
    /// have the sizes that they have there; which cards they hold there is ignored. The first seat
    /// begins.
    pub fn deal(like: &Table, seed: u64) -> Result<Self, Illegal> {
        Self::deal_with(like, &mut seeded(seed))
    }

    /// The same, shuffled by `random`.
    pub fn deal_with(like: &Table, random: &mut Random) -> Result<Self, Illegal> {
        let ((hands, face_up), mut setup) = (deal::shuffle(like, random), like.setup());
        setup.face_up = face_up;
        let notebook = |seat| {
            (setup.me, setup.hand) = (Some(seat), hands.of(seat));
            setup.clone().table().map(Notebook::new)
        };
        Ok(Self {
            hands,
            notebooks: (0..like.players().len()).map(notebook).collect::<Result<_, _>>()?,
            log: Vec::new(),
            asker: 0,
            stage: Stage::Asking,
            secret_accusations: like.rules().secret_accusations(),
            wrong_accuser_asks: like.rules().wrong_accuser_asks(),
        })
    }

    /// The same match with Clue's accusations: all hear the cards, and a wrong accuser only answers.
    pub fn with_open_accusations(self) -> Self {
        Self { secret_accusations: false, wrong_accuser_asks: false, ..self }
    }

    /// What `seat` knows.
    ///
    /// # Panics
    /// If there is no such seat.
    pub fn view(&self, seat: usize) -> View<'_> {
        View::new(&self.notebooks[seat]).expect("each seat keeps its own notebook")
    }

    /// Who must move, and what is asked of them. `None` once the game is over.
    pub fn due(&self) -> Option<(usize, Prompt)> {
        match self.stage {
            Stage::Asking => Some((self.asker, Prompt::Ask)),
            Stage::Showing { question, holder, .. } => {
                Some((holder, Prompt::Show { asker: self.asker, cards: question.cards }))
            }
            Stage::Accusing { .. } => Some((self.asker, Prompt::Accuse)),
            Stage::Won => None,
        }
    }

    /// Who asks next, if the turn that is [due](Prompt::Accuse) to end does.
    pub fn next_asker(&self) -> Option<usize> {
        let Stage::Accusing { asked } = self.stage else { return None };
        Some(self.after(asked))
    }

    /// Who accused rightly, or was the last one left.
    pub fn winner(&self) -> Option<usize> {
        matches!(self.stage, Stage::Won).then_some(self.asker)
    }

    /// Every move so far, with its seat. It has cards that most seats never saw.
    pub fn log(&self) -> &[(usize, Move)] {
        &self.log
    }

    /// The cards of `owner`, which no strategy is ever given.
    pub fn cards(&self, owner: Owner) -> CardSet {
        match owner {
            Owner::FaceUp => self.table().face_up(),
            _ => self.hands[owner],
        }
    }

    /// The notebook of `seat`, with every other hand revealed.
    pub fn laid_open(&self, seat: usize) -> Result<Notebook, Illegal> {
        let mut notebook = self.view(seat).notebook().clone();
        let hidden = (self.table().face_down() > 0).then_some(Owner::Hidden);
        for owner in self.table().seats_after(seat).map(Owner::Player).chain(hidden) {
            notebook.reveal(owner, self.hands[owner])?;
        }
        Ok(notebook)
    }

    /// Makes the move that is due. An illegal move changes nothing.
    pub fn play(&mut self, choice: Move) -> Result<(), Illegal> {
        let (seat, prompt) = self.due().ok_or(Illegal::Over)?;
        self.view(seat).check(prompt, choice)?;
        match (choice, self.stage) {
            (Move::Ask(question), _) => self.answer(question, CardSet::EMPTY)?,
            (Move::Show(card), Stage::Showing { question, chosen, .. }) => {
                self.answer(question, chosen | card)?;
            }
            (Move::Accuse(cards), _) => self.accuse(cards)?,
            (Move::Wait, Stage::Accusing { asked }) => self.end_turn(asked),
            (Move::Show(_) | Move::Wait, _) => unreachable!("the move fits its prompt"),
        }
        self.log.push((seat, choice));
        Ok(())
    }

    fn table(&self) -> &Table {
        self.notebooks[0].table()
    }

    /// Takes the answers to `question`, unless a holder has yet to choose a card.
    fn answer(&mut self, question: Question, chosen: CardSet) -> Result<(), Illegal> {
        let (asker, Question { asked, cards }, hands) = (self.asker, question, self.hands);
        let mut peeked = None;
        for answer in Vec::from_iter(self.table().answers(asker, asked, cards, |it| hands[it])) {
            match answer {
                Answer::ShowsOne(holder, held) if held.len() > 1 && !held.meets(chosen) => {
                    self.stage = Stage::Showing { question, holder, chosen };
                    return Ok(());
                }
                Answer::Peek(face_down) => {
                    let seen = self.view(asker).events().filter(|it| matches!(it, Event::Note(_)));
                    peeked = deal::peeks(face_down, asker).nth(seen.count());
                }
                _ => {}
            }
        }
        let show = |held: CardSet| (held & chosen).first().or(held.first());
        let event = self.table().answered(asker, asked, cards, |it| hands[it], show);
        self.record(|seat| event.seen_by(Some(seat)))?;
        if let Some(card) = peeked {
            self.notebooks[asker].push(Event::Note(Fact::has(Owner::FaceDown, card.into())))?;
        }
        self.stage = Stage::Accusing { asked };
        if self.view(asker).is_out() {
            self.end_turn(asked);
        }
        Ok(())
    }

    fn accuse(&mut self, named: CardSet) -> Result<(), Illegal> {
        let (accuser, right) = (self.asker, named == self.hands.hidden());
        let is_secret = self.secret_accusations && !right;
        self.record(|seat| {
            let cards = if is_secret && seat != accuser { CardSet::EMPTY } else { named };
            Some(Event::Accusation { accuser, cards, right })
        })?;
        let seats = 0..self.notebooks.len();
        let left = Vec::from_iter(seats.filter(|&seat| !self.view(seat).is_out()));
        match (self.stage, &left[..]) {
            _ if right => self.stage = Stage::Won,
            (_, &[last]) => (self.asker, self.stage) = (last, Stage::Won),
            _ if !self.wrong_accuser_asks => self.end_turn(None),
            (Stage::Accusing { asked }, _) => self.end_turn(asked),
            // Their question is still to come.
            _ => {}
        }
        Ok(())
    }

    fn end_turn(&mut self, asked: Option<usize>) {
        (self.asker, self.stage) = (self.after(asked), Stage::Asking);
    }

    /// The seat whose turn follows a question to `asked`.
    fn after(&self, asked: Option<usize>) -> usize {
        let (first, seats) = (self.table().next_asker(self.asker, asked), self.notebooks.len());
        let mut round = (0..seats).map(|step| (first + step) % seats);
        round.find(|&seat| self.wrong_accuser_asks || !self.view(seat).is_out()).unwrap_or(first)
    }

    /// Gives each seat what it has `seen`.
    fn record(&mut self, seen: impl Fn(usize) -> Option<Event>) -> Result<(), Illegal> {
        for (seat, notebook) in self.notebooks.iter_mut().enumerate() {
            seen(seat).map(|event| notebook.push(event)).transpose()?;
        }
        Ok(())
    }
}
