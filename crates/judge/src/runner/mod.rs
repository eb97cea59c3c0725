//! Builds, confines, runs and grades real programs.

mod build;
mod choose;
mod class;
#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "confine/elsewhere.rs"
)]
mod confine;
mod examiner;
mod folder;
mod header;
mod java;
mod language;
mod process;
mod program;
mod source;
mod toolchain;

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::Path;

pub use self::class::{Class, Layout, Student, file_name};
pub use self::confine::Confinement;
pub use self::examiner::Examiner;
pub use self::folder::Folder;
pub use self::language::{Language, Override, OverrideError, Tools};
pub use self::process::Runner;
pub use self::source::{Encoding, Source};
use crate::obstacle::Obstacle;

/// The text in `file`, which the first process to come makes while the others wait.
fn once(file: &Path, make: impl FnOnce() -> Result<String, Obstacle>) -> Result<String, Obstacle> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = File::options().read(true).append(true).create(true).open(file)?;
    file.lock()?;
    let mut text = io::read_to_string(&file)?;
    if text.is_empty() {
        text = make()?;
        file.write_all(text.as_bytes())?;
    }
    Ok(text)
}

/// A file's name for `key`.
fn digest(key: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
