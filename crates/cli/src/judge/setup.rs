//! What `stress` and `grade` share: the problem, and how programs are built and run on it.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use whodunit_judge::runner::{
    Confinement, Encoding, Examiner, Folder, Override, OverrideError, Runner, Tools,
};
use whodunit_judge::{Obstacle, Plan, Problem, Task, Variant};
use whodunit_reports::say;

use super::variant::Changes;
use crate::failure::Failure;
use crate::language;

const CONFINEMENT: &str = "Confinement";
const LIMITS: &str = "Limits on a run";
const SOURCES: &str = "Source files";

#[derive(clap::Args)]
pub(super) struct Setup {
    /// vienna, broadcast or ducks; or a folder: a Kattis package, .in files with their answers, or
    /// a right solution with generators
    problem: PathBuf,
    #[command(flatten)]
    changes: Changes,
    /// Where testlib.h is, if not in or above the problem's folder
    #[arg(long, value_name = "PATH")]
    testlib: Option<PathBuf>,
    /// Let confined compilers and programs read this too, such as a library in your home
    #[arg(long, value_name = "PATH", help_heading = CONFINEMENT)]
    allow: Vec<PathBuf>,
    /// Run them as you, with your files and your network
    #[arg(long, conflicts_with = "allow", help_heading = CONFINEMENT)]
    unconfined: bool,
    /// CPU time [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = LIMITS)]
    time_limit: Option<Duration>,
    /// Resident memory, and the stack [default: the problem's]
    #[arg(long, value_name = "MB", value_parser = megabytes, help_heading = LIMITS)]
    memory_limit: Option<u64>,
    /// Output [default: the problem's]
    #[arg(long, value_name = "MB", value_parser = megabytes, help_heading = LIMITS)]
    output_limit: Option<u64>,
    /// Another compiler, such as cpp='clang++ -O2 -o {program} {source}'. The languages are c, cpp,
    /// rust, java, kotlin, python and node
    #[arg(long, value_name = "LANGUAGE=COMMAND", value_parser = command, help_heading = SOURCES)]
    compile: Vec<Override>,
    /// Another way to run it, such as python='pypy3 {source}'
    #[arg(long, value_name = "LANGUAGE=COMMAND", value_parser = command, help_heading = SOURCES)]
    run: Vec<Override>,
    /// The encoding of sources, tests and file names that are not UTF-8, such as cp949
    #[arg(long, value_name = "NAME", value_parser = encoding, help_heading = SOURCES)]
    pub(super) encoding: Option<Encoding>,
}

impl Setup {
    /// `None` for a folder.
    pub(super) fn variant(&self) -> Result<Option<Variant>, Failure> {
        for path in self.allow.iter().chain(&self.testlib) {
            path.metadata().map_err(|error| Failure::within(path.display(), error))?;
        }
        let (path, name) = (&self.problem, self.problem.to_string_lossy());
        // `export ducks ducks` must not change what `ducks` means. A judge's number may be a folder.
        let is_ours = |problem: &Problem| problem.name() == name || !Folder::holds_problem(path);
        match crate::learn::problem(&name).ok().filter(is_ours) {
            Some(problem) => self.changes.of(problem).map(Some),
            None if !path.is_dir() => Err(Failure::at(name, say!(language(), problem_unknown))),
            None if self.changes.are_none() => Ok(None),
            None => Err(Failure::at(name, say!(language(), problem_no_variants))),
        }
    }

    /// The `private` paths stay shut to confined programs, as does the problem's folder.
    pub(super) fn examiner(
        &self,
        plan: Plan,
        dir: &Path,
        private: &[&Path],
    ) -> io::Result<Examiner> {
        let private = [private, &[&*self.problem]].concat();
        let confinement = (!self.unconfined).then(|| Confinement::new(&private, &self.allow));
        let cache = etcetera::choose_base_strategy().map(|base| base.cache_dir().join("whodunit"));
        Ok(Examiner {
            plan,
            time: self.time_limit,
            memory: self.memory_limit,
            output: self.output_limit,
            tools: Tools {
                compile: self.compile.clone(),
                run: self.run.clone(),
                encoding: self.encoding,
                testlib: self.testlib.clone(),
                cache: cache.ok(),
            },
            confinement: confinement.transpose(),
            runner: Runner::new()?,
            dir: dir.to_owned(),
            watch: Box::new(|_| {}),
        })
    }

    pub(super) fn open<'a>(
        &self,
        variant: Option<&Variant>,
        examiner: &'a Examiner,
    ) -> Result<Box<dyn Task + 'a>, Obstacle> {
        Ok(match variant {
            Some(variant) => Box::new(variant.clone()),
            None => Box::new(Folder::open(&self.problem, examiner)?),
        })
    }
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().map(Duration::try_from_secs_f64);
    seconds.and_then(Result::ok).ok_or_else(|| say!(language(), judge_seconds))
}

fn megabytes(text: &str) -> Result<u64, String> {
    match text.parse::<f64>() {
        Ok(megabytes) if megabytes > 0.0 => Ok((megabytes * f64::from(1 << 20)) as u64),
        _ => Err(say!(language(), judge_megabytes)),
    }
}

fn encoding(name: &str) -> Result<Encoding, String> {
    Encoding::named(name).ok_or_else(|| say!(language(), class_encoding))
}

fn command(text: &str) -> Result<Override, String> {
    text.parse().map_err(|error| match error {
        OverrideError::Language(names) => {
            say!(language(), judge_override, names = names.join(", "))
        }
        OverrideError::Quotation => say!(language(), judge_quotation),
    })
}
