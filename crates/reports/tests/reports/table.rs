//! What a seat is told of a match.

use serde_json::Value;
use whodunit_cards::{Card, Game, Owner, Seat};
use whodunit_game::{Match, Mode, Move, Prompt, seat_people};
use whodunit_player::Strategy;
use whodunit_reports::{Language, TableReport};

fn start(game: &str, seed: u8) -> Match {
    let table = seat_people(Game::named(game).unwrap().rules(), &[None, None, None]).unwrap();
    Match::deal_in_secret(&table, Mode::Boxed, [seed; 32]).unwrap()
}

fn told(game: &Match, seat: Seat) -> Value {
    serde_json::to_value(TableReport::new(Language::ENGLISH, game, seat)).unwrap()
}

#[test]
fn only_the_seat_that_is_due_has_a_task_and_all_its_moves_are_legal() {
    for name in ["clue", "black-vienna", "sleuth", "master-detective"] {
        let mut game = start(name, 1);
        while let Some((due, prompt)) = game.due() {
            let language =
                Language::all().nth(game.log().len() / 3 % Language::all().count()).unwrap();
            let [mine, other] =
                [due, due.left_by(1, 3)].map(|it| TableReport::new(language, &game, it));
            assert!(other.task.is_none() && other.due == Some(due));
            let (task, view) = (mine.task.unwrap(), game.view(due));
            assert!(!task.moves.is_empty() || task.compose.is_some() || task.may_accuse);
            for listed in &task.moves {
                view.check(prompt, Move::read(&listed.choice, game.table()).unwrap()).unwrap();
            }
            assert_eq!(
                mine.hand,
                Vec::from_iter(game.cards(Owner::Player(due)).iter().map(Card::index))
            );
            game.play(Strategy::Notepad.choose(view, prompt, 0).unwrap()).unwrap();
        }
        assert_eq!(
            TableReport::new(Language::ENGLISH, &game, Seat(0)).ending.unwrap().winner,
            game.winner()
        );
    }
}

#[test]
fn a_bystander_is_told_the_same_whichever_card_is_shown_or_secretly_accused() {
    let (mut shows, mut game) = (0, start("clue", 1));
    while let Some((seat, prompt)) = game.due() {
        if let (Prompt::Show { asker, .. }, &[one, other, ..]) =
            (prompt, &game.view(seat).legal_moves(prompt, 0)[..])
        {
            let [one, other] = [one, other].map(|choice| {
                let mut game = game.clone();
                game.play(choice).unwrap();
                (told(&game, Seat(3 - seat.number() - asker.number())), told(&game, asker))
            });
            assert!(one.0 == other.0 && one.1 != other.1);
            shows += 1;
        }
        game.play(Strategy::Notepad.choose(game.view(seat), prompt, 0).unwrap()).unwrap();
    }
    assert!(shows > 0);

    let [one, other] = [0, 1].map(|guess| {
        let mut game = start("black-vienna", 1);
        let held = game.cards(Owner::Player(Seat(guess))).iter().take(3).collect();
        game.play_as(Seat(2), Move::Accuse(held)).unwrap();
        told(&game, Seat(0))
    });
    assert_eq!(one, other);
}
