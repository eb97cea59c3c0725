//! Matches through their public face.

use rand::seq::IndexedRandom;
use whodunit_cards::{Answers, CardSet, Event, Game, Owner, Response, Subject, Table};
use whodunit_game::{Illegal, Match, Move, Prompt, Question, seeded};

fn table(game: &str, players: usize) -> Table {
    Game::named(game).unwrap().rules().table_for(&["Ann", "Bob", "Cy", "Dee"][..players]).unwrap()
}

fn every_kind_of_table() -> Vec<Table> {
    let clue = Game::named("clue").unwrap().rules();
    let houses = [clue.clone().with_answers(Answers::Right), clue.with_subject(Subject::Any(2))];
    let houses = houses.map(|rules| rules.unwrap().table_for(&["Ann", "Bob", "Cy"]).unwrap());
    let presets = Game::all().iter().map(|game| table(game.name(), 3));
    presets.chain(houses).chain([table("clue", 2)]).collect()
}

fn at_random(table: &Table, seed: u64, moves: usize) -> Match {
    let (mut game, random) = (Match::deal(table, seed).unwrap(), &mut seeded(seed));
    for _ in 0..moves {
        let (seat, prompt) = game.due().unwrap();
        let choice = *game.view(seat).legal_moves(prompt, 1000).choose(random).unwrap();
        game.play(choice).unwrap();
    }
    game
}

fn first(count: usize, cards: CardSet) -> CardSet {
    cards.iter().take(count).collect()
}

fn wrong_guess(game: &Match) -> CardSet {
    let (hidden, deck) = (game.cards(Owner::Hidden), game.view(0).table().deck());
    let group = deck.groups()[0].cards;
    (hidden - first(1, group & hidden)) | first(1, group - hidden)
}

fn ask(game: &mut Match, asked: Option<usize>) {
    let cards = game.view(0).table().rules().topics(CardSet::EMPTY, 1)[0].cards;
    let cards = if asked.is_none() { game.cards(Owner::Hidden) } else { cards };
    game.play(Move::Ask(Question { asked, cards })).unwrap();
}

