//! Multi Communication.

mod groups;
mod materials;

use whodunit_broadcast::{Error, Protocol};

pub(crate) use self::materials::of as materials;
use crate::invalid::{Flaw, Invalid, brief, same_layout};
use crate::ruling::{Finding, Reason, Ruling, plain_text};
use crate::shape::Shape;
use crate::variant::{CONTEST_PEOPLE, Variant};

const CONTEST_SHAPES: &[Shape] = &[
    only::<4>("n4", "4 people: 16 points for 2 turns"),
    only::<32>("n32", "32 people: 60 points for 8 turns"),
    only::<48>("n48", "48 people: 24 points for 9 turns"),
];

const VARIANT_SHAPES: &[Shape] = &[Shape::each(
    "people",
    "one of the variant's numbers of people",
    |variant| 0..variant.people.len(),
    |variant, _, _, at| format!("{}\n", variant.people[at]),
)];

const fn only<const PEOPLE: u64>(name: &'static str, about: &'static str) -> Shape {
    Shape::new(name, about, |_, _, _| format!("{PEOPLE}\n"))
}

pub(crate) fn shapes(variant: &Variant) -> &'static [Shape] {
    if variant.people == CONTEST_PEOPLE { CONTEST_SHAPES } else { VARIANT_SHAPES }
}

pub(crate) fn validate(variant: &Variant, input: &str) -> Result<(), Invalid> {
    let (people, legal) = (people(input)?, groups::legal(variant));
    if !legal.contains(&people) {
        return Err(Flaw::OtherPeople { legal, people }.at(1));
    }
    same_layout(input, &format!("{people}\n"))
}

pub(crate) fn answer(input: &str) -> String {
    let (mut table, people) = (Vec::new(), people(input).expect("our own inputs are legal"));
    let written = Protocol::new(people).and_then(|protocol| protocol.write_table(&mut table));
    written.expect("a variant's N is small");
    String::from_utf8_lossy(&table).into_owned()
}

pub(crate) fn check(variant: &Variant, input: &[u8], output: &[u8]) -> Result<Ruling, Invalid> {
    let people = people(&String::from_utf8_lossy(input))?;
    let checked = whodunit_broadcast::check(people, output);
    let (finding, reason) = match (checked, plain_text(output).map(misspelling)) {
        (Err(Error::People { people, most }), _) => {
            return Err(Flaw::ManyPeople { most, people }.at(1));
        }
        (_, Err(reason)) | (Ok(_), Ok(Some(reason))) => (Finding::Malformed, reason),
        (Err(Error::Table { line, cause }), _) => {
            (Finding::Malformed, Reason::NotTable { line, cause })
        }
        (Err(error), _) => unreachable!("a slice cannot fail, and nobody was named: {error}"),
        (Ok(verdict), Ok(None)) => match verdict.violation {
            Some(violation) => (Finding::Wrong, Reason::Violation(violation)),
            None => (Finding::Right, Reason::ValidTable(verdict.turns)),
        },
    };
    let turns = if let Reason::ValidTable(turns) = reason { Some(turns) } else { None };
    let group = groups::of(variant).into_iter().find(|group| group.people == people);
    Ok(Ruling { finding, reason, score: group.map(|group| group.score(turns)) })
}

/// The first word that `broadcast check` forgives and a judge does not.
fn misspelling(table: &str) -> Option<Reason> {
    let is_slip = |word: &str| matches!(word.as_bytes(), b"t" | b"f" | [b'+', ..] | [b'0', _, ..]);
    let (line, word) = words(table).find(|(_, word)| is_slip(word))?;
    Some(Reason::Spelling { line, word: brief(word) })
}

fn people(input: &str) -> Result<u64, Invalid> {
    let mut words = words(input);
    let (line, word) = words.next().ok_or(Flaw::Empty.at(1))?;
    let people = word.parse().map_err(|_| Flaw::NotPeople(brief(word)).at(line))?;
    words.next().map_or(Ok(people), |(line, word)| Err(Flaw::AfterPeople(brief(word)).at(line)))
}

/// Each word, with its line.
fn words(text: &str) -> impl Iterator<Item = (u64, &str)> {
    let lines = (1..).zip(text.lines());
    lines.flat_map(|(at, line)| line.split_whitespace().map(move |word| (at, word)))
}
