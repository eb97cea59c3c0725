//! The comment that makes a notebook a practice game.

use whodunit_cards::Notebook;

use crate::Mode;
use crate::error::Error;
use crate::level::Level;

pub(super) fn write(level: Level, seed: u64, mode: Mode) -> String {
    let rules = if mode == Mode::Boxed { ", box rules" } else { "" };
    format!("# practice: level {level}, seed {seed}{rules}\n")
}

pub(super) fn read(text: &str) -> Result<(Level, u64, Mode), Error> {
    let (line, label) = find(text).ok_or(Error::NotPractice)?;
    let words = label.split(|letter: char| letter == ',' || letter.is_whitespace());
    let (level, seed, mode) = match Vec::from_iter(words.filter(|word| !word.is_empty()))[..] {
        ["level", level, "seed", seed] => (level, seed, Mode::Free),
        ["level", level, "seed", seed, "box", "rules"] => (level, seed, Mode::Boxed),
        _ => return Err(Error::BadLabel(line)),
    };
    let (level, seed) = level.parse().ok().zip(seed.parse().ok()).ok_or(Error::BadLabel(line))?;
    Ok((level, seed, mode))
}

/// Its line, and what follows `practice:` there. Any other remark on practice is just a comment.
pub(super) fn find(text: &str) -> Option<(usize, String)> {
    Notebook::lines(text.trim_start_matches('\u{feff}')).zip(1..).find_map(|(line, number)| {
        let comment = line.trim().strip_prefix('#')?.trim().to_lowercase();
        let label = comment.strip_prefix("practice:")?.trim();
        label.starts_with("level").then(|| (number, label.to_owned()))
    })
}
