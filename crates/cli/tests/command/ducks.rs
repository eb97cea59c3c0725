//! `whodunit ducks`, as a process.

use crate::process::{draw, run, run_unread, utf16};
use serde_json::{Value, json};

#[test]
fn utf16_is_read_in_any_script() {
    let ran = run(&["ducks", "--call", "кря"], utf16("ККрряя\n\nкр"));
    assert_eq!((ran.code, ran.out.as_str()), (0, "2\n-1\n"));
}

#[test]
fn a_stranger_is_an_answer_and_a_note_that_cannot_steer_the_terminal() {
    let ran = run(&["ducks"], "quack\nqu\u{1b}[2Jack\n");
    assert_eq!((ran.code, ran.out.as_str()), (0, "1\n-1\n"));
    let note = "note: line 2: letter 3 is '\\u{1b}', which is not in `quack`\n";
    assert_eq!(ran.err, note);
    assert!(!run(&["ducks", "--explain"], "q\u{1b}").out.contains('\u{1b}'));
}

#[test]
fn answers_before_an_error_are_kept() {
    let ran = run(&["ducks"], b"quack\n\xff\n");
    assert_eq!((ran.code, ran.out.as_str()), (2, "1\n"));
    assert_eq!(ran.err, "error: standard input: line 2: this is not UTF-8 text\n");
}

#[test]
fn json_names_the_stranger() {
    let answer: Value = serde_json::from_str(&run(&["ducks", "--json"], "\nquick").out).unwrap();
    let stranger = json!({ "at": 3, "letter": "i" });
    assert_eq!(answer, json!({ "line": 2, "ducks": -1, "stranger": stranger }));
}

#[test]
fn wide_letters_stay_in_their_columns() {
    let expected = "\
Line 1: 2
          꽥꽥a a
  duck 1  꽥..a
  duck 2    꽥..a
            ^
";
    let ran = run(&["ducks", "--explain", "--call", "꽥a"], "꽥꽥aa");
    assert!(ran.out.starts_with(expected), "{}", ran.out);
}

#[test]
fn the_marked_panel_shows_silent_ducks_too() {
    let recording = format!("q{}qquuaacckkuack", "quack".repeat(12));
    let out = run(&["ducks", "--explain"], recording).out;
    let (_, panel) = out.split_once("Letters 61 to 75\n").unwrap();
    assert_eq!(panel.matches("  duck ").count(), 3);
    assert!(panel.ends_with("  ^\n3 ducks: at letter 63, 3 calls must be open at once.\n"));
}

#[test]
fn a_fault_at_the_start_of_a_panel_is_marked() {
    let out = run(&["ducks", "--explain"], "quack".repeat(12) + "k").out;
    assert!(out.contains("Letters 61 to 61\n          k\n          ^\n"), "{out}");
}

#[test]
fn the_picture_has_a_bar_per_call_and_keeps_markup_as_text() {
    let picture = draw(&["ducks", "--call", "<b>&"], "<<b>&b>&<b>&\n\u{1}\u{ffff}");
    assert_eq!(picture.matches("rx=").count(), 3);
    assert!(picture.contains("&lt;b&gt;&amp;"));
    assert!(!picture.contains("<b>") && !picture.contains(['\u{1}', '\u{ffff}']));
}

#[test]
fn a_recording_is_not_replaced_by_a_picture() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "quack\n").unwrap();
    let ran = run(&["ducks", "--svg", file.path().to_str().unwrap()], "quack");
    assert_eq!(ran.code, 2);
    assert_eq!(std::fs::read(&file).unwrap(), b"quack\n");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let ran = run_unread(&["ducks"], "quack\n".repeat(100_000));
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
}

/// What `ducks` makes of a file of `bytes`, whether it is named, redirected or piped.
fn from_a_file(bytes: &[u8]) -> (i32, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    let (named, piped) =
        (run(&["ducks", file.path().to_str().unwrap()], ""), run(&["ducks"], bytes));
    assert_eq!((named.code, &named.out), (piped.code, &piped.out));
    assert_eq!(named.err.replace(file.path().to_str().unwrap(), "standard input"), piped.err);

    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_whodunit"));
    command.env("LC_ALL", "C");
    let redirected = command.arg("ducks").stdin(file.reopen().unwrap()).output().unwrap();
    assert_eq!(redirected.status.code(), Some(piped.code));
    assert_eq!((redirected.stdout, redirected.stderr), (piped.out.into(), piped.err.into()));
    (named.code, named.out)
}

#[test]
fn a_file_is_read_as_a_pipe_is() {
    let long = format!("{0}qquuaacckk{0}\nquick\n", "quack".repeat(300_000));
    let answers = "2\n-1\n".to_owned();
    assert_eq!(from_a_file(long.as_bytes()), (0, answers.clone()));
    assert_eq!(from_a_file(format!("\u{feff}{long}").as_bytes()), (0, answers.clone()));
    assert_eq!(from_a_file(&[long.as_bytes(), b"\xff"].concat()), (2, answers.clone()));
    assert_eq!(from_a_file(&utf16("qquuaacckk\nquick")), (0, answers));
    assert_eq!(from_a_file(b"\xfe\xff\0q\0u\0a\0c\0k"), (0, "1\n".into()));
    assert_eq!(from_a_file(b""), (2, String::new()));
}
