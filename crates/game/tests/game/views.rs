//! What a seat's view makes of its notebook.

use std::collections::HashSet;

use whodunit_cards::{Game, Notebook, Owner, Seat};
use whodunit_game::{Match, Move, Question, View};

fn clue(events: &str) -> Notebook {
    let header = "game: clue\nplayers: A, B, C\nme: A\nhand: Plum, Green, Rope, Pipe, Hall, Study";
    format!("{header}\n{events}").parse().unwrap()
}

fn shown_to_rivals(notebook: &Notebook) -> [String; 2] {
    [Seat(1), Seat(2)]
        .map(|rival| notebook.table().list(View::new(notebook).unwrap().shown_to(rival)))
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
    assert_eq!(View::new(&notebook).unwrap().new_shows(), [(Seat(1), cards, knife)]);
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
    assert!(!View::new(&clue("")).unwrap().has_just_asked());
}

#[test]
fn in_sleuth_a_rival_has_seen_what_their_searches_and_my_showings_laid_bare() {
    let notebook: Notebook = "game: sleuth\nplayers: A, B, C, D, E, F, G\nme: A\n\
        hand: red pearl pair, red opal pair, blue opal pair, blue pearl pair, green opal pair\n\
        B asks A about red pearl: 1\nC asks A about red opal: red opal pair\n\
        B asks C about blue opal: 0\nB asks A about green: 1\nA shows everyone blue pearl pair"
        .parse()
        .unwrap();
    let seen = ["red pearl pair, blue pearl pair", "red opal pair, blue pearl pair"];
    assert_eq!(shown_to_rivals(&notebook), seen);
}

#[test]
fn a_card_that_i_showed_was_not_shown_to_me() {
    let notebook = clue(
        "C suggests Plum, Rope, Hall: A shows Rope\nA suggests White, Knife, Hall: B shows Knife",
    );
    assert_eq!(notebook.table().list(View::new(&notebook).unwrap().shown_to_me()), "Knife");
}

#[test]
fn no_two_seats_moments_or_games_share_a_seed() {
    let table = Game::named("clue").unwrap().rules().table_for(&["A", "B", "C"]).unwrap();
    let (mut game, mut seeds) = (Match::deal(&table, 0).unwrap(), HashSet::new());
    let question = Question { asked: None, cards: game.cards(Owner::Hidden) };
    for _ in 0..20 {
        for (seat, seed) in table.seats().flat_map(|seat| [(seat, 1), (seat, 2)]) {
            assert!(seeds.insert(game.view(seat).turn_seed(seed)));
        }
        game.play(Move::Ask(question)).and_then(|()| game.play(Move::Wait)).unwrap();
    }
}
