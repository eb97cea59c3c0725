//! What happens at the table, who sees it, and the facts that follow.

use super::fact::Fact;
use super::seat::{Owner, Seat};
use super::seated::Table;
use crate::rules::card::{Card, CardSet};

/// How one player met a suggestion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// They hold none of the cards.
    Passes,
    /// They showed a card, which may have been seen.
    Shows(Option<Card>),
    /// They showed this card, but I learned which only after the game. Only the review uses that.
    SecretlyShows(Card),
}

impl Response {
    /// Whether a card was shown.
    pub fn shows(self) -> bool {
        self != Self::Passes
    }

    /// The card that was shown, whenever I learned it.
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Passes => None,
            Self::Shows(card) => card,
            Self::SecretlyShows(card) => Some(card),
        }
    }
}

/// What one line of a notebook records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// `A suggests CARDS: B passes, C shows`
    Suggestion {
        /// Who suggested.
        asker: Seat,
        /// What they suggested.
        cards: CardSet,
        /// Who responded and how. Passes that the rules imply may be left out. If there is no
        /// response at all, I missed the reply.
        responses: Vec<(Seat, Response)>,
    },
    /// `A accuses CARDS: wrong`, or `A accuses: wrong`
    Accusation {
        /// Who accused.
        accuser: Seat,
        /// The solution that they named. Empty if it was wrong and they kept it secret.
        cards: CardSet,
        /// Whether it was the solution.
        right: bool,
    },
    /// `A asks B about CARDS: 2`
    Inquiry {
        /// Who asked.
        asker: Seat,
        /// Who answered.
        asked: Seat,
        /// The cards asked about.
        cards: CardSet,
        /// How many of them `asked` holds.
        count: usize,
    },
    /// `A has CARDS` and its kin: something that I alone learned.
    Note(Fact),
    /// `A asks B about red pearl: red pearl pair`: all hear the count, and I saw the cards.
    Search {
        /// Who asked.
        asker: Seat,
        /// Who answered.
        asked: Seat,
        /// The cards asked about.
        cards: CardSet,
        /// Those of them that `asked` holds.
        held: CardSet,
    },
    /// `A shows everyone CARDS`
    Showing {
        /// Whose cards they are.
        owner: Owner,
        /// The cards.
        cards: CardSet,
    },
}

impl Event {
    /// A suggestion that exactly the seats in `shows` answered with a card. Passes that follow from
    /// the order of the seats are left out, so they stay right if that order is mended.
    pub fn suggestion(
        table: &Table,
        asker: Seat,
        cards: CardSet,
        shows: &[(Seat, Response)],
    ) -> Self {
        let mut responses = shows.to_vec();
        if shows.is_empty() || !table.rules().answers().stops_at_first() {
            let others = table.seats_after(asker);
            let silent = others.filter(|&seat| shows.iter().all(|show| show.0 != seat));
            responses.extend(silent.map(|seat| (seat, Response::Passes)));
            responses
                .sort_by_key(|reply| table.seats_after(asker).position(|seat| seat == reply.0));
        }
        Self::Suggestion { asker, cards, responses }
    }

    /// Whose turn this was. A note or a showing is nobody's.
    pub fn player(&self) -> Option<Seat> {
        match *self {
            Self::Suggestion { asker, .. }
            | Self::Inquiry { asker, .. }
            | Self::Search { asker, .. }
            | Self::Accusation { accuser: asker, .. } => Some(asker),
            Self::Note(_) | Self::Showing { .. } => None,
        }
    }

    /// If this is a question: who was asked, unless the whole table was, and about what.
    pub fn question(&self) -> Option<(Option<Seat>, CardSet)> {
        match *self {
            Self::Suggestion { cards, .. } => Some((None, cards)),
            Self::Inquiry { asked, cards, .. } | Self::Search { asked, cards, .. } => {
                Some((Some(asked), cards))
            }
            Self::Accusation { .. } | Self::Note(_) | Self::Showing { .. } => None,
        }
    }

    /// Whether this is a suggestion that every other player passed.
    pub fn is_unanswered(&self, table: &Table) -> bool {
        matches!(self, Self::Suggestion { responses, .. }
            if responses.len() + 1 == table.players().len()
                && responses.iter().all(|(_, response)| !response.shows()))
    }

