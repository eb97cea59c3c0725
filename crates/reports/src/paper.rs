//! The check of a grid that was marked by hand.

use serde::Serialize;
use whodunit_cards::{Owner, Proof};
use whodunit_player::{Error, Mark, Paper};

use crate::voice::Voice;
use crate::why::StepReport;
use crate::words::{counted, list, sentence};

/// How my marks differ from what is proven.
#[derive(Clone, Debug, Serialize)]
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
pub struct MarkReport {
    /// Its row.
    pub card: String,
    /// Its column.
    pub owner: String,
    /// Whether the mark that I made, or missed, is a tick.
    pub has: bool,
    /// `false`, `unfounded` or `missed`.
    pub kind: &'static str,
    /// What is amiss, in words.
    pub text: String,
    /// The proof of a missed mark, or against a false one.
    pub steps: Vec<StepReport>,
}

impl PaperReport {
    /// Checks `marks` against the notebook.
    pub fn new(voice: Voice<'_>, marks: &[Mark]) -> Result<Self, Error> {
        let (table, paper) = (voice.table(), Paper::check(voice.notebook(), marks)?);
        let report = |mark: Mark, kind, text, proof: Option<&Proof>| MarkReport {
            card: table.deck().name(mark.card).to_owned(),
            owner: table.name(mark.owner).to_owned(),
            has: mark.has,
            kind,
            text: sentence(text),
            steps: proof.map(|proof| StepReport::all(voice, proof)).unwrap_or_default(),
        };
        let false_marks = paper.false_marks.iter().map(|(mark, proof)| {
            let (marked, truth) =
                (claim(voice, *mark), claim(voice, Mark { has: !mark.has, ..*mark }));
            report(*mark, "false", format!("You marked that {marked}, but {truth}"), Some(proof))
        });
        let unfounded = paper.unfounded.iter().map(|(mark, places)| {
            let against = places.iter().filter(|&&owner| (owner == mark.owner) != mark.has);
            let places = list(against.map(|&owner| place(voice, owner)), "or");
            let text = format!("Nothing proves that {}: it could be {places}", claim(voice, *mark));
            report(*mark, "unfounded", text, None)
        });
        let missed = paper.missed.iter().map(|(mark, proof)| {
            report(
                *mark,
                "missed",
                format!("You could prove that {}", claim(voice, *mark)),
                Some(proof),
            )
        });
        Ok(Self {
            summary: summary(&paper),
            unfounded: false_marks.chain(unfounded).collect(),
            missed: missed.collect(),
        })
    }
}

fn claim(voice: Voice<'_>, Mark { card, owner, has }: Mark) -> String {
    if has { voice.holds(owner, card.into()) } else { voice.lacks(owner, card.into()) }
}

fn place(voice: Voice<'_>, owner: Owner) -> String {
    match owner {
        Owner::Player(_) => format!("with {}", voice.name(owner)),
        pile => voice.table().name(pile).to_owned(),
    }
}

fn summary(paper: &Paper) -> String {
    let faults =
        [(paper.false_marks.len(), "false mark"), (paper.unfounded.len(), "unfounded mark")];
    let faults = faults.into_iter().filter(|fault| fault.0 > 0).map(|(n, kind)| counted(n, kind));
    let faults = match list(faults, "and") {
        none if none.is_empty() => "No mark is unfounded.".to_owned(),
        faults => format!("You have {faults}."),
    };
    match paper.missed.len() {
        0 => format!("{faults} You missed nothing."),
        missed => format!("{faults} You could prove {}.", counted(missed, "more fact")),
    }
}
