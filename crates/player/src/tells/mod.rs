//! A model of how people choose what to ask and show, as a weight on each deal.
//!
//! Each sign that a card has with a player multiplies the weight of the deals in which that
//! player holds it. So the engine can count under the model exactly, and no weight is ever zero.

mod habit;
mod signs;

use whodunit_cards::{Error, Factors, Notebook, Odds, Owner};

pub(crate) use self::signs::{SIGNS, Signs};
use crate::Layout;
use crate::model::{Model, dot};

/// No factor is further from 1 than `e` to this power, however many signs agree.
const MOST: f64 = 3.5;

pub(crate) fn factors(
    notebook: &Notebook,
    layout: &Layout,
    model: &Model,
) -> Result<Factors, Error> {
    let (table, signs, mut factors) =
        (notebook.table(), Signs::new(notebook, layout)?, Factors::default());
    for seat in table.seats() {
        for card in table.deck().cards().iter() {
            let sum = dot(signs.of(seat, card), &model.signs);
            factors.multiply(Owner::Player(seat), card, sum.clamp(-MOST, MOST).exp());
        }
    }
    Ok(factors)
}

/// The odds when each deal is weighed by how likely the players' choices were under it.
///
/// They rest on a model of how people play. What is proven, and so every 0 and 1, is as in the
/// plain odds.
pub fn odds_with_tells(notebook: &Notebook) -> Result<Odds, Error> {
    notebook.weighted_odds(&factors(notebook, &Layout::Free, Model::fitted())?)
}
