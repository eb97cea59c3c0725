//! What keeps a program from being tested.

use std::io;

use crate::run::{Ending, Limits};

/// Why a source does not compile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Complaint {
    /// What the compiler printed.
    Said(String),
    /// It needed more than a minute.
    TooSlow,
    /// It needed more than 2 GB.
    TooLarge,
}

/// Why a program could not be tested. None of these says anything of the program.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Obstacle {
    /// A file cannot be read or written.
    Io(#[from] io::Error),
    /// No language has that extension. These are the usual ones.
    NoLanguage(Vec<&'static str>),
    /// No file in a class has one of those.
    NoSources(Vec<&'static str>),
    /// The source is longer than 16 MB.
    LongSource,
    /// The source is a link, perhaps to a classmate's.
    Link,
    /// A zip is damaged, locked or no zip, as the library said.
    Zip(String),
    /// A class, or what a student handed in, has more files than this.
    ManyFiles(usize),
    /// It unpacks to more than this.
    ManyMegabytes(u64),
    /// It has zips within zips to more than this depth.
    DeepZips(usize),
    /// A notebook is damaged, or not in Python.
    Notebook,
    /// A student handed in no program.
    NothingToRun {
        /// What they did hand in.
        files: Vec<String>,
        /// Whether that includes text pasted into a form.
        is_pasted: bool,
    },
    /// A problem's own folder is at fault.
    Problem {
        /// The file within it, or the generator and its seed.
        file: String,
        /// What is wrong with that.
        fault: Fault,
    },
    /// A compiler, an interpreter or the user's command does not start.
    Start {
        /// The command's first word.
        program: String,
        /// What the system said.
        error: io::Error,
        /// The likely slip.
        slip: Option<Slip>,
    },
    /// The language's tools fail even on an empty program.
    Toolchain {
        /// Its name, such as `cpp`.
        language: &'static str,
        /// What they printed, if anything.
        said: String,
    },
    /// This system cannot confine a program.
    Unconfinable(Lack),
}

/// What is wrong with a file in a problem's folder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "a field is what its variant says")]
pub enum Fault {
    /// The folder has no test, and no way to make one.
    NoTests,
    /// An input has no answer beside it, and there is no solution.
    NoAnswer,
    /// The format's own name for something that we do not do.
    Unsupported(String),
    /// What the system or the YAML parser said.
    Unreadable(String),
    /// It is YAML, but has no keys.
    NotSettings,
    /// The value of this is not a number that it can take.
    NotNumber(String),
    /// It is, or prints, something other than UTF-8.
    NotText,
    /// It is a link out of the folder.
    Outside,
    /// There are more megabytes than this.
    TooLarge(u64),
    /// A program is missing, or in no language that we know.
    NoLanguage,
    /// A program includes `testlib.h`, which was not found.
    NoTestlib,
    /// A program does not compile.
    Refused(Complaint),
    /// A program did not end as it should.
    Failed { ending: Ending, limits: Limits, said: String },
    /// The validator said this of one of the problem's own inputs.
    Illegal(String),
    /// The solution does not give the answer in this file.
    Disagrees(String),
    /// The checker refuses the problem's own answer.
    RefusesAnswer,
}

impl Fault {
    /// As the fault of that file.
    pub fn of(self, file: impl Into<String>) -> Obstacle {
        Obstacle::Problem { file: file.into(), fault: self }
    }
}

/// Why a command does not start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// A compiler or an interpreter is not installed.
    NotInstalled,
    /// Its words were given as one.
    OneWord,
    /// It is in this folder, but has no `./`.
    NoDot,
    /// It is a script without its interpreter.
    NoInterpreter,
}

/// What confinement needs, and a system lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    /// Linux 6.2 with Landlock and seccomp, on x86-64 or Arm64.
    Landlock,
    /// A user namespace, or root's right to change user, by which processes are counted.
    OwnUser,
}

/// The part of a compiler's complaint, or of a stack trace, that says the most.
pub fn gist(said: &str) -> &str {
    // A linker's cause comes before the line that says `error`, and after a long address.
    let causes = ["undefined reference", "undefined symbol", "multiple definition", "relocation t"];
    let marks = ["error:", "error[", "Error:", "Exception"];
    let mut lines = said.lines().map(str::trim).filter(|line| !line.is_empty());
    let cause = |line: &str| causes.iter().find_map(|cause| line.find(cause));
    let is_error = |line: &&str| {
        marks.iter().any(|mark| line.contains(mark)) && !line.starts_with("collect2:")
    };
    let linked = lines.clone().find_map(|line| Some(&line[cause(line)?..]));
    linked.or(lines.clone().find(is_error)).or(lines.next()).unwrap_or_default()
}
