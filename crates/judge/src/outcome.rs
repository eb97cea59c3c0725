//! What comes of handing in a source file.

use std::io;

use crate::stress::Report;

/// The program's own merit.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// It does not compile, though an empty program does.
    Refused(Complaint),
    /// It was tested.
    Tested {
        /// How it did.
        report: Box<Report>,
        /// The input file that it names, if it failed and was given standard input.
        wanted_file: Option<String>,
    },
}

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
    /// A file cannot be read or written, or the problem is broken.
    Io(#[from] io::Error),
    /// No language has that extension. These are the usual ones.
    NoLanguage(Vec<&'static str>),
    /// No file in a class has one of those.
    NoSources(Vec<&'static str>),
    /// The source is longer than 16 MB.
    LongSource,
    /// The source is a link, perhaps to a classmate's.
    Link,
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
