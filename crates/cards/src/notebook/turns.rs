//! A notebook turn by turn: what counts as one turn, who is out, and who is next.

use super::book::{Entry, Notebook};
use crate::table::event::Event;
use crate::table::fact::Fact;
use crate::table::seat::{Owner, Seat};

/// One thing that happened, however many lines it takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordedTurn {
    /// Its lines. A search may have a `has` line for the cards that I saw.
    pub lines: Vec<usize>,
    /// What happened.
    pub event: Event,
    /// That `has` line, if it names only some of the cards counted.
    pub note: Option<Fact>,
}

impl Notebook {
    /// Everything recorded, in order. People number these from 1.
    pub fn turns(&self) -> Vec<RecordedTurn> {
        let mut turns: Vec<RecordedTurn> = Vec::new();
        for entry in &self.entries {
            if !turns.last_mut().is_some_and(|turn| self.absorb(turn, entry)) {
                let (lines, event) = (vec![entry.line], entry.event.clone());
                turns.push(RecordedTurn { lines, event, note: None });
            }
        }
        turns
    }

    /// The lines that go with `line`: those of its turn, if that starts there.
    pub fn lines_from(&self, line: usize) -> Vec<usize> {
        let turn = self.turns().into_iter().find(|turn| turn.lines[0] == line);
        turn.map_or(vec![line], |turn| turn.lines)
    }

    /// Whether the last turn lets me look at one of the cards face down.
    pub fn may_peek(&self) -> bool {
        let last = self.entries.last().map(|entry| &entry.event);
        last.is_some_and(|last| last.earns_peek(&self.table) && last.player() == self.table.me())
    }

    /// Adds `next` to `turn` if it names the cards that this search showed me.
    fn absorb(&self, turn: &mut RecordedTurn, next: &Entry) -> bool {
        let (&Event::Inquiry { asker, asked, cards, count }, &Event::Note(seen), None) =
            (&turn.event, &next.event, turn.note)
        else {
            return false;
        };
        let held = seen.cards;
        let belongs = self.table.rules().topic(cards).shows_cards()
            && seen == Fact::has(Owner::Player(asked), held)
            && held.is_subset(cards)
            && held.len() <= count;
        if belongs {
            turn.lines.push(next.line);
            match held.len() == count {
                true => turn.event = Event::Search { asker, asked, cards, held },
                false => turn.note = Some(seen),
            }
        }
        belongs
    }

    /// The line on which `seat` accused wrongly. They still answer, but can no longer win.
    pub fn out_since(&self, seat: Seat) -> Option<usize> {
        let wrong = |entry: &&Entry| matches!(entry.event, Event::Accusation { accuser, right: false, .. } if accuser == seat);
        self.entries.iter().find(wrong).map(|entry| entry.line)
    }

    /// Whether `seat` still has turns: they are not out, or the rules let them ask even so.
    pub fn still_asks(&self, seat: Seat) -> bool {
        self.table.rules().wrong_accuser_asks() || self.out_since(seat).is_none()
    }

    /// The right accusation that ended the game, if there was one.
    pub fn winning_accusation(&self) -> Option<&Entry> {
        self.entries
            .iter()
            .find(|entry| matches!(entry.event, Event::Accusation { right: true, .. }))
    }

    /// Whose turn it is by the rules. `None` before the first turn, and once the game is over.
    pub fn next_player(&self) -> Option<Seat> {
        let turns = || self.entries.iter().filter_map(|entry| Some((entry.event.player()?, entry)));
        let last_question = turns().rfind(|(_, entry)| entry.event.question().is_some());
        // Where a wrong accuser goes on asking, an accusation takes no turn.
        let first = match self.table.rules().wrong_accuser_asks() {
            true => last_question,
            false => turns().next_back(),
        };
        let first = first.map(|(player, entry)| {
            self.table.next_asker(player, entry.event.question().and_then(|(asked, _)| asked))
        });
        let first = first.or(turns().next_back().map(|turn| turn.0))?;
        let is_over = self.winning_accusation().is_some()
            || self.table.seats().all(|seat| self.out_since(seat).is_some());
        self.table.seats_from(first).find(|&seat| !is_over && self.still_asks(seat))
    }
}
