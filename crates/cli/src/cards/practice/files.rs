//! Where practice games are kept.

use std::fs;
use std::path::PathBuf;

use whodunit_player::Practice;

use crate::cards::source::Source;

fn path(number: u64) -> PathBuf {
    if number == 1 { "practice.txt".into() } else { format!("practice-{number}.txt").into() }
}

/// The highest number of a game in this folder.
fn latest() -> Option<u64> {
    let number = |name: &str| match name.strip_prefix("practice")?.strip_suffix(".txt")? {
        "" => Some(1),
        number => number.strip_prefix('-')?.parse::<u32>().ok().map(u64::from),
    };
    fs::read_dir(".").ok()?.flatten().filter_map(|file| number(file.file_name().to_str()?)).max()
}

pub(super) fn unused() -> PathBuf {
    path(latest().unwrap_or(0) + 1)
}

/// The latest game, unless it is over.
pub(super) fn unfinished() -> Option<PathBuf> {
    let path = path(latest()?);
    let source = Source::open(Some(&path)).ok()?;
    let is_open = source.notebook.reveals().is_ok_and(<[_]>::is_empty);
    (is_open && Practice::is_practice(&source.text)).then_some(path)
}
