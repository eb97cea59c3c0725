//! `whodunit judge stress`.

use std::cell::Cell;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use whodunit_judge::runner::{self, Source, file_name};
use whodunit_judge::{self as judge, Plan, Progress};
use whodunit_reports::judge::Stress;
use whodunit_reports::{Worded, say};

use super::setup::{Setup, seconds};
use crate::bars::progress_bar;
use crate::failure::{ANSWERED, Failure, Outcome, WRONG, conclude};
use crate::language;
use crate::terminal::{note, print_json};

const EXAMPLES: &str = "\
Examples:
  whodunit judge stress vienna solution.cpp
  whodunit judge stress ducks --call croak -- pypy3 solution.py
  whodunit judge stress broadcast --time-limit 3 -- ./solution
  whodunit judge stress testcase-ac/testcase/boj/1000 solution.py";

/// Find a small input that breaks your own program
///
/// Builds FILE, or runs COMMAND with no shell, on edge cases and then on random ones. The first
/// failure is shrunk, explained, and saved for `oj test`. Exits 0 if there is none, and 1 if there
/// is. The program runs as you: for code that you have not read, use `grade`. A problem's own
/// programs are confined.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(flatten)]
    setup: Setup,
    /// A source file in C, C++, Rust, Java, Kotlin, Python or JavaScript
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    /// Or a program and its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// The same seed gives the same cases
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// When to stop trying random cases [default: 10, or never with --cases]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    search_time: Option<Duration>,
    /// Try at most this many cases
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u64).range(1..))]
    cases: Option<u64>,
    /// How long to shrink a failure [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    shrink_time: Option<Duration>,
    /// Where to save the failing case
    #[arg(long, value_name = "DIR", default_value = "test")]
    save: PathBuf,
    /// Save nothing
    #[arg(long, conflicts_with = "save")]
    no_save: bool,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let (language, variant) = (language(), self.setup.variant()?);
        let read =
            |path: &Path| Source::read(path).map_err(|it| Failure::within(path.display(), it));
        let source = self.source().map(read).transpose()?;
        let dir = tempfile::tempdir()?;
        let mut examiner = self.setup.examiner(self.plan(), dir.path(), &[])?;
        let bar = progress_bar(&say!(language, problem_stage), 1000);
        bar.enable_steady_tick(Duration::from_millis(500));
        let (shown, runs) = (bar.clone(), Cell::new(0u64));
        examiner.watch = Box::new(move |Progress { shrinking, spent, .. }| {
            runs.update(|runs| runs + 1);
            if shrinking {
                shown.set_prefix(say!(language, judge_stage_shrinking));
            }
            shown.set_message(say!(language, judge_run_number, number = runs.get()));
            shown.set_position((spent * 1000.0) as u64);
        });
        let tested = self.setup.open(variant.as_ref(), &examiner).and_then(|task| {
            bar.set_prefix(say!(language, judge_stage_testing));
            let outcome = match &source {
                Some(source) => examiner.source(&*task, source),
                None => examiner.command(&*task, &self.command),
            };
            Ok((outcome?, task.name().to_owned(), examiner.limits(&*task)))
        });
        bar.finish_and_clear();
        drop(dir);
        examiner.runner.obey_signal()?;
        let (outcome, name, limits) = tested.map_err(Failure::of)?;
        let (mut code, mut saved) = (WRONG, None);
        if let judge::Outcome::Tested { report, wanted_file } = &outcome {
            if let Some(name) = wanted_file {
                note(say!(language, judge_wanted_file, name));
            }
            match &report.failure {
                None => code = ANSWERED,
                // The answer to a scored task is the whole solution.
                Some(_) if self.no_save || !report.sheet.is_empty() => {}
                Some(failure) => match save(&self.save, &name, failure) {
                    Ok(paths) => saved = Some(paths.map(|path| file_name(&path))),
                    Err(error) => {
                        let (folder, error) = (file_name(&self.save), error.words(language));
                        note(say!(language, judge_unsaved, folder, error));
                    }
                },
            }
        }
        let stress =
            Stress { language, variant: variant.as_ref(), limits, outcome: &outcome, saved };
        match self.json {
            true => conclude(code, print_json(&stress.json())),
            false => conclude(code, io::stdout().write_all(stress.text().as_bytes())),
        }
    }

    fn source(&self) -> Option<&Path> {
        match &self.command[..] {
            [word] if is_source(word.as_ref()) => Some(word.as_ref()),
            _ => self.file.as_deref(),
        }
    }

    fn plan(&self) -> Plan {
        let usual = Plan::default();
        let search_time = self.search_time.or(self.cases.map(|_| Duration::MAX));
        Plan {
            seed: self.seed,
            search_time: search_time.unwrap_or(usual.search_time),
            cases: self.cases.unwrap_or(usual.cases),
            shrink_time: self.shrink_time.unwrap_or(usual.shrink_time),
            ..usual
        }
    }
}

/// Saves the `.in` and the `.out` file that `oj test` reads, under the first free name, unless the
/// same case is there already. Overwrites nothing.
fn save(folder: &Path, name: &str, failure: &judge::Failure) -> io::Result<[PathBuf; 2]> {
    fs::create_dir_all(folder)?;
    let texts = [&failure.trial.input, &failure.expected].map(String::as_bytes);
    let mut number = 0u64;
    loop {
        number += 1;
        let paths = ["in", "out"].map(|kind| folder.join(format!("{name}-{number}.{kind}")));
        let mut files = paths.iter().zip(texts);
        if paths.iter().all(|path| path.symlink_metadata().is_err()) {
            files.try_for_each(|(path, text)| File::create_new(path)?.write_all(text))?;
            return Ok(paths);
        }
        if files.all(|(path, text)| fs::read(path).is_ok_and(|old| old == text)) {
            return Ok(paths);
        }
    }
}

/// A script that can run by itself is left to.
fn is_source(path: &Path) -> bool {
    #[cfg(unix)]
    if let Ok(file) = path.metadata()
        && std::os::unix::fs::MetadataExt::mode(&file) & 0o111 != 0
        && fs::read(path).is_ok_and(|text| text.starts_with(b"#!"))
        && path.components().count() > 1
    {
        return false;
    }
    !runner::Language::of(path).is_empty() && path.is_file()
}
