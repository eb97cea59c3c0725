//! Turns a source into a program.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use super::choose::has_main;
use super::confine::Confinement;
use super::java;
use super::language::{Language, Tools};
use super::process::{Answer, Runner};
use super::program::{Program, anchored};
use super::source::{Source, recoded};
use super::toolchain::Toolchain;
use crate::outcome::{Complaint, Obstacle};
use crate::run::{Ending, Limits, Run};

pub(super) const COMPILING: Limits =
    Limits { time: Duration::from_secs(60), memory: 2 << 30, output: 1 << 20 };
/// The most that the JVM takes.
const LARGEST_STACK: u64 = 1 << 30;
const EVERYTHING: &str = "bits/stdc++.h";

#[derive(Clone, Copy)]
pub(super) struct Builder<'a> {
    pub(super) tools: &'a Tools,
    pub(super) confinement: Option<&'a Confinement>,
    pub(super) runner: &'a Runner,
    /// What the program will be allowed.
    pub(super) memory: u64,
}

impl<'a> Builder<'a> {
    /// Builds a copy, so that its name means nothing to any tool, and nothing is written beside it.
    /// A problem's own program is `kept` in a folder, where other processes find it built.
    pub(super) fn build(
        self,
        source: &Source,
        language: &Language,
        kept: Option<&Path>,
    ) -> Result<Result<Program<'a>, Complaint>, Obstacle> {
        let scratch = tempfile::tempdir()?;
        let dir = kept.unwrap_or(scratch.path()).to_owned();
        let text = recoded(&source.text, language, self.tools.encoding);
        let code = String::from_utf8_lossy(&text);
        let extension = language.extension(source.name.as_ref());
        let stem = match language.name {
            "java" => java::public_class(&code).unwrap_or("Main".into()),
            _ if source.beside.contains_key(&format!("main.{extension}")) => "main_".to_owned(),
            _ => "main".to_owned(),
        };
        let copy = dir.join(&stem).with_extension(extension);
        let program = dir.join("main").with_extension(env::consts::EXE_EXTENSION);

        let (mut attempts, mut run) = (self.tools.compile(language), self.tools.run(language));
        if language.name == "cpp" && !self.tools.has_own_compiler(language) {
            let header = self.precompiled(&code, &attempts[0])?;
            attempts[0].extend(header.into_iter().flat_map(|it| ["-I".into(), it]));
            // Optimising testlib takes longer than all the runs of a generator or a validator.
            if kept.is_some() && code.contains("testlib.h") {
                attempts.iter_mut().for_each(|words| words.push("-O0".into()));
            }
        }
        let commands = attempts.iter_mut().chain([&mut run]);
        let toolchain = Toolchain::find(self.confinement, commands, self.runner)?;
        let filled = |words: &[String], class: &str| {
            let values = [
                ("{source}", copy.display().to_string()),
                ("{program}", program.display().to_string()),
                ("{dir}", dir.display().to_string()),
                ("{class}", class.to_owned()),
                ("{memory}", (self.memory >> 10).to_string()),
                ("{stack}", (self.memory.min(LARGEST_STACK) >> 10).to_string()),
            ];
            let fill = |word: &String| {
                let word =
                    values.iter().fold(word.clone(), |word, (from, to)| word.replace(from, to));
                if word.contains('/') { anchored(word.as_ref()) } else { word.into() }
            };
            words.iter().map(fill).collect::<Vec<OsString>>()
        };

