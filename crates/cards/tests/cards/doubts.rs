//! Lines that could well have been meant another way: they stop every answer until they are mended.

use whodunit_cards::{Draft, Error, Event, Notebook, Owner, Response, Seat};

const FOUR: &str = "game: clue\nplayers: Ian 5, Leon 5, Léo 4, Noah 4\nme: Ian\nhand: White, Green, Pipe, Study, Lounge\n";
const OWN: &str = "game: clue\nplayers: Ann, Bob\ndeck who (1 hidden): Axe, Item, Rat\ndeck what (1 hidden): Egg, Ring, Key\n";
const VIENNA: &str = "game: black-vienna\nplayers: Ann, Bob, Cy\nme: Ann\nhand: ABCDEFGI\n";

/// A header of four lines, a doubtful fifth, and for each mend a part of the text that it makes.
const DOUBTFUL: [(&str, &str, &[&str]); 17] = [
    (FOUR, "Ian suggests Plum, Rope, Hall: Noah passes, Léo shows", &["answers: right\n"]),
    (FOUR, "Ian suggests Plum, Rope, Hall: Leon shows, Noah passes", &["answers: right\n"]),
    (
        FOUR,
        "Ian suggests Plum, Rope, Hall: Leon passes, Léo shows\nAnswers: right # ours",
        &["answers: left # ours"],
    ),
    (
        FOUR,
        "Ian suggests Plum, Rope, Hall: Léo passes, Leon passes, Noah shows",
        &["# Ian suggests"],
    ),
    (
        FOUR,
        "reveal Noah:Rope\nIan suggests Plum, Pipe, Hall",
        &["Noah shows everyone Rope", "Hall\nreveal Noah"],
    ),
    (FOUR, "reveal hidden: Plum, Rope, Hall\nNoah accuses: wrong", &["wrong\nreveal hidden"]),
    (FOUR, "Ian suggests Plum, Rope, Hall: no shows", &[": nobody shows", ": Noah shows"]),
    (FOUR, "I has Pipe", &["Ian has Pipe"]),
    (FOUR, "Leo has Rope  # seen", &["Léo has Rope  # seen", "Leon has Rope  # seen"]),
    (FOUR, "Noah has one of Plum, Rope", &["has at least 1 of Plum", "has exactly 1 of Plum"]),
    (FOUR, "Noah has ONE of gun, Rope", &["has at least 1 of gun", "has exactly 1 of gun"]),
    (FOUR, "Noah has Dining Hall", &["has Dining Room\n", "has Dining Room, Hall"]),
    (FOUR, "Noah has M Plum Rope", &["has Plum Rope", "has Mustard, Plum Rope"]),
    (OWN, "Ann has a Ring", &["has Axe Ring"]),
    (
        OWN,
        "Ann suggests Rat: Bob shows",
        &["Rat, Egg:", "Rat, Ring:", "Rat, Key:", "suggestions: any 1"],
    ),
    (VIENNA, "Ann asks Bob about hno: 0", &["about HNÖ: 0", "about H, N, O: 0"]),
    (VIENNA, "Bob has 1 of ROE", &["of RÖE", "of R, O, E"]),
];

#[test]
fn a_doubtful_line_stops_every_answer() {
    for (header, lines, _) in DOUBTFUL {
        let notebook: Notebook = format!("{header}{lines}").parse().expect(lines);
        assert_eq!(
            Vec::from_iter(notebook.doubts().iter().map(|doubt| doubt.line)),
            [5],
            "{lines}"
        );
        let card = notebook.table().deck().cards().first().unwrap();
        let answers = [
            notebook.odds().err(),
            notebook.certainties().err(),
            notebook.solutions().err(),
            notebook.suspects().err(),
            notebook.allows(&[]).err(),
            notebook.why(card).err(),
            notebook.why_not(card, Owner::Hidden).err(),
            notebook.review().err(),
            notebook.until(0).odds().err(),
        ];
        assert!(
            answers.iter().all(|answer| *answer == Some(Error::Doubtful)),
            "{lines}: {answers:?}"
        );
    }
}

#[test]
fn each_mend_settles_its_doubt() {
    for (header, lines, expected) in DOUBTFUL {
        let draft: Draft = format!("{header}{lines}").parse().unwrap();
        let mends = draft.mends(&draft.notebook().doubts()[0]);
        assert_eq!(mends.len(), expected.len(), "{lines}");
        for ((mend, mended), part) in mends.iter().zip(expected) {
            assert!(mended.text().contains(part), "{mend:?} gives {}", mended.text());
            assert!(mended.notebook().odds().is_ok(), "{}", mended.text());
        }
    }
}

#[test]
fn no_edit_settles_a_doubt_unasked() {
    for (header, lines, _) in DOUBTFUL {
        let mut draft: Draft = format!("{header}{lines}").parse().unwrap();
        let table = draft.notebook().table().clone();
        let _ = draft.reseat(&table, &Vec::from_iter(table.seats().map(Some)));
        assert_eq!(draft.notebook().doubts().len(), 1, "{}", draft.text());
        if !lines.contains('\n') {
            let mut empty: Draft = header.parse().unwrap();
            assert_eq!(empty.spell_out(lines, None).as_deref(), Ok(lines));
            assert!(empty.type_in(lines).is_err() && empty.text() == header, "{lines}");
        }
    }
}

#[test]
fn what_is_clear_is_not_doubted() {
    for (header, lines) in [
        (FOUR, "Ian suggests Plum, Rope, Hall: Léo passes, Noah shows"),
        (FOUR, "Ian suggests Plum, Rope, Hall: Noah shows, Leon passes"),
        (FOUR, "Ian suggests Plum, Rope, Hall: Noah passes, Léo shows\nanswers: everyone"),
        (FOUR, "Ian suggests h plum rope\nreveal Noah: Rope\nIan has Pipe"),
        (
            FOUR,
            "n has 1 of Plum, Rope\nNoah has exactly one of Plum, Rope\nNoah has at least one of Plum, Rope",
        ),
        (OWN, "Ann suggests Rat, Axe: Bob shows\nsuggestions: any 2"),
        (VIENNA, "Ann asks Bob about H, N, O: 0\nAnn asks Cy about JMO: 1\nCy has ONE"),
    ] {
        assert_eq!(format!("{header}{lines}").parse::<Notebook>().unwrap().doubts(), [], "{lines}");
    }
}

#[test]
fn an_event_given_as_a_value_is_doubted_too() {
    let mut notebook: Notebook = FOUR.parse().unwrap();
    let cards = notebook.table().cards_named("Plum, Rope, Hall").unwrap();
    let responses = vec![(Seat(3), Response::Passes), (Seat(2), Response::Shows(None))];
    notebook.push(Event::Suggestion { asker: Seat(0), cards, responses }).unwrap();
    assert_eq!(notebook.solutions(), Err(Error::Doubtful));
    notebook.remove(0).unwrap();
    assert!(notebook.solutions().is_ok());
}
