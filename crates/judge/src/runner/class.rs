//! Finds a class's submissions.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::language::Language;
use crate::outcome::Obstacle;

/// The files in a folder, relative to it and in alphabetical order.
pub struct Class {
    /// Those in a language that we know.
    pub sources: Vec<PathBuf>,
    /// The others. Any of these may be a student who would otherwise go unnoticed.
    pub skipped: Vec<PathBuf>,
}

impl Class {
    /// Looks through `dir` and the folders within it, for at least one source.
    pub fn read(dir: &Path) -> Result<Self, Obstacle> {
        dir.read_dir()?;
        let (mut sources, mut skipped) = (Vec::new(), Vec::new());
        let entries = WalkDir::new(dir).min_depth(1).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| !is_litter(entry)) {
            let path = match &entry {
                Ok(entry) if entry.file_type().is_dir() => continue,
                Ok(entry) => entry.path(),
                Err(error) => error.path().unwrap_or(dir),
            };
            let is_source = path.is_file() && !Language::of(path).is_empty();
            let list = if is_source { &mut sources } else { &mut skipped };
            list.push(path.strip_prefix(dir).unwrap_or(path).to_owned());
        }
        if sources.is_empty() {
            Err(Obstacle::NoSources(Language::usual_extensions()))
        } else {
            Ok(Self { sources, skipped })
        }
    }
}

/// A path as text. Bytes that are not UTF-8 are spelled out, so that two names stay two.
pub fn file_name(path: &Path) -> String {
    let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

/// What editors, version control and a Mac's zip files leave about.
fn is_litter(entry: &DirEntry) -> bool {
    let name = entry.file_name().as_encoded_bytes();
    name.starts_with(b".") || name == b"__MACOSX" || name == b"__pycache__"
}