    /// Whether the asker now looks at one of the cards face down, as in Clue for two.
    pub fn earns_peek(&self, table: &Table) -> bool {
        table.allows_peeks() && self.is_unanswered(table)
    }

    /// What the player in `seat` saw of this, or with `None` what the whole table did. A note is
    /// seen by nobody else.
    pub fn seen_by(&self, seat: Option<Seat>) -> Option<Self> {
        let is_in_on_it = |asker, holder| seat == Some(asker) || seat == Some(holder);
        Some(match *self {
            Self::Suggestion { asker, cards, ref responses } => {
                let seen = |&(holder, response): &(Seat, Response)| {
                    let card = response.card().filter(|_| is_in_on_it(asker, holder));
                    (holder, if response.shows() { Response::Shows(card) } else { response })
                };
                Self::Suggestion { asker, cards, responses: responses.iter().map(seen).collect() }
            }
            Self::Search { asker, asked, cards, held } if !is_in_on_it(asker, asked) => {
                Self::Inquiry { asker, asked, cards, count: held.len() }
            }
            Self::Note(_) => return None,
            Self::Search { .. }
            | Self::Inquiry { .. }
            | Self::Accusation { .. }
            | Self::Showing { .. } => self.clone(),
        })
    }

    /// Everything that the event told me, implied passes included.
    pub fn facts(&self, table: &Table) -> Vec<Fact> {
        match *self {
            Self::Suggestion { cards, ref responses, .. } => {
                let implied = self.implied_passes(table).into_iter();
                let all = implied.map(|seat| (seat, Response::Passes)).chain(responses.clone());
                all.map(|(seat, response)| match response {
                    Response::Passes => Fact::lacks(Owner::Player(seat), cards),
                    Response::Shows(Some(card)) => Fact::has(Owner::Player(seat), card.into()),
                    Response::Shows(None) | Response::SecretlyShows(_) => {
                        Fact::between(Owner::Player(seat), 1, cards.len(), cards)
                    }
                })
                .collect()
            }
            Self::Accusation { cards, right: true, .. } => vec![Fact::has(Owner::Hidden, cards)],
            Self::Accusation { cards, .. } if cards.is_empty() => Vec::new(),
            Self::Accusation { cards, .. } => vec![Fact::not_all(Owner::Hidden, cards)],
            Self::Inquiry { asked, cards, count, .. } => {
                vec![Fact::exactly(Owner::Player(asked), count, cards)]
            }
            Self::Search { asked, cards, held, .. } => {
                let owner = Owner::Player(asked);
                let both = [Fact::has(owner, held), Fact::lacks(owner, cards - held)];
                both.into_iter().filter(|fact| !fact.cards.is_empty()).collect()
            }
            Self::Showing { owner, cards } => vec![Fact::has(owner, cards)],
            Self::Note(fact) => vec![fact],
        }
    }

    /// The seats that are taken to have passed, though that is not written: where only the first
    /// holder shows, those whose turn to answer came before theirs.
    pub fn implied_passes(&self, table: &Table) -> Vec<Seat> {
        let Self::Suggestion { asker, responses, .. } = self else {
            return Vec::new();
        };
        let shower = responses.iter().find(|(_, response)| response.shows());
        let shower = shower.filter(|_| table.rules().answers().stops_at_first());
        (table.seats_after(*asker))
            .take_while(|&seat| shower.is_some_and(|shower| shower.0 != seat))
            .filter(|&seat| responses.iter().all(|written| written.0 != seat))
            .collect()
    }

    /// The same event with every seat renumbered, unless one of them is gone.
    pub(crate) fn reseated(&self, new: impl Fn(Seat) -> Option<Seat>) -> Option<Self> {
        let mut event = self.clone();
        let seats = match &mut event {
            Self::Suggestion { asker, responses, .. } => {
                responses.iter_mut().map(|(seat, _)| seat).chain([asker]).collect()
            }
            Self::Inquiry { asker, asked, .. } | Self::Search { asker, asked, .. } => {
                vec![asker, asked]
            }
            Self::Accusation { accuser: seat, .. }
            | Self::Note(Fact { owner: Owner::Player(seat), .. })
            | Self::Showing { owner: Owner::Player(seat), .. } => vec![seat],
            Self::Note(_) | Self::Showing { .. } => Vec::new(),
        };
        for seat in seats {
            *seat = new(*seat)?;
        }
        Some(event)
    }
}
