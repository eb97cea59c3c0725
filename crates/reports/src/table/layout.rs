//! What lies on the table: piles, chips, search cards and pawns.

use serde::Serialize;
use whodunit_cards::{Card, CardSet, Owner, Table};
use whodunit_game::{Layout, Pawn, Prompt, SearchCard, View};

use super::places;
use crate::screen::{DIM, PLAIN, Page};
use crate::{Language, Voice, say};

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
    pub seat: Option<usize>,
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
        let seats = table.players().iter().enumerate().map(|(seat, player)| {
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
    pub(super) fn new(view: View<'_>, due: Option<(usize, Prompt)>) -> Option<Self> {
        let (pawns, seats) = (view.layout().pawns()?, view.table().players().len());
        let passage = |room: Card| Some([room.index(), pawns.board.passage(room)?.index()]);
        let pawn = |(seat, pawn): (usize, &Pawn)| PawnReport {
            suspect: pawn.suspect.index(),
            seat: (seat < seats).then_some(seat),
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
            pawns: pawns.pawns.iter().enumerate().map(pawn).collect(),
            reach: walker.map(|due| places(pawns.in_reach(due.0))).unwrap_or_default(),
        })
    }
}

/// For a terminal: what limits my move, and if `all` what lies before everyone.
pub(crate) fn write_layout(page: &mut Page, voice: Voice<'_>, view: View<'_>, all: bool) {
    let (language, table, seats) =
        (voice.language(), view.table(), SeatReport::all(voice.language(), view));
    let searches =
        |seat: &SeatReport| Vec::from_iter(seat.searches.iter().map(|it| &*it.text)).join("; ");
    match view.layout() {
        Layout::Free => return,
        Layout::Piles(piles) => {
            let mut offer =
                Vec::from_iter(view.on_cards().into_iter().flatten().map(|it| it.cards));
            offer.dedup();
            let cards = Vec::from_iter(offer.into_iter().map(|it| printed(table, it))).join(", ");
            page.paragraph(
                PLAIN,
                &say!(language, table_on_offer, any = !cards.is_empty(), cards, pool = piles.pool),
            );
        }
        Layout::Searches(_) => {
            page.paragraph(
                PLAIN,
                &say!(language, table_my_searches, cards = searches(&seats[view.seat()])),
            );
        }
        Layout::Pawns(pawns) => {
            let (mine, name) = (&pawns.pawns[view.seat()], |room| table.deck().name(room));
            let ways = pawns.board.rooms().iter().filter(|&room| mine.room != Some(room));
            let mut ways =
                Vec::from_iter(ways.filter_map(|room| Some((mine.squares(room)?, room))));
            ways.sort_unstable();
            let ways = Vec::from_iter(ways.iter().map(|way| format!("{} {}", name(way.1), way.0)))
                .join(", ");
            page.paragraph(
                PLAIN,
                &say!(language, table_squares, suspect = name(mine.suspect), ways),
            );
        }
    }
    for (seat, report) in seats.iter().enumerate().filter(|_| all) {
        let laid = report
            .laid
            .iter()
            .map(|it| say!(language, table_laid, cards = it.text, chips = it.chips));
        let text = match view.layout() {
            Layout::Pawns(pawns) => whereabouts(voice, &pawns.pawns[seat]),
            Layout::Searches(_) => searches(report),
            _ => Vec::from_iter(laid).join("; "),
        };
        page.item("  ", DIM, &format!("{}: {text}", voice.opening().name(Owner::Player(seat))));
    }
}

fn whereabouts(voice: Voice<'_>, pawn: &Pawn) -> String {
    let (language, deck) = (voice.language(), voice.table().deck());
    let suspect = deck.name(pawn.suspect);
    match (pawn.room, pawn.toward) {
        (Some(room), _) => say!(language, table_pawn_in, suspect, room = deck.name(room)),
        (_, Some(room)) => {
            let left = pawn.squares(room).unwrap_or(0);
            say!(language, table_pawn_on_its_way, suspect, room = deck.name(room), left)
        }
        _ => say!(language, table_pawn_at_start, suspect),
    }
}

/// An inquiry card as it is printed: its letters run together.
fn printed(table: &Table, cards: CardSet) -> String {
    table.deck().names(cards).concat()
}
