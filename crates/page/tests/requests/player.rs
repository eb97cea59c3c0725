//! The requests that advise, and that play against the program.

use serde_json::{Value, json};

use crate::support::{HEADER, LOUNGE, ok, read, refusal, reply, spoilt};

fn practice() -> Value {
    let header = read(HEADER)["header"].clone();
    ok(json!({"op": "practise", "header": header, "level": "easy", "seed": 7, "free": true}))
}

fn played(game: &Value, choice: Value) -> Value {
    ok(json!({"op": "play", "notebook": game["text"], "move": choice}))
}

#[test]
fn a_practice_game_goes_on_from_its_text_alone() {
    let game = practice();
    assert_eq!(game["practice"]["table"]["task"]["kind"], "ask");
    refusal(json!({"op": "play", "notebook": game["text"], "move": "wait"}));

    let game = played(&game, json!("ask 0,6,12"));
    assert_eq!(game["practice"]["table"]["task"]["kind"], "accuse");
    assert_eq!((&game["reveals"], &game["outcome"]), (&json!([]), &Value::Null));

    let game = played(&game, json!("resign"));
    assert!(game["outcome"].as_str().unwrap().starts_with("You gave up. The solution was"));
    ok(json!({"op": "review", "notebook": game["text"]}));
}

#[test]
fn a_game_by_the_box_is_played_to_its_end_from_the_listed_moves() {
    for (game, part) in [("clue", "board"), ("black-vienna", "pool"), ("sleuth", "stock")] {
        let header = read(&format!("game: {game}\nplayers: A ?, B ?, C ?"))["header"].clone();
        let mut game = ok(json!({"op": "practise", "header": header, "level": "easy", "seed": 7}));
        assert!(!game["practice"]["table"][part].is_null());
        let advice = ok(json!({"op": "advise", "notebook": game["text"], "pawn": null}));
        assert!(advice["outlook"].as_str().unwrap().starts_with("You win about"), "{advice}");
        game = played(&game, advice["choice"]["move"].clone());
        while game["outcome"].is_null() {
            let task = &game["practice"]["table"]["task"];
            let choice = match task["compose"].as_array() {
                Some(room) => json!(format!("ask 0,6,{}", room[0])),
                None => task["moves"][0]["move"].clone(),
            };
            game = played(&game, choice);
        }
        let table = &game["practice"]["table"];
        assert!(table["task"].is_null() && table["ending"]["text"] == game["outcome"]);
        ok(json!({"op": "review", "notebook": game["text"]}));
    }
}

#[test]
fn pencil_marks_come_back_from_a_file_with_any_line_breaks() {
    let (text, marks) = (practice()["text"].take(), json!({"1 2": true, "3 4": false}));
    let file = ok(json!({"op": "file", "notebook": text, "marks": marks}));
    for end in ["\n", "\r\n", "\r"] {
        let [text, file] = [&text, &file].map(|it| it.as_str().unwrap().replace('\n', end));
        let opened = ok(json!({"op": "admit", "notebook": file}));
        assert_eq!((&opened["notebook"], &opened["marks"]), (&json!(text), &marks));
    }
}

#[test]
fn an_ordinary_game_is_no_practice() {
    assert_eq!(read(HEADER)["practice"], Value::Null);
    refusal(json!({"op": "play", "notebook": HEADER, "move": "wait"}));
}

fn advise(events: &str, pawn: Value) -> Value {
    ok(json!({"op": "advise", "notebook": format!("{HEADER}\n{events}"), "pawn": pawn}))
}

#[test]
fn i_must_leave_the_room_of_my_last_suggestion_and_can_record_only_rooms_that_i_reach() {
    let events = "Ann suggests White, Knife, Lounge: Bob shows Knife\n\
                  Bob suggests White, Pipe, Ballroom: Cy shows";
    let recordable = |verdict: &Value| {
        let choices = verdict["rooms"].as_array().unwrap().iter();
        Vec::from_iter(choices.filter_map(|choice| choice["record"]["cards"][2].as_u64()))
    };
    let (conservatory, dining_room) = (14, 15);
    for (roll, reached) in [(None, conservatory), (Some(5), dining_room)] {
        let verdict = advise(events, json!({"room": null, "roll": roll, "arrived": false}));
        assert_eq!(verdict["room"], LOUNGE);
        assert_eq!(recordable(&verdict), [reached]);
    }
    let moved = advise(events, json!({"room": dining_room, "roll": null, "arrived": true}));
    assert_eq!(recordable(&moved), [dining_room]);
    assert_eq!(recordable(&advise(events, Value::Null)).len(), 9);

    let just_asked = advise(events.lines().next().unwrap(), Value::Null);
    assert!(recordable(&just_asked).is_empty() && just_asked["choice"]["record"].is_null());
}

#[test]
fn i_am_not_told_to_accuse_once_i_am_out() {
    let out = "Ann accuses White, Pipe, Lounge: wrong\nhidden has White, Knife, Lounge";
    refusal(json!({"op": "advise", "notebook": format!("{HEADER}\n{out}"), "pawn": null}));
}

#[test]
fn no_move_mark_or_challenge_panics() {
    let text = practice()["text"].clone();
    for request in [
        json!({"op": "play", "notebook": text, "move": "ask 0,6,12"}),
        json!({"op": "check", "notebook": text, "marks": [{"card": 1, "owner": 1, "has": true}]}),
        json!({"op": "show", "notebook": HEADER, "to": 1, "cards": [0, 6, 16]}),
        json!({"op": "advise", "notebook": HEADER, "pawn": {"room": LOUNGE, "roll": 7, "arrived": false}}),
        json!({"op": "why", "notebook": HEADER, "card": 1, "owner": 1}),
    ] {
        ok(request.clone());
        for reply in spoilt(&request).iter().map(reply) {
            assert!(reply["ok"].is_object() != reply["error"]["words"].is_string());
        }
    }
}
