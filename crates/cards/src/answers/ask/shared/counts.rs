//! Scores questions that one rival answers with a count.
//!
//! A count follows from the deals in which the rival holds each *part* of the question, whatever
//! else they hold. Those depend only on how many cards of each class the part and the solution have.

use rustc_hash::FxHashMap;

use super::tables::{MAX_PLACES, Tables, subsets};
use crate::answers::ask::probe::{Probe, Rivals};
use crate::answers::ask::reply::Kind;
use crate::answers::ask::score::{Score, Scorer, Weights};
use crate::engine::budget::{Budget, TooHard};
use crate::engine::covers::{BySet, Order};
use crate::engine::number::binomial;
use crate::engine::pile::{HIDDEN, Pile};
use crate::engine::subsets::Mask;

/// Solutions are taken so many at a time, so that their sums stay in the cache.
const LOT: usize = 64;
const MAX_CELLS: usize = 20_000_000;

/// Sets of cards, of which alike ones share a number.
struct Alike {
    /// One set for each number.
    sets: Vec<Mask>,
    numbers: FxHashMap<Mask, usize>,
}

impl Alike {
    /// A set stands for those with as many cards of each class, which it takes in the order given.
    fn new(sets: impl Iterator<Item = Mask>, classes: &[Vec<Mask>]) -> Self {
        let mut alike = Self { sets: Vec::new(), numbers: FxHashMap::default() };
        for set in sets {
            let taken = |class: &Vec<Mask>| {
                class[..class.iter().filter(|&card| set & card != 0).count()].iter().sum::<Mask>()
            };
            let first = classes.iter().map(taken).sum();
            let number = *alike.numbers.entry(first).or_insert_with(|| {
                alike.sets.push(first);
                alike.sets.len() - 1
            });
            alike.numbers.insert(set, number);
        }
        alike
    }
}

pub(super) fn scores(
    tables: &Tables<'_>,
    rivals: &Rivals,
    probes: &[&Probe],
    budget: &mut Budget,
) -> Result<Vec<Score>, TooHard> {
    let open = &tables.known.open;
    // Parts take each class from its front and solutions from its back, so they meet only if they must.
    let mut classes = Vec::from_iter(
        open.classes()
            .0
            .iter()
            .map(|class| class.iter().map(|card| tables.mask(card)).collect::<Vec<_>>()),
    );
    let parts =
        Alike::new(probes.iter().flat_map(|probe| subsets(tables.mask(probe.set()))), &classes);
    classes.iter_mut().for_each(|class| class.reverse());
    let solutions = Alike::new(tables.hands[HIDDEN].iter().copied(), &classes);
    if parts.sets.len() * solutions.sets.len() * rivals.piles.len() > MAX_CELLS {
        return Err(TooHard::Work);
    }

    let mut piles = Vec::from_iter(tables.dealt());
    piles.extend(rivals.piles.iter().filter(|&&pile| open.sizes[pile] == 0));
    let hands = Vec::from_iter(piles.iter().map(|&pile| &tables.hands[pile][..]));
    let rest = Vec::from_iter(
        piles.iter().map(|&pile| open.cards.len() - open.sizes[HIDDEN] - open.sizes[pile]),
    );
    let order = Order::new(open.cards.len());
    let ways = order.deal_to_others(&hands, &rest, budget)?;
    let tabulate = |&pile: &Pile, budget: &mut Budget| {
        let ways = &ways[piles.iter().take_while(|&&other| other != pile).count()];
        deals_by_part(tables, pile, ways, &parts.sets, &solutions.sets, budget)
    };
    let deals = budget.each(&rivals.piles, budget.left() / rivals.piles.len() as u64, tabulate);
    let deals = deals.into_iter().collect::<Result<Vec<_>, _>>()?;

    let rows = Vec::from_iter(
        tables.hands[HIDDEN]
            .iter()
            .map(|solution| (solution, solutions.numbers[solution] * parts.sets.len())),
    );
    let score = |probe: &&Probe, budget: &mut Budget| {
        let Kind::Count(turn) = probe.kind() else { unreachable!("every probe asks for a count") };
        let asked = Vec::from_iter(
            subsets(tables.mask(probe.set())).map(|part| (part, parts.numbers[&part])),
        );
        let (settled, one) = (
            probe.places(tables.known.held[rivals.piles[turn]]).count(),
            probe.shape.numbering.part(turn, 0),
        );
        let mut scorer = Scorer::new(probe, Weights::Deals);
        budget.spend(rows.len() * asked.len())?;
        for &(solution, row) in &rows {
            let mut by_size = [0u64; MAX_PLACES + 1];
            for &(part, column) in asked.iter().filter(|(part, _)| part & solution == 0) {
                let sum = &mut by_size[part.count_ones() as usize];
                *sum = sum.wrapping_add(deals[turn][row + column]);
            }
            // A hand with `count` of the cards has so many parts of each smaller size.
            for count in (0..=MAX_PLACES).rev() {
                let exactly = by_size[count];
                (0..count).for_each(|size| {
                    by_size[size] =
                        by_size[size].wrapping_sub(exactly.wrapping_mul(binomial(count, size)))
                });
                if exactly > 0 {
                    scorer.add(one.times((settled + count) as u32), exactly as f64);
                }
            }
            scorer.end_solution(false);
        }
        Ok(scorer.finish())
    };
    budget.all(probes, score)
}

/// For each solution, a row of the deals in which `pile` holds each part.
fn deals_by_part(
    tables: &Tables<'_>,
    pile: Pile,
    others: &BySet<'_>,
    parts: &[Mask],
    solutions: &[Mask],
    budget: &mut Budget,
) -> Result<Vec<u64>, TooHard> {
    let (hands, all) = (&tables.hands[pile], tables.all());
    budget.spend(hands.len() * parts.len() / 16)?;
    let (mut held, mut ends) = (Vec::new(), vec![0]);
    for hand in hands {
        held.extend(
            (0..).zip(parts).filter(|(_, part)| *part & !hand == 0).map(|part: (u32, _)| part.0),
        );
        ends.push(held.len());
    }
    let mut rows = Vec::new();
    for lot in solutions.chunks(LOT) {
        budget.spend(lot.len() * (hands.len() / 5 + held.len() / 30))?;
        let (mut sums, mut deals) = (vec![[0u64; LOT]; parts.len()], [0; LOT]);
        for (&hand, ends) in hands.iter().zip(ends.windows(2)) {
            // Listed without a branch, which would be mispredicted half the time.
            let (mut apart, mut count) = ([0; LOT + 1], 0);
            for (place, solution) in lot.iter().enumerate() {
                apart[count] = place as u8;
                count += usize::from(solution & hand == 0);
            }
            deals.fill(0);
            for place in apart[..count].iter().map(|&place| usize::from(place)) {
                deals[place] = others.get(all ^ hand ^ lot[place]);
            }
            for &part in &held[ends[0]..ends[1]] {
                let sums = sums[part as usize].iter_mut().zip(&deals[..lot.len()]);
                sums.for_each(|(sum, deals)| *sum = sum.wrapping_add(*deals));
            }
        }
        rows.extend((0..lot.len()).flat_map(|place| sums.iter().map(move |sums| sums[place])));
    }
    Ok(rows)
}
