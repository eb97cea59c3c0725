//! The protocol, the checker and the replay, against the plain twin and each other.

mod plain;

use std::io;

use plain::Table;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use whodunit_broadcast::{Error, Letter, Malformed, Move, Protocol, Replay, check};

fn optimal(people: u64) -> String {
    let mut text = Vec::new();
    Protocol::new(people).unwrap().write_table(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn print(table: &Table) -> String {
    let mut text = format!("{}\n", table.0[0][0].len());
    for (parent, run) in (1..).zip(&table.0) {
        text += &format!("{parent}\n");
        for row in run {
            let moves = row.iter().map(|m| format!("{} {}", m.writes, m.reads));
            text += &(moves.collect::<Vec<_>>().join(" ") + "\n");
        }
    }
    text
}

/// Runs real participants, who see nothing but the boards they choose.
fn play(protocol: Protocol, parent: u64) -> Vec<Vec<Move>> {
    let seat = |person| protocol.participant(person, (person == parent).into());
    let mut ring: Vec<_> = (1..=protocol.people()).flat_map(seat).collect();
    let mut rows = vec![Vec::new(); ring.len()];
    while let Some(moves) = ring.iter().map(|p| p.next_move()).collect::<Option<Vec<_>>>() {
        for (person, action) in moves.iter().enumerate() {
            ring[person].see(moves[action.reads as usize - 1].writes);
            rows[person].push(*action);
        }
    }
    assert!(ring.iter().all(|p| p.suspects().only() == Some(parent)));
    rows
}

#[test]
fn tables_are_what_participants_do_and_are_valid() {
    for people in (1..=34).chain([47, 48, 49]) {
        let protocol = Protocol::new(people).unwrap();
        let table = Table((1..=people).map(|parent| play(protocol, parent)).collect());
        let text = optimal(people);
        assert_eq!(text, print(&table), "N = {people}");
        let verdict = check(people, text.as_bytes()).unwrap();
        assert_eq!((verdict.turns, &verdict.violation), (protocol.turns(), &None));
        table.confirm(&verdict);
    }
}

#[test]
fn participants_find_the_parent_on_both_sides_of_every_threshold() {
    for turns in 0..=22 {
        let most = (1 << (turns / 2)) + (1 << (turns - turns / 2));
        for (people, optimum) in [(most, turns), (most + 1, turns + 1)] {
            let rows = play(Protocol::new(people).unwrap(), people / 3 + 1);
            assert_eq!(rows[0].len(), optimum);
        }
    }
}

#[test]
fn people_with_four_digits_are_written_and_read() {
    let text = optimal(1000);
    assert_eq!(check(1000, text.as_bytes()).unwrap().violation, None);
}

#[test]
fn scores_follow_the_statement() {
    let score = |people, wasted: usize| {
        let mut table = Table::parse(people, &optimal(people)).unwrap();
        let (writes, reads) = (Letter::F, 1);
        for row in table.0.iter_mut().flatten() {
            row.extend(vec![Move { writes, reads }; wasted]);
        }
        check(people, print(&table).as_bytes()).unwrap().score()
    };
    assert_eq!([0, 1, 2, 3].map(|w| score(4, w)), [16, 9, 2, 0].map(Some));
    assert_eq!([0, 1, 19, 20].map(|w| score(32, w)), [60, 57, 3, 0].map(Some));
    assert_eq!([0, 1].map(|w| score(48, w)), [24, 0].map(Some));
    assert_eq!(score(5, 0), None);
    assert_eq!(check(4, &b"0 1 2 3 4"[..]).unwrap().score(), Some(0));
}

#[test]
fn a_story_is_the_same_with_and_without_a_table() {
    for people in [1, 2, 3, 7, 12, 25] {
        let (protocol, text) = (Protocol::new(people).unwrap(), optimal(people));
        for parent in 1..=people {
            let replay = Replay::read(people, parent, text.as_bytes()).unwrap();
            for person in 1..=people {
                let story = protocol.story(parent, person).unwrap();
                assert_eq!(replay.story(person).unwrap(), story);
            }
        }
    }
}

#[test]
fn past_a_limit_is_a_quick_refusal() {
    let endless = check(2, io::repeat(b'0')).unwrap_err();
    assert!(matches!(endless, Error::Table { cause: Malformed::Unexpected { .. }, .. }));
    for (people, text) in [(3, "4097"), (4096, "65")] {
        let error = check(people, text.as_bytes()).unwrap_err();
        assert!(matches!(error, Error::Table { cause: Malformed::TooManyTurns(_), .. }));
    }
    assert!(Protocol::new(0).is_err() && Protocol::new((1 << 62) + 1).is_err());
    let mut text = Vec::new();
    assert!(Protocol::new(4097).unwrap().write_table(&mut text).is_err());
    assert!(text.is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damaged_tables_are_judged_and_replayed_as_the_statement_says(
        people in 3..14_u64,
        drop_last_turn: bool,
        changes in prop::collection::vec(any::<([u8; 4], bool)>(), 0..3),
        gaps in prop::collection::vec(" | | |\n|\r\n|\t|  |\u{a0}", 1..8),
    ) {
        let mut table = Table::parse(people, &optimal(people)).unwrap();
        for (numbers, writes_t) in changes {
            let [parent, person, turn, reads] = numbers.map(|n| usize::from(n) % people as usize);
            let row = &mut table.0[parent][person];
            let turn = turn % row.len();
            row[turn] = Move { writes: writes_t.into(), reads: reads as u64 + 1 };
        }
        for row in table.0.iter_mut().flatten().filter(|_| drop_last_turn) {
            row.pop();
        }
        let tidy = print(&table);
        let verdict = check(people, tidy.as_bytes()).unwrap();
        table.confirm(&verdict);

        let words = tidy.split_whitespace().zip(gaps.iter().cycle());
        let untidy: String = words.map(|(word, gap)| word.to_lowercase() + gap).collect();
        prop_assert_eq!(check(people, untidy.as_bytes()).unwrap(), verdict);

        let story = Replay::read(people, 2, tidy.as_bytes()).unwrap().story(1).unwrap();
        prop_assert_eq!(story.steps, table.steps(2, 1));
        for (turn, suspects) in story.suspects.iter().enumerate() {
            let alike = |&parent: &u64| table.view(parent, 1)[..=turn] == table.view(2, 1)[..=turn];
            prop_assert!(suspects.ranges().iter().cloned().flatten().eq((1..=people).filter(alike)));
        }
    }

    #[test]
    fn huge_rings_end_with_the_parent_and_no_turn_to_spare(
        bits in 1..=62_u32,
        numbers: [u64; 3],
    ) {
        let people = (1 << bits) - numbers[0] % (1 << (bits - 1));
        let (parent, person) = (numbers[1] % people + 1, numbers[2] % people + 1);
        let protocol = Protocol::new(people).unwrap();
        let story = protocol.story(parent, person).unwrap();
        prop_assert_eq!(story.suspects.last().unwrap().only(), Some(parent));
        // What this person sees is what the other would have written.
        for (turn, step) in story.steps.iter().enumerate().step_by(7) {
            let other = protocol.story(parent, step.action.reads).unwrap();
            prop_assert_eq!(step.sees, other.steps[turn].action.writes);
        }
        prop_assert!(protocol.shortfall().is_none_or(|short| short.patterns < short.alike));
    }
}
