//! One edit of a game, as a player thinks of it.

use serde::{Deserialize, Serialize};
use whodunit_cards::{Draft, Notebook, NotebookError, Owner, Seat};
use whodunit_reports::{Language, Refusal, Voice, say};

use super::header::Header;
use super::places::{cards_at, owner_at, seat_at};
use super::reading::{Reading, read};
use super::record::Record;
use super::refusal::{Answer, Failure};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Revision {
    edit: Edit,
}

/// Turns are numbered from 1.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "lowercase")]
enum Edit {
    Insert {
        /// Without it, after the last turn.
        #[cfg_attr(test, ts(optional))]
        at: Option<usize>,
        record: Record,
    },
    Replace {
        turn: usize,
        record: Record,
    },
    Remove {
        turn: usize,
    },
    Move {
        turn: usize,
        to: usize,
        /// A correction that goes along.
        #[cfg_attr(test, ts(optional))]
        record: Option<Record>,
    },
    Reveal {
        owner: usize,
        /// Without them, the hand is forgotten.
        #[cfg_attr(test, ts(optional))]
        cards: Option<Vec<usize>>,
    },
    Swap {
        seats: [Seat; 2],
    },
    Reseat {
        header: Box<Header>,
        /// For each new seat, the old one of its player.
        from: Vec<Option<Seat>>,
    },
    Retype {
        text: String,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Revised {
    notebook: Reading,
    /// The edit in a few words.
    done: String,
}

impl Revision {
    pub(super) fn answer(&self, text: &str, language: Language) -> Answer<Revised> {
        let (draft, done) = self.edit.apply(text, language)?;
        Ok(Revised { notebook: read(draft.text(), language)?, done })
    }
}

impl Edit {
    fn apply(&self, text: &str, language: Language) -> Answer<(Draft, String)> {
        // What is retyped need not have been readable before.
        let mut draft: Draft =
            if let Self::Retype { text } = self { text } else { text }.parse()?;
        let before = draft.notebook().clone();
        let (table, index) = (before.table(), |turn: usize| turn.wrapping_sub(1));
        let (result, done) = match *self {
            Self::Insert { at, ref record } => {
                let at = at.unwrap_or(before.turns().len() + 1);
                (
                    draft.insert(index(at), &record.event(table)?),
                    say!(language, request_recorded, turn = at),
                )
            }
            Self::Replace { turn, ref record } => {
                let result = draft.replace(index(turn), &record.event(table)?);
                (result, say!(language, request_corrected, turn))
            }
            Self::Remove { turn } => {
                (draft.remove(index(turn)), say!(language, request_deleted, turn))
            }
            Self::Move { turn, to, ref record } => {
                if let Some(record) = record {
                    draft.replace(index(turn), &record.event(table)?).map_err(Failure::unplaced)?;
                }
                let done = say!(language, request_moved, turn, to, corrected = record.is_some());
                (draft.move_turn(index(turn), index(to)), done)
            }
            Self::Reveal { owner, ref cards } => {
                let hand = cards.as_ref().map(|cards| cards_at(table.deck(), cards)).transpose()?;
                let done = match hand {
                    Some(_) => say!(language, request_revealed),
                    None => say!(language, request_forgotten),
                };
                (draft.reveal(owner_at(table, owner)?, hand), done)
            }
            Self::Swap { seats: [one, other] } => {
                let owners = [seat_at(table, one)?, seat_at(table, other)?].map(Owner::Player);
                (swap(&mut draft, &before, owners), say!(language, request_swapped))
            }
            Self::Reseat { ref header, ref from } => {
                let new_seat = |old| from.iter().position(|&seat| seat == Some(old)).map(Seat);
                let seats = Vec::from_iter(table.seats().map(new_seat));
                let voice = Voice::at_table(&before).speaking(language);
                draft.reseat(&header.table()?, &seats).map_err(|error| in_turn(voice, error))?;
                (Ok(()), say!(language, request_reseated))
            }
            Self::Retype { .. } => (Ok(()), say!(language, request_retyped)),
        };
        result.map_err(Failure::unplaced)?;
        Ok((draft, done))
    }
}

fn swap(draft: &mut Draft, before: &Notebook, owners: [Owner; 2]) -> Result<(), NotebookError> {
    let reveals = before.reveals()?;
    let hand = |owner| reveals.iter().find(|hand| hand.1.owner == owner).map(|hand| hand.1.cards);
    draft.reveal(owners[0], hand(owners[1]))?;
    draft.reveal(owners[1], hand(owners[0]))
}

/// Names the turn that stands in the way of a new header, if one does.
fn in_turn(voice: Voice<'_>, error: NotebookError) -> Failure {
    match voice.notebook().recorded_lines().any(|line| line == error.line) {
        true => Refusal::of_cause(voice.language(), &error.cause)
            .at(voice, error.line)
            .to_string()
            .into(),
        false => Failure::unplaced(error),
    }
}
