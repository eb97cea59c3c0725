//! What a question promises, judged on a sample of deals.
//!
//! This is most of the work of any strategy, so it answers in all deals at once, a card at a time.
//! It is a fast twin of [`whodunit_cards::Table::answers`], and is tested against it.

use std::ops::Range;

use rand::RngExt;
use whodunit_cards::{Answers, CardSet, Event, Fact, MAX_CARDS, Owner, Rules, Seat};

use crate::chance::{Random, one_of};
use crate::{Hands, Question, View};

/// Replies are numbered below this. Only suggestions of four or more cards that everyone answers
/// can have more, and then a few share a number.
const REPLIES: usize = 4093;
/// In a [`Holding`], the holder's place in the order of replies stands above this bit.
const TURN_SHIFT: u16 = 12;
const NOBODY: u16 = u16::MAX;

/// A card in one deal: how soon its holder answers, and then how soon they would show it.
type Holding = u16;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Prospect {
    /// How much the reply tells me about which cards are hidden, summed card by card.
    pub(crate) bits: f64,
    /// The same for the part of it that all hear.
    pub(crate) public_bits: f64,
    /// How much there is to tell, in the same measure.
    pub(crate) doubt: f64,
    /// How often my best guess would be right after it.
    pub(crate) guess: f64,
    /// How often it leaves one solution of the sample.
    pub(crate) settles: f64,
}

/// Deals laid out card by card, those with one solution together.
pub(crate) struct Sample<'a> {
    rules: &'a Rules,
    opponents: Vec<Seat>,
    holdings: Vec<Vec<Holding>>,
    /// For each deal, my reply if nobody answers and I peek. Empty if there is nothing to peek at.
    peeks: Vec<u16>,
    solutions: Vec<(CardSet, Range<usize>)>,
    suspects: CardSet,
    /// `n * log2(n)` for every count of deals.
    surprise: Vec<f64>,
    tallies: [Tallies; 2],
}

impl<'a> Sample<'a> {
    /// A holder shows again a card that I have seen if they can, and else any.
    pub(crate) fn new(view: View<'a>, deals: &[Hands], random: &mut Random) -> Self {
        let (again, peeked) = (view.shown_to_me(), peeked(view));
        let mut deals = Vec::from_iter(deals);
        deals.sort_by_key(|deal| deal.hidden());
        let opponents = Vec::from_iter(view.table().seats_after(view.seat()));
        let mut holdings = vec![vec![NOBODY; deals.len()]; view.table().deck().cards().len()];
        for (number, deal) in deals.iter().enumerate() {
            for (&seat, turn) in opponents.iter().zip(0..) {
                for card in deal.of(seat).iter() {
                    let reluctance =
                        u16::from(!again.contains(card)) << 5 | random.random::<u16>() >> 11;
                    holdings[card.index()][number] =
                        turn << TURN_SHIFT | reluctance << 6 | card.index() as u16;
                }
            }
        }
        let peek = |deal: &&Hands| one_of(deal[Owner::FaceDown] - peeked, random);
        let peeks = deals.iter().filter(|_| view.table().allows_peeks()).filter_map(peek);
        let peeks = peeks.map(|card| (REPLIES - 1 - card.index()) as u16).collect();
        let mut end = 0;
        let solutions = deals.chunk_by(|a, b| a.hidden() == b.hidden()).map(|run| {
            end += run.len();
            (run[0].hidden(), end - run.len()..end)
        });
        let suspects = deals.iter().map(|deal| deal.hidden()).collect();
        let surprise = (0..=deals.len()).map(|n| n as f64 * (n.max(1) as f64).log2()).collect();
        let (rules, tallies) = (view.table().rules(), Default::default());
        Self {
            rules,
            opponents,
            holdings,
            peeks,
            solutions: solutions.collect(),
            suspects,
            surprise,
            tallies,
        }
    }

