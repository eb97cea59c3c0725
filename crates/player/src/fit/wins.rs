//! Fits and checks the chance of winning, on the expert's games against reasoners.

use std::collections::BTreeSet;

use rayon::prelude::*;
use whodunit_cards::{Game, Owner};

use super::choice::{weights, yes_or_no};
use super::{rounds, settings, shape};
use crate::decision::{Decision, Options};
use crate::error::Error;
use crate::judgement::LONG_SHOT;
use crate::model::{Model, TERMS, Terms};
use crate::notepad::Notepad;
use crate::strategy::obvious;
use crate::{Action, Mode, Prompt, Series};

/// The forecasts of one game are much alike, so after the first only one in so many is made.
const STRIDE: usize = 8;
/// How hard the weights that all shapes share are pulled to 0, and each shape's own to those.
const CAUTION: [f64; 2] = [1.0, 30.0];

/// One game, as the expert saw it.
#[derive(Default)]
struct Played {
    won: bool,
    /// Chances of winning that it gave, short of a proof.
    said: Vec<f64>,
    /// The terms of those that were not for a gamble.
    forecasts: Vec<Terms>,
    /// Its best guess at the end of each turn, unless that was a long shot.
    guesses: Vec<Guess>,
}

struct Guess {
    /// Its share of the worlds.
    lead: f64,
    is_right: bool,
    gambled: bool,
}

pub(super) fn fit(model: &mut Model, tables: &[Series], games: u64) -> Result<(), Error> {
    let shapes = BTreeSet::from_iter(tables.iter().map(shape));
    let (mut wins, mut gambles) = (Vec::new(), Vec::new());
    for &kind in &shapes {
        let [mut too_low, mut too_high] = [CAUTION[1]; 2];
        let tables = tables.iter().filter(|series| shape(series) == kind);
        let played = tables.map(|series| play_all(model, series, games));
        for game in played.collect::<Result<Vec<_>, _>>()?.iter().flatten() {
            for terms in &game.forecasts {
                let own = shapes.iter().map(|&of| if of == kind { *terms } else { [0.0; TERMS] });
                wins.push(yes_or_no([*terms].into_iter().chain(own).flatten().collect(), game.won));
            }
            for &Guess { lead, is_right, gambled } in &game.guesses {
                gambles.push(yes_or_no(vec![1.0, lead], gambled));
                *if is_right { &mut too_low } else { &mut too_high } +=
                    (f64::from(is_right) - lead).abs();
            }
        }
        // The Mantel-Haenszel ratio of the odds as they fell to the odds as they were given.
        model.trust.insert(kind, too_low / too_high);
    }
    let caution = (0..TERMS * (1 + shapes.len())).map(|term| CAUTION[usize::from(term >= TERMS)]);
    let found = weights(&wins, &Vec::from_iter(caution));
    for (&kind, own) in shapes.iter().zip(found.chunks(TERMS).skip(1)) {
        model.wins.insert(kind, std::array::from_fn(|term| found[term] + own[term]));
    }
    // Where the expert is as likely to gamble as not. All shapes share it.
    if shapes.len() == model.wins.len() {
        let found = weights(&gambles, &[1e-3; 2]);
        model.gamble_at = -found[0] / found[1];
    }
    Ok(())
}

/// Tables of the chances that the expert gave beside the games that it won, in percent: for so many
/// `games` at each table, and then for each fifth of the scale. It is slow, so each row goes to
/// `print` as it comes.
pub fn check(
    games: u64,
    seed: u64,
    only: Option<&Game>,
    mut print: impl FnMut(&str),
) -> Result<(), Error> {
    let mut all = Vec::new();
    print("| Game | Games | First said | Won | Won less all said |\n");
    for series in settings(seed, only)? {
        let (table, played) = (&series.table, play_all(Model::fitted(), &series, games)?);
        let mode = if series.mode == Mode::Free { "free" } else { "boxed" };
        print(&row(
            &format!("{}, {}, {mode}", table.rules().title(), table.players().len()),
            &played,
        ));
        all.extend(played);
    }
    print("\n| Forecasts of | Said | Won |\n");
    for low in [0.0, 20.0, 40.0, 60.0, 80.0] {
        let [said, won, _, margin] = compare(&within(&all, low / 100.0..low / 100.0 + 0.2));
        print(&format!("| {low} to {} | {said:.1} | {won:.1} ± {margin:.1} |\n", low + 20.0));
    }
    Ok(())
}

