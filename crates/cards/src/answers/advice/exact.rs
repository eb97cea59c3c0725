//! Scores every question exactly, sharing the work between them.
//!
//! Take one opponent, and call their cards, with those of the players who must pass before them,
//! the *front*. The ways to deal the remaining cards depend only on the front and the solution, and
//! the reply only on the front. So one pass over those pairs serves all questions at once.

use rustc_hash::FxHashMap;

use super::probe::{Coding, Probe};
use super::score::{Score, Scorer, Weights};
use crate::answers::odds::Narrowed;
use crate::engine::number::binomial;
use crate::engine::position::HIDDEN;
use crate::engine::subsets::{MAX_OPEN, hands_within, keep_exact_covers, multiply, packed_hands};
use crate::{CardSet, parallel};

/// Limits that every seat of Clue and Black Vienna is well within.
const MAX_PLACES: usize = 4;
const MAX_CELLS: usize = 20_000_000;
const MAX_WORK: f64 = 4e10;

/// Makes a holder's even choice among up to [`MAX_PLACES`] cards a whole number.
const SHARES: f64 = 12.0;
/// Below this share of a solution's deals, a remainder is rounding. It is 0 while counts are exact.
const ROUNDING: f64 = 1e-14;

/// `None` if the position is too large, or the questions of a kind that this does not cover.
pub(super) fn scores(
    known: &Narrowed,
    opponents: &[usize],
    probes: &[&Probe],
) -> Option<Vec<Score>> {
    let covered = |probe: &&Probe| {
        matches!(probe.shape.coding, Coding::Count(_) | Coding::FirstShown)
            && probe.cards.len() <= MAX_PLACES
    };
    if known.open.cards.len() > MAX_OPEN || !probes.iter().all(covered) {
        return None;
    }
    let hands = Vec::from_iter(
        known
            .open
            .piles()
            .map(|pile| packed_hands(&known.open, pile)),
    );
    let piles = Vec::from_iter(opponents.iter().map(|seat| seat + 1));
    let stages = Vec::from_iter(
        (0..piles.len()).filter_map(|place| Stage::new(known, &piles, place, probes)),
    );
    let solutions = &hands[HIDDEN];
    let work: f64 = stages.iter().map(|stage| stage.work(known, &hands)).sum();
    if work > MAX_WORK
        || stages
            .iter()
            .map(Stage::width)
            .sum::<usize>()
            .saturating_mul(solutions.len())
            > MAX_CELLS
    {
        return None;
    }

    let all_piles = Vec::from_iter(known.open.piles());
    let counted = |pile: usize| piles.contains(&pile) && known.open.sizes[pile] > 0;
    let within = parallel::map(&all_piles, |&pile| {
        counted(pile).then(|| hands_within(&hands[pile], known.open.cards.len()))
    });
    let tables = Tables {
        known,
        hands: &hands,
        within,
    };
    let totals = {
        let ways = tables.ways(&piles);
        Vec::from_iter(
            solutions
                .iter()
                .map(|solution| SHARES * ways[(tables.all() ^ solution) as usize] as f64),
        )
    };
    let cells = parallel::map(&stages, |stage| stage.tabulate(&tables));

    let numbers = Vec::from_iter(0..probes.len());
    Some(parallel::map(&numbers, |&number| {
        let probe = probes[number];
        let mut scorer = Scorer::new(probe, probe.codes().unwrap_or(0), Weights::Deals);
        let sources = stages
            .iter()
            .zip(&cells)
            .filter_map(|(stage, cells)| Some((stage, cells, stage.columns(number)?)));
        let sources = Vec::from_iter(sources);
        let quiet = match probe.shape.coding {
            Coding::Count(seat) => (probe.set() & known.held[seat + 1]).len(),
            _ => 0,
        };
        for (solution, &total) in totals.iter().enumerate().filter(|(_, total)| **total > 0.0) {
            let mut rest = total;
            for (stage, cells, columns) in &sources {
                for (place, &weight) in cells[solution * stage.width()..][columns.clone()]
                    .iter()
                    .enumerate()
                {
                    let code = if stage.counts {
                        quiet + place + 1
                    } else {
                        probe.first_shown(stage.pile - 1, place)
                    };
                    if weight > 0.0 {
                        scorer.row.add(code, weight);
                    }
                    rest -= weight;
                }
            }
            // What no stage accounts for is the reply in which no open card is met.
            scorer
                .row
                .add(quiet, if rest > total * ROUNDING { rest } else { 0.0 });
            scorer.end_solution(false);
        }
        scorer.finish()
    }))
}

/// What all stages share. Sets are masks over the open cards.
struct Tables<'a> {
    known: &'a Narrowed,
    hands: &'a [Vec<u32>],
    within: Vec<Option<Vec<u32>>>,
}

