//! Some of the piles as one automaton, which may leave any card to the others.

use rustc_hash::FxHashMap;

use super::outlook::{Outlook, Outlooks};
use super::plan::Plan;
use crate::engine::pile::{MAX_PILES, Pile};

/// The node, in every layer, that moves lead to if they are not allowed.
pub(super) const DEAD: u32 = 0;
/// The node of the first layer, and of the last.
pub(super) const ONLY: u32 = 1;

/// One node of each pile's automaton, as bit fields.
type Tuple = u128;
const MOST_PILES: usize = MAX_PILES.div_ceil(2);
const FIELD: usize = Tuple::BITS as usize / MOST_PILES;
const _: () = assert!(super::hands::MAX_NODES <= 1 << FIELD);

/// Where one layer's nodes lead.
pub(super) struct Links {
    /// If no pile of this half takes the card.
    pub(super) skip: Vec<u32>,
    /// For each pile that can take it.
    pub(super) takes: Vec<(Pile, Vec<u32>)>,
    /// The outlook of each node that they lead to.
    pub(super) outlooks: Vec<Outlook>,
}

impl Links {
    /// With the nodes that they lead to in this `order`.
    fn renumbered(mut self, order: &[usize]) -> Self {
        let mut numbers = vec![DEAD; order.len()];
        order.iter().zip(0..).for_each(|(&node, number)| numbers[node] = number);
        for target in self.takes.iter_mut().flat_map(|take| &mut take.1).chain(&mut self.skip) {
            *target = numbers[*target as usize];
        }
        Self { outlooks: order.iter().map(|&node| self.outlooks[node]).collect(), ..self }
    }
}

/// It grows a layer at a time, from only those nodes that the whole deal reaches.
pub(super) struct Half {
    piles: Vec<Pile>,
    pub(super) layers: Vec<Links>,
    newest: Vec<Tuple>,
}

/// Parts the piles into two lots whose automata together have about as many nodes.
fn part(plan: &Plan) -> [Vec<Pile>; 2] {
    let size = |pile: Pile| plan.piles[pile].layers.iter().map(Vec::len).max().unwrap_or(1);
    let (mut piles, mut lots) =
        (Vec::from_iter(Pile::all(plan.piles.len())), [Vec::new(), Vec::new()]);
    piles.sort_by_key(|&pile| std::cmp::Reverse(size(pile)));
    let nodes = |lot: &[Pile]| match lot.len() {
        MOST_PILES => u128::MAX,
        _ => lot.iter().map(|&pile| size(pile) as u128).product(),
    };
    for pile in piles {
        lots[usize::from(nodes(&lots[1]) < nodes(&lots[0]))].push(pile);
    }
    lots
}

impl Half {
    pub(super) fn pair(plan: &Plan) -> [Self; 2] {
        let half = |piles| Self { piles, layers: Vec::new(), newest: vec![0; 2] };
        part(plan).map(half)
    }

    /// Adds the next layer, with the moves from the nodes that are `reached`. Returns how many
    /// nodes it has.
    pub(super) fn grow(
        &mut self,
        plan: &Plan,
        outlooks: &Outlooks,
        reached: impl Iterator<Item = u32>,
    ) -> usize {
        let (depth, mut wanted) = (self.layers.len(), vec![false; self.newest.len()]);
        reached.for_each(|node| wanted[node as usize] = true);
        let field = |tuple: Tuple, place: usize| (tuple >> (FIELD * place)) as usize % (1 << FIELD);
        let (mut numbers, mut tuples, mut next) =
            (FxHashMap::default(), vec![0], vec![Outlook::default()]);
        let mut follow = |tuple: Tuple, taker: Option<Pile>| {
            let mut moved = 0;
            for (place, &pile) in self.piles.iter().enumerate() {
                let node = plan.piles[pile].layers[depth][field(tuple, place)];
                moved |= Tuple::from(if taker == Some(pile) { node.take } else { node.skip }?)
                    << (FIELD * place);
            }
            *numbers.entry(moved).or_insert_with(|| {
                let mut piles = self.piles.iter().enumerate();
                next.push(piles.try_fold(Outlook::default(), |sum, (place, &pile)| {
                    sum.with(outlooks.piles[pile][depth + 1][field(moved, place)])
                })?);
                tuples.push(moved);
                Some(tuples.len() as u32 - 1)
            })
        };
        let mut moves = |taker| {
            let nodes = self.newest.iter().zip(&wanted);
            Vec::from_iter(nodes.map(|(&tuple, wanted)| {
                wanted.then(|| follow(tuple, taker)).flatten().unwrap_or(DEAD)
            }))
        };
        let skip = moves(None);
        let mut takes = Vec::from_iter(self.piles.iter().map(|&pile| (pile, moves(Some(pile)))));
        takes.retain(|(_, targets)| targets.iter().any(|&target| target != DEAD));

        // Nodes that fit the same partners become neighbours, so a row's cells lie close together.
        let mut order = Vec::from_iter(0..tuples.len());
        order[ONLY as usize..].sort_by_cached_key(|&node| {
            let need = |(place, &pile): (usize, &Pile)| {
                plan.piles[pile].layers[depth + 1][field(tuples[node], place)].need
            };
            (self.piles.iter().enumerate().map(need).sum::<u8>(), next[node].rank())
        });
        self.layers.push(Links { skip, takes, outlooks: next }.renumbered(&order));
        self.newest = order.iter().map(|&node| tuples[node]).collect();
        self.newest.len()
    }
}
