//! Multi Communication.

use whodunit_broadcast::{Error, Protocol, Violation};

use crate::generate::Rng;
use crate::kit::{File, Kit, package};
use crate::validate::{brief, same_layout};
use crate::{Finding, Invalid, Limits, Problem, Ruling, Score, Shape};

/// The contest's inputs, and the points for each.
const POINTS: [(u64, u32); 3] = [(4, 16), (32, 60), (48, 24)];

const SHAPES: &[Shape] = &[
    shape::<4>("n4", "4 people: 16 points for 2 turns"),
    shape::<32>("n32", "32 people: 60 points for 8 turns"),
    shape::<48>("n48", "48 people: 24 points for 9 turns"),
];

const fn shape<const PEOPLE: u64>(name: &'static str, about: &'static str) -> Shape {
    Shape { problem: Problem::Broadcast, name, about, make: |_: &mut Rng, _| format!("{PEOPLE}\n") }
}

pub(crate) struct Broadcast;

impl Kit for Broadcast {
    fn name(&self) -> &'static str {
        "broadcast"
    }

    fn limits(&self) -> Limits {
        Limits::new(1, 2048)
    }

    fn shapes(&self) -> &'static [Shape] {
        SHAPES
    }

    fn sizes(&self) -> &'static [usize] {
        &[1]
    }

    fn validate(&self, input: &str) -> Result<(), Invalid> {
        let people = people(input)?;
        if points_for(people).is_none() {
            return Err(Invalid::new(1, format!("N is 4, 32 or 48, not {people}")));
        }
        same_layout(input, &format!("{people}\n"))
    }

    fn answer(&self, input: &str) -> String {
        let mut table = Vec::new();
        let people = people(input).expect("our own inputs are legal");
        let written = Protocol::new(people).and_then(|protocol| protocol.write_table(&mut table));
        written.expect("the contest's tables are small");
        String::from_utf8_lossy(&table).into_owned()
    }

    fn check(&self, input: &[u8], output: &[u8]) -> Result<Ruling, Invalid> {
        let people = people(&String::from_utf8_lossy(input))?;
        let (finding, reason, points) = match whodunit_broadcast::check(people, output) {
            Err(error @ Error::People { .. }) => return Err(Invalid::new(1, error)),
            Err(error) => (Finding::Malformed, error.to_string(), None),
            Ok(verdict) => match &verdict.violation {
                Some(violation) => (Finding::Wrong, describe(violation), None),
                None => {
                    let reason = format!("a valid table with L = {}", verdict.turns);
                    (Finding::Right, reason, verdict.score())
                }
            },
        };
        let points = points.unwrap_or_default();
        Ok(Ruling {
            finding,
            reason,
            score: points_for(people).map(|out_of| Score { points, out_of }),
        })
    }

    fn is_scored(&self) -> bool {
        true
    }

    fn files(&self) -> &'static [File] {
        package![
            "data/sample/1.ans",
            "data/sample/1.in",
            "data/sample/testdata.yaml",
            "data/secret/group1/testdata.yaml",
            "data/secret/group2/testdata.yaml",
            "data/secret/group3/testdata.yaml",
            "data/secret/testdata.yaml",
            "data/testdata.yaml",
            "domjudge-problem.ini",
            "input_validators/validate.py",
            "output_validators/table/validate.cpp",
            "problem.yaml",
            "problem_statement/problem.en.tex",
            "submissions/accepted/ring.cpp",
            "submissions/partially_accepted/ask_everyone.py",
            "submissions/wrong_answer/peeks.py",
            "submissions/wrong_answer/rumour.py",
        ]
    }
}

fn points_for(people: u64) -> Option<u32> {
    let mut inputs = POINTS.into_iter();
    inputs.find_map(|(size, points)| (size == people).then_some(points))
}

fn people(input: &str) -> Result<u64, Invalid> {
    let lines = (1..).zip(input.lines());
    let mut words =
        lines.flat_map(|(at, line)| line.split_whitespace().map(move |word| (at, word)));
    let Some((line, word)) = words.next() else {
        return Err(Invalid::new(1, "the input is empty"));
    };
    let unexpected = |line, expected, word| {
        Invalid::new(line, format!("expected {expected}, found `{}`", brief(word)))
    };
    let people = word.parse().map_err(|_| unexpected(line, "N", word))?;
    match words.next() {
        Some((line, word)) => Err(unexpected(line, "nothing after N", word)),
        None => Ok(people),
    }
}

fn describe(violation: &Violation) -> String {
    let (person, [one, other]) = (violation.person, violation.parents);
    let blind = format!("person {person} cannot tell parent {one} from parent {other}");
    match violation.turn() {
        Some(turn) => format!("inconsistent: {blind} before turn {turn}, yet acts differently"),
        None => format!("ambiguous: {blind} at the end"),
    }
}