impl Tables<'_> {
    fn all(&self) -> u32 {
        (1 << self.known.open.cards.len()) - 1
    }

    /// For each set of the right size, the ways to deal it to `piles`.
    fn ways(&self, piles: &[usize]) -> Vec<u64> {
        let mut table = vec![1; self.all() as usize + 1];
        piles
            .iter()
            .filter_map(|&pile| self.within[pile].as_ref())
            .for_each(|within| multiply(&mut table, within));
        keep_exact_covers(&mut table);
        table
    }
}

/// A question that a stage's opponent may get to answer.
struct Asked {
    number: usize,
    first_column: usize,
    /// The mask of each place's card; 0 if it is settled.
    places: Vec<u32>,
    open: u32,
    /// A bit for each place that the opponent is known to hold.
    held: usize,
}

/// One opponent's part in every reply: a column for each question and card shown, or count met.
struct Stage {
    pile: usize,
    counts: bool,
    earlier: Vec<usize>,
    later: Vec<usize>,
    asked: Vec<Asked>,
}

impl Stage {
    fn new(known: &Narrowed, piles: &[usize], place: usize, probes: &[&Probe]) -> Option<Self> {
        let (pile, counts) = (piles[place], probes[0].shape.coding != Coding::FirstShown);
        let earlier = if counts {
            Vec::new()
        } else {
            piles[..place].to_vec()
        };
        let later = piles
            .iter()
            .copied()
            .filter(|other| *other != pile && !earlier.contains(other))
            .collect();
        let shown_earlier = CardSet::from_iter(earlier.iter().map(|&pile| known.held[pile]));
        let reaches = |probe: &Probe| match probe.shape.coding {
            Coding::Count(seat) => seat + 1 == pile,
            _ => !probe.set().meets(shown_earlier),
        };
        let (mut asked, mut first_column) = (Vec::new(), 0);
        for (number, probe) in probes
            .iter()
            .enumerate()
            .filter(|(_, probe)| reaches(probe))
        {
            let places = Vec::from_iter(
                probe
                    .cards
                    .iter()
                    .map(|&card| CardSet::from(card).packed(known.open.cards)),
            );
            let (open, held) = (places.iter().sum(), probe.places(known.held[pile]));
            asked.push(Asked {
                number,
                first_column,
                places,
                open,
                held,
            });
            first_column += probe.cards.len();
        }
        (!asked.is_empty()).then_some(Self {
            pile,
            counts,
            earlier,
            later,
            asked,
        })
    }

    fn width(&self) -> usize {
        self.asked
            .last()
            .map_or(0, |last| last.first_column + last.places.len())
    }

    fn columns(&self, number: usize) -> Option<std::ops::Range<usize>> {
        let asked = &self.asked[self
            .asked
            .binary_search_by_key(&number, |asked| asked.number)
            .ok()?];
        Some(asked.first_column..asked.first_column + asked.places.len())
    }

    fn front_size(&self, known: &Narrowed) -> usize {
        self.earlier
            .iter()
            .chain([&self.pile])
            .map(|&pile| known.open.sizes[pile])
            .sum()
    }

    /// An upper bound on the additions that [`Self::tabulate`] makes.
    fn work(&self, known: &Narrowed, hands: &[Vec<u32>]) -> f64 {
        let (cards, size, sizes) = (
            known.open.cards.len(),
            self.front_size(known),
            &known.open.sizes,
        );
        let fronts = if self.earlier.is_empty() {
            hands[self.pile].len() as u64
        } else {
            binomial(cards, size)
        };
        let solutions = hands[HIDDEN].len() as u64;
        let fitting = solutions.min(binomial(cards - size, sizes[HIDDEN]));
        fronts as f64
            * (solutions
                + 20 * binomial(size, sizes[self.pile])
                + fitting * self.asked.len() as u64) as f64
    }

