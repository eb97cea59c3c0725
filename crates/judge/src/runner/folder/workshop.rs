//! Reads a problem's files, and builds and runs its own programs.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use walkdir::WalkDir;
use yaml_rust2::{Yaml, YamlLoader};

use crate::outcome::{Complaint, Fault, Lack, Obstacle, gist};
use crate::plan::Plan;
use crate::run::{Ending, Limits, MEGABYTE, Run};
use crate::runner::build::{Builder, let_run, write};
use crate::runner::choose::{Piece, choose};
use crate::runner::program::Program;
use crate::runner::source::{self, Encoding, Source};
use crate::runner::toolchain::Toolchain;
use crate::runner::{Confinement, Language, Runner, Tools, file_name};

/// What a run of a problem's own program may use.
const HELPING: Limits =
    Limits { time: Duration::from_secs(30), memory: 2048 * MEGABYTE, output: 128 * MEGABYTE };
/// Of all the inputs together, which are kept in memory, and of any other one file.
const MOST_MEGABYTES: u64 = 1024;
const TESTLIB: &str = "testlib.h";

/// Where and how a problem's own programs are built and run.
#[derive(Clone, Copy)]
pub struct Workshop<'a> {
    /// An empty folder, or one in which this same problem was opened with this same plan.
    pub dir: &'a Path,
    /// The compilers and interpreters.
    pub tools: &'a Tools,
    /// A lack matters only to a problem that has programs.
    pub confinement: Result<Option<&'a Confinement>, Lack>,
    /// What starts and stops them.
    pub runner: &'a Runner,
    /// The user's `testlib.h`, or its folder.
    pub testlib: Option<&'a Path>,
    /// Its seed and its number of cases choose what the generators make.
    pub plan: Plan,
    /// Whether the user gave a time limit, so that none need be measured.
    pub has_time_limit: bool,
}

/// A problem's folder. Nothing is read through a link that leaves it.
pub(super) struct Shelf<'a> {
    pub(super) root: PathBuf,
    pub(super) workshop: Workshop<'a>,
    held: Cell<u64>,
}

/// One of a problem's own programs.
pub(super) struct Helper<'a> {
    pub(super) file: String,
    program: Program<'a>,
    runner: &'a Runner,
}

impl<'a> Shelf<'a> {
    pub(super) fn new(root: PathBuf, workshop: Workshop<'a>) -> Self {
        Self { root, workshop, held: Cell::new(0) }
    }

    pub(super) fn name(&self, path: &Path) -> String {
        file_name(path.strip_prefix(&self.root).unwrap_or(path))
    }

    pub(super) fn fault(&self, path: &Path, fault: Fault) -> Obstacle {
        fault.of(self.name(path))
    }

    /// The files and folders down to `depth`, by name, and but for hidden ones.
    pub(super) fn list(&self, dir: &Path, depth: usize) -> Result<Vec<PathBuf>, Obstacle> {
        let walk = WalkDir::new(dir).follow_links(true).min_depth(1).max_depth(depth);
        let entries = walk.sort_by_file_name().into_iter().filter_entry(|entry| {
            !entry.file_name().as_encoded_bytes().starts_with(b".")
                && entry.file_name() != "__MACOSX"
        });
        let unread = |error: walkdir::Error| {
            self.fault(error.path().unwrap_or(dir), Fault::Unreadable(error.to_string()))
        };
        let paths = entries.map(|entry| {
            let entry = entry.map_err(unread)?;
            if entry.file_type().is_dir() {
                self.check_inside(entry.path())?;
            }
            Ok(entry.into_path())
        });
        if dir.is_dir() { paths.collect() } else { Ok(Vec::new()) }
    }

    fn check_inside(&self, path: &Path) -> Result<(), Obstacle> {
        let is_inside =
            path.starts_with(self.workshop.dir) || path.canonicalize()?.starts_with(&self.root);
        if is_inside { Ok(()) } else { Err(self.fault(path, Fault::Outside)) }
    }

    fn open(&self, path: &Path) -> Result<File, Obstacle> {
        self.check_inside(path)?;
        let unread = |cause: String| self.fault(path, Fault::Unreadable(cause));
        match path.metadata()? {
            file if !file.is_file() => Err(self.fault(path, Fault::NotText)),
            file if file.len() > MOST_MEGABYTES * MEGABYTE => {
                Err(self.fault(path, Fault::TooLarge(MOST_MEGABYTES)))
            }
            _ => File::open(path).map_err(|error| unread(error.to_string())),
        }
    }

    /// With the line ends that a judge's programs expect, however it was saved.
    pub(super) fn text(&self, path: &Path) -> Result<String, Obstacle> {
        let mut bytes = Vec::new();
        source::unmarked(self.open(path)?).read_to_end(&mut bytes)?;
        let text = Encoding::decode(self.workshop.tools.encoding, &bytes);
        let text = text.ok_or_else(|| self.fault(path, Fault::NotText))?;
        Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
    }

    /// A text that stays in memory.
    pub(super) fn input(&self, path: &Path) -> Result<String, Obstacle> {
        let text = self.text(path)?;
        self.held.update(|held| held + text.len() as u64);
        let fits = self.held.get() <= MOST_MEGABYTES * MEGABYTE;
        if fits { Ok(text) } else { Err(Fault::TooLarge(MOST_MEGABYTES).of(".")) }
    }