fn row(title: &str, games: &[Played]) -> String {
    let first = games.iter().map(|game| (game.won, game.said.iter().take(1).copied().collect()));
    let [said, won, _, margin] = compare(&Vec::from_iter(first));
    let ([.., gap, spread], games) = (compare(&within(games, 0.0..1.0)), games.len());
    format!(
        "| {title} | {games} | {said:.1} | {won:.1} ± {margin:.1} | {gap:+.1} ± {spread:.1} |\n"
    )
}

fn within(games: &[Played], range: std::ops::Range<f64>) -> Vec<(bool, Vec<f64>)> {
    let said = |game: &Played| game.said.iter().copied().filter(|it| range.contains(it)).collect();
    games.iter().map(|game| (game.won, said(game))).collect()
}

/// The mean said, the share won, the gap, and half its 95% interval. The forecasts of one game
/// hang together, so the interval is over games.
fn compare(games: &[(bool, Vec<f64>)]) -> [f64; 4] {
    let games = games.iter().map(|(won, said)| (f64::from(*won), said));
    let count: f64 = games.clone().map(|game| game.1.len() as f64).sum();
    let said = games.clone().flat_map(|game| game.1).sum::<f64>() / count;
    let gap = games.clone().map(|game| game.0 * game.1.len() as f64).sum::<f64>() / count - said;
    let spread = games.map(|(won, said)| said.iter().map(|it| won - it - gap).sum::<f64>().powi(2));
    [said, said + gap, gap, 1.96 * spread.sum::<f64>().sqrt() / count].map(|share| 100.0 * share)
}

fn play_all(model: &Model, series: &Series, games: u64) -> Result<Vec<Played>, Error> {
    rounds(series, games).into_par_iter().map(|number| play(model, series, number)).collect()
}

/// The challenger plays as the expert would by `model`.
fn play(model: &Model, series: &Series, number: u64) -> Result<Played, Error> {
    let (me, mut played, mut choices) = (series.seat(number), Played::default(), 0);
    let game = series.play_by(number, |game, seat, prompt| {
        let view = game.view(seat);
        if seat != me || view.is_out() || matches!(prompt, Prompt::Show { .. }) {
            return Ok(None);
        }
        let pad = Notepad::proven(view.notebook())?;
        if let Some(only) = obvious(view, prompt, &pad) {
            return Ok(Some(only));
        }
        let options = Options::at(view, prompt)?;
        let decision = Decision::new(view, &options, pad, model, None)?;
        let (action, judgement) = (decision.choose()?.0, &decision.judgement);
        let (lead, gambled) = (judgement.lead(), matches!(action, Action::Accuse(_)));
        if prompt == Prompt::Accuse && lead > LONG_SHOT {
            let is_right = judgement.guess().0 == game.cards(Owner::Hidden);
            played.guesses.push(Guess { lead, is_right, gambled });
        }
        // A close call has had its playouts, and is where the chance counts most.
        let is_close = decision.forecast.get().is_some();
        if choices == 0 || is_close || (choices + number as usize).is_multiple_of(STRIDE) {
            played.said.push(decision.win_chance(action));
            if matches!(action, Action::Ask(_) | Action::Wait) {
                played.forecasts.push(decision.forecast().terms);
            }
        }
        choices += 1;
        Ok(Some(action.first_move(prompt)))
    })?;
    played.won = game.winner() == Some(me);
    Ok(played)
}
