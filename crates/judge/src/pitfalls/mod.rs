//! The usual mistakes in the three problems, and the inputs that tell them apart.

mod ducks;
mod vienna;

use whodunit_broadcast::Malformed;

use crate::problem::Problem;
use crate::ruling::Reason;
use crate::run::{Ending, Trial, Verdict};
use crate::variant::Variant;

/// A mistake that many programs make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pitfall {
    /// Ducks: counts calls.
    CountsCalls,
    /// Ducks: never looks for an unfinished call.
    Unfinished,
    /// Ducks: takes a length that is a multiple of the call's to mean that none is unfinished.
    OnlyLength,
    /// Ducks: any letter that no duck waits for starts a new one.
    AnyLetterWakes,
    /// Ducks: takes out a duck at a time, and ignores what is left.
    LeftOver,
    /// Ducks: only counts each letter.
    IgnoresOrder,
    /// Black Vienna: waits until the hands are known too.
    WholeDeal,
    /// Black Vienna: deduces from one answer at a time.
    CardByCard,
    /// Black Vienna: lets the two opponents' hands overlap.
    OpponentsApart,
    /// Black Vienna: tries only gangs that share a letter with the true one.
    NearGangs,
    /// Black Vienna: tries only deals one swap from the true one.
    OneSwap,
    /// Multi Communication: a move depends on who the parent is.
    Peeks,
    /// Multi Communication: someone is left in doubt.
    Untold,
    /// Multi Communication: people are numbered from 0.
    FromZero,
}

/// What a program with each mistake prints for one input, as words.
type Predictions = Vec<(Pitfall, Vec<String>)>;

/// A few short inputs, on which no two of the known mistakes give the same outputs.
pub(crate) fn telltales(variant: &Variant) -> Vec<String> {
    let inputs = match variant.problem {
        Problem::Vienna => vec![include_str!("telltales.in").to_owned()],
        Problem::Broadcast => variant.people.iter().map(|people| format!("{people}\n")).collect(),
        Problem::Ducks => ducks::telltales(&variant.call),
    };
    inputs.into_iter().filter(|input| variant.validate(input.as_bytes()).is_ok()).collect()
}

fn predictions(variant: &Variant, input: &str) -> Predictions {
    match variant.problem {
        Problem::Vienna => vienna::predictions(input),
        Problem::Broadcast => Vec::new(),
        Problem::Ducks => ducks::predictions(&variant.call, input.trim_end()),
    }
}

/// The mistake that explains every wrong answer of `trials`. Of the wrong answers that it
/// predicts, at least half must have been given, since a program may catch some in other ways.
pub(crate) fn likeliest(variant: &Variant, trials: &[Trial]) -> Option<Pitfall> {
    let trials = trials.iter().filter(|trial| trial.run.ending == Ending::Finished);
    let (wrong, right): (Vec<_>, _) = trials.partition(|it| it.verdict() == Verdict::WrongAnswer);
    if variant.problem == Problem::Broadcast {
        return wrong.iter().find_map(|trial| in_table(&trial.ruling.reason));
    }
    let fitting = |trial: &&Trial| {
        let output = String::from_utf8_lossy(&trial.run.output);
        let all = predictions(variant, &trial.input).into_iter();
        Vec::from_iter(all.filter(|it| output.split_whitespace().eq(&it.1)).map(|it| it.0))
    };
    let right = Vec::from_iter(right.iter().map(fitting));
    let missed = |mistake: &Pitfall| right.iter().filter(|fits| !fits.contains(mistake)).count();
    let mut suspects = wrong.iter().map(fitting).reduce(|mut suspects, fits| {
        suspects.retain(|mistake| fits.contains(mistake));
        suspects
    })?;
    suspects.retain(|mistake| missed(mistake) <= wrong.len());
    suspects.sort_by_key(missed);
    match suspects[..] {
        [best, next, ..] if missed(&best) == missed(&next) => None,
        _ => suspects.first().copied(),
    }
}

fn in_table(reason: &Reason) -> Option<Pitfall> {
    match reason {
        Reason::Violation(violation) if violation.turn().is_some() => Some(Pitfall::Peeks),
        Reason::Violation(_) => Some(Pitfall::Untold),
        Reason::NotTable { cause: Malformed::Unexpected { found, .. }, .. } if found == "0" => {
            Some(Pitfall::FromZero)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::Run;
    use crate::task::Task;

    fn trials(variant: &Variant, output: impl Fn(&str) -> String) -> Vec<Trial> {
        let trial = |input: String| {
            let run = Run::new(Ending::Finished, output(&input));
            Trial { ruling: variant.rule(&input, &run.output).unwrap(), input, run }
        };
        variant.telltales().into_iter().map(trial).collect()
    }

    #[test]
    fn the_telltales_name_each_mistake_and_nothing_else() {
        let frogs = Variant::new(Problem::Ducks).with_call("frog").unwrap();
        for variant in [Variant::new(Problem::Ducks), frogs, Variant::new(Problem::Vienna).strict()]
        {
            let known = predictions(&variant, &variant.telltales()[0]);
            assert!(known.len() >= 5);
            for (at, (mistake, _)) in known.into_iter().enumerate() {
                let trials =
                    trials(&variant, |input| predictions(&variant, input)[at].1.join("\n"));
                assert_eq!(variant.likely_pitfall(&trials), Some(mistake));
            }
            let right = trials(&variant, |input| variant.answer(input).unwrap());
            assert_eq!(variant.likely_pitfall(&right), None);
            for constant in ["1", "-1", "?", ""] {
                assert_eq!(variant.likely_pitfall(&trials(&variant, |_| constant.into())), None);
            }
        }
    }
}
