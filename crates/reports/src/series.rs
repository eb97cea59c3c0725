//! How the challenger fared in a series of games.

use serde::Serialize;
use whodunit_player::{Finish, Series};

use crate::{Language, say};

/// The challenger's wins.
#[derive(Clone, Debug, Serialize)]
pub struct SeriesReport {
    /// The preset's name.
    pub game: &'static str,
    /// How many sat at the table.
    pub players: usize,
    /// How many games were played.
    pub games: usize,
    /// What chose the deals and every chance move.
    pub seed: u64,
    /// How many of them the challenger won.
    pub wins: usize,
    /// The same as a share.
    pub share: f64,
    /// Wilson's 95% interval for it.
    pub interval: [f64; 2],
    /// The share of a player who is as good as the rest.
    pub fair_share: f64,
    /// The questions in a game, on average.
    pub mean_turns: f64,
    /// All this in words.
    #[serde(skip)]
    pub lines: [String; 3],
}

impl SeriesReport {
    /// Sums up the `finishes` of at least one game of `series`.
    pub fn new(language: Language, series: &Series, finishes: &[Finish]) -> Self {
        let (rules, players) = (series.table.rules(), series.table.players().len());
        let (games, wins) = (finishes.len(), finishes.iter().filter(|game| game.won).count());
        let mean_turns = finishes.iter().map(|game| game.turns as f64).sum::<f64>() / games as f64;
        let (share, fair_share) = (wins as f64 / games as f64, 1.0 / players as f64);
        let interval = wilson(wins as f64, games as f64);
        let ([low, high], turns) = (interval.map(estimate), format!("{mean_turns:.1}"));
        let fair = estimate(fair_share);
        let lines = [
            say!(language, series_played, title = rules.title(), players, games, turns),
            say!(language, series_won, wins),
            say!(language, series_share, share = estimate(share), low, high, fair),
        ];
        let (game, seed) = (rules.game().name(), series.seed);
        Self { game, players, games, seed, wins, share, interval, fair_share, mean_turns, lines }
    }
}

/// In tenths of a percent, and never 0% or 100%.
fn estimate(share: f64) -> String {
    match share {
        ..0.001 => "<0.1%".to_owned(),
        0.999.. => ">99.9%".to_owned(),
        _ => format!("{:.1}%", 100.0 * share),
    }
}

fn wilson(wins: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|spread| (wins + Z * Z / 2.0 + spread) / (games + Z * Z))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_wilsons() {
        let [low, high] = super::wilson(50.0, 100.0);
        assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4);
    }
}
