//! Problems with other rules and sizes.

use whodunit_broadcast::Protocol;
use whodunit_judge::Problem::{Broadcast, Ducks, Vienna};
use whodunit_judge::{Finding, Reason, Report, Score, Task, Variant};
use whodunit_vienna::{Game, Reader};

fn table(people: u64) -> Vec<u8> {
    let mut table = Vec::new();
    Protocol::new(people).unwrap().write_table(&mut table).unwrap();
    table
}

#[test]
fn every_shape_of_a_variant_is_legal() {
    let ducks = |call| Variant::new(Ducks).with_call(call).unwrap();
    let small = (5..=26).map(|most| ducks("quack").with_letters(most).unwrap());
    let short = [2, 3, 4, 14].map(|most| Variant::new(Vienna).with_turns(most).unwrap());
    let short = short.map(|rules| rules.with_games(1).unwrap());
    for variant in small.chain(short).chain([
        ducks("baz"),
        ducks("croak").with_letters(4001).unwrap(),
        ducks("dermatoglyphicsz"),
        Variant::new(Vienna).with_games(14).unwrap().with_turns(40).unwrap().strict(),
        Variant::new(Broadcast).with_people(&[200, 5]).unwrap(),
    ]) {
        for shape in variant.shapes() {
            for seed in 0..if variant.problem() == Ducks { 40 } else { 2 } {
                let input = variant.generate_shape(shape.name(), seed).unwrap();
                assert_eq!(variant.validate(input.as_bytes()), Ok(()), "{} {input}", shape.name());
                if shape.about().starts_with("-1") {
                    let ruling = variant.check(input.as_bytes(), b"-1").unwrap();
                    assert_eq!(ruling.finding, Finding::Right, "{} {input}", shape.name());
                }
            }
        }
    }
}

#[test]
fn larger_sizes_are_reached_and_the_contest_refuses_them() {
    let long = Variant::new(Vienna).with_games(20).unwrap().with_turns(60).unwrap();
    let input = long.generate_shape("longest", 0).unwrap();
    let games: Vec<Game> = Reader::new(input.as_bytes()).flatten().collect();
    let answers: Vec<_> = games.iter().map(Game::solve).collect();
    assert_eq!(answers, [Some(60), None].repeat(10));
    assert!(Variant::new(Vienna).validate(input.as_bytes()).is_err());

    let loud = Variant::new(Ducks).with_letters(10_000).unwrap();
    let input = loud.generate_shape("largest-flock", 0).unwrap();
    assert_eq!(loud.check(input.as_bytes(), b"2000").unwrap().finding, Finding::Right);
    assert!(Variant::new(Ducks).validate(input.as_bytes()).is_err());
}

#[test]
fn outputs_in_any_order_get_one_total() {
    let variant = Variant::new(Broadcast).with_people(&[4, 6, 24]).unwrap();
    let long = include_bytes!("../../src/broadcast/package/samples/1.ans");
    let entries = variant.check_outputs(&[&table(24), b"garbage", long]).unwrap();
    let marks = entries.iter().map(|entry| (entry.output, entry.ruling.score.unwrap()));
    let score = |points, out_of| Score { points, out_of };
    assert_eq!(
        marks.collect::<Vec<_>>(),
        [(Some(2), score(26, 33)), (Some(1), score(0, 33)), (Some(0), score(34, 34))]
    );
    assert_eq!(Variant::new(Ducks).check_outputs(&[]), None);
}

#[test]
fn the_first_table_that_is_missing_is_the_failure() {
    let outputs = [&table(4)[..]];
    let entries = Variant::new(Broadcast).check_outputs(&outputs).unwrap();
    let report = Report::of_entries(entries, &outputs).unwrap();
    let missing = report.sheet.iter().map(|trial| trial.ruling.reason == Reason::NotHandedIn);
    assert_eq!(Vec::from_iter(missing), [false, true, true]);
    assert_eq!(report.failure.unwrap().trial.input, "32\n");
}

#[test]
fn a_table_for_over_a_hundred_gets_more_time() {
    let seconds = |people| Variant::new(Broadcast).with_people(people).unwrap().limits().time;
    assert_eq!([&[4, 100], &[4, 101]].map(|people| seconds(people).as_secs()), [1, 3]);
}
