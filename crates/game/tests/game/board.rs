//! Clue on its board.

use whodunit_cards::{Card, Game, Seat};
use whodunit_game::{Illegal, Layout, Match, Mode, Move, Pawns, Prompt, Question, seeded};

use crate::boxed::{any_move, start, table, wrong_guess};

fn pawns(game: &Match) -> &Pawns {
    game.layout().pawns().unwrap()
}

fn card(game: &Match, name: &str) -> Card {
    game.table().card_named(name).unwrap()
}

#[test]
fn no_pawn_gets_anywhere_faster_than_its_dice_and_the_board_allow() {
    let (mut passages, mut stays, mut long_walks) = (0, 0, 0);
    for (dice, seed) in [(1, 1), (2, 2), (2, 3)] {
        let table = table(Game::named("clue").unwrap().rules().with_dice(dice).unwrap(), 6);
        let (mut game, random) =
            (Match::deal_in_secret(&table, Mode::Boxed, [seed; 32]).unwrap(), &mut seeded(7));
        let board = pawns(&game).board.clone();
        // Each player's last room or start, the pips rolled since, and whether they were brought there.
        let mut trails =
            Vec::from_iter(table.deck().cards().iter().take(6).map(|it| (it, 0, false)));
        for _ in 0..900 {
            let ((seat, prompt), choice) = (game.due().unwrap(), any_move(&game, random).unwrap());
            let (from, rolled, summoned) = trails[seat];
            if prompt == Prompt::Move {
                let allows = |choice| game.view(seat).check(prompt, choice).is_ok();
                assert_eq!(allows(Move::Passage), rolled == 0 && board.passage(from).is_some());
                assert_eq!(allows(Move::Stay), summoned);
                trails[seat].2 = false;
            }
            game.play(choice).unwrap();
            let suggests = game.due() == Some((seat, Prompt::Ask));
            match choice {
                Move::Roll => {
                    let shown = &pawns(&game).dice;
                    assert!(shown.len() == dice && shown.iter().all(|pips| (1..=6).contains(pips)));
                }
                Move::Walk(room) => {
                    let (walked, squares) =
                        (rolled + pawns(&game).roll(), board.squares(from, room).unwrap());
                    assert!(!suggests || walked >= squares);
                    assert!(rolled > 0 || suggests == (room != from && walked >= squares));
                    long_walks += usize::from(suggests && rolled > 0);
                    trails[seat] = if suggests { (room, 0, false) } else { (from, walked, false) };
                }
                Move::Passage => {
                    (trails[seat].0, passages) = (board.passage(from).unwrap(), passages + 1)
                }
                Move::Stay => stays += 1,
                Move::Ask(Question { cards, .. }) => {
                    assert!(cards.contains(from) && rolled == 0);
                    let suspect = cards.first().unwrap().index();
                    if (trails[suspect].0, trails[suspect].1) != (from, 0) {
                        trails[suspect] = (from, 0, true);
                    }
                    assert_eq!(pawns(&game).pawns[suspect].room, Some(from));
                }
                _ => {}
            }
        }
    }
    assert!(passages > 0 && stays > 0 && long_walks > 0);
}

/// Ann walks to the Lounge, while the others head for the far Conservatory.
fn in_the_lounge(seed: u8) -> Match {
    let mut game = start("clue", 3, seed);
    while game.due() != Some((Seat(0), Prompt::Ask)) {
        let room =
            card(&game, if game.due().unwrap().0 == Seat(0) { "Lounge" } else { "Conservatory" });
        game.play(Move::Roll).and_then(|()| game.play(Move::Walk(room))).unwrap();
    }
    game
}

#[test]
fn a_suggestion_names_my_room_and_a_lone_card_is_asked_for_like_any_other() {
    let mut lone = 0;
    for seed in 0..8 {
        let mut game = in_the_lounge(seed);
        let suggest = |list| {
            Move::Ask(Question { asked: None, cards: game.table().cards_named(list).unwrap() })
        };
        let (elsewhere, here) = (suggest("Plum, Rope, Hall"), suggest("Plum, Rope, Lounge"));
        assert_eq!(game.play(elsewhere), Err(Illegal::WrongRoom("Lounge".to_owned())));
        game.play(here).unwrap();
        if let Some((holder, prompt @ Prompt::Show { .. })) = game.due() {
            lone += usize::from(game.view(holder).legal_moves(prompt, 0).len() == 1);
        }
    }
    assert!(lone > 0);
}

