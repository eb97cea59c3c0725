//! Plain tests, and stress folders, which add a right solution and generators.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::checker::{Checker, trimmed};
use super::compare::Comparison;
use super::{Folder, Test};
use crate::obstacle::{Fault, Obstacle, gist};
use crate::ruling::Finding;
use crate::run::MEGABYTE;
use crate::runner::{Language, file_name};

const SETTINGS: &str = "metadata.yaml";
/// How many generated cases every program must pass, and how many if no random ones follow.
const DRAWS: u64 = 30;
const DRAWS_ALONE: u64 = 100;
/// The stated limit is for another machine. Ours is at least this many times the solution's time.
const MARGIN: u32 = 2;

pub(super) fn is_at(path: &Path) -> bool {
    let mut files = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
    files.any(|file| is_program(&file, "correct") || is_input(&file) && answer_to(&file).is_some())
}

impl Folder<'_> {
    pub(super) fn read_loose(&mut self, is_first: bool) -> Result<(), Obstacle> {
        let (shelf, root) = (&self.shelf, &self.shelf.root);
        let settings = shelf.settings(&root.join(SETTINGS))?;
        if let Some(milliseconds) = shelf.limit(SETTINGS, &settings, "timeLimitMs")? {
            self.limits.time = Duration::from_secs_f64(milliseconds / 1000.0);
        }
        if let Some(megabytes) = shelf.limit(SETTINGS, &settings, "memoryLimitMb")? {
            self.limits.memory = (megabytes * MEGABYTE as f64) as u64;
        }
        self.limits.output = 128 * MEGABYTE;

        let files = shelf.list(root, 1)?;
        if let Some(file) = files.iter().find(|file| is_program(file, "interactor")) {
            return Err(shelf.fault(file, Fault::Unsupported("interactive".into())));
        }
        let named = |start: &'static str| files.iter().filter(move |file| is_program(file, start));
        // The fastest that can be built here.
        let speed =
            |file: &&PathBuf| Language::of(file).first().map_or(2, |it| u8::from(it.is_script()));
        let build = |start| named(start).min_by_key(speed).map(|it| shelf.helper(it)).transpose();
        self.solution = build("correct")?;
        self.checker = build("checker.")?.map_or(Checker::Words, Checker::Testlib);
        if self.solution.is_none() {
            if let Some(file) = named("generator").next().filter(|_| !is_at(root)) {
                return Err(shelf.fault(file, Fault::NoAnswer));
            }
            for file in shelf.list(root, 3)?.iter().filter(|file| is_input(file)) {
                let answer = answer_to(file).ok_or_else(|| shelf.fault(file, Fault::NoAnswer))?;
                self.tests.push(test(shelf.name(file), shelf.input(file)?, answer));
            }
        } else {
            self.validator = build("validator.")?;
            self.generators =
                named("generator").map(|it| shelf.helper(it)).collect::<Result<_, _>>()?;
            let is_output_only = settings["outputOnly"].as_bool() == Some(true);
            (self.tests, self.limits.time) = self.make_tests(&files, is_output_only, is_first)?;
        }
        self.tests.sort_by_key(|test| test.input.len());
        Ok(())
    }

    /// Leaves every input and answer in the examiner's folder. Also returns the time limit.
    fn make_tests(
        &self,
        files: &[PathBuf],
        is_output_only: bool,
        is_first: bool,
    ) -> Result<(Vec<Test>, Duration), Obstacle> {
        let (shelf, plan) = (&self.shelf, self.shelf.examiner.plan);
        let (mut tests, mut time) = (Vec::new(), self.limits.time);
        let mut add = |name: String,
                       given: Option<PathBuf>,
                       make: &dyn Fn() -> Result<String, Obstacle>| {
            let [input, answer] = ["in", "ans"]
                .map(|kind| shelf.examiner.dir.join(format!("{}.{kind}", tests.len())));
            if let Some(solution) = self.solution.as_ref().filter(|_| is_first) {
                let text = self.legal(&name, make()?)?;
                let (output, taken) = solution.ask(&[], &text)?;
                time = time.max(taken * MARGIN);
                if let Some(given) = given {
                    let test = test(name.clone(), String::new(), given);
                    if self.judge(Some(&test), &text, output.as_bytes())?.finding != Finding::Right
                    {
                        return Err(Fault::Disagrees(shelf.name(&test.answer)).of(&solution.file));
                    }
                }
                fs::write(&input, text)?;
                fs::write(&answer, output)?;
            }
            tests.push(test(name, shelf.input(&input)?, answer));
            Ok(())
        };
        if is_output_only {
            add(SETTINGS.into(), None, &|| Ok(String::new()))?;
        }
        for file in files {
            if is_program(file, "singlegen") {
                let answer = Some(file.with_added_extension("out")).filter(|it| it.is_file());
                add(shelf.name(file), answer, &|| Ok(shelf.helper(file)?.ask(&[], "")?.0))?;
            } else if is_input(file) {
                add(shelf.name(file), answer_to(file), &|| shelf.text(file))?;
            }
        }
        let count = if plan.search_time.is_zero() { DRAWS_ALONE } else { DRAWS };
        for (at, (generator, seed)) in (0..count.min(plan.cases)).zip(self.draws(plan.seed)) {
            if at >= DRAWS && shelf.is_half_full() {
                break;
            }
            add(format!("{} {seed}", generator.file), None, &|| {
                Ok(generator.ask(&[&seed], "")?.0)
            })?;
        }
        Ok((tests, time))
    }

    /// What the validator has against an input.
    pub(super) fn objection(&self, input: &str) -> Result<Option<String>, Obstacle> {
        let Some(validator) = &self.validator else { return Ok(None) };
        match validator.run(tempfile::tempdir()?.path(), &[], input.as_bytes())? {
            (Some(0), _) => Ok(None),
            (Some(_), run) => Ok(Some(gist(&String::from_utf8_lossy(&run.errors)).to_owned())),
            (None, run) => Err(validator.failed(run)),
        }
    }

    /// The input, without the spare white space of a generator if the validator minds that.
    pub(super) fn legal(&self, name: &str, input: String) -> Result<String, Obstacle> {
        let Some(said) = self.objection(&input)? else { return Ok(input) };
        let tidy = String::from_utf8_lossy(&trimmed(input.as_bytes())).into_owned() + "\n";
        self.objection(&tidy)?.map_or(Ok(tidy), |_| Err(Fault::Illegal(said).of(name)))
    }
}

fn test(name: String, input: String, answer: PathBuf) -> Test {
    Test { name, input, answer, flags: Comparison::exact(), worth: 0.0 }
}

fn name(file: &Path) -> String {
    file_name(file.file_name().unwrap_or_default().as_ref())
}

/// A program in a language that we lack counts too, so that it is not passed over in silence.
fn is_program(file: &Path, start: &str) -> bool {
    let is_foreign = file.extension().is_some_and(|it| it == "go" || it == "cs");
    name(file).starts_with(start) && (is_foreign || !Language::of(file).is_empty())
}

fn is_input(file: &Path) -> bool {
    let name = name(file).to_lowercase();
    let is_named = name.starts_with("testcase") && name.ends_with(".txt") && !name.contains(".out");
    (is_named || name.ends_with(".in") || name.ends_with(".in.txt")) && file.is_file()
}

fn answer_to(input: &Path) -> Option<PathBuf> {
    let is_text = input.extension()?.eq_ignore_ascii_case("txt");
    let input = if is_text { input.with_extension("") } else { input.to_owned() };
    let kinds = ["ans", "out", "ans.txt", "out.txt", "ANS", "OUT"];
    kinds.into_iter().map(|kind| input.with_extension(kind)).find(|file| file.is_file())
}
