//! `whodunit judge export`.

use std::path::PathBuf;

use whodunit_judge::{Format, Task};
use whodunit_reports::Language;
use whodunit_reports::lesson::statement;
use whodunit_reports::say;

use super::seed::{secret_seed, tell_seed};
use super::variant::{Choice, named};
use crate::failure::{ANSWERED, Failure, Outcome};
use crate::language;
use crate::terminal::note;

const EXAMPLES: &str = "\
Examples:
  whodunit judge export vienna blackvienna
  whodunit judge export ducks frogs --call croak --format domjudge
  whodunit judge export broadcast boards --people 6,24,40 --format cms";

/// Write a problem package for Kattis, DOMjudge, CMS or DMOJ
///
/// It has a statement, samples, secret data, validators, and right and wrong solutions.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(flatten)]
    choice: Choice,
    /// A new or empty folder. Its name becomes the problem's short name
    dir: PathBuf,
    /// Which judge it is for
    #[arg(long, value_name = "NAME", default_value = "kattis")]
    #[arg(value_parser = named(Format::ALL, Format::name))]
    format: Format,
    /// Where the secret data comes from [default: a fresh one, printed and recorded]
    #[arg(long)]
    seed: Option<u64>,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let (language, variant, seed) =
            (language(), self.choice.variant()?, secret_seed(self.seed)?);
        let exported =
            variant.export(&self.dir, self.format, &statement(Language::ENGLISH, &variant), seed);
        exported.map_err(|error| Failure::within(self.dir.display(), error))?;
        tell_seed(&variant, self.seed, seed);

        // What is left for the coach to do.
        let is_misnamed = self.format.short_name(&self.dir).is_none();
        let (seconds, kilobytes) = (variant.limits().time.as_secs(), variant.limits().memory >> 10);
        match self.format {
            Format::Kattis if is_misnamed => note(say!(language, judge_kattis_name)),
            Format::Kattis => {}
            Format::Domjudge => note(say!(language, judge_load_domjudge)),
            Format::Cms if is_misnamed => {
                note(say!(language, judge_cms_name, name = variant.name()))
            }
            Format::Cms => note(say!(language, judge_load_cms)),
            Format::Dmoj => note(say!(language, judge_load_dmoj, seconds, kilobytes)),
        }
        Ok(ANSWERED)
    }
}