#[test]
fn without_a_known_board_or_in_a_free_game_any_room_may_be_named() {
    let clue = Game::named("clue").unwrap().rules();
    let free = Match::deal_in_secret(&table(clue.clone(), 3), Mode::Free, [0; 32]).unwrap();
    let crowded = Match::deal_in_secret(&table(clue, 7), Mode::Boxed, [0; 32]).unwrap();
    for game in [free, crowded, start("master-detective", 3, 0), start("clue-2023", 3, 0)] {
        assert_eq!((game.layout(), game.due()), (&Layout::Free, Some((Seat(0), Prompt::Ask))));
    }
}

#[test]
fn the_rooms_in_reach_are_those_that_a_walk_enters() {
    let (mut game, random, mut entered) = (start("clue", 3, 2), &mut seeded(0), 0);
    for _ in 0..200 {
        if let Some((seat, Prompt::Walk)) = game.due() {
            for room in pawns(&game).board.rooms().iter() {
                let mut after = game.clone();
                after.play(Move::Walk(room)).unwrap();
                let enters = pawns(&after).pawns[seat].room == Some(room);
                assert_eq!(pawns(&game).in_reach(seat).contains(room), enters);
                entered += usize::from(enters);
            }
        }
        game.play(any_move(&game, random).unwrap()).unwrap();
    }
    assert!(entered > 0 && pawns(&game).trips.iter().all(|trip| trip.seat < Seat(3)));
}

#[test]
fn a_holder_cannot_accuse_in_place_of_showing_and_the_next_asker_is_foretold() {
    let (mut game, random, mut shows) = (start("clue", 3, 3), &mut seeded(0), 0);
    for _ in 0..200 {
        let (guess, next) = (Move::Accuse(wrong_guess(&game)), game.next_asker());
        if let Some((_, prompt @ Prompt::Show { .. })) = game.due() {
            assert_eq!(game.play(guess), Err(Illegal::NotDue(prompt)));
            shows += 1;
        }
        let choice = any_move(&game, random).unwrap();
        game.play(choice).unwrap();
        assert_eq!(next, game.due().map(|due| due.0).filter(|_| choice == Move::Wait));
    }
    assert!(shows > 0);
}

#[test]
fn a_trip_knows_how_many_turns_came_before_it() {
    let mut game = in_the_lounge(1);
    let (walks, cards) = (pawns(&game).trips.len(), "Mustard, Rope, Lounge");
    let cards = game.table().cards_named(cards).unwrap();
    game.play(Move::Ask(Question { asked: None, cards })).unwrap();
    while game.due().unwrap().1 != Prompt::Move {
        game.play(any_move(&game, &mut seeded(0)).unwrap()).unwrap();
    }
    game.play(Move::Roll).and_then(|()| game.play(Move::Walk(card(&game, "Hall")))).unwrap();
    let after = Vec::from_iter(pawns(&game).trips.iter().map(|trip| trip.after));
    assert_eq!(after, [vec![0; walks], vec![1, 1]].concat());
}

#[test]
fn on_the_way_to_one_room_another_is_reached_by_turning_back_or_going_on() {
    let mut game = start("clue", 3, 1);
    let [conservatory, lounge, billiard_room] =
        ["Conservatory", "Lounge", "Billiard Room"].map(|name| card(&game, name));
    game.play(Move::Roll).and_then(|()| game.play(Move::Walk(conservatory))).unwrap();
    let (roll, pawn) = (pawns(&game).roll(), &pawns(&game).pawns[0]);
    // From Scarlet's start these rooms are 31, 8 and 26 squares away, and the last is 7 past the first.
    let squares = [conservatory, lounge, billiard_room].map(|room| pawn.squares(room).unwrap());
    assert_eq!((pawn.gone, squares), (roll, [31 - roll, 8 + roll, (38 - roll).min(26 + roll)]));
}
