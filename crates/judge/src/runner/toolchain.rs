//! Where a language's tools are, and the surroundings in which they run.

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, io};

use super::build::COMPILING;
use super::confine::Confinement;
use super::process::{Answer, Runner};
use crate::outcome::{Obstacle, Slip};
use crate::run::Limits;

/// What a tool in `PREFIX/bin` needs of `PREFIX`. The rest may be a home, or hold credentials.
const PARTS: [&str; 9] =
    ["bin", "lib", "lib64", "libexec", "include", "conf", "release", "build.txt", "pyvenv.cfg"];

/// How to ask a tool where it is, and what to add to its answer. A version manager such as pyenv
/// or rustup puts a stand-in on the path, which needs the user's home and environment.
const QUESTIONS: [(&str, &[&str], &str); 4] = [
    ("python", &["-Ic", "import sys; print(sys.executable)"], ""),
    ("pypy", &["-Ic", "import sys; print(sys.executable)"], ""),
    ("node", &["-p", "process.execPath"], ""),
    ("rustc", &["--print", "sysroot"], "/bin/rustc"),
];

pub(super) struct Toolchain<'a> {
    confinement: Option<&'a Confinement>,
    readable: Vec<PathBuf>,
    folders: Vec<PathBuf>,
}

impl<'a> Toolchain<'a> {
    /// Under confinement, makes each command start with its tool's own path.
    pub(super) fn find<'b>(
        confinement: Option<&'a Confinement>,
        commands: impl Iterator<Item = &'b mut Vec<String>>,
        runner: &Runner,
    ) -> Result<Self, Obstacle> {
        let (mut readable, mut folders) = (Vec::new(), Vec::new());
        for words in commands.filter(|_| confinement.is_some()) {
            readable.extend(words.iter().filter(|word| word.contains('/')).map(PathBuf::from));
            if words[0].contains('{') {
                continue;
            }
            let tool = locate(&words[0], runner)?;
            for folder in [&tool, &tool.canonicalize()?].into_iter().flat_map(|path| path.parent())
            {
                if folder.ends_with("bin") {
                    readable.extend(PARTS.map(|part| folder.with_file_name(part)));
                    folders.push(folder.to_owned());
                }
            }
            words[0] = tool.to_string_lossy().into_owned();
            readable.push(tool);
        }
        folders.extend(["/usr/local/bin", "/usr/bin", "/bin"].map(PathBuf::from));
        Ok(Self { confinement, readable, folders })
    }

    /// Sets a command to run in `desk`, with the program that was built in `built`.
    pub(super) fn prepare(
        &self,
        command: &mut Command,
        built: &Path,
        desk: &Path,
        limits: Limits,
    ) -> io::Result<()> {
        if let Some(confinement) = self.confinement {
            let path = env::join_paths(&self.folders).map_err(io::Error::other)?;
            command.env_clear().env("PATH", path).env("HOME", desk).env("TMPDIR", desk);
            confinement.apply(
                command,
                &[&self.readable[..], &[built.to_owned()]].concat(),
                desk,
                limits,
            )?;
        }
        // Java names a file after its class, in the locale's encoding. PyPy would take half of the
        // processor's cache for new objects, which can pass a memory limit.
        command.current_dir(desk).env("LC_ALL", "C.UTF-8").env("PYPY_GC_NURSERY", "4M");
        Ok(())
    }
}

fn locate(name: &str, runner: &Runner) -> Result<PathBuf, Obstacle> {
    let found = which::which(name).map_err(|_| Obstacle::Start {
        program: name.to_owned(),
        error: io::ErrorKind::NotFound.into(),
        slip: Some(Slip::NotInstalled),
    })?;
    let found = path::absolute(found)?;
    let name = found.file_name().unwrap_or_default().to_string_lossy();
    let Some((_, question, rest)) = QUESTIONS.iter().find(|one| name.starts_with(one.0)) else {
        return Ok(found);
    };
    // A version manager obeys files in the current folder, which may be a pupil's.
    let (empty, mut command) = (tempfile::tempdir()?, Command::new(&found));
    command.args(*question).current_dir(&empty);
    let answer = runner.run(command, b"", Answer::StandardOutput, COMPILING)?.output;
    let real = PathBuf::from(String::from_utf8_lossy(answer.trim_ascii()).into_owned() + rest);
    Ok(if !answer.is_empty() && real.is_file() { real } else { found })
}
