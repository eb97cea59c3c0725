//! What a careful player marks on a pad: whatever follows from one fact at a time.
//!
//! It is sound but not complete, and far quicker than the engine.

use whodunit_cards::{CardSet, Error, Fact, Group, Notebook, Owner, Seat, Table};

use crate::Hands;

#[derive(Clone, Debug)]
pub(crate) struct Notepad {
    pub(crate) may: Hands,
    /// The facts that may yet prove something.
    pending: Vec<Fact>,
}

impl Notepad {
    /// A spectator's, before the first turn.
    pub(crate) fn blank(table: &Table) -> Self {
        let cards = table.deck().cards() - table.face_up();
        let hands = table.seats().zip(table.players()).map(|(seat, player)| {
            let (least, most) = player.hand_sizes().into_inner();
            Fact::between(Owner::Player(seat), least, most, cards)
        });
        let exactly = |owner, count, cards| Fact::between(owner, count, count, cards);
        let groups = table.deck().groups().iter();
        let hidden = groups.map(|group| exactly(Owner::Hidden, group.hidden, group.cards));
        let face_down = exactly(Owner::FaceDown, table.face_down(), cards);
        let pending = hands.chain(hidden).chain([face_down]).collect();
        Self { may: Hands::new(table, |_| cards), pending }
    }

    /// The pad of whoever keeps `notebook`.
    pub(crate) fn of(notebook: &Notebook) -> Self {
        let table = notebook.table();
        let mut pad = Self::blank(table);
        table.me().into_iter().for_each(|me| pad.pick_up(me, table.hand()));
        let facts = notebook.entries().iter().flat_map(|entry| entry.event.facts(table));
        facts.for_each(|fact| pad.note_once(fact));
        pad.think();
        pad
    }

    /// The same, with all that the engine can prove.
    pub(crate) fn proven(notebook: &Notebook) -> Result<Self, Error> {
        let (proven, mut pad) = (notebook.certainties()?, Self::of(notebook));
        pad.may = Hands::new(notebook.table(), |owner| proven.possible(owner));
        pad.think();
        Ok(pad)
    }

    pub(crate) fn pick_up(&mut self, seat: Seat, hand: CardSet) {
        self.may[Owner::Player(seat)] &= hand;
        self.may.reserve(Owner::Player(seat), hand);
    }

    /// Writes `fact` down, without yet drawing conclusions.
    pub(crate) fn note(&mut self, fact: Fact) {
        if fact.most == 0 {
            self.may[fact.owner] -= fact.cards;
        } else if fact.least == fact.cards.len() {
            self.may.reserve(fact.owner, fact.cards);
        } else {
            self.pending.push(fact);
        }
    }

    /// The same, unless it is there already. This keeps the pad of a long game short.
    pub(crate) fn note_once(&mut self, fact: Fact) {
        if !self.pending.contains(&fact) {
            self.note(fact);
        }
    }

    /// Draws conclusions until there are no more.
    pub(crate) fn think(&mut self) {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            let (mut placed, may) = (self.may.placed(), &mut self.may);
            self.pending.retain(|&Fact { owner, cards, least, most, .. }| {
                let possible = may[owner] & cards;
                let (has, can) = ((possible & placed).len(), possible.len());
                if has >= least && can <= most {
                    return false;
                } else if has >= most {
                    may[owner] -= possible - placed;
                } else if can <= least {
                    may.reserve(owner, possible);
                } else {
                    return true;
                }
                (placed, changed) = (may.placed(), true);
                false
            });
        }
    }

    /// The cards that could be hidden.
    pub(crate) fn suspects(&self) -> CardSet {
        self.may.hidden()
    }

    /// Those of them that could also be elsewhere.
    pub(crate) fn open(&self) -> CardSet {
        self.suspects() - self.may.placed()
    }

    pub(crate) fn solution(&self) -> Option<CardSet> {
        self.open().is_empty().then(|| self.suspects())
    }

    /// How many solutions the marks allow.
    pub(crate) fn solutions(&self, groups: &[Group]) -> f64 {
        let (open, suspects) = (self.open(), self.suspects());
        let ways = |group: &Group| {
            let (open, sure) = (open & group.cards, (suspects - open) & group.cards);
            let picks = 0..group.hidden.saturating_sub(sure.len());
            picks
                .map(|pick| open.len().saturating_sub(pick) as f64 / (pick + 1) as f64)
                .product::<f64>()
        };
        groups.iter().map(ways).product()
    }
}
