//! Other systems have no confinement.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::obstacle::Lack;
use crate::run::Limits;

/// There is none on this system.
pub enum Confinement {}

impl Confinement {
    /// Always refuses.
    pub fn new(_private: &[&Path], _readable: &[PathBuf]) -> Result<Self, Lack> {
        Err(Lack::Landlock)
    }

    pub(super) fn apply(
        &self,
        _: &mut Command,
        _: &[PathBuf],
        _: &Path,
        _: Limits,
    ) -> io::Result<()> {
        match *self {}
    }
}
