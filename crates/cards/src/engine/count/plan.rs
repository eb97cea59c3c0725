//! Everything that the sweep settles before it starts: the order, and each pile's automaton.

use super::hands::{Hands, Node};
use super::order;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::factors::{EVEN, Factors, Row};
use crate::engine::pile::{HIDDEN, Pile};
use crate::engine::position::Position;
use crate::rules::card::{Card, CardSet, MAX_CARDS};

/// Wider searches for an order, each with the number of states from which it repays its time.
const BEAMS: [(usize, f64); 2] = [(16, 1e5), (256, 1e6)];
/// No order brings so many within reach.
const HOPELESS: f64 = 1e9;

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
        Self::best(position, factors, CardSet::EMPTY, budget)
    }

    /// A plan whose head leaves out `cards`. They come next, in deck order, and then the tail.
    pub(super) fn stopping_before(
        position: &Position,
        cards: CardSet,
        budget: &mut Budget,
    ) -> Result<Option<Self>, TooHard> {
        let mut position = position.clone();
        position.marked.extend(cards.iter().map(CardSet::from));
        Self::best(&position, &Factors::default(), cards, budget)
    }

    fn best(
        position: &Position,
        factors: &Factors,
        late: CardSet,
        budget: &mut Budget,
    ) -> Result<Option<Self>, TooHard> {
        let mut best = Self::with_beam(position, factors, late, 2, budget);
        for (beam, worthwhile) in BEAMS {
            let states =
                best.as_ref().map_or(f64::MAX, |plan| plan.as_ref().map_or(0.0, Self::size));
            if states > worthwhile
                && (beam == BEAMS[0].0 || states < HOPELESS)
                && let Ok(Some(plan)) = Self::with_beam(position, factors, late, beam, budget)
                && plan.size() < states
            {
                best = Ok(Some(plan));
            }
        }
        best
    }

    fn with_beam(
        position: &Position,
        factors: &Factors,
        late: CardSet,
        beam: usize,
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
        budget.spend(beam * head.len().pow(2) * (10 + position.bounds.len() / 4))?;

        let runs =
            [order::choose(position, &head, beam), late.iter().map(CardSet::from).collect(), tail]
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

    /// Whether every deal weighs 1.
    pub(super) fn is_even(&self) -> bool {
        self.factors.iter().all(|row| *row == EVEN)
    }

    pub(super) fn size(&self) -> f64 {
        self.most_states.iter().sum()
    }

    /// About how many states are yet to come, if `layer` has `states`. 0 while it is too soon to say.
    pub(super) fn forecast(&self, layer: usize, states: usize) -> f64 {
        match self.most_states.get(layer..) {
            Some(rest @ [most, ..]) if states > TELLING_WIDTH => {
                states as f64 / most * rest.iter().sum::<f64>()
            }
            _ => 0.0,
        }
    }

    /// How many choices of one node for each pile need exactly the cards that are left.
    fn most_states_in(&self, layer: usize) -> f64 {
        let left = self.order.len() - layer;
        let mut choices = [0.0; MAX_CARDS + 1];
        choices[0] = 1.0;
        for hands in &self.piles {
            let mut by_need = [0.0; MAX_CARDS + 1];
            hands.layers[layer].iter().for_each(|node| by_need[usize::from(node.need)] += 1.0);
            for total in (0..=left).rev() {
                choices[total] =
                    (0..=total).map(|need| by_need[need] * choices[total - need]).sum();
            }
        }
        choices[left]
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
