//! What an asker gets back, and the small number that stands for it while questions are scored.

use std::ops::Add;

use crate::rules::card::{Card, CardSet, MAX_CARDS};
use crate::table::seat::Seat;

/// Scorers keep tables by code, and no longer ones than this.
const MAX_CODES: usize = 1 << 21;

/// What the asker gets back.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Reply {
    /// How many of the cards the player holds.
    Count(usize),
    /// Which of the cards the player holds.
    Cards(CardSet),
    /// Each seat that shows a card, and the card. Empty if nobody does.
    Shown(Vec<(Seat, Card)>),
    /// Nobody shows, and the asker looks at a face-down card that is new to them.
    Peek,
}

/// A reply as a number. It is the sum of the codes of its parts: each card held, or shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Code(u32);

impl Code {
    /// No card is held, or nobody shows.
    pub(super) const NOTHING: Self = Self(0);

    /// Below the numbering's [`len`](Numbering::len).
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    /// This part so many times over. The compiler can do that for many at once.
    pub(super) fn times(self, times: impl Into<u32>) -> Self {
        Self(self.0 * times.into())
    }
}

impl Add for Code {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// A *turn* is a rival's place in the order in which they answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    /// How many of the cards the rival with this turn holds.
    Count(usize),
    /// Which of them.
    Cards(usize),
    /// A card from the first holder.
    FirstShown,
    /// A card from every holder.
    AllShown,
    /// A card from the only rival, or else a look at one face down.
    ShownOrPeek,
}

/// The codes of one question's replies. A *place* is a card's place in the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Numbering {
    pub(super) kind: Kind,
    places: usize,
    rivals: usize,
}

impl Numbering {
    /// `None` if there would be too many codes.
    pub(super) fn new(kind: Kind, places: usize, rivals: usize) -> Option<Self> {
        Some(Self { kind, places, rivals }).filter(|numbering| numbering.len() <= MAX_CODES)
    }

    /// One more than the largest code, public or not.
    pub(super) fn len(self) -> usize {
        match self.kind {
            Kind::Count(_) => self.places + 1,
            Kind::Cards(_) => 2usize.saturating_pow(self.places as u32),
            Kind::FirstShown => 1 + self.rivals * self.places,
            Kind::ShownOrPeek => 1 + self.places + MAX_CARDS,
            Kind::AllShown => {
                (self.rivals + 1).saturating_pow(self.places as u32).max(1 << self.rivals)
            }
        }
    }

    /// The part for the card at `place`, held or shown by the rival with `turn`.
    pub(super) fn part(self, turn: usize, place: usize) -> Code {
        let (first, each_later) = self.parts(place);
        first + each_later.times(turn as u32)
    }

    /// The [part](Self::part) for the first turn, and what each later turn adds to it.
    pub(super) fn parts(self, place: usize) -> (Code, Code) {
        debug_assert!(place < self.places);
        let digit = || (self.rivals + 1).pow(place as u32);
        let (first, later) = match self.kind {
            Kind::Count(_) => (1, 0),
            Kind::Cards(_) => (1 << place, 0),
            Kind::FirstShown | Kind::ShownOrPeek => (1 + place, self.places),
            Kind::AllShown => (digit(), digit()),
        };
        (Code(first as u32), Code(later as u32))
    }

    /// Nobody shows, and the asker sees `card` face down.
    pub(super) fn peek(self, card: Card) -> Code {
        Code((1 + self.places + card.index()) as u32)
    }

    /// The code that a reply is listed under: all peeks are one entry.
    pub(super) fn listed(self, code: Code) -> Code {
        let is_peek = self.kind == Kind::ShownOrPeek && code.index() > self.places;
        if is_peek { Code::NOTHING } else { code }
    }

    /// The turn and place of each card that the asker sees.
    fn seen(self, code: Code) -> impl Iterator<Item = (usize, usize)> {
        (0..self.places).filter_map(move |place| {
            let (first, later) = self.parts(place);
            let turn = match self.kind {
                Kind::Count(_) => None,
                Kind::Cards(turn) => (code.0 & first.0 != 0).then_some(turn as u32),
                Kind::FirstShown => code
                    .0
                    .checked_sub(first.0)
                    .filter(|rest| rest % later.0 == 0)
                    .map(|rest| rest / later.0),
                Kind::ShownOrPeek => (code == first).then_some(0),
                Kind::AllShown => (code.0 / first.0 % (self.rivals as u32 + 1)).checked_sub(1),
            };
            Some((turn? as usize, place))
        })
    }

    /// A code for the part of the reply that the whole table hears. It is only ever compared.
    pub(super) fn public(self, code: Code) -> Code {
        Code(match self.kind {
            Kind::Count(_) => code.0,
            Kind::Cards(_) => code.0.count_ones(),
            Kind::FirstShown => code.0.div_ceil(self.places as u32),
            Kind::AllShown | Kind::ShownOrPeek => self.seen(code).map(|(turn, _)| 1 << turn).sum(),
        })
    }

    /// The reply instead, if each turn that has a place in `repeats` shows that card.
    pub(super) fn repeating(self, code: Code, repeats: &[Option<usize>]) -> Code {
        let parts =
            self.seen(code).map(|(turn, place)| self.part(turn, repeats[turn].unwrap_or(place)));
        parts.reduce(Add::add).unwrap_or(code)
    }

    /// The equally likely replies to a suggestion, given the turn of each place's holder.
    pub(super) fn shows(self, holders: &[Option<usize>]) -> Vec<Code> {
        let held =
            |turn: usize| (0..self.places).filter(move |&place| holders[place] == Some(turn));
        let showers = if self.kind == Kind::FirstShown { 1 } else { self.rivals };
        let turns = (0..self.rivals).filter(|&turn| held(turn).next().is_some()).take(showers);
        turns.fold(vec![Code::NOTHING], |codes, turn| {
            let with = |code: Code| held(turn).map(move |place| code + self.part(turn, place));
            codes.into_iter().flat_map(with).collect()
        })
    }

    /// What `code` stands for, given the card at each place and the seat with each turn.
    pub(super) fn reply(self, code: Code, cards: &[Card], seats: &[Seat]) -> Reply {
        let seen = self.seen(code).map(|(turn, place)| (seats[turn], cards[place]));
        match self.kind {
            Kind::Count(_) => Reply::Count(code.index()),
            Kind::Cards(_) => Reply::Cards(seen.map(|(_, card)| card).collect()),
            Kind::ShownOrPeek if code == Code::NOTHING => Reply::Peek,
            Kind::FirstShown | Kind::AllShown | Kind::ShownOrPeek => {
                let mut shown = Vec::from_iter(seen);
                shown.sort_unstable();
                Reply::Shown(shown)
            }
        }
    }
}
