//! A contestant's program, and one run of it on an input.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path};
use std::process::Command;
use std::{env, fs, io};

use tempfile::TempDir;

use super::Examiner;
use super::process::Answer;
use super::toolchain::Toolchain;
use crate::obstacle::{Obstacle, Slip};
use crate::run::{Ending, Limits, Run};

pub(super) struct Program<'a> {
    pub(super) words: Vec<OsString>,
    pub(super) toolchain: Toolchain<'a>,
    /// `None` for the user's own command.
    pub(super) scratch: Option<TempDir>,
}

impl<'a> Program<'a> {
    pub(super) fn given(examiner: &'a Examiner, words: &[OsString]) -> Result<Self, Obstacle> {
        let mut words = words.to_vec();
        if cfg!(windows)
            && let Ok(found) = which::which(&words[0])
        {
            // It may be a `.bat`.
            words[0] = found.into();
        }
        Ok(Self { words, toolchain: Toolchain::new(examiner, false, ".".as_ref())?, scratch: None })
    }

    pub(super) fn run(
        &self,
        limits: Limits,
        files: Option<[String; 2]>,
        input: &str,
    ) -> Result<Run, Obstacle> {
        self.run_at(tempfile::tempdir()?.path(), &[], limits, files, input.as_bytes())
    }

    pub(super) fn run_at(
        &self,
        desk: &Path,
        arguments: &[&str],
        limits: Limits,
        files: Option<[String; 2]>,
        input: &[u8],
    ) -> Result<Run, Obstacle> {
        let mut command = match self.scratch {
            Some(_) => {
                // Programs for BOJ often read ./dev/stdin.
                fs::create_dir(desk.join("dev"))?;
                fs::write(desk.join("dev/stdin"), if files.is_some() { &[] } else { input })?;
                self.toolchain.command(&self.words, desk, limits)?
            }
            None if files.is_some() => self.moved_to(desk)?,
            None => {
                let mut command = Command::new(&self.words[0]);
                command.args(&self.words[1..]);
                command
            }
        };
        command.args(arguments);
        let runner = &self.toolchain.examiner.runner;
        let run = match files {
            Some([source, target]) => {
                fs::write(desk.join(source), input)?;
                runner.run(command, b"", Answer::File(&desk.join(target)), limits)
            }
            None => runner.run(command, input, Answer::StandardOutput, limits),
        };
        let mut run = run.map_err(|obstacle| self.explained(obstacle))?;
        // The JVM stops itself at the limit that we gave it.
        let is_full = String::from_utf8_lossy(&run.errors).contains("java.lang.OutOfMemoryError");
        if is_full && matches!(run.ending, Ending::Crashed(_)) {
            run.ending = Ending::OutOfMemory;
        }
        Ok(run)
    }

    /// The user's words speak of the folder that they are in, as does `java Main`.
    fn moved_to(&self, desk: &Path) -> io::Result<Command> {
        let program = &self.words[0];
        let is_path = Path::new(program).components().count() > 1;
        let mut command = Command::new(if is_path { anchored(program) } else { program.clone() });
        command.args(self.words[1..].iter().map(|word| anchored(word))).current_dir(desk);
        if env::var_os("CLASSPATH").is_none() {
            command.env("CLASSPATH", env::current_dir()?);
        }
        Ok(command)
    }

    fn explained(&self, mut obstacle: Obstacle) -> Obstacle {
        if let (Obstacle::Start { program, error, slip }, None) = (&mut obstacle, &self.scratch) {
            let is_here = Path::new(program).is_file() && !program.contains('/');
            *slip = match error.kind() {
                io::ErrorKind::NotFound if program.contains(' ') => Some(Slip::OneWord),
                io::ErrorKind::NotFound if is_here => Some(Slip::NoDot),
                io::ErrorKind::PermissionDenied => Some(Slip::NoInterpreter),
                _ => None,
            };
        }
        obstacle
    }
}

/// The word, made absolute if it names a file, so that it still does from another folder.
pub(super) fn anchored(word: &OsStr) -> OsString {
    let path = path::absolute(word).ok().filter(|path| path.exists());
    path.map_or_else(|| word.to_owned(), OsString::from)
}
