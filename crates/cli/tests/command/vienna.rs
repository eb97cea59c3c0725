//! `whodunit vienna`, as a process.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::process::{run, run_unread, utf16};

const GAME: &str = "2\nABCDE FGHIJ KLMNO PQR\n2 PQR 0\n3 PQR 0\n";

#[test]
fn a_thousand_games_get_an_independent_solvers_answers() {
    let ran = run(&["vienna", "crates/cli/tests/data/vienna.in"], "");
    assert_eq!((ran.code, &*ran.out), (0, include_str!("../data/vienna.out")));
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

/// The first games of the thousand, each with its reason.
fn argued(count: usize) -> Vec<Value> {
    let games = whodunit_vienna::Reader::new(&include_bytes!("../data/vienna.in")[..]);
    let input: String = games.take(count).map(|game| game.unwrap().to_string()).collect();
    let ran = run(&["vienna", "--explain", "--json"], input);
    assert_eq!((ran.code, &*ran.err), (0, ""));
    ran.out.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn every_reason_bears_its_answer_out() {
    let (games, text) = (argued(120), |value: &Value| value.as_str().unwrap().to_owned());
    assert!(games.iter().any(|game| game["known_after"].is_null()));
    for game in games {
        let (why, gang) = (&game["why"], text(&game["gang"]));
        let seat = why["player"].as_u64().unwrap() as usize - 1;
        if let Some(steps) = why["steps"].as_array() {
            assert_eq!(why["player"], game["knowers"][0]);
            // The cards that some step, under no supposition, ends by calling hidden.
            let plain =
                steps.iter().filter(|step| step["depth"] == 0).map(|step| text(&step["text"]));
            let hidden = plain.filter_map(|step| {
                let cards =
                    step.strip_suffix(" is hidden.").or(step.strip_suffix(" are hidden."))?;
                let words = cards.rsplit([' ', ',']).filter(|word| !["", "and"].contains(word));
                Some(words.take_while(|word| word.len() == 1).collect::<String>())
            });
            let hidden: BTreeSet<_> = hidden.collect::<String>().chars().collect();
            assert_eq!(String::from_iter(hidden), gang, "{game}");
            continue;
        }
        let rival: Vec<_> = why["deals"][1].as_array().unwrap().iter().map(text).collect();
        assert!(rival[3] != gang && rival[seat] == game["hands"][seat], "{game}");
        assert_eq!(rival.concat().chars().collect::<BTreeSet<_>>().len(), 18);
        for turn in game["turns"].as_array().unwrap() {
            let hand = &rival[turn["player"].as_u64().unwrap() as usize - 1];
            let held = text(&turn["question"]).chars().filter(|&card| hand.contains(card)).count();
            assert_eq!(turn["answer"], held, "{game}");
        }
    }
}

#[test]
fn what_holds_for_all_three_cards_is_said_once() {
    let said = run(&["vienna", "--explain"], GAME).out;
    assert_eq!(said.matches("on turn 1").count(), 1, "{said}");
    assert!(said.contains("so P, Q and R are"), "{said}");
}

#[test]
fn the_longest_games_are_explained_too() {
    for (stalling, ending, said) in [
        (1998, "3 PQR 0", "on turn 2000"),
        (9998, "3 PQR 0", "for at most 2000 turns"),
        (9998, "3 KLM 3", "in these two deals"),
    ] {
        let turns = "2 AFG 2\n".repeat(stalling);
        let game = format!("{}\nABCDE FGHIJ KLMNO PQR\n{turns}2 PQR 0\n{ending}\n", stalling + 2);
        let ran = run(&["vienna", "--explain"], game);
        let words = ran.out.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(ran.code == 0 && words.contains(said), "{said}: {}", ran.err);
    }
}
