//! Everything that the sweep settles before it starts: the order, and each pile's automaton.

use super::hands::{Hands, Node};
use super::order::{Effort, Search};
use crate::engine::budget::{Budget, TooHard};
use crate::engine::factors::{Factors, Row};
use crate::engine::number::sums;
use crate::engine::pile::{HIDDEN, Pile};
use crate::engine::position::Position;
use crate::rules::card::{Card, CardSet};

/// The beam of the first search for an order, and of those that follow.
const BEAMS: (usize, usize) = (2, 16);
/// With fewer states than this in prospect, the first order will do.
const FEW: f64 = 1e5;
/// No order brings so many within reach, nor more than there are steps left.
const HOPELESS: f64 = 2.4e8;
/// What the searches may take for each state in prospect, and as a share of the steps left.
const SEARCH_STEPS: (f64, f64) = (2.0, 0.125);

/// From this many states on, a layer is a fair guide to the size of the rest.
const TELLING_WIDTH: usize = 30_000;

/// One node of each pile's automaton, as bit fields.
pub(super) type State = u128;

pub(super) struct Plan {
    /// The classes, in the order in which they are dealt.
    pub(super) runs: Vec<CardSet>,
    pub(super) order: Vec<Card>,
    /// The factors of each card in that order.
    pub(super) factors: Vec<Row>,
    /// How many cards are swept. The rest, the *tail*, have no factor and are in no bound of any
    /// player, so the ways to deal them have a closed form.
    pub(super) head: usize,
    pub(super) piles: Vec<Hands>,
    /// For each layer, where each pile's field starts in a [`State`], and where the last ends.
    fields: Vec<Vec<u32>>,
    /// For each layer, an upper bound on the number of states.
    pub(super) most_states: Vec<f64>,
}

impl Plan {
    /// `None` if some pile has no hand at all. The position is [marked](Factors::mark).
    pub(super) fn new(
        position: &Position,
        factors: &Factors,
        budget: &mut Budget,
    ) -> Result<Option<Self>, TooHard> {
        Self::best(position, factors, CardSet::EMPTY, Effort::Full, &Self::size, budget)
    }

    /// The same by the plain searches alone, for work whose cost hardly depends on the order.
    pub(super) fn quick(
        position: &Position,
        factors: &Factors,
        budget: &mut Budget,
    ) -> Result<Option<Self>, TooHard> {
        Self::best(position, factors, CardSet::EMPTY, Effort::Plain, &Self::size, budget)
    }

    /// A plan whose head leaves out `cards`. They come next, in deck order, and then the tail.
    pub(super) fn stopping_before(
        position: &Position,
        cards: CardSet,
        budget: &mut Budget,
    ) -> Result<Option<Self>, TooHard> {
        let mut position = position.clone();
        position.marked.extend(cards.iter().map(CardSet::from));
        Self::best(&position, &Factors::default(), cards, Effort::Full, &Self::size, budget)
    }

    /// The plan with the fewest `states` in prospect, of as many as are likely to repay the search.
    pub(super) fn best(
        position: &Position,
        factors: &Factors,
        late: CardSet,
        effort: Effort,
        states: &dyn Fn(&Self) -> f64,
        budget: &mut Budget,
    ) -> Result<Option<Self>, TooHard> {
        let mut best = Self::by_search(position, factors, late, Search::plain(BEAMS.0), budget);
        let mut least = best.as_ref().map_or(f64::MAX, |plan| plan.as_ref().map_or(0.0, states));
        let (start, reach) = (budget.left(), HOPELESS.min(budget.left() as f64));
        for search in Search::all(BEAMS.1, effort) {
            let worth = (SEARCH_STEPS.0 * least).min(SEARCH_STEPS.1 * reach);
            let spent = (start - budget.left()) as f64;
            if least < FEW || spent >= worth || (spent > 0.0 && least > reach) {
                break;
            }
            match Self::by_search(position, factors, late, search, budget) {
                Ok(Some(plan)) => {
                    let own = states(&plan);
                    if own < least {
                        (least, best) = (own, Ok(Some(plan)));
                    }
                }
                _ => break,
            }
        }
        best
    }

