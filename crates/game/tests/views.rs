//! What a seat's view makes of its notebook.

use whodunit_cards::Notebook;
use whodunit_game::View;

fn clue(events: &str) -> Notebook {
    let header = "game: clue\nplayers: A, B, C\nme: A\nhand: Plum, Green, Rope, Pipe, Hall, Study";
    format!("{header}\n{events}").parse().unwrap()
}

fn shown_to_rivals(notebook: &Notebook) -> [String; 2] {
    [1, 2].map(|rival| notebook.table().list(View::new(notebook).unwrap().shown_to(rival)))
}

#[test]
fn a_rival_has_seen_only_what_i_showed_to_them() {
    let notebook = clue(
        "C suggests Plum, Rope, Hall: A shows Rope\nB suggests Green, Knife, Lounge: C shows\n\
         B suggests White, Knife, Study: C passes, A shows",
    );
    assert_eq!(shown_to_rivals(&notebook), ["Study", "Rope"]);
}

#[test]
fn a_card_is_news_only_once() {
    let notebook = clue(&"A suggests White, Knife, Lounge: B shows Knife\n".repeat(2));
    let cards = notebook.table().cards_named("White, Knife, Lounge").unwrap();
    let knife = notebook.table().card_named("Knife").unwrap();
    assert_eq!(View::new(&notebook).unwrap().new_shows(), [(1, cards, knife)]);
}

#[test]
fn i_have_just_asked_only_after_a_question_of_mine() {
    let turns = [
        "A suggests White, Knife, Lounge: B shows Knife",
        "B suggests White, Knife, Lounge: C shows",
        "A accuses White, Knife, Lounge: wrong",
    ];
    let asked = turns.map(|turn| View::new(&clue(turn)).unwrap().has_just_asked());
    assert_eq!(asked, [true, false, false]);
}
