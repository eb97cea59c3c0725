//! What is known at one moment, and the cheap deductions from it.

use super::layout::Layout;
use super::number::binomial;
use crate::engine::pile::{HIDDEN, MAX_PILES, Pile};
use crate::rules::card::{Card, CardSet};
use crate::table::fact::Fact;
use crate::table::seat::Seat;
use crate::table::seated::Table;

/// A set of cards for each pile: a deal, or what each pile may hold.
pub(crate) type Piles = [CardSet; MAX_PILES];
pub(crate) const NO_CARDS: Piles = [CardSet::EMPTY; MAX_PILES];

/// A pile holds from `least` to `most` of `cards`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bound {
    pub(crate) pile: Pile,
    pub(crate) cards: CardSet,
    pub(crate) least: usize,
    pub(crate) most: usize,
}

impl Bound {
    pub(crate) fn exactly(pile: Pile, count: usize, cards: CardSet) -> Self {
        Self { pile, cards, least: count, most: count }
    }

    pub(crate) fn allows(self, hand: CardSet) -> bool {
        (self.least..=self.most).contains(&(hand & self.cards).len())
    }

    fn implies(self, other: Self) -> bool {
        let least = self.least.saturating_sub((self.cards - other.cards).len());
        let most =
            self.most.min((self.cards & other.cards).len()) + (other.cards - self.cards).len();
        self.pile == other.pile && other.least <= least && most <= other.most
    }
}

/// Cards to be split into piles of known sizes, under bounds.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub(crate) cards: CardSet,
    /// These add up to the number of cards.
    pub(crate) sizes: Vec<usize>,
    pub(crate) may: Piles,
    pub(crate) bounds: Vec<Bound>,
    /// Sets whose cards are to be told apart from the rest even if no bound does so.
    pub(crate) marked: Vec<CardSet>,
    pub(crate) layout: Layout,
}

impl Position {
    /// What is known before the first turn, from one seat with its hand or from none.
    pub(crate) fn dealt(table: &Table, own: Option<(Seat, CardSet)>) -> Self {
        let (deck, real) = (table.deck(), table.deck().cards() - table.face_up());
        let (mut sizes, mut may, mut unsure) = (vec![deck.hidden()], NO_CARDS, Vec::new());
        for (seat, player) in table.seats().zip(table.players()) {
            let known = own.filter(|own| own.0 == seat).map(|own| own.1.len());
            unsure.extend((player.may_hold_extra && known.is_none()).then_some(Pile::of(seat)));
            sizes.push(known.unwrap_or(*player.hand_sizes().end()));
        }
        let face_down = (table.face_down() > 0).then(|| Pile::new(sizes.len()));
        sizes.extend(face_down.map(|_| table.face_down()));
        let short = sizes.iter().sum::<usize>() - real.len();
        let blanks: CardSet = (deck.cards().len()..).take(short).map(Card::new).collect();

        may[..sizes.len()].fill(real);
        let groups = deck.groups().iter();
        let mut bounds = Vec::from_iter(groups.map(|g| Bound::exactly(HIDDEN, g.hidden, g.cards)));
        for pile in unsure {
            may[pile] |= blanks;
            bounds.push(Bound { pile, cards: blanks, least: 0, most: 1 });
        }
        let (cards, layout) = (real | blanks, Layout { face_down, blanks });
        let mut position = Self { cards, sizes, may, bounds, marked: Vec::new(), layout };
        position.add(own.map(|(seat, hand)| Fact::has(seat.owner(), hand)));
        position
    }

    /// What the header says.
    pub(crate) fn opening(table: &Table) -> Self {
        Self::dealt(table, table.me.map(|me| (me, table.hand())))
    }

    pub(crate) fn add(&mut self, facts: impl IntoIterator<Item = Fact>) {
        for Fact { owner, cards, least, most } in facts {
            match self.layout.pile_of(owner) {
                Some(pile) if (least, most) == (0, 0) => self.may[pile] -= cards,
                Some(pile) => self.bounds.push(Bound { pile, cards, least, most }),
                None => {}
            }
        }
    }

    pub(crate) fn with(&self, facts: impl IntoIterator<Item = Fact>) -> Self {
        let mut position = self.clone();
        position.add(facts);
        position
    }

    pub(crate) fn piles(&self) -> impl Iterator<Item = Pile> + Clone + use<> {
        Pile::all(self.sizes.len())
    }

    /// The bounds, after one for the size of each pile.
    pub(crate) fn all_bounds(&self) -> impl Iterator<Item = Bound> {
        let size = |pile| Bound::exactly(pile, self.sizes[pile], self.cards & self.may[pile]);
        self.piles().map(size).chain(self.bounds.iter().copied())
    }

