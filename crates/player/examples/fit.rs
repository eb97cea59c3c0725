//! Refits `fitted.toml`, or with a seed checks the chance of winning on other games.
//!
//! `cargo run --release -p whodunit-player --features fit --example fit -- GAMES [SEED]`

use std::error::Error;

use whodunit_player::fit::{check, refit};

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().skip(1).map(|word| word.parse()).collect::<Result<Vec<_>, _>>()?[..] {
        [games] if games >= 10 => {
            let fitted = refit(games)?;
            std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/fitted.toml"), fitted)?;
        }
        [games, seed] => check(games, seed, |row| print!("{row}"))?,
        _ => {
            return Err("give the games for each table, 10 or more, and to check, a seed".into());
        }
    }
    Ok(())
}
