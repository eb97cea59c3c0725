//! The arguments that name a problem and vary it.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use whodunit_judge::{Problem, Variant, VariantError};

use crate::failure::Failure;

const HEADING: &str = "Variant";

#[derive(clap::Args)]
pub(super) struct Choice {
    /// vienna, broadcast or ducks; or its title, or a judge's number for it
    #[arg(value_parser = crate::learn::problem)]
    problem: Problem,
    #[command(flatten)]
    changes: Changes,
}

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Changes {
    /// ducks: another call, of different letters [default: quack]
    #[arg(long, value_name = "WORD", help_heading = HEADING)]
    call: Option<String>,
    /// ducks: the longest recording [default: 2500]
    #[arg(long, value_name = "COUNT", help_heading = HEADING)]
    letters: Option<usize>,
    /// vienna: the most games in an input [default: 12]
    #[arg(long, value_name = "COUNT", help_heading = HEADING)]
    games: Option<usize>,
    /// vienna: the most turns in a game [default: 15]
    #[arg(long, value_name = "COUNT", help_heading = HEADING)]
    turns: Option<usize>,
    /// broadcast: the values of N [default: 4,32,48]
    #[arg(long, value_name = "N,...", value_delimiter = ',', help_heading = HEADING)]
    people: Vec<u64>,
    /// Programs read PROBLEM.in and write PROBLEM.out
    #[arg(long, help_heading = HEADING)]
    files: bool,
    /// vienna: no player questions themselves, as is always so in grade and export
    #[arg(long, help_heading = HEADING)]
    strict: bool,
}

impl Choice {
    pub(super) fn variant(&self) -> Result<Variant, Failure> {
        self.changes.of(self.problem)
    }
}

impl Changes {
    pub(super) fn are_none(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn of(&self, problem: Problem) -> Result<Variant, Failure> {
        let people = Some(&self.people[..]).filter(|people| !people.is_empty());
        let mut variant = Variant::new(problem);
        variant = vary(variant, "--call", self.call.as_deref(), Variant::with_call)?;
        variant = vary(variant, "--letters", self.letters, Variant::with_letters)?;
        variant = vary(variant, "--games", self.games, Variant::with_games)?;
        variant = vary(variant, "--turns", self.turns, Variant::with_turns)?;
        variant = vary(variant, "--people", people, Variant::with_people)?;
        if self.files {
            variant = variant.with_files();
        }
        Ok(if self.strict { variant.strict() } else { variant })
    }
}

fn vary<T>(
    variant: Variant,
    flag: &str,
    value: Option<T>,
    change: impl Fn(Variant, T) -> Result<Variant, VariantError>,
) -> Result<Variant, Failure> {
    match value {
        Some(value) => change(variant, value).map_err(|error| Failure::within(flag, error)),
        None => Ok(variant),
    }
}

/// Parses the name of one of `all`.
pub(super) fn named<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |given| {
        all.iter().copied().find(|&one| name(one) == given).ok_or("no such name")
    })
}