    /// How often my best guess is right before any question.
    pub(crate) fn guess(&self) -> f64 {
        let likeliest = self.solutions.iter().map(|solution| solution.1.len()).max();
        likeliest.unwrap_or(0) as f64 / self.holdings[0].len() as f64
    }

    /// The most solutions of the sample that any reply leaves. Far quicker than a prospect.
    pub(crate) fn worst(&self, question: Question) -> u16 {
        let (replies, mut worst) = (self.replies(question).0, 0);
        // For each reply: the last solution that gave it, and how many have.
        let mut left = [[0u16; 2]; REPLIES];
        for ((_, deals), solution) in self.solutions.iter().zip(1..) {
            for &reply in &replies[deals.clone()] {
                let [last, count] = &mut left[usize::from(reply)];
                *count += u16::from(std::mem::replace(last, solution) != solution);
                worst = worst.max(*count);
            }
        }
        worst
    }

    pub(crate) fn prospect(&mut self, question: Question) -> Prospect {
        let (replies, heard) = self.replies(question);
        let [mine, public] = &mut self.tallies;
        mine.fill(&replies, &self.solutions);
        public.merge(mine, &heard);
        let (deals, surprise) = (replies.len() as f64, &self.surprise);
        let suspects = self.suspects;
        let size = self.solutions.first().map_or(0, |solution| solution.0.len()) as f64;
        let doubt = |rows: &[Row]| {
            let row = |row: &Row| {
                let cards =
                    suspects.iter().map(|card| surprise[usize::from(row.hidden[card.index()])]);
                size * surprise[row.deals] - cards.sum::<f64>()
            };
            rows.iter().map(row).sum::<f64>() / deals
        };
        let mut all = Row::EMPTY;
        public.rows.iter().for_each(|row| all.add(row));
        let before = doubt(&[all]);
        let learned = |rows| Some(before - doubt(rows)).filter(|&bits| bits > 1e-9).unwrap_or(0.0);
        let share =
            |part: fn(&Row) -> usize| mine.rows.iter().map(part).sum::<usize>() as f64 / deals;
        Prospect {
            bits: learned(&mine.rows),
            public_bits: learned(&public.rows),
            doubt: before,
            guess: share(|row| row.likeliest),
            settles: share(|row| if row.solutions == 1 { row.deals } else { 0 }),
        }
    }

    /// For each deal a number for my reply, and one for what the table hears of it.
    fn replies(&self, question: Question) -> (Vec<u16>, Vec<u16>) {
        let columns =
            Vec::from_iter(question.cards.iter().map(|card| &self.holdings[card.index()][..]));
        let deals = self.holdings[0].len();
        let (mut mine, mut heard) = (vec![0u16; deals], vec![0u16; deals]);
        let turn = |holding: Holding| holding >> TURN_SHIFT;
        if let Some(asked) = question.asked {
            let theirs = self.opponents.iter().position(|&seat| seat == asked).unwrap_or(0) as u16;
            for column in &columns {
                for ((cards, count), &holding) in mine.iter_mut().zip(&mut heard).zip(*column) {
                    let held = u16::from(turn(holding) == theirs);
                    (*cards, *count) = (*cards << 1 | held, *count + held);
                }
            }
            if !self.rules.topic(question.cards).shows_cards() {
                mine.clone_from(&heard);
            }
        } else if self.rules.answers() == Answers::Everyone {
            for column in &columns {
                let mut shown = column.to_vec();
                for other in &columns {
                    for ((shown, &this), &other) in shown.iter_mut().zip(*column).zip(*other) {
                        *shown |=
                            if turn(other) == turn(this) && other < this { NOBODY } else { 0 };
                    }
                }
                for ((cards, seats), shown) in mine.iter_mut().zip(&mut heard).zip(shown) {
                    *cards = cards.wrapping_mul(11).wrapping_add(turn(shown).min(10));
                    *seats |= 1 << turn(shown).min(10) & 1023;
                }
            }
        } else {
            mine.fill(NOBODY);
            for column in &columns {
                mine.iter_mut().zip(*column).for_each(|(first, &next)| *first = next.min(*first));
            }
            for (first, seat) in mine.iter_mut().zip(&mut heard) {
                (*seat, *first) = (turn(*first), turn(*first) << 6 | *first & 63);
            }
        }
        mine.iter_mut().for_each(|reply| *reply %= REPLIES as u16);
        for (deal, &peek) in self.peeks.iter().enumerate() {
            if columns.iter().all(|column| column[deal] == NOBODY) {
                mine[deal] = peek;
            }
        }
        (mine, heard)
    }
}