    fn by_search(
        position: &Position,
        factors: &Factors,
        late: CardSet,
        search: Search,
        budget: &mut Budget,
    ) -> Result<Option<Self>, TooHard> {
        let players =
            || position.piles().filter(|&pile| pile != HIDDEN && position.sizes[pile] > 0);
        let bounded =
            position.bounds.iter().filter(|bound| bound.pile != HIDDEN).map(|bound| bound.cards);
        let plain =
            position.cards - CardSet::from_iter(bounded) - factors.uneven(position.cards) - late;
        let free = players().fold(plain, |free, pile| free & position.may[pile]);
        let (tail, head): (Vec<_>, Vec<_>) = position
            .classes()
            .0
            .into_iter()
            .filter(|class| !class.meets(late))
            .partition(|class| class.is_subset(free));
        budget.spend(search.beam * head.len().pow(2) * (10 + position.bounds.len() / 4))?;

        let runs = [search.order(position, &head), late.iter().map(CardSet::from).collect(), tail]
            .concat();
        let order = Vec::from_iter(runs.iter().flat_map(|run| run.iter()));
        let piles = position.piles().map(|pile| Hands::new(position, pile, &order, budget));
        let Some(piles) = piles.collect::<Result<Option<Vec<_>>, _>>()? else {
            return Ok(None);
        };
        let head = order.len() - free.len() - late.len();
        let fields = Vec::from_iter((0..=head).map(|layer| {
            let bits =
                piles.iter().map(|hands| hands.layers[layer].len().next_power_of_two().ilog2());
            bits.fold(vec![0], |starts, bits| {
                [&starts[..], &[starts[starts.len() - 1] + bits]].concat()
            })
        }));
        if fields.iter().any(|starts| starts[piles.len()] >= State::BITS) {
            return Err(TooHard::Work);
        }
        let factors = order.iter().map(|&card| factors.row(card)).collect();
        let mut plan = Self { runs, order, factors, head, piles, fields, most_states: Vec::new() };
        plan.most_states = (0..=head).map(|layer| plan.most_states_in(layer)).collect();
        Ok(Some(plan))
    }

    pub(super) fn size(&self) -> f64 {
        self.most_states.iter().sum()
    }

    /// How many choices of one node for each pile need exactly the cards that are left.
    fn most_states_in(&self, layer: usize) -> f64 {
        let left = self.order.len() - layer;
        let by_need = |hands: &Hands| {
            let mut nodes = [0.0; _];
            hands.layers[layer].iter().for_each(|node| nodes[usize::from(node.need)] += 1.0);
            nodes
        };
        sums(self.piles.iter().map(by_need), left)[left]
    }

    /// The number of `pile`'s node in a state of `layer`.
    pub(super) fn node_number(&self, layer: usize, state: State, pile: Pile) -> usize {
        (state >> self.fields[layer][pile]) as usize & ((1 << self.field_width(layer, pile)) - 1)
    }

    pub(super) fn node(&self, layer: usize, state: State, pile: Pile) -> Node {
        self.piles[pile].layers[layer][self.node_number(layer, state, pile)]
    }

    /// The part of a state of `layer` that says `pile` is at `node`.
    pub(super) fn field(&self, layer: usize, pile: Pile, node: u32) -> State {
        State::from(node) << self.fields[layer][pile]
    }

    pub(super) fn field_width(&self, layer: usize, pile: Pile) -> u32 {
        self.fields[layer][pile.index() + 1] - self.fields[layer][pile]
    }

    /// How many of the tail's cards each player needs, in a state at the end of the head.
    pub(super) fn tail_needs(&self, state: State) -> impl Iterator<Item = usize> {
        Pile::all(self.piles.len())
            .filter(|&pile| pile != HIDDEN)
            .map(move |pile| self.node(self.head, state, pile).need.into())
    }
}

/// About how many states are yet to come, if each layer was `expected` to have so many and `layer`
/// has `states`. 0 while it is too soon to say.
pub(super) fn forecast(expected: &[f64], layer: usize, states: usize) -> f64 {
    match expected.get(layer..) {
        Some(rest @ [here, ..]) if states > TELLING_WIDTH => {
            states as f64 / here * rest.iter().sum::<f64>()
        }
        _ => 0.0,
    }
}
