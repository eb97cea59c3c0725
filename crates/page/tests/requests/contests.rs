//! The requests of the three problems' screens.

use serde_json::{Value, json};

use crate::support::{ok, refusal, reply, spoilt};

const GAME: &str = "3\nABCDE FGHIJ KLMNO PQR\n2 PQR 0\n3 PQR 0\n1 ABF 2\n0\n";

fn words(request: Value) -> String {
    refusal(request)["words"].as_str().unwrap().to_owned()
}

#[test]
fn a_game_is_argued_only_at_its_deciding_turn() {
    let at = |turn| ok(json!({"op": "vienna", "text": GAME, "game": 9, "turn": turn}));
    let left = |turn| at(turn)["gangs"][0].as_array().unwrap().len();
    assert_eq!([0, 1, 2, 99].map(left), [286, 286, 1, 1]);
    assert_eq!(
        [0, 1, 2, 3].map(|turn| at(turn)["steps"] != json!([])),
        [false, false, true, false]
    );

    let slip = GAME.replace("3 PQR 0", "3 PQR 1");
    let said = words(json!({"op": "vienna", "text": slip, "game": 1, "turn": 0}));
    assert!(said.starts_with("line 4: player 3 answers 1 to PQR"), "{said}");
    for seed in 0..3 {
        let text = ok(json!({"op": "generate", "seed": seed}));
        assert_eq!(ok(json!({"op": "vienna", "text": text, "game": 1, "turn": 0}))["games"], 1);
    }
}

#[test]
fn a_recording_has_lanes_or_its_first_impossible_letter() {
    let lanes = ok(json!({"op": "ducks", "text": "qquuaacckkquack"}));
    assert_eq!(lanes["answer"], 2);
    assert_eq!(lanes["calls"][2], json!({"duck": 1, "start": 10, "end": 15, "finished": true}));
    assert_eq!(ok(json!({"op": "ducks", "text": "quaquckcak"}))["mark"], 7);
    assert!(words(json!({"op": "ducks", "text": "q".repeat(5001)})).contains("5,000"));
}

#[test]
fn a_protocol_by_hand_is_never_inconsistent_and_can_earn_full_marks() {
    let mut moves = Vec::new();
    for person in 1..=4 {
        for (read, ahead) in [("T", 0), ("TT", 0), ("F", 1), ("FF", 2)] {
            let reads = (person + ahead - 1) % 4 + 1;
            moves.push(
                json!({"person": person, "read": read, "writes_t": ahead == 0, "reads": reads}),
            );
        }
    }
    let verdict = |moves: &[Value]| {
        let planned = ok(json!({"op": "plan", "people": 4, "turns": 2, "moves": moves}));
        let judged = ok(json!({"op": "table", "people": 4, "text": planned["table"]}));
        judged["text"].as_str().unwrap().to_owned()
    };
    assert!((0..16).all(|chosen| verdict(&moves[..chosen]).starts_with("Ambiguous")));
    assert!(verdict(&moves).ends_with("Score: 16"));
}

#[test]
fn everyone_on_the_ring_ends_by_knowing() {
    let knowers = |turn| {
        let ring = ok(json!({"op": "ring", "people": 64, "parent": 7, "turn": turn}));
        ring["seats"].as_array().unwrap().iter().filter(|seat| seat["knows"] == true).count()
    };
    assert_eq!([0, 1, 10].map(knowers), [1, 2, 64]);
    assert!(words(json!({"op": "ring", "people": 65, "parent": 7, "turn": 0})).contains("64"));
}

#[test]
fn pasted_outputs_get_a_verdict_and_the_likely_mistake() {
    let check =
        |outputs: Value| ok(json!({"op": "outputs", "problem": "vienna", "outputs": outputs}));
    let right = check(json!(["2\r\n5\r\n8\r\n?\u{a0}"]));
    assert!(
        right["summary"].as_str().unwrap().starts_with("All right") && right["mistake"].is_null()
    );
    assert!(check(json!(["?\n5\n?\n?"]))["mistake"].as_str().unwrap().contains("every card"));
    assert_eq!(check(json!([" "]))["summary"], "One output is still to come.");
}

#[test]
fn no_spoilt_request_panics() {
    let chosen = json!({"person": 1, "read": "F", "writes_t": true, "reads": 2});
    for request in [
        json!({"op": "lesson", "problem": "ducks"}),
        json!({"op": "outputs", "problem": "broadcast", "outputs": ["1"]}),
        json!({"op": "ducks", "text": "quack"}),
        json!({"op": "vienna", "text": GAME, "game": 1, "turn": 1}),
        json!({"op": "table", "people": 1, "text": "0 1"}),
        json!({"op": "ring", "people": 4, "parent": 2, "turn": 1}),
        json!({"op": "plan", "people": 3, "turns": 1, "moves": [chosen]}),
    ] {
        ok(request.clone());
        for spoilt in spoilt(&request) {
            let reply = reply(&spoilt);
            assert!(reply["ok"].is_null() != reply["error"].is_null(), "{spoilt}");
        }
    }
}
