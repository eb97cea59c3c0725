//! What a player is told of a line that cannot be read.

use whodunit_cards::{Draft, Notebook, NotebookError, Seat};
use whodunit_reports::{Language, Worded};

const CLUE: &str = "game: clue\nplayers: Ann, Bob, Cy\n";
const FOUR: &str = "game: clue\nplayers: Ann 5, Bob 5, Cy 4, Dee 4\n";
const MINE: &str =
    "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Plum Green Rope Hall Study Kitchen";
const MASTER: &str = "game: master-detective\nplayers: Ann ?, Bob ?, Cy ?, Dee ?";
const VIENNA: &str = "game: black-vienna\nplayers: Ann, Bob, Cy\n";
const SLEUTH: &str = "game: sleuth\nplayers: Ann, Bob, Cy, Dee, Eve\n";

#[track_caller]
fn assert_says(error: &NotebookError, part: &str) {
    let words = error.words(Language::ENGLISH);
    assert!(words.to_lowercase().contains(&part.to_lowercase()), "{words} lacks {part}");
}

#[test]
fn an_error_points_at_its_word_and_offers_a_fix() {
    for (header, line, word, fix) in [
        (CLUE, "Ann suggests Plum, Knfie, Hall: Bob shows", "Knfie", "Knife"),
        (CLUE, "Ann suggests Plum Knfie Hall: Bob shows", "Knfie", "Knife"),
        (CLUE, "Ann suggests Col. Musterd, Rope, Hall: Bob shows", "Col. Musterd", "Mustard"),
        (CLUE, "Ann suggests Plum, Rope, Li, L: Bob shows", "L", "Library or Lounge"),
        (CLUE, "Ann suggests Plum, Rope: Bob shows", "Plum, Rope", "name 1"),
        (CLUE, "Ann suggests Plum, Rope, Hall: Bob shows Pipe", "Pipe", "Plum, Rope, Hall"),
        (CLUE, "Ann suggests Plum, Rope, Hall: Bob shws", "shws", "shows"),
        (CLUE, "Ann suggests Plum, Rope, Hall: Ann shows", "Ann shows", "names"),
        (CLUE, "Ann suggests Plum, Rope, Hall: Bob shows, Cy shows", "Cy shows", "has"),
        (CLUE, "Ann suggests Plum, Rope, Hall: Bob shows, nobody shows", "nobody shows", "passes"),
        (CLUE, "Ann suggests Plum, Rope, Hall Bob shows", "", "nobody shows"),
        (CLUE, "Ann sugests Plum, Rope, Hall: Bob shows", "sugests", "suggests"),
        (CLUE, "Bob has Knife or Pipe", "or", "at least 1 of"),
        (CLUE, "Bob has no Knife", "no", "lacks"),
        (CLUE, "Bob doesn't have Rope", "doesn't", "lacks"),
        (CLUE, "Bob has O", "O", "Scarlet"),
        (CLUE, "Bob has Mr Rope", "Mr Rope", "Green"),
        (VIENNA, "Bob has no X", "no", "lacks"),
        (VIENNA, "Bob lacks X OR Y", "OR", "commas"),
        (SLEUTH, "Cy has 2 red", "2", "1 of"),
        (SLEUTH, "Ann asks Bob about red, pearl: 1", "pearl", "leave out the comma"),
        ("game: clue\n", "players: Ann, Bob and Cy", "and", "comma"),
        ("game: clue\n", "players: Ann5, Bob5, Cy8", "Ann5", "space"),
        ("game: clue\n", "players: Ann 5, Ann 4, Cy", "Ann", "initial"),
        (CLUE, "Bbo has Rope", "Bbo", "Bob"),
        (CLUE, "Bob has Rope, rope", "rope", "once"),
        (CLUE, "Bob has 3 of Rope, Hall", "3", "0 to 2"),
        (CLUE, "Bob accuses Plum, Rope, Hall: maybe", "maybe", "wrong"),
        (CLUE, "hnad: Plum", "hnad", "hand"),
        (CLUE, "me: Ann", "Ann", "hand:"),
        (CLUE, "Game: clue", "Game", "one game"),
        (VIENNA, "Ann asks Bob about AC: 1", "AC", "has 1 of"),
        (VIENNA, "Ann asks Bob about AC1: 1", "AC1", "XYZÖ"),
        (
            VIENNA,
            "Ann asks Bob about ACL: 99999999999999999999999",
            "99999999999999999999999",
            "0 to 3",
        ),
        (SLEUTH, "Ann asks Bob about red perl: 1", "perl", "pearl"),
        (SLEUTH, "Ann has red pearl", "red pearl", "red pearl cluster"),
        ("", "game: cleu", "cleu", "clue"),
        ("game: clue\n", "player: Ann, Bob, Cy", "player", "players"),
        (
            "game: clue\n",
            "players: Ann, Bob, Cy, Dee",
            "Ann, Bob, Cy, Dee",
            "Ann 5, Bob 5, Cy 4, Dee 4",
        ),
        ("game: clue\n", "players: Ann, Bob, ann", "ann", "initial"),
        ("game: clue\n", "players: Ann, Bob, Hidden", "Hidden", "another name"),
        ("game: sleuth\n", "players: Ann, Bob, Cy", "Ann, Bob, Cy", "2 leftover"),
    ] {
        let error = format!("{header}{line}").parse::<Notebook>().expect_err(line);
        assert_eq!(
            (error.line, &line[error.span.clone()]),
            (header.lines().count() + 1, word),
            "{line}: {error}"
        );
        assert_says(&error, fix);
    }
}

