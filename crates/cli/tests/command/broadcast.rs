//! `whodunit broadcast`, as a process.

use crate::process::{draw, run, run_unread, utf16};
use serde_json::{Value, json};

fn words(arguments: &str) -> Vec<&str> {
    ["broadcast"].into_iter().chain(arguments.split(' ')).collect()
}

#[test]
fn the_contest_is_worth_a_hundred_points() {
    for (people, turns, score) in [(4, 2, 16), (32, 8, 60), (48, 9, 24)] {
        let table = run(&words("solve"), utf16(&format!("\n {people}\u{a0}\n"))).out;
        let ran = run(&words(&format!("check {people} --json")), utf16(&table));
        let verdict: Value = serde_json::from_str(&ran.out).unwrap();
        let valid =
            json!({ "valid": true, "turns": turns, "optimal_turns": turns, "score": score });
        assert_eq!((ran.code, verdict), (0, valid));
    }
}

#[test]
fn an_inconsistency_has_its_turn() {
    let ran = run(&words("check 4 examples/broadcast-cheat.txt --json"), "");
    let verdict: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(ran.code, 1);
    assert_eq!([&verdict["reason"], &verdict["turn"]], [&json!("inconsistent"), &json!(2)]);
}

#[test]
fn bad_requests_exit_2_with_the_cause_and_no_output() {
    for (arguments, input, cause) in [
        ("solve", "", "line 1: the input is empty"),
        ("solve", "\nfour", "line 2: expected N, the number of people, found `four`"),
        ("solve", "4\n5", "line 2: text is left over"),
        ("solve 0", "", "at least 1"),
        ("solve 4097", "", "from 1 to 4096"),
        ("bound 4611686018427387905", "", "from 1 to 4611686018427387904"),
        ("check 2", "0 1 \u{1b}[2J", "found `\\u{1b}[2J`"),
        ("check 2 missing.txt", "", "missing.txt"),
        ("trace 4 --parent 5", "", "no person 5"),
        ("trace 4 --parent 1 --person 0", "", "no person 0"),
        ("trace 5000 --parent 1", "", "--person"),
        ("trace 2 --parent 1 --table -", "1\n1\nT", "line 3: the table is cut short"),
    ] {
        let ran = run(&words(arguments), input);
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{arguments}");
        assert!(ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
}

#[test]
fn one_person_is_followed_in_the_largest_ring() {
    let last = 1_u64 << 62;
    let ran = run(&words(&format!("trace {last} --parent {last} --person 1")), "");
    assert_eq!(ran.out.matches("  turn ").count(), 122);
    assert!(ran.out.ends_with(&format!("knows {last}\n")));
}

#[test]
fn pictures_have_a_row_for_the_start_and_each_turn() {
    let everyone = draw(&words("trace 12 --parent 10"), "");
    assert_eq!(everyone.matches("<circle").count(), 12 * 6);
    let alone = draw(&words("trace 12 --parent 10 --person 1"), "");
    assert!(alone.contains("turn 5") && alone.contains("knows 10"));
    assert_eq!(draw(&words("trace 1 --parent 1"), "").matches("<circle").count(), 1);
}

#[test]
fn a_closed_pipe_is_quiet_and_hides_no_verdict() {
    let ran = run_unread(&words("solve 2048"), "");
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    let ran = run_unread(&words("check 3"), "0 1 2 3");
    assert_eq!((ran.code, ran.err.as_str()), (1, ""));
}

#[test]
fn a_letter_means_the_same_in_the_protocol_and_in_its_table() {
    let table = run(&words("solve 12"), "").out;
    let ours = run(&words("trace 12 --parent 2 --person 7"), "").out;
    assert_eq!(run(&words("trace 12 --parent 2 --person 7 --table -"), table).out, ours);
    assert!(ours.contains("reads 11, sees T (parent is one of 1-2, 11-12)"), "{ours}");
    let silent = run(&words("trace 2 --parent 1 --table -"), "1  1 F 2 F 1  2 F 2 F 1").out;
    assert!(silent.contains("sees F (as under any parent)") && !silent.contains("T means"));
}
