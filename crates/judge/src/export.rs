//! Writes a problem package in the legacy ICPC format.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::Problem;

/// Not the stress test's default seed, so that the secret data is not the students' own.
const SEED: u64 = 2009;

impl Problem {
    /// Writes a package that Kattis and DOMjudge import into `folder`, which is made if need be.
    ///
    /// # Errors
    /// [`io::ErrorKind::DirectoryNotEmpty`] if the folder holds anything, which is then left as it
    /// was; or whatever stops a file from being written.
    pub fn export(self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        if fs::read_dir(folder)?.next().is_some() {
            let cause = "the folder is not empty, and nothing is ever overwritten";
            return Err(io::Error::new(io::ErrorKind::DirectoryNotEmpty, cause));
        }
        let kit = self.kit();
        for (path, text) in kit.files() {
            write_new(&folder.join(path), text)?;
        }
        for (number, (shape, input)) in (1..).zip(self.edge_cases(SEED)) {
            let secret = folder.join("data/secret");
            let case = match kit.is_scored() {
                true => secret.join(format!("group{number}")).join(shape.name),
                false => secret.join(format!("{number:02}-{}", shape.name)),
            };
            write_new(&case.with_extension("in"), &input)?;
            write_new(&case.with_extension("ans"), &kit.answer(&input))?;
            write_new(&case.with_extension("desc"), &format!("{}\n", shape.about))?;
        }
        Ok(())
    }
}

fn write_new(path: &Path, text: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::File::create_new(path)?.write_all(text.as_bytes())
}
