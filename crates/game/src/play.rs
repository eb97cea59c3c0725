//! A game in progress: whose move it is, and what each move does.

use rand::{Rng, SeedableRng};
use whodunit_cards::{Answer, Card, CardSet, Event, Fact, Notebook, Owner, Table};

use crate::deal::{self, Chance, seeded};
use crate::hands::Hands;
use crate::illegal::Illegal;
use crate::layout::{Below, Laid, Layout, Mode, Pawns, Piles, Searches, Stock};
use crate::moves::{Move, Prompt, Question};
use crate::view::View;

/// A game in progress. It says what is [due](Match::due), and takes that seat's [`Move`].
///
/// A player accuses on their own turn, before or after their question.
#[derive(Clone, Debug)]
pub struct Match {
    /// A spectator's.
    table: Table,
    deal: Deal,
    /// One for each seat, with what that seat saw.
    notebooks: Vec<Notebook>,
    log: Vec<(usize, Move)>,
    asker: usize,
    stage: Stage,
    layout: Layout,
    below: Below,
    stock: Stock,
    /// The key to the next shuffle or roll.
    key: [u8; 32],
    /// Once the asking has stopped, who is still to be called on, last first.
    uncalled: Vec<usize>,
}

/// All that is settled before the first move.
#[derive(Clone, Debug)]
struct Deal {
    hands: Hands,
    /// For each seat, the order in which it peeks at the cards face down.
    peeks: Vec<Vec<Card>>,
    mode: Mode,
    /// Shuffles the piles and rolls the dice.
    key: [u8; 32],
    prompts_every_holder: bool,
    secret_accusations: bool,
    wrong_accuser_asks: bool,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    Moving,
    Walking,
    Asking,
    /// `holder` is to choose a card, and earlier holders chose `chosen`.
    Showing {
        question: Question,
        holder: usize,
        chosen: CardSet,
    },
    Accusing {
        asked: Option<usize>,
    },
    MustAccuse,
    LastCall,
    Won,
    Unsolved,
}

impl Match {
    /// A [free](Mode::Free) game. Shuffles by `seed`, and deals to the players of `like` under its
    /// rules. Hands and leftovers have the sizes that they have there; which cards they hold there
    /// is ignored.
    pub fn deal(like: &Table, seed: u64) -> Result<Self, Illegal> {
        Self::deal_by(like, Mode::Free, &mut seeded(seed))
    }

    /// The same in either mode, shuffled by `random`. Both modes deal the same hands.
    pub fn deal_by(like: &Table, mode: Mode, random: &mut impl Rng) -> Result<Self, Illegal> {
        let ((hands, face_up), mut setup) = (deal::shuffle(like, random), like.setup());
        (setup.me, setup.hand, setup.face_up) = (None, CardSet::EMPTY, face_up);
        let peeks = |seat| deal::peeks(hands[Owner::FaceDown], seat).collect();
        let deal = Deal {
            hands,
            peeks: (0..like.players().len()).map(peeks).collect(),
            mode,
            key: if mode == Mode::Boxed { deal::key(random) } else { [0; 32] },
            prompts_every_holder: false,
            secret_accusations: like.rules().secret_accusations(),
            wrong_accuser_asks: like.rules().wrong_accuser_asks(),
        };
        Self::begin(setup.table()?, deal)
    }

    /// A game among people who must not outguess the dealer. Nothing that a seat sees tells of
    /// `secret`, and a holder is prompted even for their only card, so that a wait tells nothing.
    pub fn start(like: &Table, mode: Mode, secret: [u8; 32]) -> Result<Self, Illegal> {
        let chance = &mut Chance::from_seed(secret);
        let mut game = Self::deal_by(like, mode, chance)?;
        for peeks in &mut game.deal.peeks {
            *peeks = deal::shuffled(game.deal.hands[Owner::FaceDown], chance).collect();
        }
        game.deal.prompts_every_holder = true;
        Ok(game)
    }

    /// This match as it stood before its first move. With its [log](Self::log), it is played again.
    pub fn rewound(&self) -> Self {
        Self::begin(self.table.clone(), self.deal.clone()).expect("it has begun once")
    }

    fn begin(table: Table, deal: Deal) -> Result<Self, Illegal> {
        let (mut setup, seats) = (table.setup(), table.players().len());
        let notebook = |seat| {
            (setup.me, setup.hand) = (Some(seat), deal.hands.of(seat));
            setup.clone().table().map(Notebook::new)
        };
        let mut game = Self {
            notebooks: (0..seats).map(notebook).collect::<Result<_, _>>()?,
            log: Vec::new(),
            asker: 0,
            stage: Stage::Asking,
            layout: Layout::Free,
            below: Below::new(),
            stock: Stock::default(),
            key: deal.key,
            uncalled: Vec::new(),
            table,
            deal,
        };
        if game.deal.mode == Mode::Boxed {
            game.unbox();
            game.begin_turn(if game.table.rules().dealer_starts() { seats - 1 } else { 0 });
        }
        Ok(game)
    }

