//! Writes a header: that of a new game, or a mended one under turns already recorded.

use super::draft::{Draft, with_comment_of};
use super::error::NotebookError;
use super::lines::LineNumber;
use crate::rules::card::CardSet;
use crate::rules::mistake::{Cause, Doubt, Mistake};
use crate::table::event::{Event, Response};
use crate::table::fact::Fact;
use crate::table::seat::{Owner, Seat};
use crate::table::seated::Table;

impl Draft {
    /// A new game. Names that would be misread in some kind of line are refused now.
    pub fn new(table: &Table) -> Result<Self, NotebookError> {
        let draft: Self = table.header().parse()?;
        if draft.notebook().table().header() != table.header() {
            return Err(NotebookError::on(LineNumber::FIRST, Cause::HeaderMisread));
        }
        let (events, mut lines) = (rehearsal(table), draft.lines());
        let start = lines.len();
        lines.extend(events.iter().map(|event| table.line(event)));
        let rehearsed: Self = lines.join("\n").parse().map_err(|error: NotebookError| {
            let line = lines[LineNumber::new(error.line).index()].clone();
            NotebookError::on(LineNumber::FIRST, Cause::LineMisread(line))
        })?;
        let mut written = events.iter().zip((start..).map(LineNumber::at));
        let misread = written.try_for_each(|(event, line)| rehearsed.expect(line, event));
        misread.map_err(|error| NotebookError { line: 1, ..error })?;
        Ok(draft)
    }

    /// Puts the turns under another header: other names, seat order, hands or house rules, or the
    /// same cards under other names. `seats` gives each old seat's new one, or `None` if it is gone.
    ///
    /// Passes that only followed from the old order are worked out again from the new one. Every
    /// line is written anew, so doubtful words must be mended first.
    pub fn reseat(&mut self, table: &Table, seats: &[Option<Seat>]) -> Result<(), NotebookError> {
        let (old, header) = (self.notebook(), Self::new(table)?.lines());
        let outlasts_writing = |doubt: &&NotebookError| {
            use Doubt::{EarlyReveal, GroupLeftOut, OutOfOrder};
            old.header_lines.contains(&LineNumber::new(doubt.line))
                || matches!(
                    doubt.cause,
                    Cause::Doubt(OutOfOrder { .. } | EarlyReveal { .. } | GroupLeftOut { .. })
                )
        };
        if let Some(doubt) = old.doubts().iter().find(|doubt| !outlasts_writing(doubt)) {
            return Err(doubt.clone());
        }
        let new_seat = |seat: Seat| seats.get(seat.number()).copied().flatten();
        let mut lines = Vec::from_iter(self.lines().into_iter().map(|line| vec![line]));
        let mut say = |line: LineNumber, said: &str| {
            let line = &mut lines[line.index()];
            *line = vec![with_comment_of(&line[0], said)];
            line.retain(|line| !line.is_empty());
        };
        let blame = |line| move |mistake| NotebookError::on(LineNumber::new(line), mistake);
        for entry in old.entries() {
            let event = carried(&entry.event, old.table(), table, new_seat);
            say(LineNumber::new(entry.line), &table.line(&event.map_err(blame(entry.line))?));
        }
        for &(line, Fact { owner, cards, .. }) in old.reveals()? {
            let owner = match owner {
                Owner::Player(seat) => new_seat(seat).map(Owner::Player),
                other => Some(other),
            };
            let owner = owner.ok_or_else(gone).map_err(blame(line))?;
            table.check_hand(owner, cards).map_err(blame(line))?;
            say(LineNumber::new(line), &table.reveal_line(owner, cards));
        }
        old.header_lines.iter().for_each(|&line| say(line, ""));
        lines[old.header_lines[0].index()].extend(header);
        self.commit(lines.concat(), None)
    }
}

/// `event`, which happened at the `old` table, as it is written at the `new` one.
fn carried(
    event: &Event,
    old: &Table,
    new: &Table,
    new_seat: impl Fn(Seat) -> Option<Seat>,
) -> Result<Event, Mistake> {
    let mut event = event.clone();
    // Replies that do not fit the old order did not follow from it.
    let is_doubtful = old.doubt_about(&event).is_some();
    let (unanswered, mut all_heard) = (event.is_unanswered(old), false);
    if let Event::Suggestion { asker, responses, .. } = &mut event
        && !is_doubtful
    {
        let shower = responses.iter().find(|reply| reply.1.shows()).map(|reply| reply.0);
        let before =
            Vec::from_iter(old.seats_after(*asker).take_while(|&seat| Some(seat) != shower));
        let stops = old.rules().answers().stops_at_first();
        all_heard = unanswered || !stops && responses.len() + 1 == old.players().len();
        let follows = |seat| stops && shower.is_some() && before.contains(&seat);
        responses.retain(|&(seat, response)| response.shows() || !(all_heard || follows(seat)));
    }
    let event = match event.reseated(new_seat).ok_or_else(gone)? {
        Event::Suggestion { asker, cards, responses } if all_heard && new.has_seat(asker) => {
            Event::suggestion(new, asker, cards, &responses)
        }
        event => event,
    };
    new.check(&event).map(|()| event)
}

fn gone() -> Mistake {
    Cause::PlayerGone.into()
}

/// Events that put every name in every place where one can stand.
fn rehearsal(table: &Table) -> Vec<Event> {
    let (seats, deck, mut events) = (table.players().len(), table.deck().cards(), Vec::new());
    for (card, place) in deck.iter().cycle().zip(0..deck.len().max(seats)) {
        let (asker, asked) =
            (Seat::FIRST.left_by(place, seats), Seat::FIRST.left_by(place + 1, seats));
        let (owner, alone) = (Owner::Player(asked), CardSet::from(card));
        let cards = table.rules().topics(alone, 1).first().map_or(alone, |topic| topic.cards);
        let replies = [Response::Shows(Some(card)), Response::Shows(None), Response::Passes];
        let suggestion =
            |reply| Event::Suggestion { asker, cards, responses: vec![(asked, reply)] };
        events.extend(replies.map(suggestion));
        events.extend([
            Event::Suggestion { asker, cards, responses: Vec::new() },
            Event::Inquiry { asker, asked, cards, count: 1 },
            Event::Search { asker, asked, cards, held: alone },
            Event::Showing { owner, cards: alone },
            Event::Note(Fact::has(owner, alone)),
            Event::Note(Fact::lacks(owner, alone)),
            Event::Note(Fact::between(owner, 1, 1, cards)),
        ]);
    }
    events.retain(|event| table.check(event).is_ok());
    events
}
