//! A sample of worlds, each as often as I think it likely.

use rand::seq::SliceRandom;
use whodunit_cards::{CardSet, Factors, Table};

use crate::chance::seeded;
use crate::error::Error;
use crate::lever::Lever;
use crate::model::Model;
use crate::tells;
use crate::worlds::{History, OVERSIGHT, World};
use crate::{Hands, View};

const WORLDS: usize = 2_000;

pub(crate) struct Belief {
    /// In random order.
    pub(crate) worlds: Vec<World>,
    /// Solutions, each with how many worlds have it, likeliest first.
    pub(crate) hunches: Vec<(CardSet, usize)>,
}

impl Belief {
    pub(crate) fn new(
        view: View<'_>,
        history: &History<'_>,
        model: &Model,
        without: Option<Lever>,
    ) -> Result<Self, Error> {
        let (table, random) = (view.table(), &mut seeded(0));
        let factors = match without {
            Some(Lever::Tells) => Factors::default(),
            _ => tells::factors(view.notebook(), view.layout(), model)?,
        };
        let reads = table.rules().answers().is_suggestion()
            && !matches!(without, Some(Lever::Tells | Lever::Reading));
        let (reading, mut weighed) = (&model.reading, Vec::new());
        for deal in view.notebook().weighted_deals(&factors, WORLDS, 0)? {
            let hands = Hands::of_deal(table, &deal);
            let (world, mut log) = if reads {
                let (world, read) = reading.read(history, hands, random);
                let told = log_weight(table, &factors, &hands);
                (world, reading.weight * read - reading.in_place_of_tells * told)
            } else {
                (history.world(hands, random), 0.0)
            };
            if without != Some(Lever::Silence) && history.someone_knew(&world) {
                log += OVERSIGHT.ln();
            }
            weighed.push((world, log));
        }
        let mut worlds = resampled(&weighed);
        worlds.shuffle(random);
        Ok(Self { hunches: hunches(&worlds), worlds })
    }
}

/// The logarithm of the weight that `factors` give a deal.
pub(crate) fn log_weight(table: &Table, factors: &Factors, hands: &Hands) -> f64 {
    let held = |owner| hands[owner].iter().map(move |card| factors.get(owner, card));
    table.owners().flat_map(held).product::<f64>().ln()
}

/// Each world about as many times as its weight, given as a logarithm, deserves.
fn resampled(weighed: &[(World, f64)]) -> Vec<World> {
    let most = weighed.iter().map(|world| world.1).fold(f64::MIN, f64::max);
    let total: f64 = weighed.iter().map(|world| (world.1 - most).exp()).sum();
    let (mut worlds, mut due) = (Vec::new(), 0.5);
    for (world, log) in weighed {
        due += (log - most).exp() / total * WORLDS as f64;
        worlds.resize(due as usize, world.clone());
    }
    worlds
}

fn hunches(worlds: &[World]) -> Vec<(CardSet, usize)> {
    let mut solutions = Vec::from_iter(worlds.iter().map(|world| world.hands.hidden()));
    solutions.sort_unstable();
    let mut hunches =
        Vec::from_iter(solutions.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())));
    hunches.sort_by_key(|hunch| std::cmp::Reverse(hunch.1));
    hunches
}

#[cfg(test)]
mod tests {
    use whodunit_cards::Notebook;

    use super::*;

    #[test]
    fn worlds_recur_as_often_as_they_weigh_and_the_commonest_solution_leads() {
        let text =
            "game: clue\nplayers: A, B, C\nme: A\nhand: Plum, Green, Rope, Pipe, Hall, Study";
        let notebook: Notebook = text.parse().unwrap();
        let history = History::new(View::new(&notebook).unwrap(), true);
        let world = |deal| history.world(Hands::of_deal(notebook.table(), deal), &mut seeded(0));
        let deals = notebook.random_deals(3, 0).unwrap();
        // Logarithms this low would all round to a weight of 0.
        let logs = [1.0, 6.0, 3.0].map(|weight: f64| weight.ln() - 2_000.0);
        let weighed = Vec::from_iter(deals.iter().map(world).zip(logs));
        let solution = |place: usize| weighed[place].0.hands.hidden();
        assert_eq!(
            hunches(&resampled(&weighed)),
            [(solution(1), 1_200), (solution(2), 600), (solution(0), 200)]
        );
    }
}
