//! What lies on the table: piles, chips, search cards and pawns.

use serde::Serialize;
use whodunit_cards::{Card, CardSet, Seat, Table};
use whodunit_game::{Layout, Pawn, Prompt, SearchCard, View};

use super::places;
use crate::{Language, say};

/// One player.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SeatReport {
    /// Their name.
    pub name: String,
    /// How many cards they hold, at least.
    pub cards: usize,
    /// Whether they have accused wrongly.
    pub out: bool,
    /// The inquiry cards before them.
    pub laid: Vec<LaidReport>,
    /// Their search cards.
    pub searches: Vec<SearchReport>,
    /// Whose pawn they play.
    pub suspect: Option<usize>,
}

/// A pile of inquiry cards.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PileReport {
    /// The card on offer.
    pub top: Option<Vec<usize>>,
    /// The same in words, or nothing.
    pub text: String,
    /// How many cards it has.
    pub size: usize,
}

/// An inquiry card that has been answered.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LaidReport {
    /// Its letters.
    pub cards: Vec<usize>,
    /// The same in words.
    pub text: String,
    /// The answer.
    pub chips: usize,
}

/// A search card.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SearchReport {
    /// What is printed on it.
    pub text: String,
    /// The searches that it allows.
    pub topics: Vec<Vec<usize>>,
}

/// The board.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BoardReport {
    /// The rooms, in deck order.
    pub rooms: Vec<usize>,
    /// The ends of each secret passage.
    pub passages: Vec<[usize; 2]>,
    /// What each die showed when they were last rolled.
    pub dice: Vec<usize>,
    /// Every suspect's pawn.
    pub pawns: Vec<PawnReport>,
    /// The rooms that the player on turn may enter, if they have rolled.
    pub reach: Vec<usize>,
}

/// A pawn.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PawnReport {
    /// Whose it is.
    pub suspect: usize,
    /// Who plays it.
    pub seat: Option<Seat>,
    /// The room that it is in.
    pub room: Option<usize>,
    /// The room that it was last in, or none if it came from its start.
    pub from: Option<usize>,
    /// The room that it is on its way to.
    pub toward: Option<usize>,
    /// The squares that it has walked since.
    pub gone: usize,
    /// The squares still to go.
    pub left: usize,
}

impl SeatReport {
    pub(super) fn all(language: Language, view: View<'_>) -> Vec<Self> {
        let table = view.table();
        let seats = table.seats().zip(table.players()).map(|(seat, player)| {
            let (mut laid, mut searches) = (Vec::new(), Vec::new());
            match view.layout() {
                Layout::Piles(piles) => {
                    laid.extend(piles.laid.iter().filter(|it| it.seat == seat).map(|it| {
                        LaidReport {
                            cards: places(it.cards),
                            text: printed(table, it.cards),
                            chips: it.chips,
                        }
                    }))
                }
                Layout::Searches(cards) => {
                    searches.extend(
                        cards.hands[seat].iter().map(|card| SearchReport::new(language, card)),
                    );
                }
                Layout::Free | Layout::Pawns(_) => {}
            }
            Self {
                name: player.name.clone(),
                cards: player.hand_size,
                out: view.notebook().out_since(seat).is_some(),
                laid,
                searches,
                suspect: view.layout().pawns().map(|it| it.pawns[seat].suspect.index()),
            }
        });
        seats.collect()
    }
}

impl PileReport {
    pub(super) fn all(view: View<'_>) -> Vec<Self> {
        let Layout::Piles(piles) = view.layout() else { return Vec::new() };
        Vec::from_iter(piles.piles.iter().map(|pile| Self {
            top: pile.top.map(places),
            text: pile.top.map(|top| printed(view.table(), top)).unwrap_or_default(),
            size: pile.size,
        }))
    }
}

impl SearchReport {
    fn new(language: Language, card: &SearchCard) -> Self {
        let text = match (card.is_free, card.traits.join(" ")) {
            (false, traits) => traits,
            (true, fixed) if fixed.is_empty() => say!(language, table_free_choice),
            (true, fixed) => say!(language, table_half_free, fixed),
        };
        Self { text, topics: card.topics.iter().copied().map(places).collect() }
    }
}

impl BoardReport {
    pub(super) fn new(view: View<'_>, due: Option<(Seat, Prompt)>) -> Option<Self> {
        let pawns = view.layout().pawns()?;
        let passage = |room: Card| Some([room.index(), pawns.board.passage(room)?.index()]);
        let pawn = |(seat, pawn): (Seat, &Pawn)| PawnReport {
            suspect: pawn.suspect.index(),
            seat: view.table().has_seat(seat).then_some(seat),
            room: pawn.room.map(Card::index),
            from: pawn.from.map(Card::index),
            toward: pawn.toward.map(Card::index),
            gone: pawn.gone,
            left: pawn.toward.and_then(|room| pawn.squares(room)).unwrap_or(0),
        };
        let walker = due.filter(|due| due.1 == Prompt::Walk);
        Some(Self {
            rooms: places(pawns.board.rooms()),
            passages: pawns
                .board
                .rooms()
                .iter()
                .filter_map(passage)
                .filter(|ends| ends[0] < ends[1])
                .collect(),
            dice: pawns.dice.clone(),
            pawns: Seat::each(&pawns.pawns).map(pawn).collect(),
            reach: walker.map(|due| places(pawns.in_reach(due.0))).unwrap_or_default(),
        })
    }
}

/// An inquiry card as it is printed: its letters run together.
pub(super) fn printed(table: &Table, cards: CardSet) -> String {
    table.deck().names(cards).concat()
}
