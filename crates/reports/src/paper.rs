//! The check of a grid that was marked by hand.

use serde::Serialize;
use whodunit_cards::{Owner, Proof};
use whodunit_player::{Error, Mark, Paper, Stroke};

use crate::screen::{BOLD, DIM, PLAIN, Page};
use crate::why::StepReport;
use crate::{Language, Voice, say};

/// A page lists this many missed facts, the easiest first.
const MAX_MISSED: usize = 8;

/// How my marks differ from what is proven.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PaperReport {
    /// How many of each there are, in two sentences.
    pub summary: String,
    /// Marks that nothing proves, the false ones first.
    pub unfounded: Vec<MarkReport>,
    /// Marks that I could have made, the shortest proof first.
    pub missed: Vec<MarkReport>,
}

/// One cell of the grid.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MarkReport {
    /// What is amiss.
    pub text: String,
    /// The proof of a missed mark, or against a false one.
    pub steps: Vec<StepReport>,
}

#[derive(Clone, Copy)]
enum Flaw {
    False,
    Unfounded,
    Missed,
}

impl PaperReport {
    /// Checks `marks` against the notebook.
    pub fn new(voice: Voice<'_>, marks: &[Mark]) -> Result<Self, Error> {
        let paper = Paper::check(voice.notebook(), marks)?;
        let report = |mark: Mark, kind, proof: Option<&Proof>, places: &[Owner]| MarkReport {
            text: finding(voice, mark, kind, places),
            steps: proof.map(|proof| StepReport::all(voice, proof)).unwrap_or_default(),
        };
        let proven = |marks: &[(Mark, Proof)], kind| {
            Vec::from_iter(marks.iter().map(|(mark, proof)| report(*mark, kind, Some(proof), &[])))
        };
        let mut unfounded = proven(&paper.false_marks, Flaw::False);
        for (mark, places) in &paper.unfounded {
            unfounded.push(report(*mark, Flaw::Unfounded, None, places));
        }
        let missed = proven(&paper.missed, Flaw::Missed);
        Ok(Self { summary: summary(voice.language(), &paper), unfounded, missed })
    }

    /// Lists what is amiss, or proves the item of that `number`.
    pub fn write(&self, page: &mut Page, language: Language, number: Option<usize>) {
        let all = Vec::from_iter(self.unfounded.iter().chain(&self.missed).zip(1..));
        if let Some((mark, _)) = all.iter().find(|item| Some(item.1) == number) {
            page.paragraph(BOLD, &mark.text);
            return page.steps(&mark.steps, 1);
        }
        page.paragraph(BOLD, &self.summary);
        for (mark, number) in all.iter().take(self.unfounded.len() + MAX_MISSED) {
            page.item(&format!("{number:>3}. "), PLAIN, &mark.text);
        }
        if !all.is_empty() {
            page.paragraph(DIM, &say!(language, paper_proofs, last = all.len()));
        }
    }

    /// What `stroke` did to the grid.
    pub fn stroke(voice: Voice<'_>, Stroke { owners, cards, has }: &Stroke) -> String {
        let table = voice.table();
        let Some(has) = has else {
            return say!(voice.language(), paper_erased, cards = table.describe(*cards));
        };
        let names = Vec::from_iter(owners.iter().map(|&owner| table.name(owner))).join(", ");
        let sign = if *has { '✓' } else { '×' };
        format!("{sign} {names}: {}", table.list(*cards))
    }
}

/// `places` are where the card of an unfounded mark could be.
fn finding(voice: Voice<'_>, mark: Mark, flaw: Flaw, places: &[Owner]) -> String {
    let (table, language) = (voice.table(), voice.language());
    let against = places.iter().filter(|&&owner| (owner == mark.owner) != mark.has);
    let place = |&it| say!(language, paper_place, role = voice.pile(it), name = table.name(it));
    let (places, role) = (language.or(against.map(place)), voice.pile(mark.owner));
    let (name, card) = (table.name(mark.owner), table.deck().name(mark.card));
    match (flaw, mark.has) {
        (Flaw::False, true) => say!(language, paper_false_tick, role, name, card),
        (Flaw::False, false) => say!(language, paper_false_cross, role, name, card),
        (Flaw::Unfounded, true) => say!(language, paper_unfounded_tick, role, name, card, places),
        (Flaw::Unfounded, false) => say!(language, paper_unfounded_cross, role, name, card, places),
        (Flaw::Missed, true) => say!(language, paper_missed_tick, role, name, card),
        (Flaw::Missed, false) => say!(language, paper_missed_cross, role, name, card),
    }
}

fn summary(language: Language, paper: &Paper) -> String {
    let faults = match (paper.false_marks.len(), paper.unfounded.len()) {
        (0, 0) => say!(language, paper_sound),
        (wrong, 0) => say!(language, paper_false, wrong),
        (0, unfounded) => say!(language, paper_unfounded, unfounded),
        (wrong, unfounded) => say!(language, paper_both, wrong, unfounded),
    };
    [faults, say!(language, paper_missed, missed = paper.missed.len())].join(" ")
}