    /// For each solution, a row of the weight of each column.
    fn tabulate(&self, tables: &Tables<'_>) -> Vec<f64> {
        let (solutions, width) = (&tables.hands[HIDDEN], self.width());
        let (mut cells, after) = (vec![0.0; solutions.len() * width], tables.ways(&self.later));
        let mut shows = (!self.counts).then(|| Shows::new(self, tables));
        let size = self.front_size(tables.known) as u32;
        let fronts = match self.earlier.is_empty() {
            true => tables.hands[self.pile].clone(),
            false => (0..=tables.all())
                .filter(|front| front.count_ones() == size)
                .collect(),
        };
        let (mut columns, mut fitting) = (Vec::new(), vec![0; solutions.len() + 1]);
        for front in fronts {
            columns.clear();
            match &mut shows {
                Some(shows) => shows.columns(front, &self.asked, &mut columns),
                None => columns.extend(self.asked.iter().filter_map(|asked| {
                    let met = (front & asked.open).count_ones().checked_sub(1)?;
                    Some((asked.first_column + met as usize, SHARES))
                })),
            }
            // Gathered without a branch, which would be mispredicted half the time.
            let mut count = 0;
            for (number, solution) in solutions.iter().enumerate().filter(|_| !columns.is_empty()) {
                fitting[count] = number;
                count += usize::from(solution & front == 0);
            }
            for &number in &fitting[..count] {
                let ways = after[(tables.all() ^ front ^ solutions[number]) as usize] as f64;
                if ways > 0.0 {
                    let row = &mut cells[number * width..][..width];
                    columns
                        .iter()
                        .for_each(|&(column, weight)| row[column] += weight * ways);
                }
            }
        }
        cells
    }
}

/// Weighs the ways in which a front has the earlier players pass and the opponent show.
struct Shows {
    hand_size: usize,
    before: Vec<u64>,
    /// For each allowed hand, the *parts* that it contains: sets that a question can meet.
    parts_in_hand: FxHashMap<u32, Vec<u32>>,
    /// For each question and pattern of places, that part's number.
    parts_asked: Vec<[u32; 1 << MAX_PLACES]>,
    /// For each part, the ways to deal the front with that part in the opponent's hand.
    ways: Vec<f64>,
}

impl Shows {
    fn new(stage: &Stage, tables: &Tables<'_>) -> Self {
        let mut parts = FxHashMap::<u32, u32>::from_iter([(0, 0)]);
        let mut number = |part| {
            let fresh = parts.len() as u32;
            *parts.entry(part).or_insert(fresh)
        };
        let parts_asked = Vec::from_iter(stage.asked.iter().map(|asked| {
            let part = |pattern: usize| {
                asked
                    .places
                    .iter()
                    .enumerate()
                    .map(|(place, mask)| mask * (pattern as u32 >> place & 1))
                    .sum()
            };
            std::array::from_fn(|pattern| {
                if pattern >> asked.places.len() == 0 {
                    number(part(pattern))
                } else {
                    0
                }
            })
        }));
        let contained = |hand: u32| {
            parts
                .iter()
                .filter(|(part, _)| **part & !hand == 0)
                .map(|(_, &number)| number)
                .collect()
        };
        Self {
            hand_size: tables.known.open.sizes[stage.pile],
            before: tables.ways(&stage.earlier),
            parts_in_hand: tables.hands[stage.pile]
                .iter()
                .map(|&hand| (hand, contained(hand)))
                .collect(),
            parts_asked,
            ways: vec![0.0; parts.len()],
        }
    }

    fn columns(&mut self, front: u32, asked: &[Asked], columns: &mut Vec<(usize, f64)>) {
        if self.ways[0] > 0.0 {
            self.ways.fill(0.0);
        }
        each_subset(
            front,
            front.count_ones() as usize,
            self.hand_size,
            0,
            &mut |hand| {
                let ways = self.before[(front ^ hand) as usize];
                if ways > 0
                    && let Some(parts) = self.parts_in_hand.get(&hand)
                {
                    parts
                        .iter()
                        .for_each(|&part| self.ways[part as usize] += ways as f64);
                }
            },
        );
        for (asked, parts) in asked
            .iter()
            .zip(&self.parts_asked)
            .filter(|_| self.ways[0] > 0.0)
        {
            // The earlier players pass only if all that the front has of the question is the opponent's.
            let met: usize = asked
                .places
                .iter()
                .enumerate()
                .map(|(place, mask)| usize::from(front & mask != 0) << place)
                .sum();
            let (ways, mut held) = (self.ways[parts[met] as usize], met | asked.held);
            let weight = ways * SHARES / f64::from(held.count_ones().max(1));
            while held != 0 && ways > 0.0 {
                columns.push((asked.first_column + held.trailing_zeros() as usize, weight));
                held &= held - 1;
            }
        }
    }
}

/// Visits `chosen` with each choice of `count` of the `size` bits of `set`.
fn each_subset(
    mut set: u32,
    mut size: usize,
    count: usize,
    chosen: u32,
    visit: &mut impl FnMut(u32),
) {
    if count == 0 || count == size {
        return visit(if count == 0 { chosen } else { chosen | set });
    }
    while size >= count {
        let bit = set & set.wrapping_neg();
        (set, size) = (set ^ bit, size - 1);
        if count == 1 {
            visit(chosen | bit)
        } else {
            each_subset(set, size, count - 1, chosen | bit, visit)
        }
    }
}