/// The face-down cards that I have looked at.
pub(crate) fn peeked(view: View<'_>) -> CardSet {
    let seen = |event: &Event| match *event {
        Event::Note(fact) if fact == Fact::has(Owner::FaceDown, fact.cards) => Some(fact.cards),
        _ => None,
    };
    view.events().filter_map(seen).collect()
}

/// The deals that give one reply.
struct Row {
    reply: u16,
    first_deal: usize,
    deals: usize,
    solutions: usize,
    /// The deals of its likeliest solution.
    likeliest: usize,
    /// For each card, the deals in which it is hidden.
    hidden: [u16; MAX_CARDS],
}

impl Row {
    const EMPTY: Self = Self {
        reply: 0,
        first_deal: 0,
        deals: 0,
        solutions: 0,
        likeliest: 0,
        hidden: [0; MAX_CARDS],
    };

    fn add(&mut self, other: &Self) {
        self.deals += other.deals;
        self.hidden.iter_mut().zip(other.hidden).for_each(|(sum, more)| *sum += more);
    }
}

/// A row for each reply that occurs. Kept between questions, to spare allocations.
#[derive(Default)]
struct Tallies {
    rows: Vec<Row>,
    /// For each reply, one more than its row, or 0.
    places: Vec<u16>,
    /// For each reply, its deals with the solution in hand. All 0 between solutions.
    counts: Vec<u16>,
}

impl Tallies {
    fn clear(&mut self) {
        self.places.resize(REPLIES, 0);
        self.counts.resize(REPLIES, 0);
        self.rows.drain(..).for_each(|row| self.places[usize::from(row.reply)] = 0);
    }

    fn row(&mut self, reply: u16, deal: usize) -> &mut Row {
        let place = &mut self.places[usize::from(reply)];
        if *place == 0 {
            self.rows.push(Row { reply, first_deal: deal, ..Row::EMPTY });
            *place = self.rows.len() as u16;
        }
        &mut self.rows[usize::from(*place) - 1]
    }

    fn fill(&mut self, replies: &[u16], solutions: &[(CardSet, Range<usize>)]) {
        self.clear();
        let (mut counts, mut firsts) =
            (std::mem::take(&mut self.counts), vec![0; replies.len() + 1]);
        for (solution, deals) in solutions {
            let mut distinct = 0;
            for deal in deals.clone() {
                let count = &mut counts[usize::from(replies[deal])];
                firsts[distinct] = deal;
                distinct += usize::from(*count == 0);
                *count += 1;
            }
            for &deal in &firsts[..distinct] {
                let count = std::mem::take(&mut counts[usize::from(replies[deal])]);
                let row = self.row(replies[deal], deal);
                row.deals += usize::from(count);
                row.solutions += 1;
                row.likeliest = row.likeliest.max(count.into());
                solution.iter().for_each(|card| row.hidden[card.index()] += count);
            }
        }
        self.counts = counts;
    }

    /// Joins those rows of `mine` that sound alike to the table.
    fn merge(&mut self, mine: &Self, heard: &[u16]) {
        self.clear();
        for part in &mine.rows {
            self.row(heard[part.first_deal], part.first_deal).add(part);
        }
    }
}
