//! One run, turn by turn: who writes, reads and knows what.

use std::ops::RangeInclusive;

use whodunit_broadcast::{Error, Letter, Protocol, Replay, Step, Story, Suspects};

use crate::text::{lines, right};
use crate::{Language, say};

/// One run, for everyone or for one person.
pub struct Trace {
    pub(super) language: Language,
    people: u64,
    parent: u64,
    pub(super) alone: bool,
    pub(super) told: Vec<Told>,
    /// Empty for someone else's table, which need have no rule that is the same for every writer.
    widths: Vec<u64>,
}

/// One person's story, with their knowledge cut down to what is shown.
pub(super) struct Told {
    pub(super) person: u64,
    pub(super) steps: Vec<Step>,
    /// After 0, 1, 2, ... turns: how many suspects, and who.
    pub(super) suspects: Vec<(u64, String)>,
    /// What each letter seen says of the parent.
    meanings: Vec<String>,
}

impl Trace {
    /// The run of `parent` in `replay`, or else in `protocol`, for `person` or else for everyone.
    pub fn new(
        language: Language,
        protocol: Protocol,
        replay: Option<&Replay>,
        parent: u64,
        person: Option<u64>,
    ) -> Result<Self, Error> {
        let people = protocol.people();
        let tell = |person| {
            let Story { steps, suspects, meanings } = match replay {
                Some(replay) => replay.story(person)?,
                None => protocol.story(parent, person)?,
            };
            let meanings = steps.iter().zip(meanings).map(|(step, meant)| {
                meaning(language, step.sees, meant.filter(|meant| meant.count() < people))
            });
            let meanings = meanings.collect();
            let suspects = suspects.iter().map(|who| (who.count(), numbers(language, who)));
            Ok(Told { person, steps, suspects: suspects.collect(), meanings })
        };
        let told = person.map_or(1..=people, |one| one..=one).map(tell);
        let told = told.collect::<Result<_, Error>>()?;
        let widths = protocol.widths().filter(|_| replay.is_none()).collect();
        Ok(Self { language, people, parent, alone: person.is_some(), told, widths })
    }

    /// How many turns the run takes.
    pub fn turns(&self) -> usize {
        self.told[0].steps.len()
    }

    pub(super) fn heading(&self) -> String {
        let Self { language, people, parent, .. } = *self;
        say!(language, broadcast_heading, people, parent, turns = self.turns())
    }

    /// The run, for a terminal.
    pub fn text(&self) -> String {
        let mut text = vec![self.heading()];
        if self.alone {
            let Told { person, suspects, .. } = &self.told[0];
            let (count, who) = &suspects[0];
            text.extend([
                String::new(),
                say!(self.language, broadcast_person_starts, person, count, who),
            ]);
            let name = |turn| say!(self.language, broadcast_turn, turn);
            let columns = unicode_width::UnicodeWidthStr::width(&*name(self.turns()));
            text.extend((1..=self.turns()).map(|turn| {
                format!("  {}: {}", right(&name(turn), columns), self.step(&self.told[0], turn))
            }));
        } else {
            for turn in 0..=self.turns() {
                text.push(String::new());
                text.extend(self.turn(turn));
            }
        }
        lines(text)
    }

    /// Who knows the parent after `turn` (0 is the start), and then a line for each person.
    pub fn turn(&self, turn: usize) -> Vec<String> {
        let Self { language, people, .. } = *self;
        let sure = self.told.iter().filter(|told| told.suspects[turn].0 == 1).count();
        if turn == 0 {
            return vec![say!(language, broadcast_start, sure, people)];
        }
        let mut text = vec![say!(language, broadcast_after_turn, turn, sure, people)];
        if let Some(width) = self.widths.get(turn - 1) {
            text.push(format!("  {}", say!(language, broadcast_rule, others = width - 1)));
        }
        let digits = people.to_string().len();
        let line = |told: &Told| format!("  {:>digits$} {}", told.person, self.step(told, turn));
        text.extend(self.told.iter().map(line));
        text
    }

    /// What a person does in `turn`, from 1, and what they learn.
    fn step(&self, told: &Told, turn: usize) -> String {
        let doings = self.doings(told.steps[turn - 1], self.people.to_string().len());
        format!("{doings} ({}); {}", told.meanings[turn - 1], self.knowledge(told, turn))
    }

    pub(super) fn doings(&self, Step { action, sees }: Step, digits: usize) -> String {
        let (writes, reads) = (action.writes.to_string(), format!("{:>digits$}", action.reads));
        say!(self.language, broadcast_doings, writes, reads, sees = sees.to_string())
    }

    pub(super) fn knowledge(&self, told: &Told, turn: usize) -> String {
        let (count, who) = &told.suspects[turn];
        say!(self.language, broadcast_knowledge, count, who)
    }
}

/// What a letter says of the parent, given the parents under whom its board would have `T`.
fn meaning(language: Language, seen: Letter, meant: Option<Suspects>) -> String {
    let Some(meant) = meant else { return say!(language, broadcast_means_nothing) };
    let who = numbers(language, &meant);
    match seen {
        Letter::F => say!(language, broadcast_means_not, who),
        Letter::T => say!(language, broadcast_means_among, who, count = meant.count()),
    }
}

/// `1-2, 7`.
fn numbers(language: Language, suspects: &Suspects) -> String {
    const MOST_RANGES: usize = 6;
    let range = |range: &RangeInclusive<u64>| match range.start() == range.end() {
        true => range.start().to_string(),
        false => format!("{}-{}", range.start(), range.end()),
    };
    let mut parts = Vec::from_iter(suspects.ranges().iter().take(MOST_RANGES).map(range));
    if suspects.ranges().len() > MOST_RANGES {
        parts.push(say!(language, broadcast_in_all, count = suspects.count()));
    }
    parts.join(", ")
}
