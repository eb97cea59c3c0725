//! Free matches.

use rand::seq::IndexedRandom;
use whodunit_cards::{Answers, CardSet, Event, Game, Owner, Response, Seat, Subject, Table};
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
    let (hidden, deck) = (game.cards(Owner::Hidden), game.view(Seat(0)).table().deck());
    let group = deck.groups()[0].cards;
    (hidden - first(1, group & hidden)) | first(1, group - hidden)
}

fn ask(game: &mut Match, asked: Option<Seat>) {
    let cards = game.view(Seat(0)).table().rules().topics(CardSet::EMPTY, 1)[0].cards;
    let cards = if asked.is_none() { game.cards(Owner::Hidden) } else { cards };
    game.play(Move::Ask(Question { asked, cards })).unwrap();
}

#[test]
fn each_seat_sees_the_truth_and_no_more() {
    for (table, seed) in every_kind_of_table().into_iter().zip(0..) {
        let game = at_random(&table, seed, 80);
        for seat in table.seats() {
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
        for seat in table.seats() {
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
    let held = [Seat(1), Seat(2)].map(|seat| first(2, game.cards(Owner::Player(seat))));
    let (cards, last) = (held[0] | held[1], held.map(|two| two.iter().last().unwrap()));
    game.play(Move::Ask(Question { asked: None, cards })).unwrap();
    for (seat, card) in [Seat(1), Seat(2)].into_iter().zip(last) {
        assert_eq!(game.due(), Some((seat, Prompt::Show { asker: Seat(0), cards })));
        assert_eq!(game.play(Move::Show(last[2 - seat.number()])), Err(Illegal::NotYourCard));
        game.play(Move::Show(card)).unwrap();
    }
    assert_eq!(game.view(Seat(0)).shown_to_me(), CardSet::from_iter(last));
}

#[test]
fn in_clue_for_two_each_unanswered_suggestion_earns_a_new_card() {
    let mut game = Match::deal(&table("clue", 2), 1).unwrap();
    for _ in 0..10 {
        ask(&mut game, None);
        game.play(Move::Wait).unwrap();
    }
    for seat in Seat::all(2) {
        let peek = |event: &Event| if let Event::Note(it) = event { Some(it.cards) } else { None };
        let peeks = Vec::from_iter(game.view(seat).events().filter_map(peek));
        assert_eq!((peeks.len(), CardSet::from_iter(peeks)), (4, game.cards(Owner::FaceDown)));
    }
}

#[test]
fn a_wrong_accuser_is_skipped_and_the_last_one_left_wins() {
    let mut game = Match::deal(&table("clue", 3), 1).unwrap();
    game.play(Move::Accuse(wrong_guess(&game))).unwrap();
    for seat in [Seat(1), Seat(2)] {
        assert_eq!(game.due(), Some((seat, Prompt::Ask)));
        ask(&mut game, None);
        assert_eq!(game.due(), Some((seat, Prompt::Accuse)));
        game.play(Move::Wait).unwrap();
    }
    assert_eq!((game.due(), game.winner()), (Some((Seat(1), Prompt::Ask)), None));
    game.play(Move::Accuse(wrong_guess(&game))).unwrap();
    assert_eq!((game.due(), game.winner()), (None, Some(Seat(2))));
    assert_eq!(game.play(Move::Wait), Err(Illegal::Over));
}

#[test]
fn in_black_vienna_a_wrong_accuser_goes_on_asking_but_cannot_win() {
    let mut game = Match::deal(&table("black-vienna", 4), 1).unwrap();
    let is_next = |game: &Match, seat| {
        let noted = game.view(Seat(3)).notebook().next_player();
        assert_eq!((game.due(), noted), (Some((seat, Prompt::Ask)), Some(seat)));
    };
    ask(&mut game, Some(Seat(2)));
    game.play(Move::Accuse(wrong_guess(&game))).unwrap();
    is_next(&game, Seat(2));
    game.play(Move::Accuse(wrong_guess(&game))).unwrap();
    is_next(&game, Seat(2));
    ask(&mut game, Some(Seat(0)));
    is_next(&game, Seat(0));
    assert_eq!(game.play(Move::Accuse(game.cards(Owner::Hidden))), Err(Illegal::Out));
}

#[test]
fn only_in_clue_do_the_others_hear_a_wrong_guess() {
    for (name, is_heard) in [("clue", true), ("black-vienna", false), ("sleuth", false)] {
        let mut game = Match::deal(&table(name, 3), 1).unwrap();
        let guess = wrong_guess(&game);
        game.play(Move::Accuse(guess)).unwrap();
        let heard = if is_heard { guess } else { CardSet::EMPTY };
        for (seat, cards) in Seat::each([guess, heard, heard]) {
            let accusation = Event::Accusation { accuser: Seat(0), cards, right: false };
            assert!(game.view(seat).events().eq([&accusation]), "{name}");
        }
    }
}

#[test]
fn an_illegal_move_changes_nothing() {
    for name in ["clue", "black-vienna"] {
        let mut game = Match::deal(&table(name, 3), 1).unwrap();
        let (cards, hand) = (game.cards(Owner::Hidden), game.cards(Owner::Player(Seat(0))));
        let asked = (name != "clue").then_some(Seat(1));
        for choice in [
            Move::Wait,
            Move::Show(hand.first().unwrap()),
            Move::Accuse(hand),
            Move::Accuse(CardSet::EMPTY),
            Move::Ask(Question { asked, cards: hand }),
            Move::Ask(Question { asked: Some(Seat(0)), cards }),
            Move::Ask(Question { asked: Some(Seat(99)), cards }),
            Move::Ask(Question { asked: asked.xor(Some(Seat(1))), cards }),
        ] {
            assert!(game.play(choice).is_err(), "{choice:?}");
        }
        assert_eq!((game.due(), game.log()), (Some((Seat(0), Prompt::Ask)), &[][..]));
        assert_eq!(game.view(Seat(1)).events().count(), 0);
    }
}

/// Stored games are played again from their seeds, peeks included.
#[test]
fn a_seed_always_gives_the_same_peeks() {
    let peeks = [1, 2].map(|seed| {
        let mut game = Match::deal(&table("clue", 2), seed).unwrap();
        for _ in 0..4 {
            ask(&mut game, None);
            game.play(Move::Wait).unwrap();
        }
        let peek = |event: &Event| if let Event::Note(it) = event { Some(it.cards) } else { None };
        let peeks = game.table().seats().flat_map(|seat| game.view(seat).events().filter_map(peek));
        Vec::from_iter(peeks.map(|card| game.table().list(card))).join(", ")
    });
    assert_eq!(peeks, ["White, Wrench, Wrench, Scarlet", "Pipe, Kitchen, Lounge, Kitchen"]);
}

#[test]
fn a_match_laid_open_has_one_deal_and_every_card_in_its_place() {
    for table in [table("clue", 2), table("clue", 3), table("sleuth", 3)] {
        let game = Match::deal(&table, 1).unwrap();
        let (open, owners) = (game.laid_open(Seat(1)).unwrap(), table.owners());
        let deal = open.review().unwrap().deal;
        assert!(table.owners().all(|owner| deal.hand(owner) == game.cards(owner)));
        let all = CardSet::from_iter(owners.chain([Owner::FaceUp]).map(|it| game.cards(it)));
        assert_eq!(all, table.deck().cards());
    }
}

#[test]
fn a_holder_of_one_card_shows_it_unasked() {
    let mut game = Match::deal(&table("clue", 3), 1).unwrap();
    let (hidden, card) = (game.cards(Owner::Hidden), first(1, game.cards(Seat(1).owner())));
    let groups = game.table().deck().groups();
    let group = groups.iter().find(|group| group.cards.meets(card)).unwrap().cards;
    game.play(Move::Ask(Question { asked: None, cards: (hidden - group) | card })).unwrap();
    assert_eq!(game.due(), Some((Seat(0), Prompt::Accuse)));
    assert_eq!(game.view(Seat(0)).shown_to_me(), card);
}

#[test]
fn every_kind_of_move_is_read_as_it_is_written() {
    let table = table("clue", 3);
    let moves = "roll|passage|stay|walk 16|ask 0,7,12|ask 0,2 of 1|last 0,7|last 0 of 2|show 7|\
                 accuse 0,7,12|wait";
    for text in moves.split('|') {
        assert_eq!(Move::read(text, &table).unwrap().to_string(), text);
    }
    let refusals = ["accuse", "show 21", "ask"].map(|text| Move::read(text, &table).unwrap_err());
    assert_eq!(refusals, [Illegal::EmptyAccusation, Illegal::ForeignCard, Illegal::Unreadable]);
}
