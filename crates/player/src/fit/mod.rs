//! Fits every number of `fitted.toml` to played games, and checks the chance of winning.

mod beliefs;
mod choice;
mod wins;

use std::fmt;
use std::ops::Range;

use whodunit_cards::Game;

pub use self::wins::check;
use crate::error::Error;
use crate::model::{Model, Shape};
use crate::{Mode, Series};

/// No figure is reported on this seed.
const SEED: u64 = 100;

/// A new `fitted.toml`, from so many `games` at each table. The fit starts from the present one, by
/// which the expert times its gambles. Given `only` one game, it renews just that game's chances.
pub fn refit(games: u64, only: Option<&Game>) -> Result<String, Error> {
    let mut model = Model::fitted().clone();
    if only.is_none() {
        beliefs::fit(&mut model, games)?;
    }
    wins::fit(&mut model, &settings(SEED, only)?, games)?;
    Ok(model.to_string())
}

/// Every preset at every size in its rulebook, free and by the box's rules, but only the first of
/// those that play alike.
fn settings(seed: u64, only: Option<&Game>) -> Result<Vec<Series>, Error> {
    const NAMES: [&str; 10] = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"];
    let play = |series: &Series| {
        let groups = series.table.deck().groups().iter().map(|group| (group.cards, group.hidden));
        (shape(series), Vec::from_iter(groups), series.table.dealing())
    };
    let mut all = Vec::<Series>::new();
    for rules in Game::all().iter().map(|game| game.rules()) {
        for mode in [Mode::Free, Mode::Boxed] {
            for players in rules.seats() {
                let table = rules.table_for(&NAMES[..players])?;
                // Tables of one deck would otherwise hide the same cards.
                let seed = seed << 8 | all.len() as u64;
                let series = Series { mode, seed, ..Series::new(table) };
                if all.iter().all(|other| play(other) != play(&series)) {
                    all.push(series);
                }
            }
        }
    }
    all.retain(|series| only.is_none_or(|game| series.table.rules().game().name() == game.name()));
    Ok(all)
}

fn shape(series: &Series) -> Shape {
    Shape::of(&series.table, series.mode)
}

/// The numbers of at least so many `games` of `series`, in whole rounds of seats.
fn rounds(series: &Series, games: u64) -> Range<u64> {
    0..games.next_multiple_of(series.table.players().len() as u64)
}

impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { signs, gamble_at, reading, trust, wins } = self;
        writeln!(f, "# Written by the `fit` example. src/model.rs says what each number is.\n")?;
        writeln!(f, "signs = {signs:.2?}\ngamble_at = {gamble_at:.2}\n\n[reading]")?;
        writeln!(f, "whim = {:.3}\nstranger = {:.3?}", reading.whim, reading.stranger)?;
        writeln!(f, "weight = {:.2}", reading.weight)?;
        writeln!(f, "in_place_of_tells = {:.2}\n\n[trust]", reading.in_place_of_tells)?;
        trust.iter().try_for_each(|(shape, trust)| writeln!(f, "{shape:?} = {trust:.2}"))?;
        writeln!(f, "\n[wins]")?;
        wins.iter().try_for_each(|(shape, terms)| writeln!(f, "{shape:?} = {terms:.3?}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_is_as_the_fitter_writes_it_and_has_every_shape_that_is_played() {
        assert_eq!(Model::fitted().to_string(), include_str!("../../fitted.toml"));
        let mut shapes = Vec::from_iter(settings(0, None).unwrap().iter().map(shape));
        shapes.sort();
        shapes.dedup();
        assert!(shapes.iter().eq(Model::fitted().wins.keys()), "{shapes:?}");
    }
}
