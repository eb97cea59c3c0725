//! An impossible notebook, in words.

use serde::Serialize;
use whodunit_cards::{Answers, Conflict, Fact, Owner};

use crate::voice::Voice;
use crate::words::{list, numbered, sentence};

/// What every command reports of an impossible notebook.
#[derive(Clone, Debug, Serialize)]
pub struct ConflictReport {
    /// Lines that cannot all hold, none of them spare.
    pub conflict: Vec<usize>,
    /// Every line whose removal alone makes the notebook possible.
    pub repairs: Vec<usize>,
    /// The conflict in a sentence.
    pub problem: String,
    /// Each pass that the conflict needs and that is not written, with why it is assumed.
    pub assumptions: Vec<String>,
    /// The repairs in a sentence.
    pub remedy: String,
}

impl ConflictReport {
    /// Words a conflict of the notebook that `voice` speaks of.
    pub fn new(voice: Voice<'_>, conflict: Conflict) -> Self {
        let passes = voice.notebook().unwritten_passes(&conflict).unwrap_or_default();
        let assumptions =
            passes.iter().filter_map(|&(line, seat)| voice.unwritten_pass(line, seat));
        let assumptions = Vec::from_iter(assumptions.map(sentence));
        let Conflict { lines, repairs, .. } = conflict;
        let (header, mends) = match voice.is_at_table() {
            true => ("the set-up", "the game"),
            false => ("the header", "the notebook"),
        };
        let problem = match (&lines[..], own_cards(voice, &lines)) {
            (_, Some(held)) => format!("{} cannot be right: {held}", voice.places(&lines, "and")),
            ([line], _) if voice.is_at_table() => {
                format!("{} cannot be right with the cards as they were dealt", voice.place(*line))
            }
            _ => clash(&voice.places(&lines, "and"), lines.len()),
        };
        let mut remedy =
            removal(&repairs, voice.unit(), header, mends, |lines, last| voice.places(lines, last));
        if !assumptions.is_empty() {
            remedy += &other_way(voice);
        }
        Self { conflict: lines, repairs, problem: sentence(problem), assumptions, remedy }
    }
}

/// With no notebook at hand, this cannot tell of unwritten passes. [`ConflictReport::new`] can.
impl From<Conflict> for ConflictReport {
    fn from(Conflict { lines, repairs, .. }: Conflict) -> Self {
        let places = |lines: &[usize], last: &str| match last {
            "and" => numbered("line", lines),
            _ => format!("line {}", list(lines, last)),
        };
        let problem = sentence(clash(&places(&lines, "and"), lines.len()));
        let remedy = removal(&repairs, "line", "the header", "the notebook", places);
        Self { conflict: lines, repairs, problem, assumptions: Vec::new(), remedy }
    }
}

fn clash(places: &str, lines: usize) -> String {
    match lines {
        1 => format!("{places} cannot be right, given the header"),
        2 => format!("{places} cannot both be right"),
        _ => format!("{places} cannot all be right"),
    }
}

fn removal(
    repairs: &[usize],
    unit: &str,
    header: &str,
    mends: &str,
    places: impl Fn(&[usize], &str) -> String,
) -> String {
    let which = match repairs {
        [] => {
            return format!(
                "No one {unit} is to blame: there is more than one slip, or {header} is wrong."
            );
        }
        [_] => places(repairs, "and"),
        [first, second] => {
            format!("either {} or {}", places(&[*first], "and"), places(&[*second], "and"))
        }
        _ => format!("any one of {}", places(repairs, "and")),
    };
    format!("Removing {which} would mend {mends}.")
}

fn other_way(voice: Voice<'_>) -> String {
    let other = if voice.table().rules().answers() == Answers::Right { "left" } else { "right" };
    let change = match voice.is_at_table() {
        true => "say so in the set-up".to_owned(),
        false => format!("put `answers: {other}` in the header"),
    };
    format!(" Check the order of the seats too; if replies go to the {other}, {change}.")
}

/// What I can see for myself that one line alone denies.
fn own_cards(voice: Voice<'_>, lines: &[usize]) -> Option<String> {
    let (table, notebook) = (voice.table(), voice.notebook());
    let entry = notebook.entries().iter().find(|entry| [entry.line] == lines)?;
    let me = table.me().map(Owner::Player);
    entry.event.facts(table).into_iter().find_map(|fact| {
        let Fact { owner, cards, least, .. } = fact;
        let (mine, face_up) = (cards & table.hand(), cards & table.face_up());
        if Some(owner) == me {
            let truth = match mine.len() < least {
                true => voice.lacks(owner, cards - mine),
                false => voice.holds(owner, mine),
            };
            return (!fact.allows(table.hand())).then_some(truth);
        }
        let seen = me.map(|me| (me, mine)).into_iter().chain([(Owner::FaceUp, face_up)]);
        let seen = seen.filter(|seen| !seen.1.is_empty()).map(|(at, cards)| voice.holds(at, cards));
        ((cards - mine - face_up).len() < least).then(|| list(seen, "and"))
    })
}
