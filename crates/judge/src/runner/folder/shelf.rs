//! Reads a problem's files and settings.

use std::cell::Cell;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use yaml_rust2::{Yaml, YamlLoader};

use crate::obstacle::{Fault, Obstacle};
use crate::run::MEGABYTE;
use crate::runner::{Encoding, Examiner, file_name, source};

/// Of all the inputs together, which are kept in memory, and of any other one file.
const MOST_MEGABYTES: u64 = 1024;

/// A problem's folder. Nothing is read through a link that leaves it.
pub(super) struct Shelf<'a> {
    pub(super) root: PathBuf,
    pub(super) examiner: &'a Examiner,
    held: Cell<u64>,
}

impl<'a> Shelf<'a> {
    pub(super) fn new(root: PathBuf, examiner: &'a Examiner) -> Self {
        Self { root, examiner, held: Cell::new(0) }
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
            path.starts_with(&self.examiner.dir) || path.canonicalize()?.starts_with(&self.root);
        if is_inside { Ok(()) } else { Err(self.fault(path, Fault::Outside)) }
    }

    pub(super) fn open(&self, path: &Path) -> Result<File, Obstacle> {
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
        let text = Encoding::decode(self.examiner.tools.encoding, &bytes);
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

    pub(super) fn is_half_full(&self) -> bool {
        2 * self.held.get() > MOST_MEGABYTES * MEGABYTE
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
