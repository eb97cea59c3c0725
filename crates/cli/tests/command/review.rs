//! The coach in `whodunit cards review`.

use crate::process::{draw, run};
use serde_json::Value;

const HEADER: &str =
    "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Plum, Green, Rope, Hall, Study, Kitchen\n";
const REVEALS: &str = "reveal Bob: Mustard, Scarlet, Candlestick, Revolver, Ballroom, Conservatory\n\
    reveal hidden: White, Knife, Lounge\n";

/// Seven wasted questions, and a proof on line 12 that I do not use.
fn lost_game() -> String {
    let wasted = "Ann suggests Plum, Rope, Hall: nobody shows\n".repeat(7);
    format!(
        "{HEADER}{wasted}Ann suggests White, Knife, Lounge: nobody shows\n\
         Bob accuses White, Knife, Lounge: right\n"
    )
}

fn json(flags: &[&str], text: &str) -> Value {
    serde_json::from_str(&run(&[&["cards", "review", "--json"], flags].concat(), text).out).unwrap()
}

#[test]
fn without_reveals_it_coaches_and_still_asks_for_the_hands() {
    let (plain, coached) =
        (run(&["cards", "review"], lost_game()), run(&["cards", "review", "--coach"], lost_game()));
    assert!(plain.err.contains("The review needs every hand"), "{}", plain.err);
    assert_eq!((plain.code, coached.code, &coached.err[..]), (2, 0, ""));
    assert_eq!(plain.out, coached.out);
    assert!(plain.out.contains(" 1. After line 12 you could prove"), "{}", plain.out);
    assert!(plain.out.contains(" 5. ") && !plain.out.contains(" 6. "), "{}", plain.out);

    let as_released = run(&["cards", "review", "--json"], lost_game());
    assert_eq!((as_released.code, &as_released.out[..]), (2, ""));
}

#[test]
fn the_json_has_every_point_and_the_picture_the_first_five() {
    let text = lost_game() + REVEALS;
    let (review, alone) = (json(&[], &text), json(&["--coach"], &text));
    assert_eq!((&review["coach"], &review["knew_after"]["Ann"]), (&alone["coach"], &12.into()));
    let points = alone["coach"]["points"].as_array().unwrap();
    assert_eq!(points.iter().filter(|point| point["kind"] == "question").count(), 8);
    assert_eq!(draw(&["cards", "review"], text).matches(r#"class="point""#).count(), 5);
}

#[test]
fn a_spectator_has_a_review_and_no_coach() {
    let text = format!(
        "game: clue\nplayers: Ann, Bob, Cy\nreveal Ann: Plum, Green, Rope, Hall, Study, Kitchen\n{REVEALS}"
    );
    let review = json(&[], &text);
    assert_eq!((&review["coach"], &review["solution"][0]), (&Value::Null, &"White".into()));
    assert_eq!(run(&["cards", "review", "--coach"], text).code, 2);
}
