//! Notebooks as people type them.

use whodunit_cards::{Cause, Game, Notebook};

use crate::plain::played;

const CLUE: &str = "game: clue\nplayers: Ann, Bob, Cy\n";
const VIENNA: &str = "game: black-vienna\nplayers: Ann, Bob, Cy\n";
const SLEUTH: &str = "game: sleuth\nplayers: Ann, Bob, Cy, Dee, Eve\n";

/// The last event of `text`, written out in full.
fn tidied(text: &str) -> String {
    let notebook: Notebook = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
    notebook.table().line(&notebook.entries().last().unwrap().event)
}

#[test]
fn what_is_written_reads_back() {
    for game in Game::all() {
        let text = played(game.name(), 3, 1);
        let notebook: Notebook = text.parse().unwrap();
        assert!(text.starts_with(&notebook.table().header()));
        for entry in notebook.entries() {
            assert_eq!(
                Some(&*notebook.table().line(&entry.event)),
                text.lines().nth(entry.line - 1)
            );
        }
    }
}

#[test]
fn loose_typing_means_the_same() {
    let plum = "Ann suggests Plum, Pipe, Dining Room: Bob shows Pipe";
    for typed in [
        "  ANN\tsuggests prof. plum,lead piping ,DINING  ROOM:bob SHOWS Lead Pipe. # she peeked",
        "a suggests Prof.Plum with the pipe in the dining room: b shows pi",
        "Ann suggests din; pl; pip,： Bob\u{a0}shows pipe",
        "\u{feff}Ann suggests Plum Pipe diningroom: Bob shows Pipe",
    ] {
        assert_eq!(tidied(&format!("{CLUE}{typed}")), plum, "{typed}");
    }
    for typed in ["iöw", "I O\u{308} W", "I, W AND Ö", "ＩÖＷ"] {
        assert_eq!(
            tidied(&format!("{VIENNA}Ann asks Bob about {typed}: two")),
            "Ann asks Bob about I, W, Ö: 2"
        );
    }
    for (typed, meant) in [
        ("asks Bob about red pearls: 1", "asks Bob about red pearl: 1"),
        ("asks Bob about pair blue: none", "asks Bob about blue pair: 0"),
        ("has r d s, opal green pair", "has red diamond solitaire, green opal pair"),
        ("has at least 2 of yellow", "has at least 2 of yellow"),
        ("lacks opal", "lacks opal"),
    ] {
        assert_eq!(tidied(&format!("{SLEUTH}Ann {typed}")), format!("Ann {meant}"));
    }
}

#[test]
fn every_line_ending_counts_lines_alike() {
    for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
        let text = format!("# Friday\n{CLUE}Ann has Plum").replace('\n', ending);
        assert_eq!(text.parse::<Notebook>().unwrap().entries()[0].line, 4);
    }
}

#[test]
fn players_may_have_any_name() {
    for (players, line) in [
        (
            "Miss Scarlet, Mr. Green, Plum",
            "Plum suggests Plum, Rope, Hall: Miss Scarlet passes, Mr. Green shows Plum",
        ),
        ("Ann, Anna, Ann Marie", "Ann Marie suggests Plum, Rope, Hall: Ann passes, Anna shows"),
        ("Player 1, Player 2, Player 3", "Player 3 has Rope"),
        ("Player 1 6, Player 2 6, 3 6", "3 asks Player 2 about Rope: 1"),
        ("Has Been, Reveal, Deck", "Has Been has Rope"),
        ("Has Been, Reveal, Deck", "Reveal suggests Plum, Rope, Hall: Deck shows"),
        ("Me, Hand(6), Who Shows", "Hand suggests Plum, Rope, Hall: Who Shows shows"),
        ("<b>, 민수, Σίσυφος", "<b> asks Σίσυφος about Rope: 0"),
    ] {
        let header = format!("game: clue\nplayers: {players}\n");
        assert_eq!(tidied(&format!("{header}{line}")), line);
        assert_eq!(tidied(&format!("{header}{}", line.to_uppercase())), line);
    }
}

#[test]
fn a_title_is_only_a_title_before_a_suspect() {
    assert_eq!(
        tidied(&format!("{CLUE}face up: none\nBob lacks rev knife rev green")),
        "Bob lacks Green, Knife, Revolver"
    );
}

#[test]
fn a_card_may_look_like_a_count() {
    let header =
        "game: clue\ndeck all (1 hidden): 2 of Hearts, 3 of Hearts, Joker\nplayers: Ann, Bob\n";
    assert_eq!(tidied(&format!("{header}Ann has 2 of hearts")), "Ann has 2 of Hearts");
    assert_eq!(
        tidied(&format!("{header}Ann has 1 of 2 of Hearts, Joker")),
        "Ann has 1 of 2 of Hearts, Joker"
    );
}

#[test]
fn orchid_takes_whites_place() {
    assert_eq!(tidied(&format!("{CLUE}Ann has Dr. Orchid")), "Ann has Orchid");
    let revealed = format!("{CLUE}reveal Bob: Green, Orchid, Knife, Pipe, Lounge, Hall");
    assert_eq!(revealed.parse::<Notebook>().unwrap().reveals().unwrap().len(), 1);
    assert_eq!(
        format!("{CLUE}Ann has Orchid\nBob has White").parse::<Notebook>().unwrap_err().line,
        4
    );
    // A reveal that names the other box's card does not cost the game that was read.
    let both = revealed.replace("reveal", "Ann has White\nreveal").parse::<Notebook>().unwrap();
    assert_eq!((both.entries().len(), both.reveals().unwrap_err().line), (1, 4));
}

#[test]
fn traits_name_the_cards_that_have_them_all() {
    let typed = format!("{SLEUTH}Ann asks Bob about pearl red: 1");
    assert_eq!(tidied(&typed), "Ann asks Bob about red pearl: 1");
    let error = format!("{SLEUTH}Ann asks Bob about red blue: 1").parse::<Notebook>().unwrap_err();
    assert_eq!(error.cause, Cause::NoSuchTraits);
}

#[test]
fn shows_everyone_is_the_verb_only_if_no_other_comes_first() {
    let deck = "game: clue\ndeck things (1 hidden): Key, Who Asks, Pen\nplayers: Ann, Bob\n";
    assert_eq!(tidied(&format!("{deck}an shows everyone who asks")), "Ann shows everyone Who Asks");
    let reply = format!("{CLUE}Bob suggests Plum, Rope, Hall: Ann shows everyone Rope");
    assert_eq!(reply.parse::<Notebook>().unwrap_err().span, 41..54);
}

#[test]
fn a_card_can_be_shown_secretly_and_a_pass_cannot() {
    let turn = |reply| format!("{CLUE}Ann suggests Plum, Rope, Hall: {reply}");
    assert!(tidied(&turn("bo secretly shows ro")).ends_with(": Bob secretly shows Rope"));
    let error = turn("Bob secretly passes").parse::<Notebook>().unwrap_err();
    assert_eq!((error.line, error.span), (3, 35..43));
}
