//! An impossible notebook, in words.

use serde::Serialize;
use whodunit_cards::{Answers, Conflict, Fact, Owner};

use crate::screen::{BOLD, PLAIN, Page};
use crate::{Voice, say};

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
        let assumptions = Vec::from_iter(assumptions.map(|pass| voice.sentence(pass)));
        let Conflict { lines, repairs } = conflict;
        let (language, at_table) = (voice.language(), voice.is_at_table());
        let places = voice.opening().all_of(&lines);
        let problem = match own_cards(voice, &lines) {
            Some(truth) => say!(language, conflict_seen, places, truth),
            None => say!(language, conflict_lines, count = lines.len(), at_table, places),
        };
        let mut remedy = match repairs[..] {
            [] => say!(language, conflict_no_repair, at_table),
            [line] => say!(language, conflict_repair, places = voice.place(line), at_table),
            [first, second] => {
                let [first, second] = [first, second].map(|line| voice.place(line));
                say!(language, conflict_repair_either, first, second, at_table)
            }
            _ => say!(language, conflict_repair_any, places = voice.all_of(&repairs), at_table),
        };
        if !assumptions.is_empty() {
            let go_left = voice.table().rules().answers() == Answers::Left;
            remedy = [remedy, say!(language, conflict_other_way, go_left, at_table)].join(" ");
        }
        Self { conflict: lines, repairs, problem, assumptions, remedy }
    }

    /// The conflict for a terminal, with its lines quoted.
    pub fn write(&self, page: &mut Page, voice: Voice<'_>) {
        page.paragraph(BOLD, &say!(voice.language(), conflict_heading, problem = self.problem));
        page.quote(voice, &self.conflict);
        self.assumptions.iter().for_each(|pass| page.paragraph(PLAIN, pass));
        page.paragraph(PLAIN, &self.remedy);
    }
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
        let both = |earlier, later| say!(voice.language(), voice_and, earlier, later);
        seen.reduce(both).filter(|_| (cards - mine - face_up).len() < least)
    })
}
