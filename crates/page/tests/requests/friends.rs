//! One phone passed round, and the plain facts of a pencil sheet.

use serde_json::{Value, json};
use whodunit_cards::Seat;

use crate::support::{GREEN, HEADER, KNIFE, LOUNGE, ok, refusal, reply, spoilt};

fn chance() -> Value {
    json!(["0123456789abcdef0123456789abcdef", "fedcba9876543210fedcba9876543210"])
}

fn gathering(game: &str) -> Value {
    let seats = vec![json!({"name": "", "size": null}); 3];
    let header = json!({"game": game, "players": seats, "hand": [], "face_up": []});
    let terms = json!({"header": header, "level": "easy", "help": "facts"});
    json!({"op": "gather", "terms": terms, "names": ["Mina", "Omar"], "chance": chance()})
}

fn passing(log: &Value, seat: Seat, made: &str) -> Value {
    json!({"op": "pass", "log": log, "seat": seat, "made": made, "chance": chance()})
}

fn looking(log: &Value, seat: Seat) -> Value {
    json!({"op": "look", "log": log, "seat": seat})
}

#[test]
fn only_the_person_who_is_due_moves_and_no_program_is_looked_at() {
    let log = ok(gathering("clue"))["log"].take();
    refusal(passing(&log, Seat(1), "roll"));
    refusal(passing(&log, Seat(0), "again"));
    refusal(looking(&log, Seat(2)));
    refusal(json!({"op": "debrief", "log": log, "seat": 0}));
    assert_eq!(ok(looking(&log, Seat(1)))["table"]["me"], 1);
    assert_eq!(ok(passing(&log, Seat(0), "roll"))["sight"]["table"]["task"]["kind"], "walk");
}

#[test]
fn a_spoilt_request_gets_an_answer_or_a_refusal() {
    let passing = passing(&ok(gathering("clue"))["log"], Seat(0), "roll");
    let replies =
        [gathering("clue"), passing].into_iter().flat_map(|it| spoilt(&it)).map(|it| reply(&it));
    for reply in replies {
        assert!(reply["ok"].is_object() || reply["error"]["words"].is_string(), "{reply}");
    }
}

/// Each was written by version 1, and has the notebook that its first seat then had.
#[test]
fn stored_tables_are_dealt_and_played_again_as_they_were() {
    let stored: Vec<Value> = serde_json::from_str(include_str!("tables.json")).unwrap();
    assert_eq!(stored.len(), 3);
    for table in stored {
        assert_eq!(ok(looking(&table["log"], Seat(0)))["notebook"]["text"], table["notebook"]);
    }
}

#[test]
fn plain_facts_are_what_was_said_or_shown_and_no_more() {
    let turns = "Ann suggests Green, Knife, Lounge: Cy shows Knife\n\
                 Bob suggests Plum, Rope, Lounge: Cy shows\n";
    let marks = ok(json!({"op": "facts", "notebook": format!("{HEADER}{turns}")}));
    let others = |card: usize| Value::from(marks[card].as_array().unwrap()[1..].to_vec());
    assert_eq!(others(KNIFE), json!([false, true, false, false]));
    assert_eq!(others(GREEN), json!([false, null, null, null]));
    // That Cy has it follows from my hand, and is mine to see.
    assert_eq!(others(LOUNGE), json!([false, null, null, null]));
}
