//! Builds, confines, runs and grades real programs.

mod build;
mod choose;
mod class;
#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "confine/elsewhere.rs"
)]
mod confine;
mod folder;
mod java;
mod language;
mod process;
mod program;
mod source;
mod toolchain;
mod workers;

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;

use self::build::Builder;
pub use self::class::{Class, Layout, Student, file_name};
pub use self::confine::Confinement;
pub use self::folder::{Folder, Workshop};
pub use self::language::{Language, Override, OverrideError, Tools};
pub use self::process::Runner;
use self::program::Program;
pub use self::source::Encoding;
use self::source::Source;
pub use self::workers::in_workers;
use crate::outcome::{Complaint, Obstacle, Outcome};
use crate::plan::{Plan, Progress};
use crate::run::{Ending, Limits, Verdict};
use crate::stress::{Report, stress};
use crate::task::Task;

/// Tests programs on a task.
pub struct Examiner<'a> {
    /// The problem.
    pub task: &'a dyn Task,
    /// What a run may use, in place of the task's own limits.
    pub limits: Limits,
    /// Which cases to run. For a grade, see [`Plan::grading`].
    pub plan: Plan,
    /// The compilers and interpreters.
    pub tools: &'a Tools,
    /// Without one, a source's compiler and program can do all that this process can.
    pub confinement: Option<&'a Confinement>,
    /// What starts and stops them.
    pub runner: &'a Runner,
    /// Told of each run as it starts.
    pub watch: &'a mut dyn FnMut(Progress),
}

impl<'a> Examiner<'a> {
    /// Tests the user's own command, of one word or more. It is never confined.
    pub fn command(&mut self, words: &[OsString]) -> Result<Outcome, Obstacle> {
        Ok(Outcome::Tested { report: self.test(&Program::given(words))?, wanted_file: None })
    }

    /// Builds a source file and tests it.
    pub fn source(&mut self, path: &Path) -> Result<Outcome, Obstacle> {
        if Language::of(path).is_empty() {
            return Err(Obstacle::NoLanguage(Language::usual_extensions()));
        }
        let name = file_name(path.file_name().unwrap_or_default().as_ref());
        self.submission(&Source {
            name,
            text: source::read(File::open(path)?)?,
            ..Source::default()
        })
    }

    /// The source's name is in a language that we know.
    fn submission(&mut self, source: &Source) -> Result<Outcome, Obstacle> {
        let (languages, mut complaints) = (Language::of(source.name.as_ref()), Vec::new());
        for &language in &languages {
            let program = match self.builder().build(source, language, None)? {
                Ok(program) => program,
                Err(complaint) => {
                    complaints.push(complaint);
                    continue;
                }
            };
            let report = self.test(&program)?;
            if !matches!(report.verdict(), Verdict::Accepted | Verdict::WrongAnswer) {
                self.try_toolchain(language)?;
            }
            let input = format!("{}.in", self.task.name());
            let may_want = report.failure.is_some() && self.task.files().is_none();
            let names_it = String::from_utf8_lossy(&source.text).contains(&input);
            return Ok(Outcome::Tested {
                report,
                wanted_file: (may_want && names_it).then_some(input),
            });
        }
        self.try_toolchain(languages[0])?;
        Ok(Outcome::Refused(complaints.swap_remove(0)))
    }

    fn builder(&self) -> Builder<'a> {
        let Self { tools, confinement, runner, .. } = *self;
        Builder { tools, confinement, runner, memory: self.limits.memory }
    }

    fn test(&mut self, program: &Program) -> Result<Box<Report>, Obstacle> {
        let run = |input: &str, progress: Progress| {
            (self.watch)(progress);
            let time = self.limits.time.saturating_mul(progress.patience);
            program.run(self.runner, Limits { time, ..self.limits }, self.task.files(), input)
        };
        stress(self.task, self.plan, run).map(Box::new)
    }

    /// A failure is the program's only if an empty program would not have failed too.
    fn try_toolchain(&mut self, language: &'static Language) -> Result<(), Obstacle> {
        let empty =
            Source { name: "main".into(), text: language.empty.into(), ..Source::default() };
        let said = match self.builder().build(&empty, language, None)? {
            Ok(program) => match program.run(self.runner, self.limits, None, "")? {
                run if run.ending == Ending::Finished => return Ok(()),
                run => String::from_utf8_lossy(&[run.errors, run.output].concat()).into_owned(),
            },
            Err(Complaint::Said(said)) => said,
            Err(Complaint::TooSlow | Complaint::TooLarge) => String::new(),
        };
        Err(Obstacle::Toolchain { language: language.name, said })
    }
}