    /// Null if there is no such file.
    pub(super) fn settings(&self, path: &Path) -> Result<Yaml, Obstacle> {
        if !path.exists() {
            return Ok(Yaml::Null);
        }
        // Only ASCII matters in it, and an author's name may be in any encoding.
        let text = source::read(self.open(path)?)?;
        let unread = |cause: String| self.fault(path, Fault::Unreadable(cause));
        let documents = YamlLoader::load_from_str(&String::from_utf8_lossy(&text));
        match documents.map_err(|error| unread(error.to_string()))?.into_iter().next() {
            Some(settings @ Yaml::Hash(_)) => Ok(settings),
            None | Some(Yaml::Null | Yaml::BadValue) => Ok(Yaml::Null),
            Some(_) => Err(self.fault(path, Fault::NotSettings)),
        }
    }

    /// Builds a file, or a folder of files.
    pub(super) fn helper(&self, path: &Path) -> Result<Helper<'a>, Obstacle> {
        let Workshop { dir, tools, confinement, runner, .. } = self.workshop;
        let confinement = confinement.map_err(Obstacle::Unconfinable)?;
        let builder = Builder { tools, confinement, runner, memory: HELPING.memory };
        let kept = dir.join("programs").join(path.strip_prefix(&self.root).unwrap_or(path));
        let built = if ["build", "run"].iter().any(|script| path.join(script).is_file()) {
            self.scripted(builder, path, &kept)?
        } else {
            let source = self.source(path)?.ok_or_else(|| self.fault(path, Fault::NoLanguage))?;
            builder.build(&source, Language::of(source.name.as_ref())[0], Some(&kept))?
        };
        let fault = match built {
            Ok(program) => return Ok(Helper { file: self.name(path), program, runner }),
            Err(Complaint::Said(said)) if gist(&said).contains("testlib.h: No such") => {
                Fault::NoTestlib
            }
            Err(complaint) => Fault::Refused(complaint),
        };
        Err(self.fault(path, fault))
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
        let mut places = self.workshop.testlib.map(Path::to_owned).into_iter().chain(places);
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
    fn scripted(
        &self,
        builder: Builder<'a>,
        path: &Path,
        kept: &Path,
    ) -> Result<Result<Program<'a>, Complaint>, Obstacle> {
        let toolchain = Toolchain::find(builder.confinement, [].into_iter(), builder.runner)?;
        let [build, run] = ["build", "run"].map(|script| kept.join(script));
        if !kept.exists() {
            for file in self.list(path, 8)?.iter().filter(|file| file.is_file()) {
                let (mut bytes, copy) =
                    (Vec::new(), kept.join(file.strip_prefix(path).unwrap_or(file)));
                self.open(file)?.read_to_end(&mut bytes)?;
                write(&copy, &bytes).and_then(|()| let_run(&copy))?;
            }
            let built = build.exists().then(|| builder.compile(&toolchain, &[build.into()], kept));
            // Its status is not asked for: a last `chmod` fails when confined, and is done here.
            if let (Some(built), false) = (built.transpose()?, run.is_file()) {
                return Ok(Err(Complaint::Said(String::from_utf8_lossy(&built.output).into())));
            }
            let files = WalkDir::new(kept).into_iter().flatten();
            files.filter(|it| it.file_type().is_file()).try_for_each(|it| let_run(it.path()))?;
        }
        Ok(Ok(Program::built(vec![run.into()], kept.to_owned(), None, toolchain)))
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
        let run = self.program.run_at(desk, arguments, self.runner, HELPING, None, input)?;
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
                Ok((String::from_utf8(output).map_err(|_| Fault::NotText.of(&self.file))?, time))
            }
            (_, run) => Err(self.failed(run)),
        }
    }

    pub(super) fn failed(&self, run: Run) -> Obstacle {
        let said = gist(&String::from_utf8_lossy(&run.errors)).to_owned();
        Fault::Failed { ending: run.ending, limits: HELPING, said }.of(&self.file)
    }
}

/// What a program left in a file, if anything.
pub(super) fn left(path: &Path) -> Option<String> {
    let is_plain =
        path.symlink_metadata().is_ok_and(|file| file.is_file() && file.len() < MEGABYTE);
    Some(String::from_utf8_lossy(&fs::read(Some(path).filter(|_| is_plain)?).ok()?).into_owned())
}

/// A number, however it is quoted.
pub(super) fn number(value: &Yaml) -> Option<f64> {
    words(value).first()?.parse().ok()
}

/// A scalar's words, or a list's items.
pub(super) fn words(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => text.split_whitespace().map(Into::into).collect(),
        Yaml::Integer(number) => vec![number.to_string()],
        Yaml::Array(items) => items.iter().map(|item| words(item).join(" ")).collect(),
        _ => Vec::new(),
    }
}

impl Shelf<'_> {
    /// A limit in `file`, which must be a positive number if it is there at all.
    pub(super) fn limit(
        &self,
        file: &str,
        settings: &Yaml,
        key: &str,
    ) -> Result<Option<f64>, Obstacle> {
        match (&settings[key], number(&settings[key])) {
            (Yaml::BadValue | Yaml::Null, _) => Ok(None),
            (_, Some(limit)) if limit > 0.0 && limit < 1e9 && words(&settings[key]).len() == 1 => {
                Ok(Some(limit))
            }
            _ => Err(Fault::NotNumber(key.to_owned()).of(file)),
        }
    }
}
