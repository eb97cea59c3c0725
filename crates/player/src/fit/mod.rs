//! Fits every number of `fitted.toml` to played games, and checks the chance of winning.

mod beliefs;
mod choice;
mod wins;

use std::fmt;

use whodunit_cards::{Game, Table};

pub use self::wins::check;
use crate::error::Error;
use crate::model::{Model, Shape};

/// No figure is reported on this seed.
const SEED: u64 = 100;

/// A new `fitted.toml`, from so many `games` of each shape. The fit starts from the present one,
/// by which the expert times its gambles.
pub fn refit(games: u64) -> Result<String, Error> {
    let mut model = Model::fitted().clone();
    beliefs::fit(&mut model, games)?;
    wins::fit(&mut model, games)?;
    Ok(model.to_string())
}

/// Every preset at every size in its rulebook, but only the first of those that play alike.
fn tables() -> Result<Vec<Table>, Error> {
    const NAMES: [&str; 10] = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"];
    let play = |table: &Table| {
        let groups = table.deck().groups().iter().map(|group| (group.cards, group.hidden));
        (Shape::of(table), Vec::from_iter(groups), table.dealing())
    };
    let mut tables = Vec::<Table>::new();
    for rules in Game::all().iter().map(|game| game.rules()) {
        for players in rules.seats() {
            let table = rules.table_for(&NAMES[..players])?;
            if tables.iter().all(|other| play(other) != play(&table)) {
                tables.push(table);
            }
        }
    }
    Ok(tables)
}

/// The tables of this `shape`, each with its share of so many `games`, in whole rounds of seats.
fn shared_out(shape: Shape, games: u64) -> Result<Vec<(Table, u64)>, Error> {
    let tables = Vec::from_iter(tables()?.into_iter().filter(|table| Shape::of(table) == shape));
    let each = games.div_ceil(tables.len().max(1) as u64);
    let share = |table: Table| {
        let games = each.next_multiple_of(table.players().len() as u64);
        (table, games)
    };
    Ok(tables.into_iter().map(share).collect())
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
        let mut shapes = Vec::from_iter(tables().unwrap().iter().map(Shape::of));
        shapes.sort();
        shapes.dedup();
        assert!(shapes.iter().eq(Model::fitted().wins.keys()), "{shapes:?}");
    }
}
