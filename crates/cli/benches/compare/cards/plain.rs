//! The plain twin: inclusion and exclusion over every subset of the unseen cards.

use std::fs;

use whodunit_cards::{Card, CardSet, Fact, Notebook, Owner};

struct Position {
    notebook: Notebook,
    unseen: Vec<Card>,
    /// Everyone but me, with their number of cards.
    owners: Vec<(Owner, usize)>,
    facts: Vec<Fact>,
}

impl Position {
    fn read(path: &str) -> Self {
        let notebook: Notebook = fs::read_to_string(path).unwrap().parse().unwrap();
        let (table, deck) = (notebook.table(), notebook.table().deck());
        let sizes = table.players().iter().map(|player| player.hand_size).chain([deck.hidden()]);
        let groups = deck
            .groups()
            .iter()
            .map(|group| Fact::between(Owner::Hidden, group.hidden, group.hidden, group.cards));
        Self {
            unseen: (deck.cards() - table.hand() - table.face_up()).iter().collect(),
            owners: table
                .owners()
                .zip(sizes)
                .filter(|&(owner, _)| Some(owner) != table.me().map(Owner::Player))
                .collect(),
            facts: notebook
                .entries()
                .iter()
                .flat_map(|entry| entry.event.facts(table))
                .chain(groups)
                .collect(),
            notebook,
        }
    }

    fn mask(&self, cards: CardSet) -> usize {
        self.unseen
            .iter()
            .enumerate()
            .map(|(bit, &card)| usize::from(cards.contains(card)) << bit)
            .sum()
    }

    /// For each owner and subset, how many allowed hands lie within it. No player holds `passed`.
    fn within(&self, passed: CardSet) -> Vec<Vec<u32>> {
        let table = |&(owner, size): &(Owner, usize)| {
            let passes = (owner != Owner::Hidden).then_some(Fact::between(owner, 0, 0, passed));
            let own = self.facts.iter().chain(&passes).filter(|fact| fact.owner == owner);
            let bounds =
                Vec::from_iter(own.map(|fact| (self.mask(fact.cards), fact.least..=fact.most)));
            let fits = |hand: usize| {
                bounds
                    .iter()
                    .all(|(mask, range)| range.contains(&((hand & mask).count_ones() as usize)))
            };
            let mut table = Vec::from_iter(
                (0..1usize << self.unseen.len())
                    .map(|hand| u32::from(hand.count_ones() as usize == size && fits(hand))),
            );
            for bit in 0..self.unseen.len() {
                for block in table.chunks_mut(2 << bit) {
                    let (without, with) = block.split_at_mut(1 << bit);
                    with.iter_mut().zip(without).for_each(|(with, without)| *with += *without);
                }
            }
            table
        };
        self.owners.iter().map(table).collect()
    }

    /// The signed product of `tables` for each subset.
    fn terms<'a>(&self, tables: impl Iterator<Item = &'a Vec<u32>>) -> Vec<i64> {
        let sign = |set: usize| {
            if (self.unseen.len() - set.count_ones() as usize).is_multiple_of(2) {
                1i64
            } else {
                -1
            }
        };
        let mut terms = Vec::from_iter((0..1 << self.unseen.len()).map(sign));
        for table in tables {
            terms
                .iter_mut()
                .zip(table)
                .for_each(|(term, &hands)| *term = term.wrapping_mul(hands.into()));
        }
        terms
    }
}

fn sum(terms: impl IntoIterator<Item = i64>) -> i64 {
    terms.into_iter().fold(0, i64::wrapping_add)
}

/// Prints the number of deals, then in how many each unseen card is hidden. That is less than
/// `cards odds` does, which also covers every player and every solution.
pub(crate) fn odds(arguments: &[String]) {
    let position = Position::read(&arguments[0]);
    let within = position.within(CardSet::EMPTY);
    let (hidden, players) = within.split_last().unwrap();
    let terms = position.terms(players.iter());
    println!(
        "{}",
        sum(terms.iter().zip(hidden).map(|(term, &hands)| term.wrapping_mul(hands.into())))
    );
    for (bit, &card) in position.unseen.iter().enumerate() {
        let blocks = terms.chunks(2 << bit).zip(hidden.chunks(2 << bit)).map(|(terms, hidden)| {
            let (without, with) = hidden.split_at(1 << bit);
            let holding = with.iter().zip(without).map(|(with, without)| with - without);
            sum(terms[1 << bit..]
                .iter()
                .zip(holding)
                .map(|(term, hands)| term.wrapping_mul(hands.into())))
        });
        println!("{} {}", sum(blocks), position.notebook.table().deck().name(card));
    }
}

/// One plain count for each suggestion: the deals in which nobody would show.
pub(crate) fn count_each_suggestion(arguments: &[String]) {
    let position = Position::read(&arguments[0]);
    let deck = position.notebook.table().deck();
    let suggestions = deck.groups().iter().fold(vec![CardSet::EMPTY], |heads, group| {
        heads.iter().flat_map(|&head| group.cards.iter().map(move |card| head | card)).collect()
    });
    for cards in suggestions {
        println!(
            "{} {}",
            sum(position.terms(position.within(cards).iter())),
            deck.names(cards).join(", ")
        );
    }
}
