//! `whodunit cards` as a process.

use std::fs;

use crate::process::{draw, run, run_unread, utf16};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;
use whodunit_cards::Game;

const HEADER: &str =
    "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Plum, Green, Rope, Hall, Study, Kitchen\n";

fn query(arguments: &[&str], input: impl AsRef<[u8]>) -> Value {
    let ran = run(&[&["cards"], arguments, &["--json"]].concat(), input);
    serde_json::from_str(&ran.out).expect(&ran.err)
}

#[test]
fn a_notebook_reads_the_same_in_utf16() {
    let text = format!("{HEADER}Bob suggests Plum, Knife, Hall: Cy shows\n");
    let odds = query(&["odds"], &text);
    assert_eq!(
        (&odds["method"], &odds["odds"]["Knife"]),
        (&json!("exact"), &json!({"Ann": 0.0, "Bob": 0.0, "Cy": 1.0, "hidden": 0.0}))
    );
    assert_eq!(query(&["odds"], utf16(&text)), odds);
}

#[test]
fn unreadable_input_exits_2_with_its_line() {
    let latin1 = [HEADER.as_bytes(), b"# \xd6\n"].concat();
    let steering = format!("{HEADER}Bob has \u{1b}[2J\t민 # \u{7}").into_bytes();
    for (input, cause) in [
        (Vec::new(), "line 1: The notebook is empty"),
        (latin1, "line 5: This is not UTF-8"),
        (steering, "line 5: No card"),
        (vec![b'x'; 2 << 20], "line 1: A notebook may have at most"),
    ] {
        let ran = run(&["cards", "odds"], input);
        assert_eq!((ran.code, ran.out.as_str()), (2, ""));
        assert!(ran.err.contains(cause) && !ran.err.contains(['\u{1b}', '\u{7}']), "{}", ran.err);
    }
}

#[test]
fn every_command_shows_the_conflict_and_exits_1() {
    let text = format!("{HEADER}Bob has Knife\nCy lacks Pipe\nCy has Knife\n");
    for command in [&["odds"][..], &["ask"], &["review"], &["why", "-", "Pipe"]] {
        let report = query(command, &text);
        assert_eq!((&report["conflict"], &report["repairs"]), (&json!([5, 7]), &json!([5, 7])));
        let ran = run(&[&["cards"], command].concat(), &text);
        assert!(ran.code == 1 && ran.out.contains("   7 | Cy has Knife"), "{}", ran.out);
    }
}

#[test]
fn output_fits_80_columns_and_has_no_colour_in_a_pipe() {
    let names =
        Vec::from_iter((0..10).map(|seat| format!("알렉산더 the {seat}th {}", 3 + seat % 2)))
            .join(", ");
    let text = format!("game: sleuth\nplayers: {names}\n");
    let grid = run(&["cards", "odds"], &text).out;
    assert!(grid.contains("#10") && grid.contains("the 9th"), "{grid}");
    for out in [grid, run(&["cards", "why", "-", "r d s"], &text).out] {
        assert!(
            out.lines().count() > 20
                && out.lines().all(|line| line.width() <= 80)
                && !out.contains('\u{1b}'),
            "{out}"
        );
    }
}

#[test]
fn an_estimate_is_labelled() {
    let (arguments, flag) = (["odds", "examples/sleuth.txt"], "--estimate=1");
    let report = query(&[&arguments[..], &[flag]].concat(), "");
    assert!(report["method"] == "estimate" && report["margin"].as_f64().unwrap() <= 0.01);
    assert!(
        run(&[&["cards"], &arguments[..], &[flag]].concat(), "").out.contains("Estimate: about")
    );
    assert_eq!(
        query(&[&arguments[..], &["--exact"]].concat(), "")["deals"],
        query(&arguments, "")["deals"]
    );
}

#[test]
fn starters_read_with_and_without_their_examples() {
    for game in Game::all() {
        let starter = run(&["cards", "new", game.name()], "").out;
        let typed = |line: &str| {
            ["# me:", "# hand:", "# Ann ", "# Bob ", "# Cy "]
                .iter()
                .any(|start| line.starts_with(start))
        };
        let filled =
            Vec::from_iter(starter.lines().map(|line| if typed(line) { &line[2..] } else { line }))
                .join("\n");
        let [before, after] =
            [starter, filled].map(|text| query(&["odds"], text)["solutions"].as_u64().unwrap());
        assert!(after < before);
    }
}

#[test]
fn names_stay_text_in_the_picture() {
    let text =
        fs::read_to_string("../../examples/clue-finished.txt").unwrap().replace("Bob", "<script>&");
    let picture = draw(&["cards", "review"], text);
    assert!(picture.contains("&lt;script&gt;&amp;") && !picture.contains("<script"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let ran = run_unread(&["cards", "odds"], HEADER);
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
}

#[test]
fn a_simulation_reports_the_games_that_it_prints() {
    let options = ["simulate", "--challenger", "notepad", "--rivals", "notepad"];
    let is_won = |number: &u64| {
        let number = number.to_string();
        let text = run(&[&["cards"], &options[..], &["--notebook", &number]].concat(), "").out;
        let notebook: whodunit_cards::Notebook = text.parse().unwrap();
        notebook.winning_accusation().unwrap().event.player() == notebook.table().me()
    };
    let share = (0..24).filter(is_won).count() as f64 / 24.0;
    let outcome = query(&[&options[..], &["--games", "24"]].concat(), "");
    let [low, got, high, fair] = ["/interval/0", "/share", "/interval/1", "/fair_share"]
        .map(|field| outcome.pointer(field).unwrap().as_f64().unwrap());
    assert!(share > 0.0 && (got - share).abs() < 1e-9, "{outcome}");
    assert!(
        0.0 <= low && low < got && got < high && high - low < 0.45 && fair == 0.25,
        "{outcome}"
    );
}

const SHOWN_THE_ROPE: &str = "game: clue\nplayers: Ann, Bo, Cy\nme: Ann\n\
    hand: Plum, Green, Knife, Hall, Study, Kitchen\nAnn suggests White, Rope, Lounge: Bo shows Rope\n";

#[test]
fn a_question_worth_nothing_is_not_advice() {
    let printed = |arguments: &[&str], more: &str| {
        run(&[&["cards", "ask"], arguments].concat(), format!("{SHOWN_THE_ROPE}{more}")).out
    };
    assert!(!printed(&["--top", "400"], "").contains("Rope"));
    let shown = "Ann suggests White, Pipe, Lounge: Bo shows Lounge";
    assert_eq!(
        printed(&["--room", "lounge"], shown),
        "Nothing more can be learned from this room.\n"
    );

    let advice = query(&["ask", "--with", "rope"], SHOWN_THE_ROPE);
    let best = &advice["questions"][0];
    assert!(best["bits"] == 0.0 && best.get("worth").is_none(), "{best}");
}

#[test]
fn a_card_that_is_not_hidden_has_its_argument_though_its_holder_is_open() {
    let text = format!("{SHOWN_THE_ROPE}Ann suggests Plum, Wrench, Hall: nobody shows");
    let why = query(&["why", "-", "pipe"], text.as_str());
    let denial = &why["ruled_out"][0];
    assert!(why["owner"].is_null() && why["deals"].as_array().unwrap().len() == 2, "{why}");
    assert!(denial["owner"] == "hidden" && denial["lines"] == serde_json::json!([6]), "{why}");
    let printed = run(&["cards", "why", "-", "pipe", "--not", "hidden"], text.as_str()).out;
    assert!(
        printed.starts_with("Pipe is not hidden.\n") && printed.contains("Bo passed on line 6"),
        "{printed}"
    );
}
