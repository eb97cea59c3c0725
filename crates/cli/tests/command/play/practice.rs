//! Whole practice games and puzzles, at a terminal.

use std::fs;

use serde_json::Value;
use tempfile::NamedTempFile;
use whodunit_cards::{Notebook, Offer, Owner};

use super::terminal::Terminal;
use crate::process::run;

const MAX_MOVES: usize = 200;

fn start(arguments: &[&str], file: &NamedTempFile) -> Terminal {
    let file = ["--file", file.path().to_str().unwrap()];
    Terminal::start(&[&["cards", "practice"], arguments, &file].concat())
}

fn notebook(file: &NamedTempFile) -> Notebook {
    fs::read_to_string(file).unwrap().parse().unwrap()
}

/// Asks the question with the most bits, and accuses once the screen says that it is proven.
/// Returns what is printed after the last move.
fn play_to_the_end(terminal: &mut Terminal, file: &NamedTempFile) -> String {
    let mut screen = terminal.wait();
    for _ in 0..MAX_MOVES {
        let notebook = notebook(file);
        let (table, prompt) = (notebook.table(), terminal.read_to("> "));
        let typed = if prompt.ends_with("show> ") {
            let suggested = notebook.entries().last().unwrap().event.question().unwrap().1;
            table.deck().names(suggested & table.hand())[0].to_owned()
        } else if screen.contains("You can prove it") {
            "accuse".to_owned()
        } else if prompt.ends_with("end turn> ") {
            String::new()
        } else {
            let best = notebook.ask(&Offer::default()).unwrap().questions.remove(0);
            let asked = best.asked.map_or("", |seat| table.name(Owner::Player(seat)));
            format!("{asked} {}", table.describe(best.topic.cards))
        };
        let going_on;
        (screen, going_on) = terminal.enter_or_end(typed);
        assert!(!screen.contains("error"), "{screen}");
        if !going_on {
            return screen;
        }
    }
    panic!("the game does not end");
}

#[test]
fn whole_games_end_with_the_solution_and_a_coaching_point() {
    for game in ["clue", "black-vienna"] {
        let file = NamedTempFile::new().unwrap();
        let mut terminal = start(&[game, "--free", "--level", "easy", "--seed", "3"], &file);
        let ending = play_to_the_end(&mut terminal, &file);
        assert_eq!(terminal.exit_code(), Some(0));
        let (notebook, flowing) = (notebook(&file), ending.replace('\n', " "));
        let solution =
            notebook.reveals().unwrap().iter().find(|hand| hand.1.owner == Owner::Hidden);
        let solution = notebook.table().describe(solution.unwrap().1.cards);
        assert!(flowing.contains(&format!("The solution was {solution}.")), "{ending}");
        let points = Vec::from_iter(ending.lines().filter(|line| line.get(2..4) == Some(". ")));
        assert!((1..=5).contains(&points.len()) && points[0].contains("urn "), "{ending}");
        assert_eq!(run(&["cards", "review", file.path().to_str().unwrap()], "").code, 0);
    }
}

#[test]
fn the_box_is_played_by_default() {
    for (game, typed, shown) in [
        ("clue", "stay\n\nlounge\ntable\nturns\n", ["You rolled", "Bob: Mustard"]),
        ("black-vienna", "hint\nauto\ntable\n", ["Chips left", "You win about"]),
        ("sleuth", "last bob red\n\nrules\n", ["now accuse", "4 search cards"]),
    ] {
        let file = NamedTempFile::new().unwrap();
        let file = file.path().to_str().unwrap();
        let out =
            run(&["cards", "practice", game, "--level=easy", "--seed=3", "--file", file], typed)
                .out;
        let flowing = out.replace('\n', " ");
        assert!(shown.iter().all(|it| flowing.contains(it)), "{out}");
    }
}

