//! Saves a failing case as the pair of files that `oj test` reads.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use whodunit_judge::{Failure, Problem};

/// The `.in` and the `.out` file.
pub(super) type Saved = [PathBuf; 2];

/// Takes the first free name, unless the same case is there already. Overwrites nothing.
pub(super) fn save(folder: &Path, problem: Problem, failure: &Failure) -> io::Result<Saved> {
    fs::create_dir_all(folder)?;
    let texts = [&failure.trial.input, &failure.expected].map(String::as_bytes);
    let mut number = 0u64;
    loop {
        number += 1;
        let paths = ["in", "out"].map(|kind| folder.join(format!("{problem}-{number}.{kind}")));
        let mut files = paths.iter().zip(texts);
        if paths.iter().all(|path| path.symlink_metadata().is_err()) {
            files.try_for_each(|(path, text)| File::create_new(path)?.write_all(text))?;
            return Ok(paths);
        }
        if files.all(|(path, text)| fs::read(path).is_ok_and(|old| old == text)) {
            return Ok(paths);
        }
    }
}
