//! A game in progress: how it stands, and whose move it is.

mod start;
mod turn;

use whodunit_cards::{Card, CardSet, Notebook, Owner, Seat, Table};

use crate::hands::Hands;
use crate::illegal::Illegal;
use crate::layout::{Below, Layout, Mode, Stock};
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
    log: Vec<(Seat, Move)>,
    asker: Seat,
    stage: Stage,
    layout: Layout,
    below: Below,
    stock: Stock,
    /// The key to the next shuffle or roll.
    key: [u8; 32],
    /// Once the asking has stopped, who is still to be called on, last first.
    uncalled: Vec<Seat>,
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
        holder: Seat,
        chosen: CardSet,
    },
    Accusing {
        asked: Option<Seat>,
    },
    MustAccuse,
    LastCall,
    Won,
    Unsolved,
}

impl Match {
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
    pub fn view(&self, seat: Seat) -> View<'_> {
        let view = View::new(&self.notebooks[seat]).expect("each seat keeps its own notebook");
        view.facing(&self.layout)
    }

    /// Who must move, and what is asked of them. `None` once the game is over.
    pub fn due(&self) -> Option<(Seat, Prompt)> {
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
    pub fn next_asker(&self) -> Option<Seat> {
        let Stage::Accusing { asked } = self.stage else { return None };
        Some(self.after(asked))
    }

    /// Who accused rightly, or was the last one left while questions could still be put.
    pub fn winner(&self) -> Option<Seat> {
        matches!(self.stage, Stage::Won).then_some(self.asker)
    }

    /// What the right accusation scored, in a game with chips.
    pub fn score(&self) -> Option<usize> {
        let Layout::Piles(piles) = &self.layout else { return None };
        self.notebooks[0].winning_accusation().map(|_| piles.pool * piles.rules.points)
    }

    /// Every move so far, with its seat. It has cards that most seats never saw.
    pub fn log(&self) -> &[(Seat, Move)] {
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
    pub fn laid_open(&self, seat: Seat) -> Result<Notebook, Illegal> {
        let mut notebook = self.view(seat).notebook().clone();
        let hidden = (self.table.face_down() > 0).then_some(Owner::Hidden);
        for owner in self.table.seats_after(seat).map(Owner::Player).chain(hidden) {
            notebook.reveal(owner, self.deal.hands[owner])?;
        }
        Ok(notebook)
    }
}
