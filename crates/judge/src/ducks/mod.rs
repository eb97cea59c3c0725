//! Ducks.

mod shapes;
mod simpler;

use std::ops::RangeInclusive;

use whodunit_ducks::Call;

use crate::check::compare;
use crate::generate::Rng;
use crate::kit::{File, Inputs, Kit, package};
use crate::validate::same_layout;
use crate::{Invalid, Limits, Ruling, Shape};

const CALL: &[u8; 5] = b"quack";
const MOST_CALLS: usize = 500;
const LETTERS: RangeInclusive<usize> = CALL.len()..=CALL.len() * MOST_CALLS;

pub(crate) struct Ducks;

impl Kit for Ducks {
    fn name(&self) -> &'static str {
        "ducks"
    }

    fn limits(&self) -> Limits {
        Limits::new(2, 512)
    }

    fn shapes(&self) -> &'static [Shape] {
        shapes::ALL
    }

    fn sizes(&self) -> &'static [usize] {
        &[2, 12, MOST_CALLS]
    }

    fn validate(&self, input: &str) -> Result<(), Invalid> {
        let recording = input.lines().next().unwrap_or_default();
        let mut letters = (1..).zip(recording.bytes());
        if let Some((at, byte)) = letters.find(|(_, byte)| !CALL.contains(byte)) {
            let cause = format!("letter {at} is {:?}, not q, u, a, c or k", char::from(byte));
            return Err(Invalid::new(1, cause));
        }
        if !LETTERS.contains(&recording.len()) {
            return Err(Invalid::new(1, "a recording has 5 to 2500 letters"));
        }
        same_layout(input, &write(recording.as_bytes()))
    }

    fn answer(&self, input: &str) -> String {
        answer(input.trim_end()) + "\n"
    }

    fn check(&self, input: &[u8], output: &[u8]) -> Result<Ruling, Invalid> {
        let input = String::from_utf8_lossy(input);
        let recordings = input.split(['\n', '\r']).map(str::trim);
        let answers: Vec<_> = recordings.filter(|line| !line.is_empty()).map(answer).collect();
        if answers.is_empty() {
            return Err(Invalid::new(1, "the input is empty"));
        }
        Ok(compare(&answers, output, "recording", "-1"))
    }

    fn simpler<'a>(&self, input: &'a str) -> Inputs<'a> {
        let simpler = simpler::recordings(input.trim_end().as_bytes());
        Box::new(simpler.map(|letters| write(&letters)))
    }

    fn probes<'a>(&self, input: &str, rng: &'a mut Rng) -> Inputs<'a> {
        let shorter = input.len();
        let rounds = [2; 3].into_iter().chain([3; 3]);
        let probes = rounds.flat_map(|calls| shapes::ALL.iter().map(move |shape| (shape, calls)));
        let mut probes: Vec<_> = probes
            .map(|(shape, calls)| (shape.make)(rng, calls))
            .filter(|probe| probe.len() < shorter.min(20))
            .collect();
        probes.sort_by_key(String::len);
        Box::new(probes.into_iter())
    }

    fn files(&self) -> &'static [File] {
        package![
            "data/sample/1.ans",
            "data/sample/1.in",
            "data/sample/2.ans",
            "data/sample/2.in",
            "domjudge-problem.ini",
            "input_validators/validate.py",
            "problem.yaml",
            "problem_statement/problem.en.tex",
            "submissions/accepted/counters.cpp",
            "submissions/accepted/counters.py",
            "submissions/run_time_error/small_pond.py",
            "submissions/wrong_answer/counts_calls.py",
            "submissions/wrong_answer/ignores_unfinished.py",
            "submissions/wrong_answer/wrong_predecessor.cpp",
        ]
    }
}

fn write(letters: &[u8]) -> String {
    letters.iter().map(|&byte| char::from(byte)).chain(['\n']).collect()
}

fn answer(recording: &str) -> String {
    let ducks = Call::default().count(recording);
    let ducks = ducks.expect("a call of distinct letters has no work limit");
    ducks.map_or("-1".to_owned(), |ducks| ducks.to_string())
}

/// Which letter of the call this is.
fn place(letter: u8) -> usize {
    let place = CALL.iter().position(|&known| known == letter);
    place.expect("our own inputs are legal")
}
