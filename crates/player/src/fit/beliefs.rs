//! Fits the tells and the closer reading, by telling each true deal from random ones.

use rayon::prelude::*;
use whodunit_cards::Notebook;

use super::choice::{Lineup, weights};
use super::{SEED, rounds, settings, shape};
use crate::belief::log_weight;
use crate::chance::seeded;
use crate::error::Error;
use crate::model::{Model, Reading, Shape};
use crate::tells::{self, SIGNS, Signs};
use crate::worlds::History;
use crate::{Hands, Layout, Prompt, Series, Strategy, View};

const STYLES: [Strategy; 4] =
    [Strategy::Notepad, Strategy::Reasoner, Strategy::Isolator, Strategy::Bluffer];
const DECOYS: usize = 60;
/// The turns of one game are much alike, so only one in so many is used.
const STRIDE: usize = 3;
/// Keeps rare signs modest, and stands for players unlike any of ours.
const CAUTION: f64 = 0.002;

/// A seat's notebook after its question, what lay on the table, and how the cards really lay.
type Moment = (Notebook, Layout, Hands);

pub(super) fn fit(model: &mut Model, games: u64) -> Result<(), Error> {
    let suggestions = moments(Shape::FirstShows, games / 3)?;
    let inquiries = moments(Shape::Piles, games / 5)?;
    let noted =
        inquiries.iter().map(|(notebook, _, truth)| (notebook.clone(), Layout::Free, *truth));
    // These three have no sign in common.
    model.signs = [0.0; SIGNS];
    for moments in [&suggestions, &inquiries, &noted.collect()] {
        let found = fitted(moments, SIGNS, signs)?;
        model.signs.iter_mut().zip(found).for_each(|(sign, found)| *sign += found);
    }
    model.reading = namings(model.reading, &suggestions)?;
    let blend = fitted(&suggestions, 2, |moment| blend(model, moment))?;
    (model.reading.weight, model.reading.in_place_of_tells) = (blend[0], blend[1]);
    Ok(())
}

/// From so many `games` among the rival styles, at each table of this `kind`.
fn moments(kind: Shape, games: u64) -> Result<Vec<Moment>, Error> {
    let play = |series: &Series, number: u64| {
        let mut moments = Vec::new();
        series.play(number, |game| {
            if let Some((seat, Prompt::Accuse)) = game.due() {
                let hands = Hands::new(&series.table, |owner| game.cards(owner));
                moments.push((game.view(seat).notebook().clone(), game.layout().clone(), hands));
            }
        })?;
        Ok(moments.into_iter().skip(number as usize % STRIDE).step_by(STRIDE).collect())
    };
    let mut all = Vec::new();
    for mut series in settings(SEED, None)?.into_iter().filter(|series| shape(series) == kind) {
        (series.challenger, series.rivals) = (STYLES[0], STYLES.to_vec());
        let played = rounds(&series, games).into_par_iter().map(|number| play(&series, number));
        all.extend(played.collect::<Result<Vec<Vec<_>>, Error>>()?.concat());
    }
    Ok(all)
}

fn fitted(
    moments: &[Moment],
    terms: usize,
    lineup: impl Fn(&Moment) -> Result<Lineup, Error> + Sync + Send,
) -> Result<Vec<f64>, Error> {
    let lineups = moments.par_iter().map(lineup).collect::<Result<Vec<_>, _>>()?;
    Ok(weights(&lineups, &vec![CAUTION * lineups.len() as f64; terms]))
}

/// How much of each sign the true deal has, and deals drawn evenly.
fn signs((notebook, layout, truth): &Moment) -> Result<Lineup, Error> {
    let (table, signs) = (notebook.table(), Signs::new(notebook, layout)?);
    let total = |hands: Hands| {
        let seats = table.seats();
        let held = seats.flat_map(|seat| hands.of(seat).iter().map(move |card| (seat, card)));
        let amount = |sign| held.clone().map(|(seat, card)| signs.of(seat, card)[sign]).sum();
        (0..SIGNS).map(amount).collect()
    };
    let decoys = notebook.random_deals(DECOYS, SEED)?;
    let decoys = decoys.iter().map(|deal| Hands::of_deal(table, deal));
    Ok([*truth].into_iter().chain(decoys).map(total).collect())
}

/// What the reading and the tells make of the true deal, and of deals drawn by the tells.
fn blend(model: &Model, (notebook, layout, truth): &Moment) -> Result<Lineup, Error> {
    let (table, factors) = (notebook.table(), tells::factors(notebook, layout, model)?);
    let (history, random) = (History::new(View::new(notebook)?, true), &mut seeded(SEED));
    let terms = |hands| {
        vec![model.reading.read(&history, hands, random).1, -log_weight(table, &factors, &hands)]
    };
    let decoys = notebook.weighted_deals(&factors, DECOYS, SEED)?;
    let decoys = decoys.iter().map(|deal| Hands::of_deal(table, deal));
    Ok([*truth].into_iter().chain(decoys).map(terms).collect())
}

/// The reading under which the suggestions were likeliest in the true deals, by a pattern search.
fn namings(mut best: Reading, moments: &[Moment]) -> Result<Reading, Error> {
    let mut games = Vec::new();
    for (notebook, _, truth) in moments.iter().step_by(STRIDE) {
        games.push((History::new(View::new(notebook)?, true), *truth));
    }
    let score = |reading: &Reading| -> f64 {
        let random = &mut seeded(SEED);
        games.iter().map(|(history, truth)| reading.read(history, *truth, random).1).sum()
    };
    let mut most = score(&best);
    for step in [2.0, 2.0, 1.5, 1.5, 1.2, 1.2, 1.1, 1.1] {
        for (number, factor) in (0..7).flat_map(|number| [(number, step), (number, 1.0 / step)]) {
            let mut tried = best;
            *tried.stranger.as_flattened_mut().get_mut(number).unwrap_or(&mut tried.whim) *= factor;
            let score = score(&tried);
            if tried.whim < 1.0 && score > most {
                (best, most) = (tried, score);
            }
        }
    }
    Ok(best)
}
