//! Refits `fitted.toml`, or with a seed checks the chance of winning on other games.
//!
//! `cargo run --release -p whodunit-player --features fit --example fit -- [GAME] GAMES [SEED]`

use std::error::Error;

use whodunit_cards::Game;
use whodunit_player::fit::{check, refit};

fn main() -> Result<(), Box<dyn Error>> {
    let mut words = std::env::args().skip(1).peekable();
    let only = words.next_if(|word| word.parse::<u64>().is_err());
    let only = only.map(|name| Game::named(&name)).transpose()?;
    match words.map(|word| word.parse()).collect::<Result<Vec<_>, _>>()?[..] {
        [games] if games >= 10 => {
            let fitted = refit(games, only)?;
            std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/fitted.toml"), fitted)?;
        }
        [games, seed] => check(games, seed, only, |row| print!("{row}"))?,
        _ => {
            return Err("give the games for each table, 10 or more, and to check, a seed".into());
        }
    }
    Ok(())
}
