//! One run of a program, and the verdict on it.

use std::time::Duration;

use crate::ruling::{Finding, Ruling};

pub(crate) const MEGABYTE: u64 = 1 << 20;

/// What a run may use. Whoever runs the program enforces them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Bytes of resident memory.
    pub memory: u64,
    /// Bytes of output.
    pub output: u64,
}

impl Limits {
    pub(crate) const fn new(seconds: u64, megabytes: u64) -> Self {
        Self {
            time: Duration::from_secs(seconds),
            memory: megabytes * MEGABYTE,
            output: 8 * MEGABYTE,
        }
    }

    /// How long a run may last on the clock: a program that waits uses no CPU time.
    pub fn backstop(self) -> Duration {
        self.time.saturating_mul(2).saturating_add(Duration::from_secs(1))
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It exited with status 0, within the limits.
    Finished,
    /// It failed by itself, in the way named, such as `exit status: 1`.
    Crashed(String),
    /// It passed the time limit.
    OutOfTime,
    /// It passed the memory limit.
    OutOfMemory,
    /// It passed the output limit.
    TooMuchOutput,
}

/// What a program did with one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub output: Vec<u8>,
    /// Its standard error, which is never judged.
    pub errors: Vec<u8>,
    /// The CPU time that it used, if that was measured, and otherwise zero.
    pub time: Duration,
}

impl Run {
    /// A run with nothing on standard error.
    pub fn new(ending: Ending, output: impl Into<Vec<u8>>) -> Self {
        Self { ending, output: output.into(), errors: Vec::new(), time: Duration::ZERO }
    }
}

/// The judge's word on a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A right output.
    Accepted,
    /// A wrong or malformed output.
    WrongAnswer,
    /// Too slow.
    TimeLimit,
    /// Too much memory.
    MemoryLimit,
    /// Too much output.
    OutputLimit,
    /// A crash, or an exit status other than 0.
    RunError,
}

impl Verdict {
    /// As JSON and CSV have it, such as `wrong_answer`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong_answer",
            Self::TimeLimit => "time_limit",
            Self::MemoryLimit => "memory_limit",
            Self::OutputLimit => "output_limit",
            Self::RunError => "run_error",
        }
    }
}

/// A legal input, a run on it, and the checker's ruling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// What the program was given.
    pub input: String,
    /// What it did.
    pub run: Run,
    /// On its output. If it did not finish, that is malformed.
    pub ruling: Ruling,
}

impl Trial {
    /// The verdict on this run.
    pub fn verdict(&self) -> Verdict {
        match self.run.ending {
            Ending::Finished if self.ruling.finding == Finding::Right => Verdict::Accepted,
            Ending::Finished => Verdict::WrongAnswer,
            Ending::Crashed(_) => Verdict::RunError,
            Ending::OutOfTime => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::TooMuchOutput => Verdict::OutputLimit,
        }
    }

    /// Finer than the verdict, so that shrinking does not slide from one bug to another.
    pub(crate) fn ends_like(&self, other: &Self) -> bool {
        self.run.ending == other.run.ending && self.ruling.finding == other.ruling.finding
    }
}
