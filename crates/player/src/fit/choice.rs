//! The conditional logit: which of several options came true, by a weighted sum of their terms.

use crate::model::dot;

const NEWTON_STEPS: usize = 12;
const SWEEPS: usize = 2_000;

/// The terms of each option, the true one first.
pub(super) type Lineup = Vec<Vec<f64>>;

/// A lineup for something with these `terms` that `happened` or not.
pub(super) fn yes_or_no(terms: Vec<f64>, happened: bool) -> Lineup {
    let none = vec![0.0; terms.len()];
    if happened { vec![terms, none] } else { vec![none, terms] }
}

/// The likeliest weights, by Newton's method. `caution` pulls each one towards 0.
pub(super) fn weights(lineups: &[Lineup], caution: &[f64]) -> Vec<f64> {
    let size = caution.len();
    let mut weights = vec![0.0; size];
    for _ in 0..NEWTON_STEPS {
        let mut slope = Vec::from_iter(weights.iter().zip(caution).map(|(w, pull)| -w * pull));
        let mut curve = vec![vec![0.0; size]; size];
        (0..size).for_each(|term| curve[term][term] = caution[term]);
        for lineup in lineups {
            let odds = Vec::from_iter(lineup.iter().map(|terms| dot(terms, &weights).exp()));
            let (total, mut mean) = (odds.iter().sum::<f64>(), vec![0.0; size]);
            for (terms, odds) in lineup.iter().zip(&odds) {
                add(&mut mean, odds / total, terms);
                curve.iter_mut().zip(terms).for_each(|(row, x)| add(row, x * odds / total, terms));
            }
            curve.iter_mut().zip(&mean).for_each(|(row, x)| add(row, -x, &mean));
            add(&mut slope, 1.0, &lineup[0]);
            add(&mut slope, -1.0, &mean);
        }
        // Gauss-Seidel. Far from the best a whole step can overshoot, so none is longer than 1.
        let mut step = vec![0.0; size];
        for term in (0..size).cycle().take(size * SWEEPS) {
            step[term] += (slope[term] - dot(&curve[term], &step)) / curve[term][term];
        }
        let longest = step.iter().fold(1.0, |longest: f64, step| longest.max(step.abs()));
        add(&mut weights, 1.0 / longest, &step);
    }
    weights
}

fn add(sum: &mut [f64], times: f64, terms: &[f64]) {
    if times != 0.0 {
        sum.iter_mut().zip(terms).for_each(|(sum, term)| *sum += times * term);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_give_back_the_odds_of_each_case() {
        let cases = [(0.0, 1, 3), (1.0, 9, 1)].into_iter().flat_map(|(term, yes, no)| {
            (0..yes + no).map(move |case| yes_or_no(vec![1.0, term], case < yes))
        });
        let found = weights(&Vec::from_iter(cases), &[1e-9; 2]);
        let odds = [found[0].exp(), (found[0] + found[1]).exp()];
        assert!((odds[0] - 1.0 / 3.0).abs() < 1e-6 && (odds[1] - 9.0).abs() < 1e-6, "{odds:?}");
    }
}
