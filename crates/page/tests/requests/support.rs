//! Sends requests, and spoils them.

use serde_json::{Value, json};
use whodunit_page::respond;

pub(crate) const HEADER: &str = "game: clue\nplayers: Ann 5, Bob 5, Cy 4, Dee 4\nme: Ann\n\
    hand: Plum, Rope, Hall, Kitchen, Study\n";
pub(crate) const GREEN: usize = 3;
pub(crate) const KNIFE: usize = 7;
pub(crate) const LOUNGE: usize = 19;

pub(crate) fn reply(request: &Value) -> Value {
    serde_json::from_str(&respond(&request.to_string())).unwrap()
}

#[track_caller]
pub(crate) fn ok(request: Value) -> Value {
    let reply = reply(&request);
    assert!(reply["error"].is_null(), "{request} got {reply}");
    reply["ok"].clone()
}

#[track_caller]
pub(crate) fn refusal(request: Value) -> Value {
    let reply = reply(&request);
    assert!(reply["ok"].is_null(), "{request} got {reply}");
    reply["error"].clone()
}

pub(crate) fn read(notebook: &str) -> Value {
    ok(json!({"op": "read", "notebook": notebook}))
}

pub(crate) fn revised(notebook: &str, edit: Value) -> String {
    let reply = ok(json!({"op": "revise", "notebook": notebook, "edit": edit}));
    reply["notebook"]["text"].as_str().unwrap().to_owned()
}

/// `value` with one of its parts replaced, in every way.
pub(crate) fn spoilt(value: &Value) -> Vec<Value> {
    let odd = json!([null, 0, 4, 21, 64, u64::MAX, -1, "", "#", [], [0, 0], [99]]);
    let mut all = odd.as_array().unwrap().clone();
    let places: Vec<String> = match value {
        Value::Array(items) => (0..items.len()).map(|place| format!("/{place}")).collect(),
        Value::Object(fields) => fields.keys().map(|key| format!("/{key}")).collect(),
        _ => Vec::new(),
    };
    for place in places {
        for part in spoilt(value.pointer(&place).unwrap()) {
            let mut whole = value.clone();
            *whole.pointer_mut(&place).unwrap() = part;
            all.push(whole);
        }
    }
    all
}
