//! The commands that play to win, and real tables, as a process.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::thread;

use crate::process::run;
use serde_json::{Value, json};
use whodunit_cards::{Game, Notebook};

const HEADER: &str =
    "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Plum, Green, Rope, Hall, Study, Kitchen\n";

fn query(arguments: &[&str], events: &str) -> Value {
    let ran = run(&[&["cards"], arguments, &["--json"]].concat(), format!("{HEADER}{events}"));
    serde_json::from_str(&ran.out).expect(&ran.err)
}

#[test]
fn advice_has_its_fixed_fields_and_one_answer() {
    let advice = query(&["advise", "--at", "kitchen"], "");
    assert_eq!(query(&["advise", "--at", "kitchen"], ""), advice);
    let fields = ["action", "room", "player", "method"].map(|field| &advice[field]);
    assert_eq!(json!(fields), json!(["suggest", "Study", null, "estimate"]));
    assert!(advice["text"].as_str().unwrap().starts_with("Take the secret passage and suggest"));
    assert_eq!(
        ["alternatives", "rooms"].map(|list| advice[list].as_array().unwrap().len()),
        [3, 9]
    );

    let proven = query(&["advise"], "Ann suggests White, Knife, Lounge: nobody shows");
    let fields = ["action", "cards", "win_chance", "method"].map(|field| &proven[field]);
    assert_eq!(json!(fields), json!(["accuse", ["White", "Knife", "Lounge"], 1.0, "exact"]));
}

#[test]
fn advice_keeps_to_what_is_on_offer() {
    let arguments = [
        "cards",
        "advise",
        "examples/black-vienna.txt",
        "--offer",
        "huz",
        "--player",
        "cy",
        "--json",
    ];
    let advice: Value = serde_json::from_str(&run(&arguments, "").out).unwrap();
    let fields = ["action", "cards", "player", "room"].map(|field| &advice[field]);
    assert_eq!(json!(fields), json!(["ask", ["H", "U", "Z"], "Cy", null]));
}

#[test]
fn a_bad_request_exits_2_and_an_impossible_notebook_1() {
    for (arguments, cause) in [
        (&["advise", "--reach", "rope"][..], "Rope is not a room"),
        (&["advise", "--roll", "7"], "--at"),
        (&["advise", "--reach", "lounge", "--room", "hall"], "No legal question"),
        (&["show", "--to", "Zed", "--of", "plum"], "`Zed`"),
        (&["show", "--to", "Ann", "--of", "plum"], "one of the other players"),
    ] {
        let ran = run(&[&["cards"], arguments].concat(), HEADER);
        assert!(ran.code == 2 && ran.err.contains(cause), "{arguments:?}: {}", ran.err);
    }
    for arguments in [
        &["advise"][..],
        &["rivals"],
        &["odds", "--tells"],
        &["show", "--to", "Bob", "--of", "plum"],
    ] {
        let ran = run(&[&["cards"], arguments].concat(), format!("{HEADER}Bob has Rope"));
        assert!(ran.code == 1 && ran.out.contains("Ann has Rope"), "{arguments:?}: {}", ran.out);
    }
}

#[test]
fn rivals_shows_and_tells_have_their_fields() {
    let events =
        "Bob suggests White, Rope, Lounge: Ann shows Rope\nCy accuses White, Knife, Hall: wrong";
    let rivals = &query(&["rivals"], events)["rivals"];
    assert_eq!(
        json!([rivals["Bob"]["seen"], rivals["Bob"]["out"], rivals["Cy"]["out"]]),
        json!([["Rope"], false, true])
    );
    assert_eq!(query(&["show", "--to", "bob", "--of", "plum,rope,hall"], events)["card"], "Rope");
    assert_eq!(query(&["show", "--to", "bob", "--of", "white"], events)["card"], Value::Null);

    let (plain, tells) = (query(&["odds"], events), query(&["odds", "--tells"], events));
    assert!(
        plain["model"].is_null() && tells["model"].is_string() && tells["odds"] != plain["odds"]
    );
    assert_eq!(tells["odds"]["Knife"]["Ann"], 0.0);
    let text = run(&["cards", "odds", "--tells"], format!("{HEADER}{events}")).out;
    assert!(text.contains("rest on a model"));
}

