//! What a header says, and what follows when it changes.

use whodunit_cards::{Draft, Notebook, Owner, Seat, Table};

fn table(lines: &str) -> Option<Table> {
    Some(format!("game: clue\n{lines}").parse::<Notebook>().ok()?.table().clone())
}

#[test]
fn only_the_word_cards_may_follow_the_count_of_those_face_down() {
    let lying = |said| Some(table(&format!("players: Ann, Bob\nface down: {said}"))?.face_down());
    assert_eq!(["4", "4 cards", "4 rooms"].map(lying), [Some(4), Some(4), None]);
}

#[test]
fn a_title_is_written_back_and_the_board_goes_with_the_printed_deck() {
    let ours = table("title: Ours\nplayers: Ann, Bob, Cy").unwrap();
    assert_eq!(ours.header(), "game: clue\ntitle: Ours\nplayers: Ann 6, Bob 6, Cy 6\n");
    assert!(ours.rules().board().is_some());
    let own = table("deck things (1 hidden): Key, Map, Pen\nplayers: Ann, Bob").unwrap();
    assert!(own.rules().board().is_none());
}

#[test]
fn a_revealed_hand_must_be_whole_and_is_written_last() {
    let mut notebook = Notebook::new(table("players: Ann, Bob, Cy").unwrap());
    let [whole, part] =
        ["Plum, Rope, Hall", "Plum"].map(|cards| notebook.table().cards_named(cards).unwrap());
    assert!(notebook.reveal(Owner::Hidden, part).is_err());
    notebook.reveal(Owner::Hidden, whole).unwrap();
    assert!(notebook.to_string().ends_with("Cy 6\nreveal hidden: Plum, Rope, Hall\n"));
    assert_eq!(notebook.reveals().unwrap()[0].0, 3);
}

#[test]
fn a_new_seat_keeps_the_passes_that_were_heard() {
    let after_dee_joins = |rule: &str, replies: &str| {
        let turn = format!("Ann suggests Plum, Rope, Hall: {replies}");
        let text = format!("game: clue\n{rule}\nplayers: Ann, Bob, Cy\n{turn}");
        let mut draft: Draft = text.parse().unwrap();
        let larger = table(&format!("{rule}\nplayers: Ann 5, Bob 5, Cy 4, Dee 4")).unwrap();
        draft.reseat(&larger, &[Some(Seat(0)), Some(Seat(1)), Some(Seat(2))]).unwrap();
        draft.text().rsplit(": ").next().unwrap().trim().to_owned()
    };
    assert_eq!(after_dee_joins("", "Bob passes"), "Bob passes");
    assert_eq!(after_dee_joins("", "Bob passes, Cy shows"), "Cy shows");
    assert_eq!(
        after_dee_joins("answers: everyone", "Bob passes, Cy shows"),
        "Bob passes, Cy shows, Dee passes"
    );
}

#[test]
fn a_question_takes_a_solutions_worth_of_each_group_or_any_few_cards() {
    let parts = |rule: &str| {
        let parts =
            table(&format!("{rule}players: Ann, Bob, Cy")).unwrap().rules().question_parts();
        Vec::from_iter(parts.into_iter().map(|(cards, count)| (cards.len(), count)))
    };
    assert_eq!(parts(""), [(6, 1), (6, 1), (9, 1)]);
    assert_eq!(parts("suggestions: any 2\n"), [(21, 2)]);
}

#[test]
fn one_die_is_a_house_rule() {
    let dice = |line: &str| Some(table(&format!("{line}\nplayers: Ann, Bob, Cy"))?.rules().dice());
    assert_eq!(
        ["", "dice: 1", "Dice: two", "dice: 3"].map(dice),
        [Some(2), Some(1), Some(2), None]
    );
    assert!(table("dice: 1\nplayers: Ann, Bob, Cy").unwrap().header().contains("\ndice: 1\n"));
}

#[test]
fn a_secret_accusation_puts_a_player_out_and_proves_nothing() {
    for (game, question, next) in [
        ("black-vienna", "Ann asks Bob about ACL: 1", 1),
        ("sleuth", "Ann asks Cy about red: 1", 2),
        ("clue", "Ann suggests Plum, Rope, Hall", 2),
    ] {
        let players = "players: Ann ?, Bob ?, Cy ?, Dee ?, Eve ?";
        let mut draft: Draft = format!("game: {game}\n{players}\n{question}").parse().unwrap();
        let before = draft.notebook().solutions();
        for typed in ["bob accuses: wrong", "bob: wrong", "accuses: wrong"] {
            assert_eq!(
                draft.spell_out(typed, Some(Seat(1))).unwrap(),
                "Bob accuses: wrong",
                "{game}"
            );
        }
        assert!(draft.type_in("Bob accuses: right").is_err());
        draft.type_in("Bob accuses: wrong").unwrap();
        let notebook = draft.notebook();
        assert_eq!(
            (notebook.out_since(Seat(1)), notebook.solutions()),
            (Some(4), before),
            "{game}"
        );
        assert_eq!(notebook.next_player(), Some(Seat(next)), "{game}");
    }
}

#[test]
fn one_line_hides_more_gems() {
    let read = |game: &str, line: &str| {
        format!("game: {game}\n{line}\nplayers: A ?, B ?, C ?").parse::<whodunit_cards::Notebook>()
    };
    for (line, hidden, solutions) in
        [("hidden: 1", 1, 36), ("hidden: 2", 2, 630), ("Hidden: three gems", 3, 7140)]
    {
        let notebook = read("sleuth", line).unwrap();
        let again: whodunit_cards::Notebook = notebook.to_string().parse().unwrap();
        assert_eq!(
            (again.table().deck().hidden(), again.solutions().unwrap()),
            (hidden, solutions)
        );
        let dealing = again.table().rules().dealing(4);
        assert_eq!((dealing.hands, dealing.face_up), (vec![8; 4], 4 - hidden));
    }
    for (game, line) in [("sleuth", "hidden: 4"), ("sleuth", "hidden: 0"), ("clue", "hidden: 2")] {
        assert_eq!(read(game, line).unwrap_err().line, 2);
    }
}