#[test]
fn a_game_on_paper_resumes_with_its_marks_and_no_solution() {
    let file = NamedTempFile::new().unwrap();
    let mut terminal = start(&["--level", "easy", "--seed", "3", "--paper", "--free"], &file);
    assert!(!terminal.wait().contains("remain"));
    let table = notebook(&file).table().clone();
    let mine = table.deck().names(table.hand())[0];
    terminal.enter(format!("bob + {mine}"));
    terminal.enter("cy dee - plum rope");
    terminal.enter("erase plum");
    terminal.enter("auto");
    terminal.enter_or_end("quit");
    fs::write(&file, fs::read_to_string(&file).unwrap().replace('\n', "\r")).unwrap();

    let mut terminal = start(&[], &file);
    let resumed = terminal.wait();
    assert!(resumed.contains("1 | You suggested") && !resumed.contains("solution"), "{resumed}");
    let marks = format!("Bob has {mine}\n# pencil: Cy lacks Rope\n# pencil: Dee lacks Rope\n");
    assert!(fs::read_to_string(&file).unwrap().ends_with(&marks));
    assert!(terminal.enter("check").contains(&format!("1. You marked that Bob has {mine}")));
    assert!(terminal.enter("check 1").contains("  1. "));
    assert!(terminal.enter("resign").contains("You gave up"));
}

#[test]
fn practice_overwrites_no_other_notebook_and_follows_its_house_rules() {
    let (old, new) = (NamedTempFile::new().unwrap(), NamedTempFile::new().unwrap());
    let text =
        "game: clue\nanswers: right\nsuggestions: any 2\nplayers: Eva ?, Max ?, Uwe ?, Pia ?\n";
    fs::write(&old, text).unwrap();
    let [old_name, new_name] = [&old, &new].map(|file| file.path().to_str().unwrap());
    assert_eq!(run(&["cards", "practice", "--file", old_name], "").code, 2);
    assert_eq!(fs::read_to_string(&old).unwrap(), text);

    let arguments = ["cards", "practice", "--like", old_name, "--file", new_name, "--level=easy"];
    assert!(run(&arguments, "rope knife\n").out.contains("You suggested Knife, Rope."));
    assert!(notebook(&new).table().header().contains("answers: right"));
    assert_eq!(run(&arguments, "").code, 2);
}

#[test]
fn a_puzzle_is_solved_with_hints_and_shared_as_a_command() {
    let mut terminal = Terminal::start(&["cards", "puzzle"]);
    let posed = terminal.wait();
    let command = posed.split_once("To share it: whodunit ").unwrap().1.lines().next().unwrap();
    let shared = |more: &[&str]| run(&[&Vec::from_iter(command.split(' ')), more].concat(), "");
    let report: Value = serde_json::from_str(&shared(&["--json"]).out).unwrap();
    let first_line = |text: &str| text.lines().next().unwrap().to_owned();
    assert_eq!(first_line(&posed), first_line(&shared(&["--hints", "0"]).out));

    assert!(terminal.enter("hint").contains("urn "));
    let second = format!("{:>3}. ", report["first_hint"].as_u64().unwrap() + 1);
    assert!(terminal.enter("hint").contains(&second));
    let solution = Vec::from_iter((0..3).map(|group| report["solution"][group].as_str().unwrap()));
    let other = if solution[0] == "Plum" { "Green" } else { "Plum" };
    let wrong = [other, solution[1], solution[2]].join(" ");
    assert!(terminal.enter(&wrong).contains("Not yet"));
    assert!(terminal.enter_or_end(solution.join(" ")).0.contains("Right"));
    assert_eq!(terminal.exit_code(), Some(0));
    assert_eq!(
        [&wrong, &solution.join(" ")].map(|typed| shared(&["--answer", typed]).code),
        [1, 0]
    );
}

#[test]
fn sleuth_is_laid_out_as_on_its_sheet() {
    let file = NamedTempFile::new().unwrap();
    let screen = start(&["sleuth", "--seed", "3"], &file).wait();
    let table = notebook(&file).table().clone();
    let row = screen.lines().find_map(|line| line.strip_prefix("  blue ")).expect(&screen);
    let blue = table.cards_named("blue").unwrap().iter();
    let cells =
        blue.map(|card| match (table.hand().contains(card), table.face_up().contains(card)) {
            (true, _) => "Ann",
            (_, true) => "·",
            _ => "4%",
        });
    assert_eq!(Vec::from_iter(row.split_whitespace()), Vec::from_iter(cells));
}
