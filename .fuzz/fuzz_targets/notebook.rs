//! The notebook, and the answers to whatever reads as one.

#![no_main]

use whodunit_cards::{Error, Notebook, Why};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let notebook: Notebook = match text.parse() {
        Ok(notebook) => notebook,
        Err(error) => {
            let line = Notebook::lines(text).nth(error.line - 1).unwrap_or_default();
            assert!(line.get(error.span).is_some());
            return;
        }
    };
    let table = notebook.table();
    let lines = notebook.entries().iter().map(|entry| table.line(&entry.event));
    let tidy = table.header() + &Vec::from_iter(lines).join("\n");
    let again: Notebook = tidy.parse().expect(&tidy);
    assert_eq!(again.table().header(), table.header());
    let facts = |notebook: &Notebook| {
        let entries = notebook.entries().iter();
        let mut facts = Vec::from_iter(
            entries.flat_map(|entry| entry.event.facts(table)).map(|fact| format!("{fact:?}")),
        );
        facts.sort();
        facts
    };
    assert_eq!(facts(&again), facts(&notebook), "{tidy}");

    // Larger decks would starve the parser of inputs.
    if table.deck().cards().len() > 21 {
        return;
    }
    let card = table.deck().cards().iter().nth(text.len() % table.deck().cards().len()).unwrap();
    match (notebook.odds(), notebook.why(card)) {
        (Ok(odds), Ok(Why::Settled(proof))) => assert_eq!(odds.chance(card, proof.owner), 1.0),
        (Ok(odds), Ok(Why::Open(_))) => assert_eq!(odds.certainties.owner(card), None),
        (Err(Error::Impossible(one)), Err(Error::Impossible(other))) => {
            assert!(one == other && !one.lines.is_empty())
        }
        other => panic!("{other:?}"),
    }
});
