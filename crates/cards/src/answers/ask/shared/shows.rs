//! Weighs the ways in which a front has the earlier players pass and the rival show.

use rustc_hash::FxHashMap;

use super::tables::{MAX_PLACES, Tables};
use crate::answers::ask::probe::Probe;
use crate::engine::pile::Pile;
use crate::engine::subsets::Mask;

/// Makes a holder's even choice among up to [`MAX_PLACES`] cards a whole number.
pub(super) const SHARES: f64 = 12.0;

/// Some of a question's places, as a bit for each.
type Places = usize;

/// A question that a rival may get to answer.
pub(super) struct Asked {
    pub(super) first_column: usize,
    /// Each place's card; none if it is settled.
    cards: [Mask; MAX_PLACES],
    /// What the rival is known to hold.
    held: Places,
}

impl Asked {
    pub(super) fn new(
        tables: &Tables<'_>,
        probe: &Probe,
        rival: Pile,
        first_column: usize,
    ) -> Self {
        let cards = std::array::from_fn(|place| {
            probe.cards.get(place).map_or(0, |&card| tables.mask(card))
        });
        let held = probe.places(tables.known.held[rival]).map(|place| 1 << place).sum();
        Self { first_column, cards, held }
    }

    fn cards_at(&self, places: Places) -> Mask {
        (0..MAX_PLACES)
            .filter(|place| places >> place & 1 == 1)
            .map(|place| self.cards[place])
            .sum()
    }

    fn places_in(&self, cards: Mask) -> Places {
        (0..MAX_PLACES).map(|place| Places::from(cards & self.cards[place] != 0) << place).sum()
    }
}

pub(super) struct Shows<'a> {
    asked: &'a [Asked],
    hand_size: usize,
    /// For each set, the ways to deal it to the earlier players.
    before: Vec<u64>,
    /// For each set, its place in `parts_in_hand`: 0 unless the rival may hold it.
    hand_numbers: Vec<u32>,
    /// For each allowed hand, the *parts* that it contains: sets that a question can meet.
    parts_in_hand: Vec<Vec<u32>>,
    /// For each question and pattern of places, that part's number. The empty part is 0.
    parts_asked: Vec<[u32; 1 << MAX_PLACES]>,
    /// For each part, the ways to deal the front with that part in the rival's hand.
    ways: Vec<u64>,
}

impl<'a> Shows<'a> {
    pub(super) fn new(
        tables: &Tables<'_>,
        rival: Pile,
        earlier: &[Pile],
        asked: &'a [Asked],
    ) -> Self {
        let mut parts = FxHashMap::<Mask, u32>::from_iter([(0, 0)]);
        let mut number = |part| {
            let fresh = parts.len() as u32;
            *parts.entry(part).or_insert(fresh)
        };
        let parts_asked = Vec::from_iter(
            asked.iter().map(|asked| std::array::from_fn(|places| number(asked.cards_at(places)))),
        );
        let (parts, before) = (Vec::from_iter(parts), tables.ways(|pile| earlier.contains(&pile)));
        let (mut hand_numbers, mut parts_in_hand) = (vec![0; before.len()], vec![Vec::new()]);
        for &hand in &tables.hands[rival] {
            hand_numbers[hand as usize] = parts_in_hand.len() as u32;
            parts_in_hand
                .push(parts.iter().filter(|part| part.0 & !hand == 0).map(|part| part.1).collect());
        }
        let hand_size = tables.known.open.sizes[rival];
        Self {
            asked,
            hand_size,
            before,
            hand_numbers,
            parts_in_hand,
            parts_asked,
            ways: vec![0; parts.len()],
        }
    }

    /// Adds the weight of each card shown to each question, if the cards lie as in `front`.
    pub(super) fn columns(&mut self, front: Mask, columns: &mut Vec<(usize, f64)>) {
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
        for (asked, parts) in self.asked.iter().zip(&self.parts_asked) {
            // The earlier players pass only if the rival has all of the question that is in front.
            let met = asked.places_in(front);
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
    mut set: Mask,
    mut size: usize,
    count: usize,
    chosen: Mask,
    visit: &mut impl FnMut(Mask),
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
