//! A match so far, walks included.

use serde::Serialize;
use whodunit_cards::{Event, Owner, Seat};
use whodunit_game::{Going, Prompt, Trip, View};

use crate::{Voice, say, turn};

/// One thing that happened.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StoryLine {
    /// The number by which reviews and proofs know it. A walk has none.
    pub turn: Option<usize>,
    /// Whose doing it was.
    pub seat: Option<Seat>,
    /// What, in a sentence or two.
    pub text: String,
}

/// A suggestion that is `due` an answer is told as far as it goes.
pub(crate) fn lines(
    voice: Voice<'_>,
    view: View<'_>,
    due: Option<(Seat, Prompt)>,
) -> Vec<StoryLine> {
    let unanswered = match due {
        Some((_, Prompt::Show { asker, cards })) => {
            Some(Event::Suggestion { asker, cards, responses: Vec::new() })
        }
        _ => None,
    };
    let mut trips = view.layout().pawns().into_iter().flat_map(|pawns| &pawns.trips).peekable();
    let walked = |it: &Trip| StoryLine { turn: None, seat: Some(it.seat), text: trip(voice, it) };
    let (mut lines, mut turns) = (Vec::new(), 0);
    let events = view.notebook().turns().into_iter().map(|turn| turn.event);
    for (event, number) in events.chain(unanswered).zip(1..) {
        if event.player().is_some() {
            lines.extend(std::iter::from_fn(|| trips.next_if(|it| it.after <= turns)).map(walked));
            turns += 1;
        }
        let text = turn::told(voice, &event);
        lines.push(StoryLine { turn: Some(number), seat: event.player(), text });
    }
    lines.extend(trips.map(walked));
    lines
}

fn trip(voice: Voice<'_>, trip: &Trip) -> String {
    let (language, player) = (voice.language(), Owner::Player(trip.seat));
    let (name, room) = (voice.opening().name(player), voice.table().deck().name(trip.room));
    match trip.going {
        Going::Enters(roll) => say!(language, table_entered, name, roll, room),
        Going::Heads { roll, left } => say!(language, table_headed, name, roll, room, left),
        Going::StepsOut(roll) => say!(language, table_stepped_out, name, roll, room),
        Going::Passage => say!(language, table_took_passage, name, room),
        Going::Summoned => say!(language, table_summoned, you = voice.is_you(player), name, room),
    }
}
