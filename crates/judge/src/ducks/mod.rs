//! Ducks.

mod materials;
mod recording;
mod shapes;
mod simpler;

use whodunit_ducks::Call;

pub(crate) use self::materials::of as materials;
use self::recording::{most_calls, write};
pub(crate) use self::shapes::ALL as SHAPES;
use crate::invalid::{Flaw, Invalid, same_layout};
use crate::ruling::{Ruling, Unit, compare};
use crate::shape::Rng;
use crate::task::Inputs;
use crate::variant::Variant;

pub(crate) fn count(pond: &Variant, recording: &str) -> String {
    let call = Call::new(&pond.call).expect("a variant's call is one short word");
    let ducks = call.count(recording).expect("a call of distinct letters has no work limit");
    ducks.map_or("-1".to_owned(), |ducks| ducks.to_string())
}

pub(crate) fn sizes(pond: &Variant) -> Vec<usize> {
    [2, 12, usize::MAX].map(|calls| calls.min(most_calls(pond))).into()
}

pub(crate) fn validate(pond: &Variant, input: &str) -> Result<(), Invalid> {
    let (call, recording) = (&pond.call, input.lines().next().unwrap_or_default());
    let mut letters = (1..).zip(recording.chars());
    if let Some((at, letter)) = letters.find(|&(_, letter)| !call.contains(letter)) {
        return Err(Flaw::Letter { at, letter, call: call.clone() }.at(1));
    }
    if !(call.len()..=pond.letters).contains(&recording.len()) {
        return Err(Flaw::Length { least: call.len(), most: pond.letters }.at(1));
    }
    same_layout(input, &write(recording.as_bytes()))
}

pub(crate) fn check(pond: &Variant, input: &[u8], output: &[u8]) -> Result<Ruling, Invalid> {
    let input = String::from_utf8_lossy(input);
    let recordings = input.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let answers: Vec<_> = recordings.map(|recording| count(pond, recording)).collect();
    if answers.is_empty() {
        return Err(Flaw::Empty.at(1));
    }
    Ok(compare(&answers, output, Unit::Recording, "-1"))
}

pub(crate) fn simpler<'a>(pond: &'a Variant, input: &'a str) -> Inputs<'a> {
    Box::new(simpler::recordings(pond, input.trim_end().as_bytes()).map(|letters| write(&letters)))
}

pub(crate) fn probes(pond: &Variant, input: &str, mut rng: Rng) -> Inputs<'static> {
    let shorter = input.len().min(4 * pond.call.len());
    let mut probes = Vec::new();
    for calls in [2, 2, 2, 3, 3, 3] {
        for shape in pond.shapes() {
            probes.extend(shape.make_each(pond, &mut rng, calls));
        }
        probes.retain(|probe| probe.len() < shorter);
    }
    probes.sort_by_key(String::len);
    Box::new(probes.into_iter())
}