        if kept.is_none() || !dir.exists() {
            let linked = self.lay_out(source, language, &dir)?;
            write(&copy, &text)?;
            // A file without `main` may be a part of the program, or only a draft.
            let together =
                attempts.iter().filter(|_| !linked.is_empty()).map(|it| (it, &linked[..]));
            let mut complaints = Vec::new();
            for (words, linked) in together.chain(attempts.iter().map(|it| (it, &[][..]))) {
                let mut words = filled(words, &stem);
                let after = words.iter().position(|word| *word == copy).map(|at| at + 1);
                let after = after.unwrap_or(words.len());
                words.splice(after..after, linked.iter().map(OsString::from));
                let run = self.compile(&toolchain, &words, &dir)?;
                let said = String::from_utf8_lossy(&run.output);
                complaints.push(match run.ending {
                    Ending::Finished => {
                        complaints.clear();
                        break;
                    }
                    Ending::OutOfTime => return Ok(Err(Complaint::TooSlow)),
                    Ending::OutOfMemory => return Ok(Err(Complaint::TooLarge)),
                    Ending::Crashed(status) if said.trim().is_empty() => status,
                    _ => (said.replace(&*copy.to_string_lossy(), &source.name))
                        .replace(&*dir.join("").to_string_lossy(), ""),
                });
            }
            // The standard that the author had in mind has the least to complain of.
            if let Some(said) = complaints.into_iter().take(attempts.len()).min_by_key(String::len)
            {
                return Ok(Err(Complaint::Said(said)));
            }
            let_run(&program)?;
        }
        let class = java::main_class(&dir, &stem).unwrap_or(stem);
        Ok(Ok(Program::built(filled(&run, &class), dir.clone(), Some(scratch), toolchain)))
    }

    /// Copies the files that a source may need. Returns those to be compiled with it.
    fn lay_out(self, source: &Source, language: &Language, dir: &Path) -> io::Result<Vec<PathBuf>> {
        if language.name == "cpp" {
            write(&dir.join(EVERYTHING), include_bytes!("stdc++.h"))?;
        }
        let (mut linked, code) = (Vec::new(), String::from_utf8_lossy(&source.text));
        for (name, text) in &source.beside {
            let is_source = Language::of(name.as_ref()).iter().any(|it| it.name == language.name);
            if is_source || Language::is_header(name) {
                let text = recoded(text, language, self.tools.encoding);
                write(&dir.join(name), &text)?;
                let is_part = is_source && !matches!(language.name, "python" | "node" | "rust");
                let is_included = code.contains(&format!("\"{name}\""));
                if is_part && !is_included && !has_main(&String::from_utf8_lossy(&text)) {
                    linked.push(dir.join(name));
                }
            }
        }
        Ok(linked)
    }

    pub(super) fn compile(
        self,
        toolchain: &Toolchain<'_>,
        words: &[OsString],
        dir: &Path,
    ) -> Result<Run, Obstacle> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        toolchain.prepare(&mut command, dir, dir, COMPILING)?;
        self.runner.run(command, b"", Answer::BothStreams, COMPILING)
    }

    /// The folder with a precompiled `<bits/stdc++.h>`, which is most of the work of a build.
    /// It pays only in a class, so the third source that starts with it makes it.
    fn precompiled(self, code: &str, compiler: &[String]) -> Result<Option<String>, Obstacle> {
        let first = code.lines().find(|line| line.trim_start().starts_with('#'));
        let wants_it = first.is_some_and(|line| line.contains(EVERYTHING));
        let Some(shared) = self.tools.shared.as_ref().filter(|_| wants_it) else { return Ok(None) };
        let (draft, ready) = (shared.join("header-3"), shared.join("header"));
        let mut turns = (1..=3).map(|turn| fs::create_dir(shared.join(format!("header-{turn}"))));
        if !ready.exists() && turns.position(|turn| turn.is_ok()) == Some(2) {
            let mut words =
                Vec::from_iter(compiler.iter().take_while(|it| *it != "-idirafter").cloned());
            let toolchain =
                Toolchain::find(self.confinement, [&mut words].into_iter(), self.runner)?;
            words.extend(["-xc++-header", "all.h", "-o", "bits/stdc++.h.gch"].map(String::from));
            fs::write(draft.join("all.h"), format!("#include <{EVERYTHING}>\n"))?;
            fs::create_dir(draft.join("bits"))?;
            let words = Vec::from_iter(words.into_iter().map(OsString::from));
            if self.compile(&toolchain, &words, &draft)?.ending == Ending::Finished {
                // If another process got there first, its header is as good.
                let _ = fs::rename(&draft, &ready);
            }
        }
        Ok(ready.exists().then(|| ready.display().to_string()))
    }
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, bytes)
}

/// A confined linker may not change the mode of any file.
pub(super) fn let_run(program: &Path) -> io::Result<()> {
    if program.is_file() {
        #[cfg(unix)]
        fs::set_permissions(program, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    }
    Ok(())
}
