//! Turns a source into a program.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{env, fs, io};

use super::choose::has_main;
use super::header::{EVERYTHING, TESTLIB};
use super::program::{Program, anchored};
use super::source::recoded;
use super::toolchain::Toolchain;
use super::{Examiner, Language, Source, java};
use crate::obstacle::{Complaint, Obstacle};
use crate::run::{Ending, Limits};

/// The most that the JVM takes.
const LARGEST_STACK: u64 = 1 << 30;

/// Whose program it is. Only the user's own is not confined.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Author<'a> {
    User,
    Student,
    /// It is kept in this folder, where other processes find it built.
    Problem(&'a Path),
}

pub(super) type Built<'a> = Result<Result<Program<'a>, Complaint>, Obstacle>;

impl Examiner {
    /// Builds a copy, so that its name means nothing to any tool, and nothing is written beside it.
    pub(super) fn build(
        &self,
        source: &Source,
        language: &Language,
        author: Author<'_>,
        limits: Limits,
    ) -> Built<'_> {
        let scratch = tempfile::tempdir()?;
        let (dir, is_built) = match author {
            Author::Problem(kept) => (kept.to_owned(), kept.exists()),
            _ => (scratch.path().to_owned(), false),
        };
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
        let filled = |words: &[String], class: &str| {
            let values = [
                ("{source}", copy.display().to_string()),
                ("{program}", program.display().to_string()),
                ("{dir}", dir.display().to_string()),
                ("{class}", class.to_owned()),
                ("{memory}", (limits.memory >> 10).to_string()),
                ("{stack}", (limits.memory.min(LARGEST_STACK) >> 10).to_string()),
            ];
            let fill = |word: &String| {
                let word = values.iter().fold(word.clone(), |it, (from, to)| it.replace(from, to));
                if word.contains(path::is_separator) {
                    anchored(word.as_ref())
                } else {
                    word.into()
                }
            };
            words.iter().map(fill).collect::<Vec<OsString>>()
        };

        let mut toolchain = Toolchain::new(self, author != Author::User, &dir)?;
        let (mut attempts, mut run) = (self.tools.compile(language), self.tools.run(language));
        attempts.iter_mut().chain([&mut run]).try_for_each(|words| toolchain.admit(words))?;
        if !is_built {
            let linked = self.lay_out(source, language, &dir)?;
            write(&copy, &text)?;
            if language.name == "cpp" && !self.tools.has_own_compiler(language) {
                let is_helper = matches!(author, Author::Problem(_)) && linked.is_empty();
                let testlib = source.beside.get(TESTLIB).filter(|_| is_helper);
                toolchain.hasten(&mut attempts[0], &code, testlib.map(|it| &it[..]));
            }
            // A file without `main` may be a part of the program, or only a draft.
            let together =
                attempts.iter().filter(|_| !linked.is_empty()).map(|it| (it, &linked[..]));
            let mut complaints = Vec::new();
            for (words, linked) in together.chain(attempts.iter().map(|it| (it, &[][..]))) {
                let mut words = filled(words, &stem);
                let after =
                    words.iter().position(|it| *it == copy).map_or(words.len(), |at| at + 1);
                words.splice(after..after, linked.iter().map(OsString::from));
                let run = toolchain.compile(&words)?;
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
            let said = complaints.into_iter().take(attempts.len()).min_by_key(String::len);
            if let Some(said) = said {
                return Ok(Err(Complaint::Said(said)));
            }
            let_run(&program)?;
        }
        let class = java::main_class(&dir, &stem).unwrap_or(stem);
        Ok(Ok(Program { words: filled(&run, &class), toolchain, scratch: Some(scratch) }))
    }

    /// Copies the files that a source may need. Returns those to be compiled with it.
    fn lay_out(
        &self,
        source: &Source,
        language: &Language,
        dir: &Path,
    ) -> io::Result<Vec<PathBuf>> {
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
