//! Multi Communication: a table judged, the optimal protocol run, and a plan made by hand.

use serde::{Deserialize, Serialize};
use whodunit_broadcast::{Error, Letter, Move, Playbook, Protocol, check};
use whodunit_reports::broadcast::{CheckReport, Trace};
use whodunit_reports::{Language, say};

use super::refuse;
use crate::request::refusal::Answer;

const MOST_PEOPLE: u64 = 64;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Judging {
    people: u64,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Judged {
    valid: bool,
    text: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Watching {
    people: u64,
    parent: u64,
    turn: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Ring {
    turn: usize,
    turns: usize,
    seats: Vec<RingSeat>,
    lines: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RingSeat {
    knows: bool,
    /// Whom they read in this turn, if that ruled someone out.
    reads: Option<u64>,
    sees_t: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Planning {
    people: u64,
    turns: usize,
    moves: Vec<Chosen>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Chosen {
    person: u64,
    /// Such as `FT`, the starting letter first.
    read: String,
    writes_t: bool,
    reads: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Planned {
    /// After 0, 1, 2, ... turns.
    viewpoints: Vec<Vec<Viewpoint>>,
    table: String,
    verdict: Judged,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Viewpoint {
    person: u64,
    read: String,
    suspects: Vec<u64>,
    writes_t: bool,
    reads: u64,
}

fn within_limit(language: Language, people: u64) -> Answer<()> {
    match people <= MOST_PEOPLE {
        true => Ok(()),
        false => Err(say!(language, explore_people_limit, most = MOST_PEOPLE).into()),
    }
}

fn judge(language: Language, people: u64, table: &str) -> Result<Judged, Error> {
    let report = CheckReport::new(language, &check(people, table.as_bytes())?);
    Ok(Judged { valid: report.valid, text: report.text.trim_end().to_owned() })
}

impl Judging {
    pub(crate) fn answer(&self, language: Language) -> Answer<Judged> {
        within_limit(language, self.people)?;
        judge(language, self.people, &self.text).map_err(refuse(language))
    }
}

impl Watching {
    pub(crate) fn answer(&self, language: Language) -> Answer<Ring> {
        within_limit(language, self.people)?;
        self.ring(language).map_err(refuse(language))
    }

    fn ring(&self, language: Language) -> Result<Ring, Error> {
        let protocol = Protocol::new(self.people)?;
        let trace = Trace::new(language, protocol, None, self.parent, None)?;
        let turn = self.turn.min(trace.turns());
        let seat = |person| {
            let story = protocol.story(self.parent, person)?;
            let before =
                turn.checked_sub(1).filter(|&it| story.suspects[it] != story.suspects[turn]);
            let step = before.map(|before| story.steps[before]);
            Ok(RingSeat {
                knows: story.suspects[turn].only().is_some(),
                reads: step.map(|step| step.action.reads),
                sees_t: step.is_some_and(|step| step.sees == Letter::T),
            })
        };
        let seats = (1..=self.people).map(seat).collect::<Result<_, Error>>()?;
        Ok(Ring { turn, turns: trace.turns(), seats, lines: trace.turn(turn) })
    }
}

impl Planning {
    pub(crate) fn answer(&self, language: Language) -> Answer<Planned> {
        self.run(language).map_err(refuse(language))
    }

    fn run(&self, language: Language) -> Result<Planned, Error> {
        let mut plan = Playbook::new(self.people, self.turns)?;
        for Chosen { person, read, writes_t, reads } in &self.moves {
            let read = read.chars().map(|letter| Letter::from(letter == 'T')).collect();
            plan.choose(*person, read, Move { writes: Letter::from(*writes_t), reads: *reads })?;
        }
        let shown = |it: whodunit_broadcast::Viewpoint| Viewpoint {
            person: it.person,
            read: it.read.iter().map(Letter::to_string).collect(),
            suspects: it.suspects,
            writes_t: it.action.writes == Letter::T,
            reads: it.action.reads,
        };
        let viewpoints =
            plan.viewpoints().into_iter().map(|it| it.into_iter().map(shown).collect());
        let table = plan.table();
        let verdict = judge(language, self.people, &table)?;
        Ok(Planned { viewpoints: viewpoints.collect(), table, verdict })
    }
}
