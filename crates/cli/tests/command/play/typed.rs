//! `play` at a terminal.

use std::fs;
use std::sync::Arc;

use signal_hook::consts::SIGINT;
use signal_hook::flag::register_conditional_default;
use tempfile::NamedTempFile;

use super::HEADER;
use super::terminal::Terminal;

const HARD: &str = include_str!("past-the-limit.txt");

fn start(command: &str, text: &str) -> (Terminal, NamedTempFile) {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    (Terminal::start(&["cards", command, file.path().to_str().unwrap()]), file)
}

/// Quits, and returns what was added to the header.
fn added(mut terminal: Terminal, file: &NamedTempFile) -> String {
    terminal.press("quit\r");
    assert_eq!(terminal.exit_code(), Some(0));
    fs::read_to_string(file).unwrap().replacen(HEADER, "", 1)
}

#[test]
fn every_pasted_line_is_kept() {
    // Longer than the line editor reads at once.
    let lines = String::from_iter((0..80).map(|turn| format!("Bob lacks Plum  # {turn}\n")));
    for (before, ending, after) in
        [("", "\r", ""), ("", "\n", ""), ("", "\r\n", ""), ("\u{1b}[200~", "\r", "\u{1b}[201~\r")]
    {
        let (mut terminal, file) = start("play", HEADER);
        terminal.wait();
        terminal.press([before, &lines.replace('\n', ending), after].concat());
        assert_eq!(added(terminal, &file), lines);
    }
}

#[test]
fn a_paste_waits_for_the_answer_to_a_conflict() {
    let (mut terminal, file) = start("play", HEADER);
    terminal.wait();
    let asked = terminal.enter("\u{1b}[200~Bob has Knife\rCy has Knife\rCy has Pipe\u{1b}[201~");
    assert!(asked.contains("cannot both be right"), "{asked}");
    terminal.enter("n");
    assert_eq!(added(terminal, &file), "Bob has Knife\nCy has Pipe\n");
}

#[test]
fn after_a_pasted_turn_is_refused_the_next_must_name_its_player() {
    let (mut terminal, file) = start("play", HEADER);
    terminal.wait();
    let lines = "a wh kn ha: b\rwh xx ha: c\rwh pi ha: a\ra mu kn ha: b\rmu pi ha: c";
    assert!(terminal.enter(format!("\u{1b}[200~{lines}\u{1b}[201~")).contains("Whose turn"));
    let kept = added(terminal, &file);
    assert_eq!(Vec::from_iter(kept.lines().map(|line| &line[..3])), ["Ann", "Ann", "Bob"]);
}

#[test]
fn a_byte_that_is_not_utf8_costs_only_its_line() {
    let (mut terminal, file) = start("play", HEADER);
    terminal.wait();
    for line in [&b"Cy has Pipe # \xff"[..], b"\xd6zge has Pipe", b"\x1b[200~Cy has \xe9\x1b[201~"]
    {
        assert!(terminal.enter(line).contains("not UTF-8"));
    }
    terminal.enter("Bob has Knife");
    assert_eq!(added(terminal, &file), "Bob has Knife\n");

    let piped =
        crate::process::run(&["cards", "play", file.path().to_str().unwrap()], b"\xff\nundo\n");
    assert!(piped.err.contains("not UTF-8") && fs::read_to_string(&file).unwrap() == HEADER);
}

#[test]
fn the_prompt_offers_the_next_player_and_tab_adds_a_space() {
    let (mut terminal, file) = start("play", HEADER);
    terminal.wait();
    let told = terminal.enter("an\twhi\tkn\tdi\t: bo\tkn\t");
    assert!(told.contains("5 | Ann suggests White, Knife, Dining Room: Bob shows Knife"), "{told}");
    terminal.read_to("Bob> ");
    // Ctrl-C clears a line that has been started.
    terminal.press("nonsense\u{3}");
    terminal.wait();
    terminal.enter("pl pi ha: c");
    terminal.enter("fix 6");
    terminal.enter(" Pipe");
    assert!(added(terminal, &file).ends_with("Bob suggests Plum, Pipe, Hall: Cy shows Pipe\n"));
}

#[test]
fn a_long_search_shows_its_progress_and_can_be_stopped() {
    // A shell's background jobs ignore Ctrl-C, and so would our children, unless we handle it.
    register_conditional_default(SIGINT, Arc::new(true.into())).unwrap();
    let (mut terminal, _file) = start("play", HARD);
    terminal.read_to("Ctrl-C stops");
    terminal.interrupt();
    assert!(terminal.wait().contains("Stopped"));
    assert!(terminal.enter("help").contains("undo"));

    let (mut terminal, _file) = start("odds", HARD);
    terminal.read_to("Ctrl-C stops");
    terminal.interrupt();
    assert_eq!(terminal.exit_code(), None);
}
