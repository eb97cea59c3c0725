//! Black Vienna's inquiry cards and chips.

use rand::seq::SliceRandom;
use whodunit_cards::{CardSet, PileRules, Seat, Table};

use crate::deal::Chance;
use crate::moves::Question;

/// The cards under the top of each pile.
pub(crate) type Below = Vec<Vec<CardSet>>;

/// The inquiry cards on offer and in use, and the pool of chips.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piles {
    /// The piles.
    pub piles: Vec<Pile>,
    /// The cards that lie before the players, oldest first.
    pub laid: Vec<Laid>,
    /// How many chips are left.
    pub pool: usize,
    /// The box's numbers.
    pub rules: PileRules,
    /// For each question so far, all those that its asker could have put.
    pub offers: Vec<Vec<Question>>,
    answered: Vec<Question>,
    seats: usize,
}

/// One pile of inquiry cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pile {
    /// The card on offer, until there is none.
    pub top: Option<CardSet>,
    /// How many cards it has, the top one included.
    pub size: usize,
}

/// An inquiry card that has been answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Laid {
    /// Its letters.
    pub cards: CardSet,
    /// The seat that it lies before.
    pub seat: Seat,
    /// How many of the letters they hold.
    pub chips: usize,
}

impl Pile {
    fn turn_up(below: &mut Vec<CardSet>) -> Self {
        Self { size: below.len(), top: below.pop() }
    }
}

impl Piles {
    pub(crate) fn shuffled(table: &Table, chance: &mut Chance) -> Option<(Self, Below)> {
        let rules = table.rules().piles()?;
        let mut cards = Vec::from_iter(table.rules().printed_topics().iter().map(|it| it.cards));
        cards.shuffle(chance);
        let mut below =
            Vec::from_iter(cards.chunks(cards.len().div_ceil(rules.count)).map(Vec::from));
        let piles = below.iter_mut().map(Pile::turn_up).collect();
        let ((laid, offers, answered), seats) = (Default::default(), table.players().len());
        Some((Self { piles, laid, pool: rules.chips, rules, offers, answered, seats }, below))
    }

    /// The cards that may be taken: the top ones and, once everybody has been asked, those that
    /// lie with no chips.
    pub fn on_offer(&self) -> Vec<CardSet> {
        let was_asked = |seat| self.answered.iter().any(|it| it.asked == Some(seat));
        let may_reuse = Seat::all(self.seats).all(was_asked);
        let bare = self.laid.iter().filter(|laid| may_reuse && laid.chips == 0);
        self.piles.iter().filter_map(|pile| pile.top).chain(bare.map(|laid| laid.cards)).collect()
    }

    /// What `asker` may ask. Nobody answers one card twice, so the asking always ends.
    pub(crate) fn questions(&self, asker: Seat) -> Vec<Question> {
        let others = (1..self.seats).map(|step| Some(asker.left_by(step, self.seats)));
        let offer = self.on_offer().into_iter().filter(|_| !self.is_spent());
        let all =
            offer.flat_map(|cards| others.clone().map(move |asked| Question { asked, cards }));
        all.filter(|question| !self.answered.contains(question)).collect()
    }

    /// Whether too few chips are left for another question.
    pub fn is_spent(&self) -> bool {
        self.pool <= self.rules.stop_at
    }

    pub(crate) fn lay(&mut self, asker: Seat, laid: Laid, below: &mut Below) {
        self.offers.push(self.questions(asker));
        if let Some(pile) = self.piles.iter().position(|pile| pile.top == Some(laid.cards)) {
            self.piles[pile] = Pile::turn_up(&mut below[pile]);
        }
        self.laid.retain(|earlier| earlier.cards != laid.cards);
        self.laid.push(laid);
        self.answered.push(Question { asked: Some(laid.seat), cards: laid.cards });
        self.pool = self.pool.saturating_sub(laid.chips);
    }
}
