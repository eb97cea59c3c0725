//! All that one seat may know of a match. Cards are places in the deck, and seats places at the table.
//!
//! It is made from that seat's view and from whose move it is, so it has no other hand, no solution,
//! no pile's order and no seed.

mod layout;
mod rulebook;
pub(crate) mod story;
mod task;
mod terminal;

use serde::Serialize;
use whodunit_cards::{Card, CardSet, Seat};
use whodunit_game::{Layout, Match, Prompt};
use whodunit_player::Practice;

pub use self::layout::{BoardReport, LaidReport, PawnReport, PileReport, SearchReport, SeatReport};
use self::rulebook::how_to_play;
pub use self::story::StoryLine;
pub(crate) use self::task::asked;
pub use self::task::{MoveKind, MoveReport, TaskKind, TaskReport};
pub use self::terminal::{write_layout, write_rules};
use crate::{Language, Voice, say};

/// The table, from one seat.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TableReport {
    /// The seat.
    pub me: Seat,
    /// Whether any question may be put on any turn.
    pub free: bool,
    /// Whose turn it is.
    pub turn: Option<Seat>,
    /// Who must move: they, or somebody who has a card to show.
    pub due: Option<Seat>,
    /// What I am asked, whom the table waits for, or how the game ended.
    pub status: String,
    /// My cards.
    pub hand: Vec<usize>,
    /// The players.
    pub seats: Vec<SeatReport>,
    /// The piles of inquiry cards.
    pub piles: Vec<PileReport>,
    /// How many chips are left.
    pub pool: Option<usize>,
    /// How many search cards are left to draw.
    pub stock: Option<usize>,
    /// The board.
    pub board: Option<BoardReport>,
    /// Everything so far.
    pub story: Vec<StoryLine>,
    /// What I am asked, if I am due.
    pub task: Option<TaskReport>,
    /// How the game ended.
    pub ending: Option<TableEnding>,
    /// These very rules, in short paragraphs.
    pub how_to_play: Vec<String>,
}

/// The end of a match.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TableEnding {
    /// Who won, if anybody did.
    pub winner: Option<Seat>,
    /// Whether I did.
    pub won: bool,
    /// What the right accusation scored, in a game with chips.
    pub score: Option<usize>,
    /// The same in words.
    pub text: String,
}

impl TableReport {
    /// What `seat` knows of `game`.
    ///
    /// # Panics
    /// If there is no such seat.
    pub fn new(language: Language, game: &Match, seat: Seat) -> Self {
        Self::at(language, game, seat, game.due())
    }

    /// The same for a game against the program, which also ends when I am out or give up.
    pub fn of_practice(language: Language, practice: &Practice) -> Self {
        let game = practice.game();
        let mut report = Self::at(language, game, practice.seat(), practice.due().and(game.due()));
        let voice = Voice::at_table(practice.notebook()).speaking(language);
        report.ending = crate::practice::ending(voice, practice);
        report.status = report.ending.as_ref().map_or(report.status, |ending| ending.text.clone());
        report
    }

    fn at(language: Language, game: &Match, me: Seat, due: Option<(Seat, Prompt)>) -> Self {
        let view = game.view(me);
        let voice = Voice::at_table(view.notebook()).speaking(language);
        let task = due.filter(|due| due.0 == me).map(|due| TaskReport::new(voice, view, due.1));
        let ending = due.is_none().then(|| TableEnding::new(voice, game.winner(), game.score()));
        let status = match (&task, &ending, due) {
            (Some(TaskReport { text, .. }), ..) | (_, Some(TableEnding { text, .. }), _) => {
                text.clone()
            }
            (.., due) => due.map(|due| waiting(voice, due)).unwrap_or_default(),
        };
        Self {
            me,
            free: view.layout().is_free(),
            turn: due.map(
                |(seat, prompt)| if let Prompt::Show { asker, .. } = prompt { asker } else { seat },
            ),
            due: due.map(|due| due.0),
            status,
            hand: places(view.hand()),
            seats: SeatReport::all(language, view),
            piles: PileReport::all(view),
            pool: if let Layout::Piles(piles) = view.layout() { Some(piles.pool) } else { None },
            stock: if let Layout::Searches(cards) = view.layout() {
                Some(cards.stock)
            } else {
                None
            },
            board: BoardReport::new(view, due),
            story: story::lines(voice, view, due),
            task,
            ending,
            how_to_play: how_to_play(language, view),
        }
    }
}

impl TableEnding {
    pub(crate) fn new(voice: Voice<'_>, winner: Option<Seat>, score: Option<usize>) -> Self {
        let (language, won) = (voice.language(), winner == voice.table().me());
        let text = match winner.map(|seat| voice.table().player(seat)) {
            None => say!(language, table_unsolved),
            Some(name) if voice.notebook().winning_accusation().is_some() => {
                say!(language, table_won, you = won, name)
            }
            Some(name) => say!(language, table_outlasted, you = won, name),
        };
        let scored = score.map(|points| say!(language, table_score, points));
        Self {
            winner,
            won,
            score,
            text: Vec::from_iter([text].into_iter().chain(scored)).join(" "),
        }
    }
}

fn waiting(voice: Voice<'_>, (seat, prompt): (Seat, Prompt)) -> String {
    let (language, name) = (voice.language(), voice.table().player(seat));
    match prompt {
        Prompt::Show { .. } => say!(language, table_waits_for_card, name),
        Prompt::LastCall => say!(language, table_waits_for_last_call, name),
        _ => say!(language, table_waits, name),
    }
}

fn places(cards: CardSet) -> Vec<usize> {
    cards.iter().map(Card::index).collect()
}