#[test]
fn each_seat_sees_the_truth_and_no_more() {
    for (table, seed) in every_kind_of_table().into_iter().zip(0..) {
        let game = at_random(&table, seed, 80);
        for seat in 0..table.players().len() {
            let view = game.view(seat);
            assert_eq!(view.hand(), game.cards(Owner::Player(seat)));
            for event in view.events() {
                let facts = event.facts(view.table());
                assert!(facts.iter().all(|fact| fact.allows(game.cards(fact.owner))), "{event:?}");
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
    }
}

#[test]
fn the_seed_and_the_log_are_the_whole_match() {
    for (table, seed) in every_kind_of_table().into_iter().zip(0..) {
        let (game, mut again) = (at_random(&table, seed, 60), Match::deal(&table, seed).unwrap());
        for &(seat, choice) in game.log() {
            assert_eq!(again.due().unwrap().0, seat);
            again.play(choice).unwrap();
        }
        for seat in 0..table.players().len() {
            assert!(again.view(seat).events().eq(game.view(seat).events()));
        }
    }
}

#[test]
fn every_holder_with_a_choice_shows_the_card_that_they_chose() {
    let table = table("master-detective", 3);
    let mut setup = table.setup();
    setup.rules = setup.rules.with_subject(Subject::Any(4)).unwrap();
    let mut game = Match::deal(&setup.table().unwrap(), 1).unwrap();
    let held = [1, 2].map(|seat| first(2, game.cards(Owner::Player(seat))));
    let (cards, last) = (held[0] | held[1], held.map(|two| two.iter().last().unwrap()));
    game.play(Move::Ask(Question { asked: None, cards })).unwrap();
    for (seat, card) in [1, 2].into_iter().zip(last) {
        assert_eq!(game.due(), Some((seat, Prompt::Show { asker: 0, cards })));
        assert_eq!(game.play(Move::Show(last[2 - seat])), Err(Illegal::NotYourCard));
        game.play(Move::Show(card)).unwrap();
    }
    assert_eq!(game.view(0).shown_to_me(), CardSet::from_iter(last));
}

#[test]
fn in_clue_for_two_each_unanswered_suggestion_earns_a_new_card() {
    let mut game = Match::deal(&table("clue", 2), 1).unwrap();
    for _ in 0..10 {
        ask(&mut game, None);
        game.play(Move::Wait).unwrap();
    }
    for seat in 0..2 {
        let peek = |event: &Event| if let Event::Note(it) = event { Some(it.cards) } else { None };
        let peeks = Vec::from_iter(game.view(seat).events().filter_map(peek));
        assert_eq!((peeks.len(), CardSet::from_iter(peeks)), (4, game.cards(Owner::FaceDown)));
    }
}

#[test]
fn a_wrong_accuser_is_skipped_and_the_last_one_left_wins() {
    let mut game = Match::deal(&table("clue", 3), 1).unwrap();
    game.play(Move::Accuse(wrong_guess(&game))).unwrap();
    for seat in [1, 2] {
        assert_eq!(game.due(), Some((seat, Prompt::Ask)));
        ask(&mut game, None);
        assert_eq!(game.due(), Some((seat, Prompt::Accuse)));
        game.play(Move::Wait).unwrap();
    }
    assert_eq!((game.due(), game.winner()), (Some((1, Prompt::Ask)), None));
    game.play(Move::Accuse(wrong_guess(&game))).unwrap();
    assert_eq!((game.due(), game.winner()), (None, Some(2)));
    assert_eq!(game.play(Move::Wait), Err(Illegal::Over));
}

#[test]
fn in_black_vienna_a_wrong_accuser_goes_on_asking_but_cannot_win() {
    let mut game = Match::deal(&table("black-vienna", 4), 1).unwrap();
    let is_next = |game: &Match, seat| {
        let noted = game.view(3).notebook().next_player();
        assert_eq!((game.due(), noted), (Some((seat, Prompt::Ask)), Some(seat)));
    };
    ask(&mut game, Some(2));
    game.play(Move::Accuse(wrong_guess(&game))).unwrap();
    is_next(&game, 2);
    game.play(Move::Accuse(wrong_guess(&game))).unwrap();
    is_next(&game, 2);
    ask(&mut game, Some(0));
    is_next(&game, 0);
    assert_eq!(game.play(Move::Accuse(game.cards(Owner::Hidden))), Err(Illegal::Out));
}

#[test]
fn only_in_clue_do_the_others_hear_a_wrong_guess() {
    for (name, is_heard) in [("clue", true), ("black-vienna", false), ("sleuth", false)] {
        let mut game = Match::deal(&table(name, 3), 1).unwrap();
        let guess = wrong_guess(&game);
        game.play(Move::Accuse(guess)).unwrap();
        let heard = if is_heard { guess } else { CardSet::EMPTY };
        for (seat, cards) in [guess, heard, heard].into_iter().enumerate() {
            let accusation = Event::Accusation { accuser: 0, cards, right: false };
            assert!(game.view(seat).events().eq([&accusation]), "{name}");
        }
    }
}

#[test]
fn an_illegal_move_changes_nothing() {
    for name in ["clue", "black-vienna"] {
        let mut game = Match::deal(&table(name, 3), 1).unwrap();
        let (cards, hand) = (game.cards(Owner::Hidden), game.cards(Owner::Player(0)));
        let asked = (name != "clue").then_some(1);
        for choice in [
            Move::Wait,
            Move::Show(hand.first().unwrap()),
            Move::Accuse(hand),
            Move::Accuse(CardSet::EMPTY),
            Move::Ask(Question { asked, cards: hand }),
            Move::Ask(Question { asked: Some(0), cards }),
            Move::Ask(Question { asked: Some(99), cards }),
            Move::Ask(Question { asked: asked.xor(Some(1)), cards }),
        ] {
            assert!(game.play(choice).is_err(), "{choice:?}");
        }
        assert_eq!((game.due(), game.log()), (Some((0, Prompt::Ask)), &[][..]));
        assert_eq!(game.view(1).events().count(), 0);
    }
}
