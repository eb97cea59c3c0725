//! What a seat is asked, and the moves that it may make.

use serde::Serialize;
use whodunit_cards::{CardSet, Seat};
use whodunit_game::{Move, Prompt, Question, View};

use super::places;
use crate::{Voice, say};

/// What I am asked.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TaskReport {
    /// Which prompt it is.
    pub kind: TaskKind,
    /// The same in words.
    pub text: String,
    /// My legal moves, but for accusations and for questions that I compose.
    pub moves: Vec<MoveReport>,
    /// If I compose my question, the cards that it must include.
    pub compose: Option<Vec<usize>>,
    /// Whether I may accuse.
    pub may_accuse: bool,
}

/// A kind of prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each has the name of what it stands for")]
pub enum TaskKind {
    Move,
    Walk,
    Ask,
    Show,
    Accuse,
    MustAccuse,
    LastCall,
}

/// One legal move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MoveReport {
    /// The move as text, to be sent back.
    #[serde(rename = "move")]
    pub choice: String,
    /// What kind it is.
    pub kind: MoveKind,
    /// A label for it.
    pub text: String,
    /// Its topic, room or card.
    pub cards: Vec<usize>,
    /// The same in words.
    pub about: String,
    /// Whom it asks.
    pub asked: Option<Seat>,
    /// How many squares short of its room a walk would end.
    pub left: usize,
}

/// A kind of move that is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each has the name of what it stands for")]
pub enum MoveKind {
    Roll,
    Passage,
    Stay,
    Walk,
    Ask,
    Last,
    Show,
    Wait,
}

impl TaskReport {
    pub(super) fn new(voice: Voice<'_>, view: View<'_>, prompt: Prompt) -> Self {
        let kind = match prompt {
            Prompt::Move => TaskKind::Move,
            Prompt::Walk => TaskKind::Walk,
            Prompt::Ask => TaskKind::Ask,
            Prompt::Show { .. } => TaskKind::Show,
            Prompt::Accuse => TaskKind::Accuse,
            Prompt::MustAccuse => TaskKind::MustAccuse,
            Prompt::LastCall => TaskKind::LastCall,
        };
        let composes = prompt == Prompt::Ask && view.on_cards().is_none();
        let moves = view.legal_moves(prompt, 0).into_iter();
        Self {
            kind,
            text: asked(voice, view, prompt),
            moves: moves
                .filter_map(|choice| MoveReport::new(voice, view, prompt, choice))
                .collect(),
            compose: composes.then(|| places(view.room())),
            may_accuse: kind != TaskKind::Show && !view.is_out(),
        }
    }
}

impl MoveReport {
    fn new(voice: Voice<'_>, view: View<'_>, prompt: Prompt, choice: Move) -> Option<Self> {
        let (language, table, pawns) = (voice.language(), view.table(), view.layout().pawns());
        let (cards, asked): (CardSet, _) = match choice {
            Move::Ask(Question { asked, cards }) | Move::Last(Question { asked, cards }) => {
                (cards, asked)
            }
            Move::Walk(card) | Move::Show(card) => (card.into(), None),
            Move::Passage => (pawns?.passage(view.seat())?.into(), None),
            Move::Stay => (view.room(), None),
            _ => (CardSet::EMPTY, None),
        };
        let about = if cards.is_empty() { String::new() } else { table.describe(cards) };
        let player = asked.map_or("", |seat| table.player(seat));
        let left = match choice {
            Move::Walk(room) => view.pawn()?.squares(room)?.saturating_sub(pawns?.roll()),
            _ => 0,
        };
        let (kind, text) = match choice {
            Move::Roll => (MoveKind::Roll, say!(language, table_do_roll)),
            Move::Passage => (MoveKind::Passage, say!(language, table_do_passage, room = about)),
            Move::Stay => (MoveKind::Stay, say!(language, table_do_stay)),
            Move::Walk(_) => {
                let text = match left {
                    _ if cards == view.room() => say!(language, table_do_step_out, room = about),
                    0 => say!(language, table_do_enter, room = about),
                    _ => say!(language, table_do_head, room = about, left),
                };
                (MoveKind::Walk, text)
            }
            Move::Ask(_) => (MoveKind::Ask, say!(language, verdict_ask, player, cards = about)),
            Move::Last(_) => (MoveKind::Last, say!(language, table_do_last, player, cards = about)),
            Move::Show(_) => (MoveKind::Show, say!(language, verdict_show, card = about)),
            Move::Wait if prompt == Prompt::LastCall => {
                (MoveKind::Wait, say!(language, verdict_pass))
            }
            Move::Wait => (MoveKind::Wait, say!(language, table_do_wait)),
            Move::Accuse(_) => return None,
        };
        let (choice, cards) = (choice.to_string(), places(cards));
        Some(Self { choice, kind, text, cards, about, asked, left })
    }
}

/// What `prompt` asks of me.
pub(crate) fn asked(voice: Voice<'_>, view: View<'_>, prompt: Prompt) -> String {
    let (table, language) = (view.table(), voice.language());
    let (pawns, room) =
        (view.layout().pawns(), view.room().first().map(|it| table.deck().name(it)));
    match (prompt, room) {
        (Prompt::Show { asker, cards }, _) => {
            let (name, about) = (table.player(asker), table.describe(cards));
            let choice = language.or(table.deck().names(cards & table.hand()));
            let before_me = table.seats_after(asker).take_while(|&seat| seat != view.seat());
            let passers =
                voice.names(before_me.filter(|_| table.rules().answers().stops_at_first()));
            match passers.is_empty() {
                true => say!(language, practice_show, name, about, choice),
                false => say!(language, practice_show_after_passes, name, about, passers, choice),
            }
        }
        (Prompt::Move, _) => {
            let exit =
                pawns.and_then(|pawns| pawns.passage(view.seat())).map(|it| table.deck().name(it));
            let stay = room.filter(|_| view.pawn().is_some_and(|pawn| pawn.summoned));
            match (exit, stay) {
                (None, None) => say!(language, table_roll),
                (Some(exit), None) => say!(language, table_roll_or_passage, exit),
                (None, Some(room)) => say!(language, table_roll_or_stay, room),
                (Some(exit), Some(room)) => say!(language, table_roll_stay_or_passage, room, exit),
            }
        }
        (Prompt::Walk, _) => {
            let (roll, reach) =
                pawns.map(|it| (it.roll(), it.in_reach(view.seat()))).unwrap_or_default();
            match reach.is_empty() {
                true => say!(language, table_walk_short, roll),
                false => {
                    say!(language, table_walk, roll, rooms = language.or(table.deck().names(reach)))
                }
            }
        }
        (Prompt::Ask, _) if view.is_out() => say!(language, table_ask_when_out),
        (Prompt::Ask, Some(room)) => say!(language, table_suggest_in, room),
        (Prompt::Ask, _) if table.rules().answers().is_suggestion() => {
            say!(language, practice_suggest)
        }
        (Prompt::Ask, _) => say!(language, practice_ask),
        (Prompt::Accuse, _) => say!(language, practice_accuse),
        (Prompt::MustAccuse, _) => say!(language, table_must_accuse),
        (Prompt::LastCall, _) => say!(language, table_last_call),
    }
}
