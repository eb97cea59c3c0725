//! Anyone's problem, read from a folder: a Kattis package, plain tests, or a stress folder.

mod checker;
mod compare;
mod helper;
mod loose;
mod package;
mod scoring;
mod shelf;
mod simpler;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, iter};

use rand::prelude::*;

use self::checker::Checker;
use self::compare::Comparison;
use self::helper::Helper;
use self::shelf::Shelf;
use super::{Examiner, file_name};
use crate::obstacle::{Fault, Obstacle};
use crate::ruling::Ruling;
use crate::run::Limits;
use crate::shape::Rng;
use crate::task::{Case, Cases, Inputs, Subtask, Task};

/// For a problem that neither states a time limit nor has a solution to take one from.
const USUAL_SECONDS: u64 = 2;
/// A smaller failure is sought among so many more seeds, or as many as there is time to draw.
const PROBES: (usize, Duration) = (300, Duration::from_secs(2));

/// A problem in a folder, with its own programs built.
pub struct Folder<'a> {
    name: String,
    shelf: Shelf<'a>,
    limits: Limits,
    tests: Vec<Test>,
    subtasks: Vec<Subtask>,
    checker: Checker<'a>,
    solution: Option<Helper<'a>>,
    validator: Option<Helper<'a>>,
    generators: Vec<Helper<'a>>,
}

#[derive(Default)]
struct Test {
    name: String,
    input: String,
    answer: PathBuf,
    /// For the checker.
    flags: Vec<String>,
    /// The most points that a validator can give it.
    worth: f64,
}

impl<'a> Folder<'a> {
    /// Whether the folder itself has a package's settings, a test or a right solution.
    pub fn holds_problem(path: &Path) -> bool {
        package::is_at(path) || loose::is_at(path)
    }

    /// Reads the problem and builds its programs, unless the examiner's folder has them already.
    pub fn open(path: &Path, examiner: &'a Examiner) -> Result<Self, Obstacle> {
        let root = path.canonicalize()?;
        let mut folder = Self {
            name: file_name(root.file_name().unwrap_or_default().as_ref()),
            shelf: Shelf::new(root, examiner),
            limits: Limits::new(USUAL_SECONDS, 2048),
            tests: Vec::new(),
            subtasks: Vec::new(),
            checker: Checker::Words,
            solution: None,
            validator: None,
            generators: Vec::new(),
        };
        // Whoever comes first makes the cases and measures the time limit, for everyone.
        let record = examiner.dir.join("milliseconds");
        let time = fs::read_to_string(&record).ok().and_then(|text| text.parse().ok());
        match package::is_at(path) {
            true => folder.read_package(time.is_none())?,
            false => folder.read_loose(time.is_none())?,
        }
        match time {
            _ if folder.tests.is_empty() => return Err(Fault::NoTests.of(".")),
            Some(time) => folder.limits.time = Duration::from_millis(time),
            None => fs::write(record, folder.limits.time.as_millis().to_string())?,
        }
        Ok(folder)
    }

    fn test(&self, input: &str) -> Option<&Test> {
        self.tests.iter().find(|test| test.input == input)
    }

    fn judge(&self, test: Option<&Test>, input: &str, output: &[u8]) -> Result<Ruling, Obstacle> {
        let answer = test.map_or_else(|| self.answer(input), |it| self.shelf.text(&it.answer));
        let drawn = Test { flags: Comparison::exact(), ..Test::default() };
        self.checker.rule(test.unwrap_or(&drawn), input, &answer?, output)
    }

    /// The generators in turn, each with a seed of its own, without end.
    fn draws(&self, seed: u64) -> impl Iterator<Item = (&Helper<'a>, String)> {
        let mut rng = Rng::seed_from_u64(seed);
        let generators = self.generators.iter().cycle();
        generators
            .map(move |generator| (generator, rng.random_range(0..1_000_000_000u32).to_string()))
    }
}

impl Task for Folder<'_> {
    fn name(&self) -> &str {
        &self.name
    }

    fn limits(&self) -> Limits {
        self.limits
    }

    fn edge_cases(&self, _seed: u64) -> Vec<Case> {
        let case = |test: &Test| Case { name: test.name.clone(), input: test.input.clone() };
        self.tests.iter().map(case).collect()
    }

    fn answer(&self, input: &str) -> Result<String, Obstacle> {
        match (self.test(input), &self.solution) {
            (Some(test), _) => self.shelf.text(&test.answer),
            (None, Some(solution)) => Ok(solution.ask(&[], input)?.0),
            (None, None) => Err(Fault::NoAnswer.of(".")),
        }
    }

    fn rule(&self, input: &str, output: &[u8]) -> Result<Ruling, Obstacle> {
        self.judge(self.test(input), input, output)
    }

    fn rule_edge_case(&self, at: usize, input: &str, output: &[u8]) -> Result<Ruling, Obstacle> {
        self.judge(self.tests.get(at), input, output)
    }

    fn subtasks(&self, _cases: &[Case]) -> Vec<Subtask> {
        self.subtasks.clone()
    }

    fn random_cases(&self, seed: u64) -> Cases<'_> {
        Box::new(self.draws(!seed).map(|(generator, seed)| {
            let name = format!("{} {seed}", generator.file);
            let input = self.legal(&name, generator.ask(&[&seed], "")?.0)?;
            Ok(Case { name, input })
        }))
    }

    fn simpler<'b>(&'b self, input: &'b str) -> Inputs<'b> {
        match (&self.validator, &self.solution) {
            (Some(_), Some(_)) => Box::new(simpler::texts(input)),
            _ => Box::new(iter::empty()),
        }
    }

    fn admits(&self, input: &str) -> bool {
        // A validator may be laxer than the statement, on which the solution relies.
        self.test(input).is_some()
            || matches!(self.objection(input), Ok(None))
                && self.answer(input).is_ok_and(|answer| {
                    self.checker.rule(&Test::default(), input, &answer, answer.as_bytes()).is_ok()
                })
    }

    fn probes(&self, input: &str, seed: u64) -> Inputs<'_> {
        let (start, (count, time)) = (Instant::now(), PROBES);
        let draws =
            self.draws(seed.wrapping_add(1)).take(count).take_while(|_| start.elapsed() < time);
        let drawn = draws.filter_map(|(generator, seed)| Some(generator.ask(&[&seed], "").ok()?.0));
        let probes = self.tests.iter().map(|test| test.input.clone()).chain(drawn);
        let mut probes = Vec::from_iter(probes.filter(|probe| probe.len() < input.len()));
        probes.sort_by_key(String::len);
        Box::new(probes.into_iter())
    }
}
