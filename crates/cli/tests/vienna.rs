//! `whodunit vienna`, as a process.

use std::io::{Read, Write};
use std::process::{Child, Command, Output, Stdio};

use serde_json::{Value, json};

const GAME: &str = "2\nABCDE FGHIJ KLMNO PQR\n2 PQR 0\n3 PQR 0\n";

fn start(arguments: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_whodunit"))
        .arg("vienna")
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
    let mut child = start(arguments);
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_ref())
        .unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn a_thousand_games_get_an_independent_solvers_answers() {
    let output = run(&["tests/data/vienna.in"], "");
    assert!(output.status.success());
    assert_eq!(output.stdout, include_bytes!("data/vienna.out"));
}

#[test]
fn utf16_in_either_byte_order_is_read() {
    let text = format!("\u{feff}{GAME}").replace('\n', "\r\n");
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(bytes_of).collect();
        assert_eq!(run(&[], bytes).stdout, b"2\n");
    }
}

#[test]
fn answers_before_an_error_are_kept_and_the_error_is_inert() {
    let output = run(&["-"], format!("{GAME}\u{1b}[2J"));
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(output.stdout, b"2\n");
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        message.contains("line 5") && message.contains("`\\u{1b}[2J`"),
        "{message}"
    );
}

#[test]
fn json_has_a_line_for_each_game() {
    let output = run(
        &["--json"],
        format!("{GAME}1 ABCDE FGHIJ KLMNO PQR 1 ABC 3"),
    );
    let lines = output.stdout.trim_ascii().split(|&byte| byte == b'\n');
    let games: Vec<Value> = lines
        .map(|line| serde_json::from_slice(line).unwrap())
        .collect();
    assert_eq!(games[0]["known_after"], 2);
    assert_eq!(games[0]["knowers"], json!([1]));
    assert_eq!(games[1]["known_after"], Value::Null);
    assert_eq!(games[1]["turns"][0]["remaining"], json!([286, 120, 120]));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = start(&["--explain", "tests/data/vienna.in"]);
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    assert_eq!(output.stderr, b"");
}
