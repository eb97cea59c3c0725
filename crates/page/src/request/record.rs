//! A turn as the page's forms hold it.

use serde::{Deserialize, Serialize};
use whodunit_cards::{Card, CardSet, Cause, Event, Fact, Response, Seat, Table};

use super::places::{card_at, cards_at, column_of, owner_at, places, seat_at};
use super::refusal::{Answer, Failure};

/// An `owner` is a column of the grid.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Recorded"))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Record {
    Suggestion {
        asker: Seat,
        cards: Vec<usize>,
        shown: Vec<Show>,
        /// With `null`, the rules say who passed. With no passes and no shows, I missed the reply.
        passed: Option<Vec<Seat>>,
    },
    Inquiry {
        asker: Seat,
        asked: Seat,
        cards: Vec<usize>,
        count: usize,
        /// The cards that I was shown.
        #[serde(default)]
        seen: Vec<usize>,
    },
    Accusation {
        asker: Seat,
        cards: Vec<usize>,
        right: bool,
    },
    Showing {
        /// A column of the grid, which for a player is their seat.
        asker: usize,
        cards: Vec<usize>,
    },
    Note {
        owner: usize,
        cards: Vec<usize>,
        least: usize,
        most: usize,
    },
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Show {
    seat: Seat,
    card: Option<usize>,
    /// Whether I learned the card only after the game.
    #[serde(default)]
    later: bool,
}

impl Record {
    /// With every pass that `event` has written.
    fn of_event(table: &Table, event: &Event) -> Self {
        match *event {
            Event::Suggestion { asker, cards, ref responses } => {
                let (shows, passes): (Vec<_>, Vec<_>) =
                    responses.iter().partition(|reply| reply.1.shows());
                let show = |(seat, response): (Seat, Response)| Show {
                    seat,
                    card: response.card().map(Card::index),
                    later: matches!(response, Response::SecretlyShows(_)),
                };
                let shown = shows.into_iter().map(show).collect();
                let passed = Some(passes.into_iter().map(|pass| pass.0).collect());
                Self::Suggestion { asker, cards: places(cards), shown, passed }
            }
            Event::Inquiry { asker, asked, cards, count } => {
                Self::Inquiry { asker, asked, cards: places(cards), count, seen: Vec::new() }
            }
            Event::Search { asker, asked, cards, held } => {
                let (cards, count, seen) = (places(cards), held.len(), places(held));
                Self::Inquiry { asker, asked, cards, count, seen }
            }
            Event::Accusation { accuser, cards, right } => {
                Self::Accusation { asker: accuser, cards: places(cards), right }
            }
            Event::Showing { owner, cards } => {
                Self::Showing { asker: column_of(table, owner), cards: places(cards) }
            }
            Event::Note(Fact { owner, cards, least, most, .. }) => {
                Self::Note { owner: column_of(table, owner), cards: places(cards), least, most }
            }
        }
    }

    /// The same, without passes that only follow from the rules.
    pub(super) fn of_turn(table: &Table, event: &Event) -> Self {
        let mut record = Self::of_event(table, event);
        if let Self::Suggestion { asker, shown, passed, .. } = &mut record {
            let due = due_passes(table, *asker, shown);
            let written = passed.take().unwrap_or_default();
            let is_implied = !shown.is_empty() && table.rules().answers().stops_at_first();
            let follows = written.iter().all(|seat| due.contains(seat))
                && (is_implied || written.len() == due.len());
            *passed = (!follows).then_some(written);
        }
        record
    }

    /// A question of `asker`'s that has no reply yet.
    pub(super) fn of_question(asker: Seat, asked: Option<Seat>, cards: CardSet) -> Self {
        let cards = places(cards);
        match asked {
            Some(asked) => Self::Inquiry { asker, asked, cards, count: 0, seen: Vec::new() },
            None => Self::Suggestion { asker, cards, shown: Vec::new(), passed: None },
        }
    }

    /// What happened. Whether the rules allow it is for the table to judge.
    pub(super) fn event(&self, table: &Table) -> Answer<Event> {
        let (seat, set) = (|at| seat_at(table, at), |at| cards_at(table.deck(), at));
        Ok(match *self {
            Self::Suggestion { asker, ref cards, ref shown, ref passed } => {
                let (asker, cards) = (seat(asker)?, set(cards)?);
                match passed {
                    None => Event::suggestion(table, asker, cards, &shows(table, shown)?),
                    Some(passed) => in_full(table, asker, cards, shown, passed)?,
                }
            }
            Self::Inquiry { asker, asked, ref cards, count, ref seen } => {
                let (asker, asked) = (seat(asker)?, seat(asked)?);
                match (set(cards)?, set(seen)?) {
                    (cards, CardSet::EMPTY) => Event::Inquiry { asker, asked, cards, count },
                    (cards, held) if held.len() == count => {
                        Event::Search { asker, asked, cards, held }
                    }
                    _ => return Err(Failure::Mistake(Cause::SomeSeen)),
                }
            }
            Self::Accusation { asker, ref cards, right } => {
                Event::Accusation { accuser: seat(asker)?, cards: set(cards)?, right }
            }
            Self::Showing { asker, ref cards } => {
                Event::Showing { owner: owner_at(table, asker)?, cards: set(cards)? }
            }
            Self::Note { owner, ref cards, least, most } => {
                Event::Note(Fact::between(owner_at(table, owner)?, least, most, set(cards)?))
            }
        })
    }
}

fn shows(table: &Table, shown: &[Show]) -> Answer<Vec<(Seat, Response)>> {
    let reply = |show: &Show| {
        let response = match show.card.map(|card| card_at(table.deck(), card)).transpose()? {
            Some(card) if show.later => Response::SecretlyShows(card),
            card => Response::Shows(card),
        };
        Ok((seat_at(table, show.seat)?, response))
    };
    shown.iter().map(reply).collect()
}

/// Everyone who had to answer and did not show.
fn due_passes(table: &Table, asker: Seat, shown: &[Show]) -> Vec<Seat> {
    let is_silent = |seat: &Seat| shown.iter().all(|show| show.seat != *seat);
    let (others, stops) = (table.seats_after(asker), table.rules().answers().stops_at_first());
    others.take_while(|seat| !stops || is_silent(seat)).filter(is_silent).collect()
}

/// A suggestion with these passes written out, in the order of the replies.
fn in_full(
    table: &Table,
    asker: Seat,
    cards: CardSet,
    shown: &[Show],
    passed: &[Seat],
) -> Answer<Event> {
    let mut responses = shows(table, shown)?;
    let is_silent = |seat: &Seat| shown.iter().all(|show| show.seat != *seat);
    let passes = table.seats_after(asker).filter(|seat| passed.contains(seat) && is_silent(seat));
    responses.extend(passes.map(|seat| (seat, Response::Passes)));
    responses.sort_by_key(|reply| table.seats_after(asker).position(|seat| seat == reply.0));
    Ok(Event::Suggestion { asker, cards, responses })
}
