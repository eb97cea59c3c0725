//! `whodunit vienna`, as a process.

#[allow(dead_code, reason = "this command draws no picture")]
mod process;

use serde_json::{Value, json};

use crate::process::{run, run_unread, utf16};

const GAME: &str = "2\nABCDE FGHIJ KLMNO PQR\n2 PQR 0\n3 PQR 0\n";

#[test]
fn a_thousand_games_get_an_independent_solvers_answers() {
    let ran = run(&["vienna", "crates/cli/tests/data/vienna.in"], "");
    assert_eq!((ran.code, &*ran.out), (0, include_str!("data/vienna.out")));
}

#[test]
fn utf16_is_read() {
    assert_eq!(run(&["vienna"], utf16(GAME)).out, "2\n");
}

#[test]
fn answers_before_an_error_are_kept_and_the_error_is_inert() {
    let ran = run(&["vienna", "-"], format!("{GAME}\u{1b}[2J"));
    assert_eq!((ran.code, &*ran.out), (2, "2\n"));
    assert!(ran.err.contains("line 5") && ran.err.contains("`\\u{1b}[2J`"), "{}", ran.err);
}

#[test]
fn json_has_a_line_for_each_game() {
    let ran = run(&["vienna", "--json"], format!("{GAME}1 ABCDE FGHIJ KLMNO PQR 1 ABC 3"));
    let games: Vec<Value> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(games[0]["known_after"], 2);
    assert_eq!(games[0]["knowers"], json!([1]));
    assert_eq!(games[1]["known_after"], Value::Null);
    assert_eq!(games[1]["turns"][0]["remaining"], json!([286, 120, 120]));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in [&["vienna"][..], &["vienna", "--explain"], &["vienna", "--json"]] {
        let ran = run_unread(arguments, GAME.repeat(100));
        assert_eq!((ran.code, &*ran.err), (0, ""));
    }
}
