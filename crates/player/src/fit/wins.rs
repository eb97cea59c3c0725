//! Fits and checks the chance of winning, on the expert's games against reasoners.

use rayon::prelude::*;
use whodunit_cards::{CardSet, Offer, Owner, Table};

use super::choice::{weights, yes_or_no};
use super::{SEED, shared_out};
use crate::chance::seeded;
use crate::error::Error;
use crate::judgement::{Judgement, LONG_SHOT};
use crate::model::{Model, TERMS, Terms};
use crate::notepad::Notepad;
use crate::playout::Start;
use crate::question::on_offer;
use crate::series::MAX_EVENTS;
use crate::{Match, Move, Prompt, Strategy};

/// How hard the weights that all shapes share are pulled to 0, and each shape's own to those.
const CAUTION: [f64; 2] = [1.0, 30.0];

/// One game, as the expert saw it.
#[derive(Default)]
struct Played {
    won: bool,
    /// Each chance of winning that it gave, short of a proof.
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

pub(super) fn fit(model: &mut Model, games: u64) -> Result<(), Error> {
    let shapes = Vec::from_iter(model.wins.keys().copied());
    let (mut wins, mut gambles) = (Vec::new(), Vec::new());
    for &shape in &shapes {
        let [mut too_low, mut too_high] = [CAUTION[1]; 2];
        let tables = shared_out(shape, games)?.into_iter();
        let played = tables.map(|(table, games)| series(model, &table, SEED, games));
        for game in played.collect::<Result<Vec<_>, _>>()?.iter().flatten() {
            for terms in &game.forecasts {
                let own = shapes.iter().map(|&of| if of == shape { *terms } else { [0.0; TERMS] });
                wins.push(yes_or_no([*terms].into_iter().chain(own).flatten().collect(), game.won));
            }
            for &Guess { lead, is_right, gambled } in &game.guesses {
                gambles.push(yes_or_no(vec![1.0, lead], gambled));
                *if is_right { &mut too_low } else { &mut too_high } +=
                    (f64::from(is_right) - lead).abs();
            }
        }
        // The Mantel-Haenszel ratio of the odds as they fell to the odds as they were given.
        model.trust.insert(shape, too_low / too_high);
    }
    let caution = (0..TERMS * (1 + shapes.len())).map(|term| CAUTION[usize::from(term >= TERMS)]);
    let found = weights(&wins, &Vec::from_iter(caution));
    for (terms, own) in model.wins.values_mut().zip(found.chunks(TERMS).skip(1)) {
        *terms = std::array::from_fn(|term| found[term] + own[term]);
    }
    // Where the expert is as likely to gamble as not.
    let found = weights(&gambles, &[1e-3; 2]);
    model.gamble_at = -found[0] / found[1];
    Ok(())
}

/// Tables of the chances that the expert gave beside the games that it won, in percent, from so
/// many `games` of each shape: for each table and shape, and then for each fifth of the scale.
/// It is slow, so each row goes to `print` as it comes.
pub fn check(games: u64, seed: u64, mut print: impl FnMut(&str)) -> Result<(), Error> {
    let (model, mut all) = (Model::fitted(), Vec::new());
    print("| Game | Games | First said | Won | Won less all said |\n");
    for &shape in model.wins.keys() {
        let start = all.len();
        for (table, games) in shared_out(shape, games)? {
            let played = series(model, &table, seed, games)?;
            print(&row(&format!("{}, {}", table.rules().title(), table.players().len()), &played));
            all.extend(played);
        }
        print(&row(&format!("{shape:?}"), &all[start..]));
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

fn series(model: &Model, table: &Table, seed: u64, games: u64) -> Result<Vec<Played>, Error> {
    // Tables of one deck would otherwise hide the same cards.
    let seed = seed.rotate_left(32) ^ (table.players().len() as u64).rotate_left(24);
    let seats = table.players().len() as u64;
    let play = |number| play(model, table, (number % seats) as usize, seed ^ number);
    (0..games).into_par_iter().map(play).collect()
}

/// Seat `me` plays as [`Strategy::Expert`] would by `model`, and forecasts at every choice.
fn play(model: &Model, table: &Table, me: usize, seed: u64) -> Result<Played, Error> {
    let (mut game, mut played) = (Match::deal(table, seed)?, Played::default());
    while let Some((seat, prompt)) = game.due() {
        let view = game.view(seat);
        if view.notebook().entries().len() >= MAX_EVENTS || view.notebook().out_since(me).is_some()
        {
            break;
        }
        let decides = seat == me && !matches!(prompt, Prompt::Show { .. });
        let pad = decides.then(|| Notepad::proven(view.notebook())).transpose()?;
        let Some(pad) = pad.filter(|pad| pad.solution().is_none()) else {
            let strategy = if seat == me { Strategy::Expert } else { Strategy::Reasoner };
            game.play(strategy.choose(view, prompt, seed)?)?;
            continue;
        };
        let judgement = Judgement::by(view, pad, model, None)?;
        let (choice, forecast) = if prompt == Prompt::Ask {
            let mut questions = on_offer(view.table(), me, &Offer::default(), &mut seeded(seed))?;
            view.keep_fresh(&mut questions);
            let question = judgement.rank(&questions, CardSet::EMPTY)[0].question;
            (Move::Ask(question), judgement.forecast(Start::Asking(question)))
        } else {
            let forecast = judgement.waiting(0);
            let gamble = judgement.gamble(|| forecast.win);
            let (lead, is_right) =
                (judgement.lead(), judgement.guess().0 == game.cards(Owner::Hidden));
            let guess = Guess { lead, is_right, gambled: gamble.is_some() };
            played.guesses.extend((lead > LONG_SHOT).then_some(guess));
            (gamble.map_or(Move::Wait, Move::Accuse), forecast)
        };
        if matches!(choice, Move::Accuse(_)) {
            played.said.push(judgement.guess().1);
        } else {
            played.said.push(forecast.win);
            played.forecasts.push(forecast.terms);
        }
        game.play(choice)?;
    }
    played.won = game.winner() == Some(me);
    Ok(played)
}
