//! The problem that `stress` and `grade` are given: one of ours, or a folder.

use std::path::{Path, PathBuf};

use whodunit_judge::runner::{Confinement, Folder, Workshop};
use whodunit_judge::{Lack, Obstacle, Problem, Task, Variant};
use whodunit_reports::say;

use super::variant::Changes;
use crate::failure::Failure;
use crate::language;

const CONFINEMENT: &str = "Confinement";

#[derive(clap::Args)]
pub(super) struct TaskFlags {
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
}

impl TaskFlags {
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

    pub(super) fn open<'a>(
        &'a self,
        variant: Option<&Variant>,
        workshop: Workshop<'a>,
    ) -> Result<Box<dyn Task + 'a>, Obstacle> {
        let workshop = Workshop { testlib: self.testlib.as_deref(), ..workshop };
        Ok(match variant {
            Some(variant) => Box::new(variant.clone()),
            None => Box::new(Folder::open(&self.problem, workshop)?),
        })
    }

    /// The problem's folder stays shut too. A system that cannot confine is the inner error.
    pub(super) fn confinement(
        &self,
        private: &[&Path],
    ) -> Result<Result<Option<Confinement>, Lack>, Obstacle> {
        let private = [private, &[&*self.problem]].concat();
        match (!self.unconfined).then(|| Confinement::new(&private, &self.allow)).transpose() {
            Err(Obstacle::Unconfinable(lack)) => Ok(Err(lack)),
            other => other.map(Ok),
        }
    }
}
