//! What wrong programs for Ducks print.

use super::{Pitfall, Predictions};

pub(super) fn telltales(call: &str) -> Vec<String> {
    let (first, second, last) = (&call[..1], &call[1..2], call.len() - 1);
    let inputs = [
        call.chars().flat_map(|letter| [letter; 2]).collect(),
        call.repeat(2),
        [call, &call[..2]].concat(),
        [call, &call[..last], first].concat(),
        [second, &call[1..]].concat(),
        [call, &second.repeat(call.len())].concat(),
        [first, &call[2..3], second, &call[3..]].concat(),
    ];
    inputs.map(|input: String| input + "\n").into()
}

pub(super) fn predictions(call: &str, recording: &str) -> Predictions {
    let places = Vec::from_iter(recording.chars().filter_map(|letter| call.find(letter)));
    let (length, calls) = (call.len(), places.len() / call.len());
    let is_multiple = places.len().is_multiple_of(length);
    let ducks = |waiting: Vec<usize>| waiting.iter().sum();
    let is_quiet = |waiting: &Vec<usize>| waiting[1..].iter().all(|&count| count == 0);
    let [strict, lax] = [false, true].map(|any_wakes| waiting(&places, length, any_wakes));
    let answers = [
        (Pitfall::CountsCalls, strict.clone().filter(is_quiet).map(|_| calls)),
        (Pitfall::Unfinished, strict.clone().map(ducks)),
        (Pitfall::OnlyLength, strict.filter(|_| is_multiple).map(ducks)),
        (Pitfall::AnyLetterWakes, lax.filter(is_quiet).map(ducks)),
        (Pitfall::LeftOver, taken_out(&places, length).filter(|_| is_multiple)),
        (Pitfall::IgnoresOrder, peak(&places, length)),
    ];
    let word = |answer: Option<usize>| answer.map_or("-1".to_owned(), |ducks| ducks.to_string());
    answers.map(|(mistake, answer)| (mistake, vec![word(answer)])).into()
}

/// How many ducks wait for each letter at the end, unless a letter had no duck to say it.
fn waiting(places: &[usize], length: usize, any_wakes: bool) -> Option<Vec<usize>> {
    let mut waiting = vec![0_usize; length];
    for &place in places {
        if waiting[place] > 0 {
            waiting[place] -= 1;
            waiting[(place + 1) % length] += 1;
        } else if place == 0 || any_wakes {
            waiting[1] += 1;
        } else {
            return None;
        }
    }
    Some(waiting)
}

/// Each duck in turn takes every letter that it can, and must end with a whole call.
fn taken_out(places: &[usize], length: usize) -> Option<usize> {
    let (mut left, mut ducks) = (places.to_vec(), 0);
    while left.contains(&0) {
        let mut said = 0;
        left.retain(|&place| {
            let is_next = place == said % length;
            said += usize::from(is_next);
            !is_next
        });
        ducks += said.is_multiple_of(length).then_some(1)?;
    }
    (ducks > 0).then_some(ducks)
}

fn peak(places: &[usize], length: usize) -> Option<usize> {
    let (mut heard, mut peak) = (vec![0_usize; length], 0);
    for &place in places {
        heard[place] += 1;
        peak = peak.max(heard[0].saturating_sub(heard[length - 1]));
    }
    heard.iter().all(|&count| count == heard[0]).then_some(peak)
}