    fn unbox(&mut self) {
        if let Some((piles, below)) =
            Piles::shuffled(&self.table, &mut deal::next_chance(&mut self.key))
        {
            (self.layout, self.below) = (Layout::Piles(piles), below);
        } else if let Some((searches, stock)) =
            Searches::shuffled(&self.table, &mut deal::next_chance(&mut self.key))
        {
            (self.layout, self.stock) = (Layout::Searches(searches), stock);
        } else if let Some(pawns) = Pawns::at_start(&self.table) {
            self.layout = Layout::Pawns(pawns);
        }
    }

    /// The same match with Clue's accusations: all hear the cards, and a wrong accuser only answers.
    pub fn with_open_accusations(mut self) -> Self {
        (self.deal.secret_accusations, self.deal.wrong_accuser_asks) = (false, false);
        self
    }

    /// The rules and the players, as a spectator knows them.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// What lies on the table.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// What `seat` knows.
    ///
    /// # Panics
    /// If there is no such seat.
    pub fn view(&self, seat: usize) -> View<'_> {
        let view = View::new(&self.notebooks[seat]).expect("each seat keeps its own notebook");
        view.facing(&self.layout)
    }

    /// Who must move, and what is asked of them. `None` once the game is over.
    pub fn due(&self) -> Option<(usize, Prompt)> {
        let prompt = match self.stage {
            Stage::Moving => Prompt::Move,
            Stage::Walking => Prompt::Walk,
            Stage::Asking => Prompt::Ask,
            Stage::Showing { question, holder, .. } => {
                return Some((holder, Prompt::Show { asker: self.asker, cards: question.cards }));
            }
            Stage::Accusing { .. } => Prompt::Accuse,
            Stage::MustAccuse => Prompt::MustAccuse,
            Stage::LastCall => Prompt::LastCall,
            Stage::Won | Stage::Unsolved => return None,
        };
        Some((self.asker, prompt))
    }

    /// Who asks next, if the turn that is [due](Prompt::Accuse) to end does.
    pub fn next_asker(&self) -> Option<usize> {
        let Stage::Accusing { asked } = self.stage else { return None };
        Some(self.after(asked))
    }

    /// Who accused rightly, or was the last one left while questions could still be put.
    pub fn winner(&self) -> Option<usize> {
        matches!(self.stage, Stage::Won).then_some(self.asker)
    }

    /// What the right accusation scored, in a game with chips.
    pub fn score(&self) -> Option<usize> {
        let Layout::Piles(piles) = &self.layout else { return None };
        self.notebooks[0].winning_accusation().map(|_| piles.pool * piles.rules.points)
    }

    /// Every move so far, with its seat. It has cards that most seats never saw.
    pub fn log(&self) -> &[(usize, Move)] {
        &self.log
    }

    /// The cards of `owner`, which no strategy is ever given.
    pub fn cards(&self, owner: Owner) -> CardSet {
        match owner {
            Owner::FaceUp => self.table.face_up(),
            _ => self.deal.hands[owner],
        }
    }

    /// The notebook of `seat`, with every other hand revealed.
    pub fn laid_open(&self, seat: usize) -> Result<Notebook, Illegal> {
        let mut notebook = self.view(seat).notebook().clone();
        let hidden = (self.table.face_down() > 0).then_some(Owner::Hidden);
        for owner in self.table.seats_after(seat).map(Owner::Player).chain(hidden) {
            notebook.reveal(owner, self.deal.hands[owner])?;
        }
        Ok(notebook)
    }

    /// Makes the move of `seat`, if it is due.
    pub fn play_as(&mut self, seat: usize, choice: Move) -> Result<(), Illegal> {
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
        self.view(0).events().filter(|event| event.player().is_some()).count()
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
                piles.lay(Laid { cards, seat, chips }, &mut self.below);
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
        let left = Vec::from_iter(self.round(0).filter(|&seat| !self.view(seat).is_out()));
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

    fn end_turn(&mut self, asked: Option<usize>) {
        self.begin_turn(self.after(asked));
    }

    fn begin_turn(&mut self, seat: usize) {
        self.asker = seat;
        self.stage = if self.layout.pawns().is_some() { Stage::Moving } else { Stage::Asking };
        if self.view(seat).on_cards().is_some_and(|questions| questions.is_empty()) {
            self.stop_asking(seat, seat);
        }
    }

    /// Calls for accusations: from `first`, and then round the table from `next`.
    fn stop_asking(&mut self, first: usize, next: usize) {
        let order = [first].into_iter().chain(self.round(next).filter(|&seat| seat != first));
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
    fn after(&self, asked: Option<usize>) -> usize {
        let first = self.table.next_asker(self.asker, asked);
        let asks = |&seat: &usize| self.deal.wrong_accuser_asks || !self.view(seat).is_out();
        self.round(first).find(asks).unwrap_or(first)
    }

    /// Every seat, from `first` on.
    fn round(&self, first: usize) -> impl Iterator<Item = usize> + use<> {
        let seats = self.notebooks.len();
        (0..seats).map(move |step| (first + step) % seats)
    }

    /// Gives each seat what it has `seen`.
    fn record(&mut self, seen: impl Fn(usize) -> Option<Event>) -> Result<(), Illegal> {
        for (seat, notebook) in self.notebooks.iter_mut().enumerate() {
            seen(seat).map(|event| notebook.push(event)).transpose()?;
        }
        Ok(())
    }
}
