//! The language of everything that this process says.

use std::sync::OnceLock;
use std::{env, iter};

use clap::ArgMatches;
use whodunit_reports::Language;

static CHOSEN: OnceLock<Language> = OnceLock::new();

pub(crate) fn language() -> Language {
    CHOSEN.get().copied().unwrap_or_default()
}

/// Parses the value of `--lang`.
pub(crate) fn named(tag: &str) -> Result<Language, String> {
    let codes = || Language::ENGLISH.and(Language::all().map(Language::code));
    Language::named(tag).ok_or_else(|| format!("the languages are {}", codes()))
}

/// The flag, or else the locale. What a program reads must not change with the machine it is on.
pub(crate) fn choose(flag: Option<Language>, matches: &ArgMatches) {
    let mut commands = iter::successors(Some(matches), |it| Some(it.subcommand()?.1));
    let is_json = commands.any(|it| matches!(it.try_get_one("json"), Ok(Some(true))));
    let local = || Language::named(&locale().filter(|_| !is_json)?);
    CHOSEN.get_or_init(|| flag.or_else(local).unwrap_or_default());
}

/// POSIX's variables come first on every system, so that `LC_ALL=C` always means English.
fn locale() -> Option<String> {
    let given = |name| env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(given).or_else(sys_locale::get_locale)
}
