//! The web page's requests, as JSON text in and out.

mod contests;
mod friends;
mod player;
mod support;
mod turns;

use serde_json::{Value, json};
use whodunit_cards::{Game, Notebook, Seat};
use whodunit_page::{MAX_REQUEST_BYTES, needs_search, respond};
use whodunit_player::{Series, Strategy};

use crate::support::{GREEN, HEADER, KNIFE, LOUNGE, ok, read, refusal, reply, revised, spoilt};

/// The text with `record` in place of its `turn`, or after its last.
fn edited(notebook: &str, turn: Option<usize>, record: Value) -> String {
    let way = if turn.is_some() { "replace" } else { "insert" };
    revised(notebook, json!({"do": way, "turn": turn, "record": record}))
}

fn suggestion(asker: Seat, shown: Value) -> Value {
    json!({"kind": "suggestion", "asker": asker, "cards": [GREEN, KNIFE, LOUNGE], "shown": shown})
}

fn start(game: &str, deck: Value, names: &[&str]) -> Value {
    let deal = ok(json!({"op": "deal", "game": game, "deck": deck, "seats": names.len()}));
    let sizes: Vec<usize> = serde_json::from_value(deal["sizes"].clone()).unwrap();
    let left_over = deal["leftovers"].as_u64().unwrap();
    let (down, up) = if deal["is_face_down"] == true { (left_over, 0) } else { (0, left_over) };
    let players =
        (names.iter().zip(&sizes)).map(|(name, size)| json!({"name": name, "size": size}));
    json!({
        "op": "start", "game": game, "deck": deck, "players": Vec::from_iter(players), "me": 0,
        "hand": Vec::from_iter((0..sizes[0]).map(|card| 2 * card)),
        "face_up": Vec::from_iter((0..up).map(|card| 2 * card + 1)), "face_down": down,
    })
}

#[test]
fn every_preset_starts_at_every_size_of_table() {
    let names = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "Player 10"];
    let games = ok(json!({"op": "games"}));
    assert_eq!(games["games"].as_array().unwrap().len(), Game::all().len());
    for game in Game::all() {
        for seats in game.rules().seats() {
            let view = ok(start(game.name(), json!([]), &names[..seats]));
            let notebook: Notebook = view["text"].as_str().unwrap().parse().unwrap();
            let sizes = notebook.table().players().iter().map(|seat| seat.hand_size);
            assert_eq!(Vec::from_iter(sizes), game.rules().dealing(seats).hands);
        }
    }
}

#[test]
fn a_custom_deck_is_dealt_round_the_table() {
    let deck =
        json!([{"name": "pets", "hidden": 1, "cards": "Cat, Dog,\nOld Hen\r\nEel, Yak, Elk"}]);
    assert_eq!(
        ok(start("clue", deck, &["Ann", "<b>Bob</b>"]))["text"],
        "game: clue\ndeck pets (1 hidden): Cat, Dog, Old Hen, Eel, Yak, Elk\n\
         players: Ann 3, <b>Bob</b> 2\nme: Ann\nhand: Cat, Old Hen, Yak\n\n"
    );
}

#[test]
fn a_name_cannot_break_out_of_the_header() {
    for name in ["Bob #1", "Bob 0, Eve", "Bob\nme: Bob", "Bob 0， Eve", "hidden", "ann", ""] {
        let error = refusal(start("clue", json!([]), &["Ann", name, "Cy"]));
        assert!(error["line"].is_null(), "{name}");
    }
}

#[test]
fn the_rules_decide_who_passed() {
    let shown = json!([{"seat": 3, "card": null}]);
    let line = |header, record| edited(header, None, record)[header.len()..].to_owned();
    assert_eq!(
        line(HEADER, suggestion(Seat(1), shown.clone())),
        "Bob suggests Green, Knife, Lounge: Dee shows\n"
    );
    assert_eq!(
        line(HEADER, suggestion(Seat(1), json!([]))),
        "Bob suggests Green, Knife, Lounge: nobody shows\n"
    );
    let everyone = "game: master-detective\nplayers: Ann 7, Bob 7, Cy 7, Dee 6\n";
    let record = json!({"kind": "suggestion", "asker": 1, "cards": [0, 10, 18], "shown": shown});
    assert!(line(everyone, record).ends_with(": Cy passes, Dee shows, Ann passes\n"));
}

#[test]
fn writing_back_what_was_read_changes_no_game() {
    for game in Game::all() {
        let table = game.rules().table_for(&["Ann", "Bob", "Cy"]).unwrap();
        let series =
            Series { challenger: Strategy::Notepad, rivals: Vec::new(), ..Series::new(table) };
        let text = series.notebook(0).unwrap().to_string();
        let before = read(&text)["turns"].as_array().unwrap().clone();
        assert!(before.len() > 3);
        for (turn, number) in before.iter().zip(1..) {
            let after = read(&edited(&text, Some(number), turn["record"].clone()));
            assert_eq!(after["turns"][number - 1]["record"], turn["record"]);
        }
    }
}

#[test]
fn comments_and_line_breaks_survive_edits() {
    let windows = |body: &str| format!("# Friday\n{HEADER}{body}").replace('\n', "\r\n");
    let text = windows("bob has knife   # peeked\n\n  cy LACKS green");
    let removed = |turn| revised(&text, json!({"do": "remove", "turn": turn}));
    assert_eq!(
        edited(&text, Some(1), suggestion(Seat(1), json!([]))),
        windows("Bob suggests Green, Knife, Lounge: nobody shows   # peeked\n\n  cy LACKS green\n")
    );
    assert_eq!(removed(1), windows("# peeked\n\n  cy LACKS green\n"));
    assert_eq!(removed(2), windows("bob has knife   # peeked\n\n"));
}