    /// Whether `deal` is one of this position's.
    pub(crate) fn allows(&self, deal: &Piles) -> bool {
        CardSet::from_iter(*deal) == self.cards
            && self.piles().all(|pile| {
                deal[pile].is_subset(self.may[pile]) && deal[pile].len() == self.sizes[pile]
            })
            && self.bounds.iter().all(|bound| bound.allows(deal[bound.pile]))
    }

    /// The same deals without the cards that are plainly settled, which are returned apart, and
    /// without bounds that others imply. `None` if there is plainly no deal.
    pub(crate) fn reduced(&self) -> Option<(Self, Piles)> {
        let mut may = self.may;
        let settled = narrow(self.cards, &Vec::from_iter(self.all_bounds()), &mut may).ok()?;
        let held = may.map(|cards| cards & settled);
        let mut open = Self {
            cards: self.cards - settled,
            sizes: self.piles().map(|pile| self.sizes[pile] - held[pile].len()).collect(),
            may: may.map(|cards| cards - settled),
            bounds: Vec::new(),
            marked: self.marked.clone(),
            layout: self.layout,
        };
        for bound in &self.bounds {
            let (pile, has) = (bound.pile, (held[bound.pile] & bound.cards).len());
            let cards = bound.cards & open.may[pile];
            let (least, most) =
                (bound.least.saturating_sub(has), cards.len().min(bound.most - has));
            let bound = Bound { pile, cards, least, most };
            if !open.all_bounds().any(|other| other.implies(bound)) {
                open.bounds.retain(|&other| !bound.implies(other));
                open.bounds.push(bound);
            }
        }
        debug_assert_eq!(open.sizes.iter().sum::<usize>(), open.cards.len());
        Some((open, held))
    }

    /// The cards that nothing tells apart.
    pub(crate) fn classes(&self) -> Classes {
        let mut classes = vec![self.cards];
        for cards in self.all_bounds().map(|bound| bound.cards).chain(self.marked.iter().copied()) {
            classes = classes.iter().flat_map(|&class| [class & cards, class - cards]).collect();
            classes.retain(|class| !class.is_empty());
        }
        classes.sort_by_key(|class| class.first());
        Classes(classes)
    }

    /// Every hand that `pile` may hold by its own bounds.
    pub(crate) fn hands(&self, pile: Pile) -> impl Iterator<Item = CardSet> {
        let bounds = Vec::from_iter(self.bounds.iter().filter(move |bound| bound.pile == pile));
        let hands = self.may[pile].choose(self.sizes[pile]);
        hands.filter(move |&hand| bounds.iter().all(|bound| bound.allows(hand)))
    }
}

/// A partition of the cards. Swapping two cards of one class turns a deal into a deal.
#[derive(Clone, Debug, Default)]
pub(crate) struct Classes(pub(crate) Vec<CardSet>);

impl Classes {
    /// How many cards of each class are in `cards`.
    pub(crate) fn shape(&self, cards: CardSet) -> impl Iterator<Item = (CardSet, usize)> {
        let met = self.0.iter().filter(move |class| class.meets(cards));
        met.map(move |&class| (class, (class & cards).len()))
    }

    /// The first set of the same shape as `cards`. Cards in no class are dropped.
    pub(crate) fn first_like(&self, cards: CardSet) -> CardSet {
        self.shape(cards).map(|(class, count)| class.take(count)).collect()
    }

    /// How many sets have the same shape as `cards`.
    pub(crate) fn count_like(&self, cards: CardSet) -> u64 {
        self.shape(cards).map(|(class, count)| binomial(class.len(), count)).product()
    }
}

/// Lets only `pile` hold `cards`.
pub(crate) fn give(may: &mut Piles, pile: Pile, cards: CardSet) {
    let kept = may[pile];
    may.iter_mut().for_each(|other| *other -= cards);
    may[pile] = kept;
}

/// Strikes from `may` whatever one bound at a time rules out, and returns the cards left with a
/// single owner. A failure names the bound that cannot hold, unless a card ran out of owners.
pub(crate) fn narrow(
    cards: CardSet,
    bounds: &[Bound],
    may: &mut Piles,
) -> Result<CardSet, Option<usize>> {
    loop {
        let (mut once, mut twice) = (CardSet::EMPTY, CardSet::EMPTY);
        for &pile in &*may {
            twice |= once & pile;
            once |= pile;
        }
        if once != cards {
            return Err(None);
        }
        let (settled, before) = (once - twice, *may);
        for (place, bound) in bounds.iter().enumerate() {
            let possible = may[bound.pile] & bound.cards;
            let (open, has) = (possible - settled, (possible & settled).len());
            let can = has + open.len();
            if has > bound.most || can < bound.least {
                return Err(Some(place));
            } else if has == bound.most {
                may[bound.pile] -= open;
            } else if can == bound.least {
                give(may, bound.pile, open);
            }
        }
        if before == *may {
            return Ok(settled);
        }
    }
}
