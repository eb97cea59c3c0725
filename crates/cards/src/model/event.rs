//! What happens at the table, and the facts that follow from it.

use crate::{Card, CardSet, Owner, Table, Turn};

/// One observation: `owner` holds from `least` to `most` of `cards`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fact {
    /// Whom it is about.
    pub owner: Owner,
    /// The cards counted.
    pub cards: CardSet,
    /// They hold no fewer.
    pub least: usize,
    /// They hold no more.
    pub most: usize,
}

impl Fact {
    /// `owner` holds from `least` to `most` of `cards`.
    pub fn between(owner: Owner, least: usize, most: usize, cards: CardSet) -> Self {
        Self { owner, cards, least, most }
    }

    pub(crate) fn exactly(owner: Owner, count: usize, cards: CardSet) -> Self {
        Self::between(owner, count, count, cards)
    }

    pub(crate) fn has(owner: Owner, cards: CardSet) -> Self {
        Self::exactly(owner, cards.len(), cards)
    }

    pub(crate) fn lacks(owner: Owner, cards: CardSet) -> Self {
        Self::exactly(owner, 0, cards)
    }

    /// `owner` does not hold all of `cards`, of which there is at least one.
    pub(crate) fn not_all(owner: Owner, cards: CardSet) -> Self {
        Self::between(owner, 0, cards.len() - 1, cards)
    }
}

/// How one player met a suggestion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Response {
    /// They hold none of the cards.
    Passes,
    /// They showed a card, which may have been seen.
    Shows(Option<Card>),
}

/// What one line of a notebook records. Players are seats, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// `A suggests CARDS: B passes, C shows`
    Suggestion {
        /// Who suggested.
        asker: usize,
        /// What they suggested.
        cards: CardSet,
        /// Who responded and how. Passes that the rules imply may be left out.
        responses: Vec<(usize, Response)>,
    },
    /// `A accuses CARDS: wrong`
    Accusation {
        /// Who accused.
        accuser: usize,
        /// The solution that they named.
        cards: CardSet,
        /// Whether it was the solution.
        right: bool,
    },
    /// `A asks B about CARDS: 2`
    Inquiry {
        /// Who asked.
        asker: usize,
        /// Who answered.
        asked: usize,
        /// The cards asked about.
        cards: CardSet,
        /// How many of them `asked` holds.
        count: usize,
    },
    /// `A has CARDS` and its kin: something that I alone learned.
    Note(Fact),
}

impl Event {
    /// Everything that the event says, implied passes included.
    pub fn facts(&self, table: &Table) -> Vec<Fact> {
        self.facts_seen(table, true)
    }

    /// What the whole table learns.
    pub(crate) fn public_facts(&self, table: &Table) -> Vec<Fact> {
        self.facts_seen(table, false)
    }

    fn facts_seen(&self, table: &Table, privately: bool) -> Vec<Fact> {
        match *self {
            Self::Suggestion { asker, cards, ref responses } => {
                let implied = implied_passes(table, asker, responses);
                let all =
                    implied.map(|seat| (seat, Response::Passes)).chain(responses.iter().copied());
                all.map(|(seat, response)| match response {
                    Response::Passes => Fact::lacks(Owner::Player(seat), cards),
                    Response::Shows(Some(card)) if privately => {
                        Fact::has(Owner::Player(seat), card.into())
                    }
                    Response::Shows(_) => Fact::between(Owner::Player(seat), 1, cards.len(), cards),
                })
                .collect()
            }
            Self::Accusation { cards, right: true, .. } => vec![Fact::has(Owner::Hidden, cards)],
            Self::Accusation { cards, .. } if cards.is_empty() => Vec::new(),
            Self::Accusation { cards, .. } => vec![Fact::not_all(Owner::Hidden, cards)],
            Self::Inquiry { asked, cards, count, .. } => {
                vec![Fact::exactly(Owner::Player(asked), count, cards)]
            }
            Self::Note(fact) => Vec::from_iter(privately.then_some(fact)),
        }
    }
}

/// Where only the first holder shows, those seated before them passed, written or not.
fn implied_passes(
    table: &Table,
    asker: usize,
    responses: &[(usize, Response)],
) -> impl Iterator<Item = usize> {
    let shower = responses.iter().find(|(_, response)| *response != Response::Passes);
    let shower = shower.filter(|_| table.game().turn() == Turn::FirstShows);
    (table.seats_after(asker))
        .take_while(move |&seat| shower.is_some_and(|shower| shower.0 != seat))
        .filter(|&seat| responses.iter().all(|written| written.0 != seat))
}
