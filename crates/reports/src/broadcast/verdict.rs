//! The verdict on a table.

use serde::Serialize;
use whodunit_broadcast::{Protocol, Step, Verdict, Violation};

use crate::text::lines;
use crate::{Language, Worded, say};

/// What `broadcast check` finds.
#[derive(Clone, Debug, Serialize)]
pub struct CheckReport {
    /// Whether everyone learns the parent, by what they read alone.
    pub valid: bool,
    /// How many turns the table takes.
    pub turns: u32,
    /// How many it could take.
    pub optimal_turns: u32,
    /// The contest's points, if it has this N.
    pub score: Option<u32>,
    /// Why it is invalid.
    #[serde(flatten)]
    pub violation: Option<ViolationReport>,
    /// All of that, in lines.
    #[serde(skip)]
    pub text: String,
}

/// A person to whom two parents look the same when they must not.
#[derive(Clone, Debug, Serialize)]
pub struct ViolationReport {
    /// `inconsistent` or `ambiguous`.
    pub reason: &'static str,
    /// Who it is.
    pub person: u64,
    /// The two parents.
    pub parents: [u64; 2],
    /// The turn in which the table is inconsistent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<u32>,
    /// The letters that the person saw under both.
    pub saw: String,
}

impl CheckReport {
    /// The report of `verdict`.
    pub fn new(language: Language, verdict: &Verdict) -> Self {
        let Verdict { people, turns, violation } = verdict;
        let optimum = Protocol::new(*people).map_or(*turns, Protocol::turns);
        let finding = match violation {
            Some(violation) => violation.words(language),
            None => {
                say!(language, broadcast_valid, turns, people, optimum, optimal = *turns == optimum)
            }
        };
        let score = verdict.score().map(|score| say!(language, broadcast_score, score));
        Self {
            valid: violation.is_none(),
            turns: *turns,
            optimal_turns: optimum,
            score: verdict.score(),
            violation: violation.as_ref().map(|violation| ViolationReport {
                reason: violation.turn().map_or("ambiguous", |_| "inconsistent"),
                person: violation.person,
                parents: violation.parents,
                turn: violation.turn(),
                saw: violation.alike.iter().map(|step| step.sees.to_string()).collect(),
            }),
            text: lines([finding].into_iter().chain(score)),
        }
    }
}

impl Worded for Violation {
    /// One line with the person and the two parents, and then what the person saw under both.
    fn words(&self, language: Language) -> String {
        let (person, [first, second]) = (self.person, self.parents);
        let mut text = vec![
            match self.turn() {
                Some(turn) => say!(language, broadcast_inconsistent, turn, person),
                None => say!(language, broadcast_ambiguous, person, first, second),
            },
            say!(language, broadcast_alike, person, first, second),
        ];
        for (turn, Step { action, sees }) in (1..).zip(&self.alike) {
            let (writes, reads, sees) = (action.writes.to_string(), action.reads, sees.to_string());
            text.push(format!(
                "  {}",
                say!(language, broadcast_alike_turn, turn, writes, reads, sees)
            ));
        }
        if let Some((turn, [one, other])) = self.turn().zip(self.moves) {
            text.push(say!(
                language,
                broadcast_differ,
                turn,
                first,
                second,
                writes = one.writes.to_string(),
                reads = one.reads,
                other_writes = other.writes.to_string(),
                other_reads = other.reads
            ));
        }
        text.join("\n")
    }
}
