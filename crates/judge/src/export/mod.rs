//! Writes a problem as the package that some judge imports.

mod cms;
mod dmoj;
mod icpc;
mod latex;
mod package;
mod pdf;
mod statement;

use std::io::{self, Write};
use std::path::Path;
use std::{fmt, fs};

use self::package::{File, Package};
use crate::materials::Marking;
use crate::task::Task;
use crate::variant::Variant;

/// The judge that a package is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// The legacy ICPC format, as problemtools reads it.
    Kattis,
    /// That format as DOMjudge needs it: a PDF statement, room for the JVM, and no partial scores.
    Domjudge,
    /// The Italian YAML format of the Contest Management System, with subtasks.
    Cms,
    /// A problem folder for a DMOJ judge, with batches.
    Dmoj,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Kattis, Self::Domjudge, Self::Cms, Self::Dmoj];

    /// `kattis`, `domjudge`, `cms` or `dmoj`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Kattis => "kattis",
            Self::Domjudge => "domjudge",
            Self::Cms => "cms",
            Self::Dmoj => "dmoj",
        }
    }

    /// The folder's name, if this judge takes it as a problem's short name.
    pub fn short_name(self, folder: &Path) -> Option<String> {
        let name = folder.canonicalize().ok()?.file_name()?.to_str()?.to_owned();
        let is_taken = |letter: char| match self {
            Self::Kattis => matches!(letter, 'a'..='z' | '0'..='9'),
            Self::Cms => letter.is_ascii_alphanumeric() || matches!(letter, '_' | '-'),
            Self::Domjudge | Self::Dmoj => true,
        };
        name.chars().all(is_taken).then_some(name)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

/// Why no package was written.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum ExportError {
    /// The folder holds something, and is left as it was.
    NotEmpty,
    /// The variant uses files, which this judge does not give a program.
    NoFiles(Format),
    /// A file cannot be written.
    Io(#[from] io::Error),
}

impl Variant {
    /// Writes a package into `folder`, which is made if need be. Its secret data comes from `seed`,
    /// which the package's settings record, and is always [strict](Self::strict).
    /// The `statement` is Markdown, in ASCII.
    pub fn export(
        &self,
        folder: &Path,
        format: Format,
        statement: &str,
        seed: u64,
    ) -> Result<(), ExportError> {
        if self.files && format != Format::Cms {
            return Err(ExportError::NoFiles(format));
        }
        fs::create_dir_all(folder)?;
        if fs::read_dir(folder)?.next().is_some() {
            return Err(ExportError::NotEmpty);
        }
        let package = |marking| Package::new(self.clone().strict(), statement, marking, seed);
        let files = match format {
            Format::Kattis if self.is_scored() => icpc::kattis(&package(Marking::Points)),
            Format::Kattis => icpc::kattis(&package(Marking::AllOrNothing)),
            Format::Domjudge => icpc::domjudge(package(Marking::AllOrNothing)),
            Format::Cms => cms::files(&package(Marking::Points), format.short_name(folder)),
            Format::Dmoj => dmoj::files(&package(Marking::Points)),
        };
        Ok(files.iter().try_for_each(|file| write_new(folder, file))?)
    }
}

fn write_new(folder: &Path, file: &File) -> io::Result<()> {
    let path = folder.join(&file.path);
    fs::create_dir_all(path.parent().unwrap_or(folder))?;
    let mut options = fs::File::options();
    #[cfg(unix)]
    if file.bytes.starts_with(b"#!") {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777);
    }
    options.write(true).create_new(true).open(path)?.write_all(&file.bytes)
}
