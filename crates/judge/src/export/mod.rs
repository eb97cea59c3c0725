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
}

impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

impl Variant {
    /// Writes a package into `folder`, which is made if need be. Its secret data comes from `seed`,
    /// and is always [strict](Self::strict).
    ///
    /// # Errors
    /// [`io::ErrorKind::DirectoryNotEmpty`] if the folder holds anything, which is then left as it
    /// was; [`io::ErrorKind::Unsupported`] if the variant uses files and the judge is not CMS; or
    /// whatever stops a file from being written.
    pub fn export(&self, folder: &Path, format: Format, seed: u64) -> io::Result<()> {
        if self.files().is_some() && format != Format::Cms {
            let cause = format!(
                "{format} gives a program only standard input; of our formats, cms alone has files"
            );
            return Err(io::Error::new(io::ErrorKind::Unsupported, cause));
        }
        fs::create_dir_all(folder)?;
        if fs::read_dir(folder)?.next().is_some() {
            let cause = "the folder is not empty, and nothing is ever overwritten";
            return Err(io::Error::new(io::ErrorKind::DirectoryNotEmpty, cause));
        }
        let package = |marking| Package::new(self.clone().strict(), marking, seed);
        let files = match format {
            Format::Kattis if self.kit().is_scored() => icpc::kattis(&package(Marking::Points)),
            Format::Kattis => icpc::kattis(&package(Marking::AllOrNothing)),
            Format::Domjudge => icpc::domjudge(package(Marking::AllOrNothing)),
            Format::Cms => cms::files(&package(Marking::Points), folder),
            Format::Dmoj => dmoj::files(&package(Marking::Points)),
        };
        files.iter().try_for_each(|file| write_new(folder, file))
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
