//! The requests that advise, and that play against the program.

use serde_json::{Value, json};

use crate::support::{HEADER, LOUNGE, ok, read, refusal, reply, spoilt};

fn practice() -> Value {
    let header = read(HEADER)["header"].clone();
    ok(json!({"op": "practise", "header": header, "level": "easy", "seed": 7}))
}

fn played(game: &Value, choice: Value) -> Value {
    ok(json!({"op": "play", "notebook": game["text"], "move": choice}))["notebook"].clone()
}

#[test]
fn a_practice_game_goes_on_from_its_text_alone() {
    let game = practice();
    assert_eq!(game["practice"]["due"]["kind"], "ask");
    refusal(json!({"op": "play", "notebook": game["text"], "move": {"do": "wait"}}));

    let game = played(&game, json!({"do": "ask", "cards": [0, 6, 12]}));
    assert_eq!(game["practice"]["due"]["kind"], "accuse");
    assert_eq!((&game["reveals"], &game["outcome"]), (&json!([]), &Value::Null));

    let game = played(&game, json!({"do": "resign"}));
    assert!(game["outcome"].as_str().unwrap().starts_with("You gave up. The solution was"));
    ok(json!({"op": "review", "notebook": game["text"]}));
}

#[test]
fn an_ordinary_game_is_no_practice() {
    assert_eq!(read(HEADER)["practice"], Value::Null);
    refusal(json!({"op": "play", "notebook": HEADER, "move": {"do": "wait"}}));
}

#[test]
fn a_roll_takes_me_out_of_the_room() {
    let room = |roll: Option<usize>| {
        let request =
            json!({"op": "advise", "notebook": HEADER, "including": [LOUNGE], "roll": roll});
        ok(request)["choice"]["record"]["cards"][2].clone()
    };
    assert_eq!(room(None), LOUNGE);
    assert_ne!(room(Some(8)), LOUNGE);
}

#[test]
fn no_move_mark_or_challenge_panics() {
    let text = practice()["text"].clone();
    for request in [
        json!({"op": "play", "notebook": text, "move": {"do": "ask", "asked": null, "cards": [0, 6, 12]}}),
        json!({"op": "check", "notebook": text, "marks": [{"card": 1, "owner": 1, "has": true}]}),
        json!({"op": "show", "notebook": HEADER, "to": 1, "cards": [0, 6, 16]}),
        json!({"op": "why", "notebook": HEADER, "card": 1, "owner": 1}),
    ] {
        ok(request.clone());
        for reply in spoilt(&request).iter().map(reply) {
            assert!(reply["ok"].is_object() != reply["error"]["words"].is_string());
        }
    }
}
