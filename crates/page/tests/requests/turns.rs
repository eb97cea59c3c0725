//! Edits of whole turns and of the table.

use serde_json::{Value, json};

use crate::support::{HEADER, ok, read, refusal, revised};

#[test]
fn a_revised_turn_stores_no_pass_that_follows_from_the_seats() {
    let text = format!("{HEADER}Bob suggests Green, Knife, Lounge: Cy passes, Dee shows # aha\n");
    let record = read(&text)["turns"][0]["record"].clone();
    assert_eq!(record["passed"], Value::Null);
    assert_eq!(
        revised(&text, json!({"do": "replace", "turn": 1, "record": record})),
        format!("{HEADER}Bob suggests Green, Knife, Lounge: Dee shows # aha\n")
    );
}

#[test]
fn every_kind_of_turn_means_the_same_after_passing_through_its_form() {
    let clue = [
        "Bob suggests Green, Knife, Lounge",
        "Bob suggests Green, Knife, Lounge: Cy passes",
        "Bob suggests Green, Knife, Lounge: nobody shows",
        "Bob suggests Green, Knife, Lounge: Cy shows, Ann passes",
        "Bob suggests Green, Knife, Lounge: Dee secretly shows Knife",
        "Bob accuses Green, Knife, Lounge: wrong",
        "Bob shows everyone Green, Knife",
        "hidden has 1 to 2 of Green, Knife, Lounge",
    ];
    let others = [
        "game: master-detective\nplayers: A, B, C\nA suggests Plum, Rope, Gazebo: C shows",
        "game: clue\nplayers: Ann 7, Bob 7\nface down: 4\nface down has Rope",
        "game: sleuth\nplayers: A, B, C, D, E\nA asks B about red pearl: red pearl pair",
    ];
    let texts = clue.map(|line| format!("{HEADER}{line}")).into_iter();
    for text in texts.chain(others.map(str::to_owned)).map(|text| text + "\n") {
        let record = read(&text)["turns"][0]["record"].clone();
        assert_eq!(revised(&text, json!({"do": "replace", "turn": 1, "record": record})), text);
    }
}

#[test]
fn a_header_comes_back_from_its_form_unchanged() {
    let text = "game: clue\ntitle: Pets\ndeck pets (1 hidden): Cat, Dog, Hen, Eel, Yak, Elk, Cow, Ant\n\
        answers: right\nsuggestions: any 2\nplayers: Ann 2, Bob ?, Cy ?\nface down: 1\nme: Ann\n\
        hand: Cat, Hen\nface up: Eel\n";
    let header = read(text)["header"].clone();
    assert_eq!(revised(text, json!({"do": "reseat", "header": header, "from": [0, 1, 2]})), text);
}

#[test]
fn a_player_cannot_leave_while_a_turn_names_them() {
    let text = format!("{HEADER}Bob has Knife\nDee has Green\n");
    let mut header = read(&text)["header"].clone();
    header["players"] = json!([{"name": "Ann", "size": 5}, {"name": "Bob"}, {"name": "Cy"}]);
    let edit = json!({"do": "reseat", "header": header, "from": [0, 1, 2]});
    let error = refusal(json!({"op": "revise", "notebook": text, "edit": edit}));
    assert!(error["words"].as_str().unwrap().starts_with("Turn 2: This names a player"), "{error}");
}

#[test]
fn the_page_hears_of_turns_and_of_you_in_any_language() {
    let request =
        json!({"op": "odds", "notebook": format!("{HEADER}Bob has Plum"), "language": "tlh"});
    let words = refusal(request)["words"].as_str().unwrap().to_owned();
    assert!(words.starts_with("Turn 1 cannot be right: you hold Plum."), "{words}");
}

#[test]
fn a_doubtful_line_opens_whole_and_stops_the_answers_until_one_edit_mends_it() {
    let text = "game: clue\nplayers: Ann, Bob, Noah\nme: Ann\nhand: Plum Green Rope Hall Study Kitchen\n\
        Ann suggests White, Rope, Hall: no shows\nBob has Pipe\n";
    let view = read(text);
    assert_eq!((&view["text"], view["turns"].as_array().unwrap().len()), (&json!(text), 2));
    for op in ["odds", "proven", "change", "why", "advise", "rivals", "review", "coach"] {
        let request = json!({"op": op, "notebook": text, "card": 0, "topics": [], "seats": [], "reveals": false});
        let error = refusal(request);
        assert!(error["words"].as_str().unwrap().starts_with("Turn 1: “no” is"), "{op}: {error}");
    }
    let mend = &view["doubts"][0]["mends"][0];
    assert_eq!(mend["label"], "Write “nobody”");
    let edit = json!({"do": "retype", "text": mend["text"]});
    let mended = &ok(json!({"op": "revise", "notebook": text, "edit": edit}))["notebook"];
    assert_eq!(
        (&mended["text"], &mended["doubts"]),
        (&json!(text.replace(": no ", ": nobody ")), &json!([]))
    );
}
