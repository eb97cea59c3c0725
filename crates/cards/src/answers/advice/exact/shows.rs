//! Weighs the ways in which a front has the earlier players pass and the opponent show.

use rustc_hash::FxHashMap;

use super::stage::{Asked, Stage, Tables};
use super::{MAX_PLACES, SHARES};

pub(super) struct Shows {
    hand_size: usize,
    /// For each set, the ways to deal it to the earlier players.
    before: Vec<u64>,
    /// For each set, its place in `parts_in_hand`: 0 unless the opponent may hold it.
    hand_numbers: Vec<u32>,
    /// For each allowed hand, the *parts* that it contains: sets that a question can meet.
    parts_in_hand: Vec<Vec<u32>>,
    /// For each question and pattern of places, that part's number. The empty part is 0.
    parts_asked: Vec<[u32; 1 << MAX_PLACES]>,
    /// For each part, the ways to deal the front with that part in the opponent's hand.
    ways: Vec<u64>,
}

impl Shows {
    pub(super) fn new(stage: &Stage, tables: &Tables<'_>) -> Self {
        let mut parts = FxHashMap::<u32, u32>::from_iter([(0, 0)]);
        let mut number = |part| {
            let fresh = parts.len() as u32;
            *parts.entry(part).or_insert(fresh)
        };
        let parts_asked = Vec::from_iter(stage.asked.iter().map(|asked| {
            let masks = |pattern: usize| {
                asked
                    .places
                    .iter()
                    .enumerate()
                    .map(move |(place, mask)| mask * (pattern as u32 >> place & 1))
            };
            std::array::from_fn(|pattern| number(masks(pattern).sum()))
        }));
        let (parts, before) = (Vec::from_iter(parts), tables.ways(&stage.earlier));
        let (mut hand_numbers, mut parts_in_hand) = (vec![0; before.len()], vec![Vec::new()]);
        for &hand in &tables.hands[stage.pile] {
            hand_numbers[hand as usize] = parts_in_hand.len() as u32;
            parts_in_hand
                .push(parts.iter().filter(|part| part.0 & !hand == 0).map(|part| part.1).collect());
        }
        let hand_size = tables.known.open.sizes[stage.pile];
        Self {
            hand_size,
            before,
            hand_numbers,
            parts_in_hand,
            parts_asked,
            ways: vec![0; parts.len()],
        }
    }

    /// Adds the weight of each card shown to each question, if the cards lie as in `front`.
    pub(super) fn columns(&mut self, front: u32, asked: &[Asked], columns: &mut Vec<(usize, f64)>) {
        each_subset(front, front.count_ones() as usize, self.hand_size, 0, &mut |hand| {
            let ways = self.before[(front ^ hand) as usize];
            if ways > 0 {
                let parts = &self.parts_in_hand[self.hand_numbers[hand as usize] as usize];
                parts.iter().for_each(|&part| self.ways[part as usize] += ways);
            }
        });
        if self.ways[0] == 0 {
            return;
        }
        for (asked, parts) in asked.iter().zip(&self.parts_asked) {
            // The earlier players pass only if the opponent has all of the question that is in front.
            let met: usize = asked
                .places
                .iter()
                .enumerate()
                .map(|(place, mask)| usize::from(front & mask != 0) << place)
                .sum();
            let (ways, mut held) = (self.ways[parts[met] as usize], met | asked.held);
            let weight = ways as f64 * SHARES / f64::from(held.count_ones().max(1));
            while held != 0 && ways > 0 {
                columns.push((asked.first_column + held.trailing_zeros() as usize, weight));
                held &= held - 1;
            }
        }
        self.ways.fill(0);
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
