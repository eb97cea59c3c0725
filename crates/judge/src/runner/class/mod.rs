//! A class as it is handed in. No zip is unpacked: a student's files are read into memory.

mod files;
mod hand_in;
mod layout;

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use zip::ZipArchive;

pub use self::files::file_name;
pub use self::layout::{Layout, Student};
use super::language::Language;
use super::source::Encoding;
use crate::obstacle::Obstacle;

/// Who handed in what.
pub struct Class {
    /// In the order of their files' names.
    pub students: Vec<Student>,
    /// The files that are nobody's. Any of these may be a student who would go unnoticed.
    pub skipped: Vec<String>,
    /// As it was given or recognised.
    pub layout: Layout,
    zip: Option<ZipArchive<BufReader<File>>>,
    encoding: Option<Encoding>,
}

impl Class {
    /// Lists a folder or a zip, with at least one student in it.
    pub fn read(
        path: &Path,
        layout: Option<Layout>,
        encoding: Option<Encoding>,
    ) -> Result<Self, Obstacle> {
        let (items, zip) = if path.metadata()?.is_dir() {
            (files::of_folder(path, encoding)?, None)
        } else {
            let zip = ZipArchive::new(BufReader::new(File::open(path)?))?;
            (files::of_zip(&zip, encoding, files::CLASS)?, Some(zip))
        };
        let layout = layout.unwrap_or_else(|| Layout::of(&items));
        let (students, skipped) = layout.students(items);
        if students.is_empty() {
            return Err(Obstacle::NoSources(Language::usual_extensions()));
        }
        Ok(Self { students, skipped, layout, zip, encoding })
    }
}