#[test]
fn the_bot_speaks_first_and_leaves_when_told() {
    let referee = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = referee.local_addr().unwrap().port().to_string();
    let bot = thread::spawn(move || run(&["cards", "bot", "Ann", &port], ""));
    let mut link = referee.accept().unwrap().0;
    let heard = ["", "reset 3 0 Gr Mu Ca Kn Ba Bi\0", "disprove 1 Gr Ro Ha", "accuse", "done"].map(
        |message| {
            link.write_all(message.as_bytes()).unwrap();
            let mut reply = [0; 64];
            let length = link.read(&mut reply).unwrap();
            String::from_utf8_lossy(&reply[..length]).into_owned()
        },
    );
    assert_eq!(heard, ["Ann alive", "ok", "show Gr", "-", "dead"]);
    assert_eq!(bot.join().unwrap().code, 0);
}

#[test]
fn a_doubtful_line_stops_every_command() {
    let text = "game: clue
players: Ann, Bob, Cy
me: Ann
hand: Plum Green Rope Hall Study Kitchen
\
        Ann suggests White, Knife, Hall: Cy passes, Bob shows
";
    let commands = [
        "odds",
        "odds --tells",
        "why - knife",
        "ask",
        "advise",
        "rivals",
        "review",
        "review --coach",
        "show --to Bob --of plum,rope,library",
    ];
    for command in commands {
        let arguments = Vec::from_iter(["cards"].into_iter().chain(command.split(' ')));
        let ran = run(&arguments, text);
        assert!(
            ran.code == 1 && ran.out.contains("answers: right"),
            "{command}: {}{}",
            ran.out,
            ran.err
        );
        let ran = run(&[&arguments[..], &["--json"]].concat(), text);
        let told: Value = serde_json::from_str(&ran.out).expect(&ran.err);
        assert_eq!(
            (ran.code, told.as_object().unwrap().len(), &told["warnings"][0]["line"]),
            (1, 1, &json!(5))
        );
    }
    assert_eq!(query(&["odds"], "")["warnings"], json!([]));
}

#[test]
fn a_conflict_says_who_is_taken_to_have_passed() {
    let conflict = query(&["odds"], "Ann suggests White, Knife, Lounge: Cy shows\nBob has Knife");
    assert_eq!(
        conflict["assumptions"],
        json!([
            "Bob is taken to have passed on line 5, since a question from Ann reaches Bob before Cy."
        ])
    );
}

#[test]
fn there_is_no_caution_once_an_accusation_was_right() {
    let odds = query(&["odds"], "Bob accuses White, Knife, Lounge: right");
    assert_eq!(odds["solution"]["caution"], "The accusation on line 5 was right.");
}

#[test]
fn the_next_game_has_the_same_deck_rules_and_players() {
    let old = "game: clue\ntitle: Ours\ndeck all (2 hidden): A, B, C, D, E, F, G, H\nanswers: right\n\
               suggestions: any 1\nplayers: Ann ?, Bob ?\nface down: 1\nme: Bob\nhand: A, B\nAnn has C\n";
    let next = run(&["cards", "new", "--like", "-"], old).out;
    let (header, hints) = next.split_once("\n\n").unwrap();
    assert!(
        old.starts_with(header) && header.ends_with("face down: 1") && hints.contains("# me: Bob")
    );

    let sleuth = run(&["cards", "new", "--like", "examples/sleuth.txt"], "").out;
    assert!(sleuth.parse::<Notebook>().unwrap().entries().is_empty());
    assert_eq!(run(&["cards", "new", "--list"], "").out.lines().count(), Game::all().len());
}

#[test]
fn a_simulation_follows_the_house_rules() {
    let house = "game: cluedo-nl\nanswers: right\nplayers: Ann ?, Bob ?, Cy ?\nface down: 2";
    for challenger in ["random", "notepad"] {
        let arguments = [
            "cards",
            "simulate",
            "--like",
            "-",
            "--free",
            "--challenger",
            challenger,
            "--notebook",
            "1",
        ];
        let played: Notebook = run(&arguments, house).out.parse().unwrap();
        assert!(played.table().header().starts_with(house) && played.doubts().is_empty());
        assert!(played.review().is_ok() && !played.entries().is_empty());
    }
}

#[test]
fn advice_on_a_practice_game_follows_its_board_unless_told_otherwise() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    assert_eq!(run(&["cards", "practice", "--seed", "1", "--file", path], "quit\n").code, 0);
    let advise = |flags: &[&str]| -> Value {
        let ran = run(&[&["cards", "advise", path, "--json"], flags].concat(), "");
        serde_json::from_str(&ran.out).expect(&ran.err)
    };
    assert!(advise(&[])["text"].as_str().unwrap().starts_with("Roll the dice."));
    for room in ["Study", "Kitchen"] {
        assert_eq!(advise(&["--reach", room])["cards"][2], room);
    }
}
