use whodunit_cards::{CardSet, Event, Game, Owner, Ranking, Response};
use whodunit_player::{Error, Match, Move, Prompt, Question, Race, Series, Strategy};

use crate::{every_kind_of_table, table};

#[test]
fn every_game_ends_and_each_seat_sees_the_truth_and_no_more() {
    for (table, number) in every_kind_of_table().into_iter().zip(0..) {
        let mut series = Series::new(table.clone());
        series.challenger = Strategy::Isolator;
        series.rivals = vec![Strategy::Notepad, Strategy::Bluffer];
        let game = series.play(number, |_| ()).unwrap();
        let winner = game.winner().unwrap_or_else(|| panic!("{}", table.header()));
        for seat in 0..table.players().len() {
            let notebook = game.view(seat).notebook();
            assert_eq!(notebook.table().hand(), game.cards(Owner::Player(seat)));
            assert_eq!(notebook.warnings(), []);
            assert_eq!(notebook.winning_accusation().unwrap().event.player(), Some(winner));
            for event in notebook.entries().iter().map(|entry| &entry.event) {
                let facts = event.facts(notebook.table());
                assert!(facts.iter().all(|fact| fact.allows(game.cards(fact.owner))), "{notebook}");
                match event {
                    Event::Suggestion { asker, responses, .. } => {
                        for &(holder, reply) in responses.iter().filter(|reply| reply.1.shows()) {
                            let is_in_on_it = [*asker, holder].contains(&seat);
                            assert_eq!(reply != Response::Shows(None), is_in_on_it);
                        }
                    }
                    Event::Search { asker, asked, .. } => assert!([*asker, *asked].contains(&seat)),
                    _ => {}
                }
            }
        }
        let review = game.laid_open(winner).unwrap().review().unwrap();
        assert!(review.players[winner].knew_after.is_some(), "these strategies wait for proof");
    }
}

#[test]
fn the_released_simulation_is_reproduced() {
    #![allow(deprecated)]
    use whodunit_cards::{Simulation, Strategy};
    for (name, players, advised) in [
        ("clue", 4, true),
        ("master-detective", 4, false),
        ("black-vienna", 5, false),
        ("vienna-contest", 3, true),
        ("sleuth", 3, false),
    ] {
        let mut old = Simulation::new(Game::named(name).unwrap(), players).unwrap();
        let mut new = Race::new(table(name, players));
        (old.seed, new.seed) = (3, 3);
        if !advised {
            (old.challenger, new.challenger) = (Strategy::Random, None);
        }
        let (was, is) = (old.play(5).unwrap(), new.play(5).unwrap());
        assert_eq!((was.share, was.turns), (is.share, is.turns), "{name}");
        assert_eq!(old.notebook(6).unwrap(), new.notebook(6).unwrap());
    }
}

#[test]
fn a_race_runs_under_every_house_rule() {
    for table in every_kind_of_table().into_iter().filter(|table| table.deck().cards().len() == 21)
    {
        let mut race = Race::new(table);
        race.challenger = None;
        let notebook: whodunit_cards::Notebook = race.notebook(1).unwrap().parse().unwrap();
        let solution = notebook.review().unwrap().deal.hand(Owner::Hidden);
        assert_eq!(notebook.certainties().unwrap().solution(), Some(solution));
    }
}

#[test]
fn a_wrong_accuser_is_out_and_the_last_one_left_wins() {
    let mut game = Match::deal(&table("clue", 3), 1).unwrap();
    let rules = game.view(0).notebook().table().rules().clone();
    let guesses = rules.topics(CardSet::EMPTY, 2);
    let wrong =
        guesses.iter().find(|guess| guess.cards != game.cards(Owner::Hidden)).unwrap().cards;
    game.play(Move::Accuse(wrong)).unwrap();
    for seat in [1, 2] {
        assert_eq!(game.due(), Some((seat, Prompt::Ask)));
        game.play(Move::Ask(Question { asked: None, cards: game.cards(Owner::Hidden) })).unwrap();
        assert_eq!(game.due(), Some((seat, Prompt::Accuse)));
        game.play(Move::Wait).unwrap();
    }
    assert_eq!((game.due(), game.winner()), (Some((1, Prompt::Ask)), None));
    game.play(Move::Accuse(wrong)).unwrap();
    assert_eq!((game.due(), game.winner()), (None, Some(2)));
    assert_eq!(game.play(Move::Wait), Err(Error::Over));
}

#[test]
fn a_move_against_the_rules_changes_nothing() {
    for name in ["clue", "black-vienna"] {
        let mut game = Match::deal(&table(name, 3), 1).unwrap();
        let (cards, hand) = (game.cards(Owner::Hidden), game.cards(Owner::Player(0)));
        let asked = (name != "clue").then_some(1);
        for choice in [
            Move::Wait,
            Move::Show(hand.first().unwrap()),
            Move::Accuse(hand),
            Move::Ask(Question { asked, cards: hand }),
            Move::Ask(Question { asked: Some(0), cards }),
            Move::Ask(Question { asked: asked.xor(Some(1)), cards }),
        ] {
            assert!(game.play(choice).is_err(), "{choice:?}");
        }
        assert_eq!(
            (game.due(), game.view(1).notebook().entries()),
            (Some((0, Prompt::Ask)), &[][..])
        );
    }
}

#[test]
fn a_strategy_chooses_from_its_notebook_alone_and_never_repeats_itself() {
    for strategy in [Strategy::Reasoner, Strategy::Ranked(Ranking::Discreet), Strategy::Expert] {
        let mut game = Match::deal(&table("clue", 3), 2).unwrap();
        let mut asked = Vec::new();
        while let Some((seat, prompt)) = game.due() {
            let strategy = if seat == 0 { strategy } else { Strategy::Notepad };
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
