//! What is said of a program that is too slow.

use std::time::Duration;

use whodunit_judge::{Diagnosis, Ending, Plan, Problem, Run, Task, Variant};

/// The diagnosis of a program for Ducks that runs out of time past so many letters.
fn diagnosis(letters: usize, answer: impl Fn(&str) -> String) -> Diagnosis {
    let report = Variant::new(Problem::Ducks).stress(Plan::default(), |input, progress| {
        // It gets its small inputs only after it has timed out on a large one.
        let is_slow = input.len() > letters || !progress.shrinking;
        Ok(Run::new(if is_slow { Ending::OutOfTime } else { Ending::Finished }, answer(input)))
    });
    report.unwrap().failure.unwrap().diagnosis.unwrap()
}

#[test]
fn a_program_that_finishes_nothing_is_shown_the_smallest_case() {
    let plan = Plan::grading(0, Duration::from_nanos(1));
    let report =
        Variant::new(Problem::Vienna).stress(plan, |_, _| Ok(Run::new(Ending::OutOfTime, "")));
    let failure = report.unwrap().failure.unwrap();
    let cases = Variant::new(Problem::Vienna).edge_cases(0);
    assert_eq!(Some(failure.trial.input.len()), cases.iter().map(|it| it.input.len()).min());
    assert_eq!((failure.shrinking.runs, failure.shrinking.original), (0, cases[0].input.clone()));
}

#[test]
fn a_slow_program_is_told_whether_it_is_right() {
    let right = |input: &str| Variant::new(Problem::Ducks).answer(input).unwrap();
    assert!(matches!(diagnosis(100, right), Diagnosis::SlowButRight(12..)));
    assert!(matches!(diagnosis(0, right), Diagnosis::SlowButRight(0)));
    let Diagnosis::SlowAndWrong(trial) = diagnosis(100, |_| "1".into()) else { panic!() };
    assert_ne!(right(&trial.input), "1\n");
}
