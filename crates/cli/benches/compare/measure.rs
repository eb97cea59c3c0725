//! Wall time and peak memory of whole processes.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fmt, fs, iter};

use wait4::Wait4;

pub(crate) const WHODUNIT: &str = env!("CARGO_BIN_EXE_whodunit");

/// A command, and what it must do to count.
#[derive(Clone)]
pub(crate) struct Job {
    words: Vec<OsString>,
    feeder: Option<PathBuf>,
    sink: Option<PathBuf>,
    answer: Option<Vec<u8>>,
    exit: i32,
}

/// The best wall time and the worst peak of resident memory, over a job's runs.
#[derive(Clone, Copy)]
pub(crate) struct Figure {
    pub(crate) seconds: f64,
    pub(crate) megabytes: f64,
    /// The seconds and megabytes of the same job on the baseline.
    baseline: Option<(f64, f64)>,
}

impl Job {
    /// The release build, with the words of `arguments`.
    pub(crate) fn whodunit(arguments: &str) -> Self {
        Self::new(WHODUNIT, arguments)
    }

    /// The same job for the binary that `WHODUNIT_BASELINE` names, if there is one.
    fn on_baseline(&self) -> Option<Self> {
        let binary = env::var_os("WHODUNIT_BASELINE").filter(|_| self.words[0] == WHODUNIT)?;
        Some(Self { words: [&[binary], &self.words[1..]].concat(), ..self.clone() })
    }

    /// One of the twins that `main` lists.
    pub(crate) fn twin(name: &str) -> Self {
        Self::new(own_path(), "--twin").arg(name)
    }

    /// Any program. Like every job, it runs in the C locale.
    pub(crate) fn new(program: impl AsRef<OsStr>, arguments: &str) -> Self {
        let arguments = arguments.split_whitespace().map(OsString::from);
        Self {
            words: iter::once(program.as_ref().into()).chain(arguments).collect(),
            feeder: None,
            sink: None,
            answer: None,
            exit: 0,
        }
    }

    pub(crate) fn arg(mut self, word: impl AsRef<OsStr>) -> Self {
        self.words.push(word.as_ref().into());
        self
    }

    /// Feeds standard input through a pipe from `cat file`.
    pub(crate) fn piped_from(mut self, file: &Path) -> Self {
        self.feeder = Some(file.into());
        self
    }

    /// Sends the output of timed runs to a new `file`, rather than nowhere.
    pub(crate) fn saved_to(mut self, file: &Path) -> Self {
        self.sink = Some(file.into());
        self
    }

    /// The output that a race checks for, in a run of its own, before it times the job.
    pub(crate) fn prints(mut self, answer: impl Into<Vec<u8>>) -> Self {
        self.answer = Some(answer.into());
        self
    }

    /// The exit code that every run must have, if not 0.
    pub(crate) fn exits(mut self, code: i32) -> Self {
        self.exit = code;
        self
    }

    /// Runs the job once, untimed, and returns its standard output.
    pub(crate) fn output(&self) -> Vec<u8> {
        self.run(Stdio::piped()).1
    }

    fn time(&self) -> Figure {
        let sink = self.sink.as_ref().map_or(Stdio::null(), |path| {
            // Some file systems flush a file that was truncated, rather than made, on closing it.
            let _ = fs::remove_file(path);
            File::create(path).expect("a scratch file").into()
        });
        self.run(sink).0
    }

    /// A child's peak memory starts from its parent's, so a new, small launcher is the parent.
    fn run(&self, sink: Stdio) -> (Figure, Vec<u8>) {
        let launched = Command::new(own_path())
            .arg("--launch")
            .arg(self.feeder.clone().unwrap_or_default())
            .args(&self.words)
            .env("LC_ALL", "C")
            .stdout(sink)
            .output()
            .expect("the launcher runs");
        let remarks = String::from_utf8_lossy(&launched.stderr);
        let code = launched.status.code();
        assert_eq!(code, Some(self.exit), "{:?}: {remarks}", self.words);
        let mut numbers = remarks.split_whitespace().rev().map(str::parse);
        let (Some(Ok(megabytes)), Some(Ok(seconds))) = (numbers.next(), numbers.next()) else {
            panic!("{:?}: {remarks}", self.words);
        };
        (Figure { seconds, megabytes, baseline: None }, launched.stdout)
    }
}

/// Checks the jobs' answers, then runs them in turn, `rounds` times, so that noise falls on all.
pub(crate) fn race<const N: usize>(rounds: usize, jobs: [Job; N]) -> [Figure; N] {
    for job in &jobs {
        let right = (job.answer.as_ref()).is_none_or(|answer| job.output() == *answer);
        assert!(right, "{:?} gave a wrong answer", job.words);
    }
    let mut figures = [Figure { seconds: f64::INFINITY, megabytes: 0.0, baseline: None }; N];
    for _ in 0..rounds {
        for (best, job) in iter::zip(&mut figures, &jobs) {
            // The baseline goes first, so that a saved output is ours.
            if let Some(other) = job.on_baseline().map(|job| job.time()) {
                let (seconds, megabytes) = best.baseline.unwrap_or((f64::INFINITY, 0.0));
                best.baseline = Some((seconds.min(other.seconds), megabytes.max(other.megabytes)));
            }
            let figure = job.time();
            best.seconds = best.seconds.min(figure.seconds);
            best.megabytes = best.megabytes.max(figure.megabytes);
        }
    }
    figures
}

/// The launcher: takes a file to pipe in (or an empty word) and a command. It ends standard error
/// with the command's seconds and megabytes, and exits as the command did.
pub(crate) fn launch(arguments: &[String]) {
    let [feeder, program, arguments @ ..] = arguments else {
        panic!("nothing to launch");
    };
    let start = Instant::now();
    let mut cat = (!feeder.is_empty()).then(|| {
        let cat = Command::new("cat").arg(feeder).stdout(Stdio::piped()).spawn();
        cat.expect("cat runs")
    });
    let pipe = cat.as_mut().and_then(|cat| cat.stdout.take());
    let stdin = pipe.map_or(Stdio::null(), Stdio::from);
    let child = Command::new(program).args(arguments).stdin(stdin).spawn();
    let used = child.and_then(|child| child.wait4());
    let seconds = start.elapsed().as_secs_f64();
    let used = used.expect("the command runs");
    if let Some(mut cat) = cat {
        cat.wait().expect("cat ends");
    }
    eprintln!("\n{seconds} {}", used.rusage.maxrss as f64 / 1e6);
    std::process::exit(used.status.code().unwrap_or(-1));
}

fn own_path() -> PathBuf {
    env::current_exe().expect("the benchmark has a path")
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.seconds {
            ..0.1 => write!(f, "{:.1} ms", 1e3 * self.seconds)?,
            ..1.0 => write!(f, "{:.0} ms", 1e3 * self.seconds)?,
            _ => write!(f, "{:.2} s", self.seconds)?,
        }
        write!(f, ", {:.1} MB", self.megabytes)?;
        self.baseline.map_or(Ok(()), |(seconds, megabytes)| {
            let (time, memory) = (self.seconds / seconds, self.megabytes / megabytes);
            write!(f, " ({time:.2} and {memory:.2} of the baseline's)")
        })
    }
}
