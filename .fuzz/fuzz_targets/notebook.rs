//! The notebook, and the answers to whatever reads as one.

#![no_main]

use whodunit_cards::{Draft, Error, Notebook, Why};
use whodunit_fuzz::{assert_placed, facts};

fn survives_writing(notebook: &Notebook) -> bool {
    let tidy = notebook.to_string();
    let is_same = |again: Notebook| again.to_string() == tidy && facts(&again) == facts(notebook);
    tidy.parse().is_ok_and(is_same)
}

fn answers_agree(notebook: &Notebook, choice: usize) {
    let cards = notebook.table().deck().cards();
    let card = cards.iter().nth(choice % cards.len()).unwrap();
    match (notebook.odds(), notebook.why(card)) {
        (Ok(odds), Ok(Why::Settled(proof))) => assert_eq!(odds.chance(card, proof.owner), 1.0),
        (Ok(odds), Ok(Why::Open(_))) => {
            assert_eq!(odds.certainties.owner(card), None);
            let all: f64 = notebook.table().owners().map(|owner| odds.chance(card, owner)).sum();
            assert!((all - 1.0).abs() < 1e-9, "the card is somewhere with chance {all}");
        }
        (Err(Error::Doubtful), Err(Error::Doubtful)) => assert!(!notebook.doubts().is_empty()),
        (Err(Error::Impossible(one)), Err(Error::Impossible(other))) => {
            assert!(one == other && !one.lines.is_empty())
        }
        other => panic!("{other:?}"),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let notebook: Notebook = match text.parse() {
        Ok(notebook) => notebook,
        Err(error) => return assert_placed(&error, text),
    };
    let (draft, doubts) = (text.parse::<Draft>().unwrap(), notebook.doubts());
    assert!(
        doubts.first().is_none_or(|doubt| draft.mends(doubt).iter().all(|it| it.1.text() != text))
    );
    doubts.iter().chain(&notebook.reveals().err()).for_each(|odd| assert_placed(odd, text));
    assert!(notebook.next_player().is_none_or(|seat| notebook.still_asks(seat)));
    // Set-up refuses the names that cannot be written in every kind of line.
    assert!(survives_writing(&notebook) || Draft::new(notebook.table()).is_err(), "{notebook}");
    // Answering every input, or for larger decks, would starve the parser.
    if notebook.table().deck().cards().len() <= 21 && text.len().is_multiple_of(4) {
        answers_agree(&notebook, text.len() / 4);
    }
});
