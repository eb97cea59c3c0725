//! Turns a source into a program.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use super::class::file_name;
use super::language::Language;
use super::process::Answer;
use super::program::{Program, anchored};
use super::toolchain::Toolchain;
use super::{Examiner, java};
use crate::outcome::{Complaint, Obstacle};
use crate::run::{Ending, Limits};

pub(super) const COMPILING: Limits =
    Limits { time: Duration::from_secs(60), memory: 2 << 30, output: 1 << 20 };
/// The most that the JVM takes.
const LARGEST_STACK: u64 = 1 << 30;

impl<'a> Examiner<'a> {
    /// Builds a copy, so that its name means nothing to any tool, and nothing is written beside it.
    pub(super) fn build(
        &mut self,
        path: &Path,
        text: &[u8],
        language: &Language,
    ) -> Result<Result<Program<'a>, Complaint>, Obstacle> {
        let scratch = tempfile::tempdir()?;
        let dir = scratch.path();
        let stem = match language.name {
            "java" => java::public_class(&String::from_utf8_lossy(text)).unwrap_or("Main".into()),
            _ => "main".to_owned(),
        };
        let copy = dir.join(&stem).with_extension(language.extension(path));
        let program = dir.join("main").with_extension(env::consts::EXE_EXTENSION);
        fs::write(&copy, text)?;
        if language.name == "cpp" {
            fs::create_dir(dir.join("bits"))?;
            fs::write(dir.join("bits/stdc++.h"), include_str!("stdc++.h"))?;
        }

        let (mut attempts, mut run) = (self.tools.compile(language), self.tools.run(language));
        let commands = attempts.iter_mut().chain([&mut run]);
        let toolchain = Toolchain::find(self.confinement, commands, self.runner)?;
        let memory = self.limits.memory;
        let filled = |words: &[String], class: &str| {
            let values = [
                ("{source}", copy.display().to_string()),
                ("{program}", program.display().to_string()),
                ("{dir}", dir.display().to_string()),
                ("{class}", class.to_owned()),
                ("{memory}", (memory >> 10).to_string()),
                ("{stack}", (memory.min(LARGEST_STACK) >> 10).to_string()),
            ];
            let fill = |word: &String| {
                let word =
                    values.iter().fold(word.clone(), |word, (from, to)| word.replace(from, to));
                if word.contains('/') { anchored(word.as_ref()) } else { word.into() }
            };
            words.iter().map(fill).collect::<Vec<OsString>>()
        };

        let mut complaints = Vec::new();
        for words in &attempts {
            let words = filled(words, &stem);
            let mut command = Command::new(&words[0]);
            command.args(&words[1..]);
            toolchain.prepare(&mut command, dir, dir, COMPILING)?;
            let run = self.runner.run(command, "", Answer::BothStreams, COMPILING)?;
            let said = String::from_utf8_lossy(&run.output);
            let name = file_name(path.file_name().unwrap_or_default().as_ref());
            complaints.push(match run.ending {
                Ending::Finished => {
                    complaints.clear();
                    break;
                }
                Ending::OutOfTime => return Ok(Err(Complaint::TooSlow)),
                Ending::OutOfMemory => return Ok(Err(Complaint::TooLarge)),
                Ending::Crashed(status) if said.trim().is_empty() => status,
                _ => said.replace(&*copy.to_string_lossy(), &name),
            });
        }
        // The standard that the author had in mind has the least to complain of.
        if let Some(said) = complaints.into_iter().min_by_key(String::len) {
            return Ok(Err(Complaint::Said(said)));
        }
        // A confined linker may not change the mode of any file.
        #[cfg(unix)]
        if program.is_file() {
            fs::set_permissions(&program, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
        }
        let class = java::main_class(dir, &stem).unwrap_or(stem);
        Ok(Ok(Program::built(filled(&run, &class), scratch, toolchain)))
    }
}
