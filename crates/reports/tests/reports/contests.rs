//! What is said of bad input to the three contest problems.

use std::io;

use whodunit_broadcast::check;
use whodunit_reports::{Language, Worded};
use whodunit_vienna::Reader;

const EXAMPLE: &str = "2\nABCDE FGHIJ KLMNO PQR\n2 PQR 0\n3 PQR 0\n0\n";

#[test]
fn games_name_their_line_and_cause() {
    let changes = [
        ("3 PQR 0", "3 PQR 1", "line 4: player 3 answers 1 to PQR, but their hand KLMNO holds 0"),
        ("FGHIJ", "AGHIJ", "line 2: card A is dealt twice"),
        (" PQR\n", "\nPQA\n", "line 3: card A is dealt twice"),
        ("FGHIJ", "FGHI", "line 2: player 2's hand has 5 cards, but `FGHI` has 4"),
        ("2 PQR", "2 PQS", "line 3: 'S' is not a card"),
        ("2 PQR", "2 PQp", "line 3: card P appears twice"),
        ("2 PQR", "4 PQR", "line 3: expected the player asked (1 to 3), found `4`"),
        ("2 PQR 0", "2 PQR 4", "line 3: expected an answer (0 to 3), found `4`"),
        ("3 PQR 0\n0\n", "3\n\n", "line 4: the input ends inside a game: expected a question"),
        ("0\n0\n", "0\n0\n2", "line 6: expected nothing after the closing 0, found `2`"),
        ("2\nA", "-2\nA", "line 1: expected a game's number of turns"),
        ("2\nA", "99999999999999999999\nA", "line 1: a game may have at most 10000 turns"),
        (EXAMPLE, " \n", "line 1: the input is empty"),
    ];
    for (old, new, message) in changes {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = EXAMPLE.replace(old, new).replace('\n', line_end);
            let error = Reader::new(text.as_bytes()).last().unwrap().unwrap_err();
            let error = error.words(Language::ENGLISH);
            assert!(error.starts_with(message), "{error}");
        }
    }
}

fn refusal(people: u64, text: impl io::Read) -> String {
    check(people, text).unwrap_err().words(Language::ENGLISH)
}

#[test]
fn malformed_tables_name_the_line_and_the_cause() {
    let start = "1\n1\nT 2\nF 1\n";
    for (rest, line, cause) in [
        ("", 4, "cut short: expected the line `2`"),
        ("2\nF 2\n\n\n", 6, "cut short: expected T or F (parent 2, person 2, turn 1)"),
        ("3\nF 2\nT 1\n", 5, "expected the line `2` that starts parent 2, found `3`"),
        ("2\nF 3\nT 1\n", 6, "expected a person from 1 to 2"),
        ("2\nF 0\nT 1\n", 6, "found `0`"),
        ("2\nF 65537\nT 1\n", 6, "found `65537`"),
        ("2\nF 2\nX 1\n", 7, "found `X`"),
        ("2\nF 2\nT 1\n\nT 1\n", 9, "expected the end of a table for N = 2"),
    ] {
        for ending in ["\n", "\r\n", "\r"] {
            let text = format!("{start}{rest}").replace('\n', ending);
            let message = refusal(2, text.as_bytes());
            assert!(message.starts_with(&format!("line {line}: ")), "{message}");
            assert!(message.contains(cause), "{message}");
        }
    }
    assert_eq!(refusal(2, &b"1\n\xff"[..]), "line 2: this is not UTF-8 text");
    assert!(refusal(2, &b" \n"[..]).contains("empty"));
}
