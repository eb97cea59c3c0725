use whodunit_cards::Seat;
use whodunit_player::{Match, Move, Series, Strategy};

use crate::{every_kind_of_table, table};

#[test]
fn every_game_ends_in_a_proven_accusation() {
    for (table, number) in every_kind_of_table().into_iter().zip(0..) {
        let mut series = Series::new(table.clone());
        series.challenger = Strategy::Isolator;
        series.rivals = vec![Strategy::Notepad, Strategy::Bluffer];
        let game = series.play(number, |_| ()).unwrap();
        let winner = game.winner().unwrap_or_else(|| panic!("{}", table.header()));
        for seat in table.seats() {
            let notebook = game.view(seat).notebook();
            assert_eq!(notebook.doubts(), []);
            assert_eq!(notebook.winning_accusation().unwrap().event.player(), Some(winner));
        }
        let review = game.laid_open(winner).unwrap().review().unwrap();
        assert!(review.players[winner].knew_after.is_some(), "these strategies wait for proof");
    }
}

#[test]
fn a_strategy_chooses_from_its_notebook_alone_and_never_repeats_itself() {
    for strategy in [Strategy::Reasoner, Strategy::Discreet, Strategy::Expert] {
        let mut game = Match::deal(&table("clue", 3), 2).unwrap();
        let mut asked = Vec::new();
        while let Some((seat, prompt)) = game.due() {
            let strategy = if seat == Seat(0) { strategy } else { Strategy::Notepad };
            let choice = strategy.choose(game.view(seat), prompt, 9).unwrap();
            let copy = game.view(seat).notebook().to_string().parse().unwrap();
            assert_eq!(
                strategy.choose(whodunit_player::View::new(&copy).unwrap(), prompt, 9),
                Ok(choice)
            );
            if let Move::Ask(question) = choice {
                assert!(!asked.contains(&(seat, question)));
                asked.push((seat, question));
            }
            game.play(choice).unwrap();
        }
    }
}