#[test]
fn the_next_asker_follows_the_game() {
    let next = |text: String| read(&text)["next"].clone();
    let turn = "Bob suggests Green, Knife, Lounge: Dee shows\n";
    assert_eq!(next(format!("{HEADER}{turn}Ann has Plum")), 2);
    let out = "Cy accuses Green, Pipe, Library: wrong\n";
    assert_eq!(next(format!("{HEADER}{out}{turn}")), 3);
    let inquiry = "players: Ann, Bob, Cy\nAnn asks Cy about ACL: 1";
    assert_eq!(next(format!("game: black-vienna\n{inquiry}")), 2);
    assert_eq!(next(format!("game: vienna-contest\n{inquiry}")), 1);
}

#[test]
fn a_missed_turn_is_not_given_to_a_player_who_is_out() {
    let turns =
        "Cy accuses Green, Pipe, Library: wrong\nBob suggests Green, Knife, Lounge\nAnn has Plum";
    assert_eq!(read(&format!("{HEADER}{turns}"))["turns"][2]["due"], 3);
}

#[test]
fn answers_name_cards_and_seats_by_place() {
    let text = format!("{HEADER}Ann suggests Green, Knife, Hall: Cy shows Knife\n");
    let odds = ok(json!({"op": "odds", "notebook": text}));
    assert_eq!(odds["odds"][KNIFE], json!([0.0, 0.0, 1.0, 0.0, 0.0]));
    let change = ok(json!({"op": "change", "notebook": text}));
    assert!(change["news"].as_str().unwrap().ends_with("Green. It ruled out 30 solutions."));
    let why = ok(json!({"op": "why", "notebook": text, "card": KNIFE}));
    assert_eq!(why["lines"], json!([5]));
}

#[test]
fn refusals_point_at_their_lines() {
    let slip = format!("{HEADER}Bob has Knife\nCy has Green\nCy has Knife\n");
    let error = refusal(json!({"op": "odds", "notebook": slip}));
    assert_eq!((&error["conflict"], &error["repairs"]), (&json!([5, 7]), &json!([5, 7])));
    let error = refusal(json!({"op": "read", "notebook": format!("{HEADER}Bob has Knfie")}));
    assert_eq!(error["line"], 5);
    assert!(error["words"].as_str().unwrap().contains("Knife"));
    let error = refusal(json!({"op": "review", "notebook": HEADER}));
    assert_eq!(error["words"], "The review still needs the cards of Bob, Cy and Dee.");
    for turn in [0, 1] {
        refusal(
            json!({"op": "revise", "notebook": HEADER, "edit": {"do": "remove", "turn": turn}}),
        );
    }
}

#[test]
fn no_request_panics_or_writes_an_unreadable_notebook() {
    let text =
        format!("{HEADER}Bob has Knife, Green, Pipe, Lounge\nCy has Library, White, Wrench\n");

    let deck = json!([{"name": "pets", "hidden": 1, "cards": "a, b, c, d, e, f"}]);
    let revise = |edit| json!({"op": "revise", "notebook": text, "edit": edit});
    let edit = |record| revise(json!({"do": "replace", "turn": 1, "record": record}));
    let requests = [
        revise(
            json!({"do": "insert", "at": 1, "record": suggestion(Seat(1), json!([{"seat": 2}]))}),
        ),
        revise(json!({"do": "move", "turn": 1, "to": 2})),
        revise(json!({"do": "swap", "seats": [1, 2]})),
        revise(json!({"do": "reseat", "header": read(&text)["header"], "from": [0, 2, 1, 3]})),
        json!({"op": "deal", "game": "sleuth", "deck": deck, "seats": 3}),
        start("clue", deck, &["Ann", "Bob"]),
        edit(suggestion(Seat(0), json!([{"seat": 2, "card": KNIFE}]))),
        edit(json!({"kind": "inquiry", "asker": 0, "asked": 1, "cards": [1, 2], "count": 1})),
        edit(
            json!({"kind": "accusation", "asker": 0, "cards": [GREEN, KNIFE, LOUNGE], "right": false}),
        ),
        edit(json!({"kind": "note", "owner": 1, "cards": [1, 2], "least": 1, "most": 2})),
        revise(json!({"do": "reveal", "owner": 2, "cards": [0, 1, 2, 3]})),
        json!({"op": "why", "notebook": text, "card": 1}),
        json!({"op": "file", "notebook": text, "marks": {"1 2": true}}),
    ];
    for request in requests {
        ok(request.clone());
        for request in spoilt(&request) {
            let reply = reply(&request);
            assert!(reply["ok"].is_null() == reply["error"]["words"].is_string());
            let written = [&reply["ok"]["text"], &reply["ok"]["notebook"]["text"]];
            for text in written.into_iter().filter_map(Value::as_str) {
                assert!(text.parse::<Notebook>().unwrap().reveals().is_ok());
            }
        }
    }
}

#[test]
fn only_searches_are_called_searches() {
    assert!(needs_search(r#"{"op": "review", "notebook": ""}"#));
    assert!(!needs_search(r#"{"op": "read", "notebook": ""}"#));
    assert!(!needs_search("{"));
    assert!(respond(&" ".repeat(MAX_REQUEST_BYTES + 1)).contains("at most"));
}
