//! Measures the player: the figures of `docs/player.md`.
//!
//! `cargo run --release -p whodunit-player --example trials -- TRIAL GAMES [SEED]`

use std::error::Error;

use rayon::prelude::*;
use whodunit_cards::{Game, Notebook, Owner};
use whodunit_player::Strategy::{Bluffer, Isolator, Notepad, Reasoner};
use whodunit_player::{Lever, Prompt, Series, Strategy, odds_with_tells};

type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

const USAGE: &str = "give `rivals`, `levers` or `tells`, a count of games, and perhaps a seed";
const MIXED: [Strategy; 4] = [Notepad, Reasoner, Isolator, Bluffer];

fn main() -> Outcome {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [trial, games, seed @ ..] = &arguments[..] else {
        return Err(USAGE.into());
    };
    let (games, seed) = (games.parse()?, seed.first().map_or(Ok(0), |seed| seed.parse())?);
    let against = |rivals: &[Strategy]| -> Outcome<Series> {
        let mut series =
            Series::new(Game::named("clue")?.rules().table_for(&["A", "B", "C", "D"])?);
        (series.rivals, series.seed) = (rivals.to_vec(), seed);
        Ok(series)
    };
    match trial.as_str() {
        "rivals" => MIXED.iter().try_for_each(|&rival| {
            let won = wins(&against(&[rival])?, games)?;
            println!("against {rival:?}: {}% won", interval(&won, 100.0));
            Ok(())
        }),
        "levers" => levers(against(&[Reasoner])?, games),
        "tells" => tells(against(&MIXED)?, games),
        _ => Err(USAGE.into()),
    }
}

/// The mean, and half its 95% interval.
fn interval(samples: &[f64], scale: f64) -> String {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance =
        samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{:.2} ± {:.2}", scale * mean, scale * 1.96 * (variance / count).sqrt())
}

fn wins(series: &Series, games: u64) -> Outcome<Vec<f64>> {
    let won =
        |number| Ok(f64::from(series.play(number, |_| ())?.winner() == Some(series.seat(number))));
    (0..games).into_par_iter().map(won).collect()
}

/// What the expert loses without each lever, on the same deals.
fn levers(mut series: Series, games: u64) -> Outcome {
    let whole = wins(&series, games)?;
    println!("with every lever: {}% of games won", interval(&whole, 100.0));
    for &lever in Lever::ALL {
        series.challenger = Strategy::ExpertWithout(lever);
        let lost = Vec::from_iter(
            whole.iter().zip(wins(&series, games)?).map(|(with, without)| with - without),
        );
        println!("{lever:?} is worth {} points", interval(&lost, 100.0));
    }
    Ok(())
}

/// By how many bits tells cut the surprise at the true solution, over a reasoner's turns.
fn tells(mut series: Series, games: u64) -> Outcome {
    series.challenger = Reasoner;
    let game = |number| {
        let (seat, mut notebooks) = (series.seat(number), Vec::new());
        let game = series.play(number, |game| {
            if game.due() == Some((seat, Prompt::Ask)) {
                notebooks.push(game.view(seat).notebook().clone());
            }
        })?;
        let cut = |notebook: &Notebook| {
            let solution = game.cards(Owner::Hidden);
            let plain = notebook.odds()?.chance_of_solution(solution);
            Ok((odds_with_tells(notebook)?.chance_of_solution(solution) / plain).log2())
        };
        notebooks.iter().map(cut).collect::<Outcome<Vec<f64>>>()
    };
    let cuts = (0..games).into_par_iter().map(game).collect::<Outcome<Vec<_>>>()?;
    // The turns of one game hang together, so the interval is over games.
    let turns = cuts.iter().map(Vec::len).sum::<usize>() as f64;
    let by_game = Vec::from_iter(cuts.iter().map(|cuts| cuts.iter().sum::<f64>()));
    println!("{} bits, over {turns} turns", interval(&by_game, games as f64 / turns));
    Ok(())
}
