//! The judge's reasons in words.

use whodunit_judge::Problem::{Broadcast, Ducks, Vienna};
use whodunit_judge::{Finding, Variant};
use whodunit_reports::judge::remark;
use whodunit_reports::{Language, Worded};

const EN: Language = Language::ENGLISH;
const GAME: &str = "2\nABCDE FGHIJ KLMNO PQR\n2 PQR 0\n3 PQR 0\n";

#[test]
fn validation_forgives_nothing() {
    let good = format!("{GAME}0\n");
    let long = format!("16\nABCDE FGHIJ KLMNO PQR\n{}0\n", "2 PQR 0\n".repeat(16));
    let faults = [
        (Vienna, good.replace('\n', "\r\n"), "line 1: a carriage return"),
        (Vienna, format!("\u{feff}{good}"), "line 1: a byte order mark"),
        (Vienna, good.replace("2 PQR", "2 QPR"), "line 3: expected `2 PQR 0`, found `2 QPR 0`"),
        (Vienna, good.replace("3 PQR 0", "3 PQR 0 "), "line 4: expected `3 PQR 0`, found"),
        (Vienna, good.replace("3 PQR 0", "3 PQR 1"), "line 4: player 3 answers 1"),
        (Vienna, good.to_lowercase(), "line 2: expected `ABCDE"),
        (Vienna, format!("0{good}"), "line 1: expected `2`, found `02`"),
        (Vienna, GAME.to_owned(), "line 5: expected `0`, found the end of the input"),
        (Vienna, format!("{GAME}0"), "line 5: the last line must end with a line feed"),
        (Vienna, format!("{good}\n"), "line 6: expected the end of the input, found a blank"),
        (Vienna, GAME.repeat(13) + "0\n", "line 49: there may be at most 12 games"),
        (Vienna, format!("{GAME}{long}"), "line 5: a game has 2 to 15 turns, not 16"),
        (Vienna, "0\n".to_owned(), "line 1: there must be at least one game"),
        (Ducks, "quac\n".to_owned(), "line 1: a recording has 5 to 2500"),
        (Ducks, "q".repeat(2501) + "\n", "line 1: a recording has 5 to 2500"),
        (Ducks, "quAck\n".to_owned(), "line 1: letter 3 is 'A'"),
        (Ducks, "quack".to_owned(), "line 1: the last line must end"),
        (Ducks, "quack\nquack\n".to_owned(), "line 2: expected the end"),
        (Broadcast, "5\n".to_owned(), "line 1: N is 4, 32 or 48, not 5"),
        (Broadcast, "+4\n".to_owned(), "line 1: expected `4`"),
        (Broadcast, "4\n4\n".to_owned(), "line 2: expected nothing after N"),
        (Broadcast, String::new(), "line 1: the input is empty"),
    ];
    for (problem, input, message) in faults {
        let error = Variant::new(problem).validate(input.as_bytes()).unwrap_err().words(EN);
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn outputs_are_compared_word_by_word() {
    for (output, finding, reason) in [
        ("2\r\n 2", Finding::Right, "all 2 answers are right"),
        ("2\n?\n", Finding::Wrong, "game 2: expected 2, got ?"),
        ("02\n2\n", Finding::Wrong, "game 1: expected 2, got 02"),
        ("2\n", Finding::Malformed, "game 2: expected 2, got nothing"),
        ("Case 1: 2", Finding::Malformed, "game 1: expected 2, got `Case`"),
        ("2 2 0", Finding::Malformed, "`0` follows the last answer"),
    ] {
        let ruling =
            Variant::new(Vienna).check(GAME.repeat(2).as_bytes(), output.as_bytes()).unwrap();
        assert_eq!((ruling.finding, &*remark(EN, &ruling)), (finding, reason));
    }
}

#[test]
fn an_output_is_refused_for_what_a_judge_would_refuse() {
    let table = include_str!("../../../judge/src/broadcast/package/samples/1.ans");
    for (problem, input, output, reason) in [
        (Ducks, "quack", "\u{feff}1\n".to_owned(), "line 1: a byte order mark"),
        (Ducks, "quack", "\n1\u{a0}\n".to_owned(), "line 2: a no-break space"),
        (Vienna, GAME, "2\u{2003}".to_owned(), "line 1: byte 0xe2"),
        (Vienna, GAME, "2\0".to_owned(), "line 1: byte 0x00"),
        (Broadcast, "4", format!("\u{feff}{table}"), "line 1: a byte order mark"),
        (Broadcast, "4", table.replace(' ', "\u{a0}"), "line 3: a no-break space"),
        (Broadcast, "4", table.replace('F', "f"), "line 4: found `f`"),
        (Broadcast, "4", table.replace("T 2", "T +2"), "line 3: found `+2`"),
        (Broadcast, "4", format!("0{table}"), "line 1: found `03`"),
    ] {
        let ruling = Variant::new(problem).check(input.as_bytes(), output.as_bytes()).unwrap();
        assert_eq!(ruling.finding, Finding::Malformed, "{output}");
        assert!(remark(EN, &ruling).starts_with(reason), "{ruling:?}");
    }
    let windows = Variant::new(Broadcast).check(b"4", table.replace('\n', " \t\r\n").as_bytes());
    assert_eq!(windows.unwrap().finding, Finding::Right);
}

#[test]
fn a_bad_variant_is_refused_with_its_cause() {
    let [vienna, broadcast, ducks] =
        [Vienna, Broadcast, Ducks].map(|one| move || Variant::new(one));
    for (varied, cause) in [
        (ducks().with_call("ribbit"), "repeats the letter i"),
        (ducks().with_call("ab"), "from 3 to 16, not 2"),
        (ducks().with_call("a\"b"), "only the letters a to z"),
        (ducks().with_letters(usize::MAX), "from 5 to 1000000"),
        (vienna().with_call("croak"), "only ducks has this"),
        (vienna().with_turns(101), "from 2 to 100"),
        (broadcast().with_people(&[4, 201]), "N must be from 4 to 200"),
        (broadcast().with_people(&[]), "from 1 to 10, not 0"),
    ] {
        let error = varied.unwrap_err().words(EN);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn strictness_names_the_turn_in_which_a_player_questions_themselves() {
    let deal = "ABCDE FGHIJ KLMNO PQR";
    // The asking starts again with player 1 in each game.
    let input =
        format!("2\n{deal}\n2 PQR 0\n3 PQR 0\n4\n{deal}\n3 PQR 0\n1 PQR 0\n2 PQR 0\n1 PQR 0\n0\n");
    assert_eq!(Variant::new(Vienna).validate(input.as_bytes()), Ok(()));
    let error = Variant::new(Vienna).strict().validate(input.as_bytes()).unwrap_err();
    assert_eq!(error.words(EN), "line 10: player 1 asks in turn 4, and questions themselves");
}
