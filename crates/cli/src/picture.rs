//! Saves a picture.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use whodunit_reports::say;

use crate::failure::Failure;
use crate::language;

pub(crate) fn save(path: &Path, picture: &str) -> Result<(), Failure> {
    if holds_something_else(path) {
        return Err(Failure::at(path.display(), say!(language(), file_not_picture)));
    }
    fs::write(path, picture).map_err(|error| Failure::within(path.display(), error))
}

/// Whether `path` looks like an input that followed `--svg` by mistake.
fn holds_something_else(path: &Path) -> bool {
    let mut first = [0];
    path.is_file()
        && path.extension().is_none_or(|ending| ending != "svg")
        && File::open(path).is_ok_and(|mut file| file.read_exact(&mut first).is_ok())
        && first != *b"<"
}