#[test]
fn limits_are_refused_by_name() {
    let cards = Vec::from_iter((0..65).map(|card| format!("c{card}"))).join(",");
    for (text, limit) in [
        (format!("{CLUE}deck all (1 hidden): {cards}"), "64 cards"),
        ("game: clue\nplayers: a,b,c,d,e,f,g,h,i,j,k".to_owned(), "10 players"),
        (format!("{CLUE}{}", "Ann has Rope\n".repeat(2_001)), "2000 events"),
        (format!("{CLUE}{}", "x".repeat(10_001)), "10000 bytes"),
        (format!("{CLUE}{}", "#\n".repeat(600_000)), "1048576 bytes"),
        (format!("game: clue\nplayers: Ann, {}", "x".repeat(61)), "60 characters"),
    ] {
        assert_says(&text.parse::<Notebook>().unwrap_err(), limit);
    }
}

#[test]
fn hands_that_do_not_come_out_right_are_refused_with_the_sum() {
    for (lines, cause) in [
        ("Ann 5, Bob 5, Cy 5", "these hands add up to 15 cards, but 18 are dealt"),
        ("Ann 10, Bob 9, Cy", "these hands add up to 19 cards, but 18 are dealt"),
        ("Ann 5, Bob 5\nface down: 4", "add up to 10 cards and 4 lie face down, but 18 are dealt"),
        ("Ann 9, Bob 9, Cy", "this leaves none of the 18 cards that are dealt for Cy"),
        ("Ann, Bob\nface down: 18", "this leaves none of the 18 cards that are dealt for Ann"),
        ("Ann, Bob\nface down: 19", "19 cards cannot lie face down when 18 are dealt"),
    ] {
        let error = format!("game: clue\nplayers: {lines}").parse::<Notebook>().unwrap_err();
        assert_says(&error, cause);
    }
}

#[test]
fn a_bad_rule_gets_its_line_and_the_choices() {
    for (line, choice) in [
        ("answers: upwards", "left, right or everyone"),
        ("answers:", "left, right or everyone"),
        ("suggestions: lots", "any 2"),
        ("suggestions: any 0", "any 2"),
        ("suggestions: any 22", "any 2"),
        ("face down: Rope", "face down: 4"),
        ("face down: 19", "how many"),
    ] {
        let error = format!("{FOUR}{line}").parse::<Notebook>().unwrap_err();
        assert_eq!(error.line, 3);
        assert_says(&error, choice);
    }
    let error = "game: sleuth\nanswers: right\nplayers: A, B".parse::<Notebook>().unwrap_err();
    assert_says(&error, "line 2: In Sleuth one player is asked");
}

#[test]
fn a_short_form_in_doubt_is_refused() {
    let draft = |header: &str| header.parse::<Draft>().unwrap();
    let noah = "game: clue\nplayers: Ian, Bob, Noah";
    for (header, typed, cause) in [
        (noah, "plum rope hall: no", "ordinary word"),
        (noah, "i plum rope hall: bob", "ordinary word"),
        (noah, "plum rope hall: no shows", "ordinary word"),
        (VIENNA, "c hno 1", "HNÖ"),
        (MINE, "plum rope hall", "what the answer was"),
        (MINE, "plum rope hall:", "who showed"),
        (MINE, "plum rope: cy", "0 of the rooms"),
        (MINE, "p rope hall: cy", "more than one card"),
        (MINE, "plum rope hall: bob", "does not answer it"),
        (MINE, "plum rope hall: cy knife", "no card is called `knife`"),
        (MINE, "plum rope hall: cy, ann", "only the first holder"),
        (MINE, "cy plum rope hlal: ann", "`hlal`"),
        (MINE, "cy sugests plum rope hall: ann", "not a notebook word"),
        (MINE, "answers: sideways", "sideways"),
        (MASTER, "plum rope dining: c d", "this could be"),
        (VIENNA, "b acl 2", "Bob is the one asking"),
        (VIENNA, "c acl 4", "only 3 cards"),
        (VIENNA, "c ac 1", "2 of the letters"),
        (SLEUTH, "c d r 1", "this could be"),
        (SLEUTH, "cy red: red pearl pair", "a count belongs here"),
    ] {
        let error = draft(header).spell_out(typed, Some(Seat(1))).unwrap_err();
        assert_says(&error, cause);
    }
    let unnamed = draft(MINE).spell_out("plum rope hall: ann", None).unwrap_err();
    assert_says(&unnamed, "line 5: Whose turn was this?");
}
