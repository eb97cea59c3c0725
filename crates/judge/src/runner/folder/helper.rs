//! Builds and runs a problem's own programs.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use walkdir::WalkDir;

use super::shelf::Shelf;
use crate::obstacle::{Complaint, Fault, Obstacle, gist};
use crate::run::{Ending, Limits, MEGABYTE, Run};
use crate::runner::build::{Author, Built, let_run, write};
use crate::runner::choose::{Piece, choose};
use crate::runner::header::TESTLIB;
use crate::runner::program::Program;
use crate::runner::toolchain::Toolchain;
use crate::runner::{Language, Source, digest, file_name, source};

/// What a run of one may use.
const HELPING: Limits = Limits { output: 128 * MEGABYTE, ..Limits::new(30, 2048) };

/// As GCC and Clang say it.
const NO_TESTLIB: [&str; 2] = ["testlib.h: No such", "'testlib.h' file not found"];

pub(super) struct Helper<'a> {
    pub(super) file: String,
    program: Program<'a>,
}

impl<'a> Shelf<'a> {
    /// Builds a file, or a folder of files.
    pub(super) fn helper(&self, path: &Path) -> Result<Helper<'a>, Obstacle> {
        let file = self.name(path);
        let kept = self.examiner.dir.join("programs").join(digest(&file));
        let built = if ["build", "run"].iter().any(|script| path.join(script).is_file()) {
            self.scripted(path, &kept)?
        } else {
            let source = self.source(path)?.ok_or_else(|| Fault::NoLanguage.of(&file))?;
            let language = Language::of(source.name.as_ref())[0];
            self.examiner.build(&source, language, Author::Problem(&kept), HELPING)?
        };
        match built {
            Ok(program) => Ok(Helper { file, program }),
            Err(Complaint::Said(said)) if NO_TESTLIB.iter().any(|it| said.contains(it)) => {
                Err(Fault::NoTestlib.of(file))
            }
            Err(complaint) => Err(Fault::Refused(complaint).of(file)),
        }
    }

    fn source(&self, path: &Path) -> Result<Option<Source>, Obstacle> {
        let (home, depth) =
            if path.is_dir() { (path, 8) } else { (path.parent().unwrap_or(path), 1) };
        let mut pieces = Vec::new();
        for file in self.list(home, depth)? {
            let name = file_name(file.strip_prefix(home).unwrap_or(&file));
            let is_own = file.starts_with(path) && !Language::of(&file).is_empty();
            if file.is_file() && (is_own || Language::is_header(&name)) {
                let text = source::read(self.open(&file)?)?;
                pieces.push(Piece { path: name.clone(), name, text, ..Piece::default() });
            }
        }
        let Some((_, mut source, _)) = choose(&pieces, "validate") else { return Ok(None) };
        let places =
            self.root.ancestors().flat_map(|it| [it.to_owned(), it.join("third_party/testlib")]);
        let mut places = self.examiner.tools.testlib.clone().into_iter().chain(places);
        let testlib =
            |place: PathBuf| [place.join(TESTLIB), place].into_iter().find(|it| it.is_file());
        if !source.beside.contains_key(TESTLIB)
            && let Some(testlib) = places.find_map(testlib)
        {
            source.beside.insert(TESTLIB.to_owned(), source::read(File::open(testlib)?)?);
        }
        Ok(Some(source))
    }

    /// A folder with a `build` script, a `run` script or both.
    fn scripted(&self, path: &Path, kept: &Path) -> Built<'a> {
        let toolchain = Toolchain::new(self.examiner, true, kept)?;
        let [build, run] = ["build", "run"].map(|script| kept.join(script));
        if !kept.exists() {
            for file in self.list(path, 8)?.iter().filter(|file| file.is_file()) {
                let (mut bytes, copy) =
                    (Vec::new(), kept.join(file.strip_prefix(path).unwrap_or(file)));
                self.open(file)?.read_to_end(&mut bytes)?;
                write(&copy, &bytes).and_then(|()| let_run(&copy))?;
            }
            let built = build.exists().then(|| toolchain.compile(&[build.into()]));
            // Its status is not asked for: a last `chmod` fails when confined, and is done here.
            if let (Some(built), false) = (built.transpose()?, run.is_file()) {
                return Ok(Err(Complaint::Said(String::from_utf8_lossy(&built.output).into())));
            }
            let files = WalkDir::new(kept).into_iter().flatten();
            files.filter(|it| it.file_type().is_file()).try_for_each(|it| let_run(it.path()))?;
        }
        Ok(Ok(Program { words: vec![run.into()], toolchain, scratch: Some(tempfile::tempdir()?) }))
    }
}

impl Helper<'_> {
    /// Runs it in `desk`. The status is `None` unless it exited by itself.
    pub(super) fn run(
        &self,
        desk: &Path,
        arguments: &[&str],
        input: &[u8],
    ) -> Result<(Option<i32>, Run), Obstacle> {
        let run = self.program.run_at(desk, arguments, HELPING, None, input)?;
        let status = match &run.ending {
            Ending::Finished => Some(0),
            Ending::Crashed(status) if status.starts_with("exit ") => {
                status.rsplit(' ').next().and_then(|number| number.parse().ok())
            }
            _ => None,
        };
        Ok((status, run))
    }

    /// What it prints, and the CPU time that it takes.
    pub(super) fn ask(
        &self,
        arguments: &[&str],
        input: &str,
    ) -> Result<(String, Duration), Obstacle> {
        let desk = tempfile::tempdir()?;
        match self.run(desk.path(), arguments, input.as_bytes())? {
            (Some(0), Run { output, time, .. }) => {
                let text = String::from_utf8(output).map_err(|_| Fault::NotText.of(&self.file))?;
                Ok((if cfg!(windows) { text.replace("\r\n", "\n") } else { text }, time))
            }
            (_, run) => Err(self.failed(run)),
        }
    }

    pub(super) fn failed(&self, run: Run) -> Obstacle {
        let said = gist(&String::from_utf8_lossy(&run.errors)).to_owned();
        Fault::Failed { ending: run.ending, limits: HELPING, said }.of(&self.file)
    }
}
