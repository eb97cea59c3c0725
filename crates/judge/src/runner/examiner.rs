//! Tests a command or a source on a task.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::build::Author;
use super::program::Program;
use super::{Confinement, Language, Runner, Source, Tools, once};
use crate::obstacle::{Complaint, Lack, Obstacle};
use crate::outcome::Outcome;
use crate::plan::{Plan, Progress};
use crate::run::{Ending, Limits, Verdict};
use crate::stress::{Report, stress_on};
use crate::task::{Case, Task};

/// Cases of more bytes than this are not worth passing on.
const SHARED_CASES: usize = 4 << 20;

/// Builds and runs programs: a contestant's, and a problem's own.
pub struct Examiner {
    /// Which cases to run. For a grade, see [`Plan::grading`].
    pub plan: Plan,
    /// In place of the task's own limit.
    pub time: Option<Duration>,
    /// The same, in bytes.
    pub memory: Option<u64>,
    /// The same, in bytes.
    pub output: Option<u64>,
    /// The compilers and interpreters.
    pub tools: Tools,
    /// For students' programs and a problem's own. Without one, they can do all that this process
    /// can. A lack matters only once there is such a program.
    pub confinement: Result<Option<Confinement>, Lack>,
    /// What starts and stops them.
    pub runner: Runner,
    /// An empty folder, or one that is shared by examiners with the same task and settings.
    pub dir: PathBuf,
    /// Told of each run as it starts.
    pub watch: Box<dyn Fn(Progress)>,
}

impl Examiner {
    /// What a run may use.
    pub fn limits(&self, task: &dyn Task) -> Limits {
        let own = task.limits();
        Limits {
            time: self.time.unwrap_or(own.time),
            memory: self.memory.unwrap_or(own.memory),
            output: self.output.unwrap_or(own.output),
        }
    }

    /// Tests the user's own command, of one word or more. It is never confined.
    pub fn command(&self, task: &dyn Task, words: &[OsString]) -> Result<Outcome, Obstacle> {
        self.test(task, &Program::given(self, words)?).map(Outcome::of)
    }

    /// Builds the user's own source and tests it. It is never confined.
    pub fn source(&self, task: &dyn Task, source: &Source) -> Result<Outcome, Obstacle> {
        self.submission(task, source, Author::User)
    }

    pub(super) fn submission(
        &self,
        task: &dyn Task,
        source: &Source,
        author: Author<'_>,
    ) -> Result<Outcome, Obstacle> {
        let (languages, limits) = (Language::of(source.name.as_ref()), self.limits(task));
        let mut complaints = Vec::new();
        for &language in &languages {
            let report = match self.build(source, language, author, limits)? {
                Ok(program) => self.test(task, &program)?,
                Err(complaint) => {
                    complaints.push(complaint);
                    continue;
                }
            };
            if !matches!(report.verdict(), Verdict::Accepted | Verdict::WrongAnswer) {
                self.try_toolchain(language, author, limits)?;
            }
            let wanted_file = Some(format!("{}.in", task.name()))
                .filter(|_| report.failure.is_some() && task.files().is_none())
                .filter(|input| String::from_utf8_lossy(&source.text).contains(input));
            return Ok(Outcome::Tested { report: report.into(), wanted_file });
        }
        self.try_toolchain(languages[0], author, limits)?;
        Ok(Outcome::Refused(complaints.swap_remove(0)))
    }

    fn test(&self, task: &dyn Task, program: &Program) -> Result<Report, Obstacle> {
        let limits = self.limits(task);
        stress_on(task, &self.edge_cases(task)?, self.plan, |input, progress| {
            (self.watch)(progress);
            let time = limits.time.saturating_mul(progress.patience);
            program.run(Limits { time, ..limits }, task.files(), input)
        })
    }

    /// Some take longer to generate than to solve, so a class has them made once.
    fn edge_cases(&self, task: &dyn Task) -> Result<Vec<Case>, Obstacle> {
        let mut made = None;
        let shared = once(&self.dir.join("cases.json"), || {
            let cases = made.insert(task.edge_cases(self.plan.seed));
            let is_small = cases.iter().map(|it| it.input.len()).sum::<usize>() <= SHARED_CASES;
            let pairs = Vec::from_iter(cases.iter().map(|it| [&it.name, &it.input]));
            Ok(serde_json::json!(is_small.then_some(pairs)).to_string())
        })?;
        let read = || serde_json::from_str::<Vec<[String; 2]>>(&shared).ok();
        let read = || Some(read()?.into_iter().map(|[name, input]| Case { name, input }).collect());
        Ok(made.or_else(read).unwrap_or_else(|| task.edge_cases(self.plan.seed)))
    }

    /// A failure is the program's only if an empty program would not have failed too.
    fn try_toolchain(
        &self,
        language: &'static Language,
        author: Author<'_>,
        limits: Limits,
    ) -> Result<(), Obstacle> {
        let empty =
            Source { name: "main".into(), text: language.empty.into(), ..Source::default() };
        let said = match self.build(&empty, language, author, limits)? {
            Ok(program) => match program.run(limits, None, "")? {
                run if run.ending == Ending::Finished => return Ok(()),
                run => String::from_utf8_lossy(&[run.errors, run.output].concat()).into_owned(),
            },
            Err(Complaint::Said(said)) => said,
            Err(Complaint::TooSlow | Complaint::TooLarge) => String::new(),
        };
        Err(Obstacle::Toolchain { language: language.name, said })
    }
}
