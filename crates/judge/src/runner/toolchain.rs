//! Where a language's tools are, and the surroundings in which they run.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use super::process::Answer;
use super::{Confinement, Examiner, digest, once};
use crate::obstacle::{Obstacle, Slip};
use crate::run::{Limits, MEGABYTE, Run};

const COMPILING: Limits = Limits { output: MEGABYTE, ..Limits::new(60, 2048) };

/// What a tool in `PREFIX/bin` needs of `PREFIX`. The rest may be a home, or hold credentials.
const PARTS: [&str; 9] =
    ["bin", "lib", "lib64", "libexec", "include", "conf", "release", "build.txt", "pyvenv.cfg"];

/// On Windows `python3` is often missing, or a stub that only offers the Store.
const PYTHONS: &[&str] = if cfg!(windows) { &["python3", "python", "py"] } else { &["python3"] };

const WHERE: &[&str] = &["-IXutf8", "-c", "import sys; print(sys.executable)"];
/// Also makes an environment with the same libraries, but not their start-up hooks, which can
/// take longer than a program does.
const WHERE_AND_BARE: &[&str] = &["-IXutf8", "-c", include_str!("bare.py")];

/// How to ask a tool where it is, and what to add to its answer. A version manager such as pyenv
/// or rustup puts a stand-in on the path, which needs the user's home and environment.
const QUESTIONS: [(&str, &[&str], &str); 4] = [
    ("python", WHERE_AND_BARE, ""),
    ("pypy", WHERE, ""),
    ("node", &["-p", "process.execPath"], ""),
    ("rustc", &["--print", "sysroot"], "/bin/rustc"),
];

#[derive(Clone)]
pub(super) struct Toolchain<'a> {
    pub(super) examiner: &'a Examiner,
    pub(super) confinement: Option<&'a Confinement>,
    /// Where the program is built.
    pub(super) dir: PathBuf,
    pub(super) readable: Vec<PathBuf>,
    /// For `PATH`.
    pub(super) folders: Vec<PathBuf>,
}

impl<'a> Toolchain<'a> {
    pub(super) fn new(examiner: &'a Examiner, confine: bool, dir: &Path) -> Result<Self, Obstacle> {
        let confinement = match &examiner.confinement {
            _ if !confine => None,
            Ok(confinement) => confinement.as_ref(),
            Err(lack) => return Err(Obstacle::Unconfinable(*lack)),
        };
        let (dir, readable) = (dir.to_owned(), vec![dir.to_owned()]);
        Ok(Self { examiner, confinement, dir, readable, folders: Vec::new() })
    }

    /// Makes a command start with its tool's own path, and lets it read what it needs.
    pub(super) fn admit(&mut self, words: &mut [String]) -> Result<(), Obstacle> {
        self.readable.extend(words.iter().filter(|word| word.contains('/')).map(PathBuf::from));
        if words[0].contains('{') {
            return Ok(());
        }
        let key = digest((&words[0], self.confinement.is_some()));
        let desk = self.examiner.dir.join("tools").join(key);
        for tool in once(&desk.join("paths"), || self.locate(&words[0], &desk))?.lines() {
            let paths = [tool.into()].into_iter().chain(fs::canonicalize(tool));
            for bin in paths.filter_map(|it| Some(it.parent()?.to_owned())) {
                if bin.ends_with("bin") {
                    self.readable.extend(PARTS.map(|part| bin.with_file_name(part)));
                    self.folders.push(bin);
                }
            }
            self.readable.push(tool.into());
            words[0] = tool.to_owned();
        }
        // Each is looked up again for every run.
        self.readable.sort();
        self.readable.dedup();
        self.readable.retain(|path| path.exists() || *path == self.dir);
        Ok(())
    }

    /// The tool's paths, one a line. The last is the one to run.
    fn locate(&self, name: &str, desk: &Path) -> Result<String, Obstacle> {
        let names = if name == PYTHONS[0] { PYTHONS } else { &[name] };
        // Unlike a plain search, this finds a `.bat` too.
        let found = Vec::from_iter(names.iter().flat_map(which::which).flat_map(path::absolute));
        for tool in &found {
            let file = tool.file_name().unwrap_or_default().to_string_lossy();
            let (question, rest) = match QUESTIONS.iter().find(|it| file.starts_with(it.0)) {
                Some(&(_, question, rest)) if self.confinement.is_some() => (question, rest),
                _ if name == PYTHONS[0] => (WHERE, ""),
                _ => break,
            };
            // A version manager obeys files in the current folder, which may be a student's.
            let mut command = Command::new(tool);
            command.args(question).current_dir(desk);
            let run = self.examiner.runner.run(command, b"", Answer::StandardOutput, COMPILING)?;
            let said = String::from_utf8_lossy(&run.output);
            let paths = said.lines().map(|line| format!("{line}{rest}"));
            let paths = Vec::from_iter(paths.filter(|path| Path::new(path).is_file()));
            if !paths.is_empty() {
                return Ok(paths.join("\n"));
            }
        }
        found.first().map(|tool| tool.display().to_string()).ok_or_else(|| Obstacle::Start {
            program: name.to_owned(),
            error: io::ErrorKind::NotFound.into(),
            slip: Some(Slip::NotInstalled),
        })
    }

    pub(super) fn compile(&self, words: &[OsString]) -> Result<Run, Obstacle> {
        let command = self.command(words, &self.dir, COMPILING)?;
        self.examiner.runner.run(command, b"", Answer::BothStreams, COMPILING)
    }

    /// To be run in `desk`, the only folder that it may write.
    pub(super) fn command(
        &self,
        words: &[OsString],
        desk: &Path,
        limits: Limits,
    ) -> io::Result<Command> {
        let mut command = Command::new(&words[0]);
        if let Some(confinement) = self.confinement {
            let usual = ["/usr/local/bin", "/usr/bin", "/bin"].map(PathBuf::from);
            let path = env::join_paths(self.folders.iter().chain(&usual));
            command.env_clear().env("PATH", path.map_err(io::Error::other)?);
            command.env("HOME", desk).env("TMPDIR", desk);
            confinement.apply(&mut command, &self.readable, desk, limits)?;
        }
        // Java names a file after its class, in the locale's encoding. PyPy would take half of the
        // processor's cache for new objects, which can pass a memory limit.
        command.env("LC_ALL", "C.UTF-8").env("PYPY_GC_NURSERY", "4M");
        // There Python would read and write the system's code page, and a judge's tests are UTF-8.
        command.envs(cfg!(windows).then_some(("PYTHONUTF8", "1")));
        command.args(&words[1..]).current_dir(desk);
        Ok(command)
    }
}
