//! Matches by the box's rules, checked against what the rulebooks say.

use rand::RngExt;
use rand::seq::IndexedRandom;
use whodunit_cards::{Card, CardSet, Event, Game, Owner, Rules, Seat, Table};
use whodunit_game::{
    Illegal, Layout, Match, Mode, Move, Pawns, Piles, Prompt, Question, Random, Searches,
};
use whodunit_game::{seat_people, seeded, stock_setup};

fn table(rules: Rules, players: usize) -> Table {
    seat_people(rules, &vec![None; players]).unwrap()
}

fn start(game: &str, players: usize, seed: u8) -> Match {
    Match::deal_in_secret(
        &table(Game::named(game).unwrap().rules(), players),
        Mode::Boxed,
        [seed; 32],
    )
    .unwrap()
}

fn wrong_guess(game: &Match) -> CardSet {
    let (hidden, group) = (game.cards(Owner::Hidden), game.table().deck().groups()[0].cards);
    (hidden - (group & hidden).first().unwrap()) | (group - hidden).first().unwrap()
}

/// A listed move, but no last question.
fn any_move(game: &Match, random: &mut Random) -> Option<Move> {
    let (seat, prompt) = game.due()?;
    let mut moves = game.view(seat).legal_moves(prompt, 40);
    moves.retain(|choice| !matches!(choice, Move::Last(_)));
    moves.choose(random).copied()
}

fn piles(game: &Match) -> &Piles {
    let Layout::Piles(piles) = game.layout() else { panic!("no piles") };
    piles
}

fn searches(game: &Match) -> &Searches {
    let Layout::Searches(searches) = game.layout() else { panic!("no search cards") };
    searches
}

fn pawns(game: &Match) -> &Pawns {
    game.layout().pawns().unwrap()
}

fn card(game: &Match, name: &str) -> Card {
    game.table().card_named(name).unwrap()
}

#[test]
fn every_table_plays_to_an_end_and_is_rebuilt_from_its_moves_as_text() {
    let sleuth = Game::named("sleuth").unwrap().rules();
    let variants = [2, 3].map(|hidden| sleuth.clone().with_hidden(hidden).unwrap());
    for rules in Game::all().iter().map(|game| game.rules()).chain(variants) {
        for players in rules.seats() {
            let (table, random) = (table(rules.clone(), players), &mut seeded(players as u64));
            let secret = [players as u8; 32];
            let mut game = Match::deal_in_secret(&table, Mode::Boxed, secret).unwrap();
            while let Some((seat, prompt)) = game.due() {
                let guess = if random.random_bool(0.2) {
                    game.cards(Owner::Hidden)
                } else {
                    wrong_guess(&game)
                };
                let accuses = random.random_bool(0.03)
                    && game.view(seat).check(prompt, Move::Accuse(guess)).is_ok();
                let listed = game.view(seat).legal_moves(prompt, 9).choose(random).copied();
                let choice = listed.filter(|_| !accuses).unwrap_or(Move::Accuse(guess));
                assert_eq!(
                    game.play_as(seat.left_by(1, players), choice),
                    Err(Illegal::NotYourTurn)
                );
                game.play_as(seat, choice).unwrap();
                assert!(game.log().len() < 5_000);
            }
            for mut again in
                [Match::deal_in_secret(&table, Mode::Boxed, secret).unwrap(), game.rewound()]
            {
                for (seat, choice) in game.log() {
                    again.play_as(*seat, Move::read(&choice.to_string(), &table).unwrap()).unwrap();
                }
                assert_eq!(
                    (again.due(), again.winner(), again.layout()),
                    (None, game.winner(), game.layout())
                );
                assert_eq!(
                    again.laid_open(Seat(1)).unwrap().to_string(),
                    game.laid_open(Seat(1)).unwrap().to_string()
                );
            }
        }
    }
}

#[test]
fn text_that_is_no_move_is_refused() {
    let game = start("clue", 3, 0);
    for text in [
        "",
        "ask",
        "ask 1,",
        "ask 1 of",
        "walk -1",
        "show x",
        "roll 6",
        "ask 1 of 99999999999999999999",
    ] {
        assert_eq!(Move::read(text, game.table()), Err(Illegal::Unreadable), "{text}");
    }
    assert_eq!(Move::read("walk 21", game.table()), Err(Illegal::ForeignCard));
}

#[test]
fn every_byte_of_the_secret_counts() {
    let table = table(Game::named("black-vienna").unwrap().rules(), 3);
    let dealt = |secret| {
        let game = Match::deal_in_secret(&table, Mode::Boxed, secret).unwrap();
        (game.view(Seat(0)).hand(), piles(&game).on_offer())
    };
    for byte in 0..32 {
        let (plain, other) =
            (dealt([0; 32]), dealt(std::array::from_fn(|it| u8::from(it == byte))));
        assert!(plain.0 != other.0 && plain.1 != other.1, "{byte}");
    }
}

#[test]
fn black_vienna_follows_its_cards_and_chips_to_the_last_call() {
    let (mut reused, mut spent, mut exhausted) = (0, 0, 0);
    for (players, seed) in (3..=6).flat_map(|players| (0..4).map(move |seed| (players, seed))) {
        let (mut game, random) = (start("black-vienna", players, seed), &mut seeded(seed.into()));
        assert_eq!(Vec::from_iter(piles(&game).piles.iter().map(|pile| pile.size)), [12; 3]);
        let (mut asker, mut pool, mut heard) =
            (Seat(players - 1), 40, Vec::<(Seat, CardSet, usize)>::new());
        while game.due().unwrap().1 != Prompt::LastCall {
            assert!(game.due() == Some((asker, Prompt::Ask)) && pool > 3);
            let all_asked = Seat::all(players).all(|seat| heard.iter().any(|it| it.0 == seat));
            for topic in game.table().rules().printed_topics() {
                let cards = topic.cards;
                let is_top = piles(&game).piles.iter().any(|pile| pile.top == Some(cards));
                let is_bare = heard.iter().rfind(|it| it.1 == cards).is_some_and(|it| it.2 == 0);
                for seat in game.table().seats_after(asker) {
                    let is_new = heard.iter().all(|it| (it.0, it.1) != (seat, cards));
                    let verdict = game
                        .view(asker)
                        .check(Prompt::Ask, Move::Ask(Question { asked: Some(seat), cards }));
                    assert_eq!(verdict.is_ok(), is_new && (is_top || is_bare && all_asked));
                }
            }
            // Only with one chip on every card do the cards run out first.
            let chips =
                |it: &Question| (game.cards(Owner::Player(it.asked.unwrap())) & it.cards).len();
            let thrifty = game
                .view(asker)
                .on_cards()
                .unwrap()
                .into_iter()
                .min_by_key(|it| (chips(it) > 1, chips(it) == 0));
            let choice =
                thrifty.filter(|_| seed < 2).map(Move::Ask).or_else(|| any_move(&game, random));
            game.play(choice.unwrap()).unwrap();
            let Some(&Event::Inquiry { asked, cards, count, .. }) =
                game.view(Seat(0)).events().last()
            else {
                panic!()
            };
            reused += usize::from(heard.iter().any(|it| it.1 == cards));
            heard.push((asked, cards, count));
            (asker, pool) = (asked, pool - count);
            assert_eq!(piles(&game).pool, pool);
            if game.due().unwrap().1 == Prompt::Accuse {
                game.play(Move::Wait).unwrap();
            }
        }
        *(if pool <= 3 { &mut spent } else { &mut exhausted }) += 1;

        let mut solved = game.clone();
        solved.play(Move::Accuse(game.cards(Owner::Hidden))).unwrap();
        assert_eq!(
            (solved.winner(), solved.score()),
            (game.due().map(|due| due.0), Some(3 * pool))
        );
        let mut called = Vec::new();
        while let Some((seat, prompt)) = game.due() {
            assert_eq!(prompt, Prompt::LastCall);
            called.push(seat);
            game.play(if called.len() < players {
                Move::Accuse(wrong_guess(&game))
            } else {
                Move::Wait
            })
            .unwrap();
        }
        called.sort_unstable();
        assert_eq!(
            (called, game.winner(), game.score()),
            (Seat::all(players).collect(), None, None)
        );
    }
    assert!(reused > 0 && spent > 0 && exhausted > 0, "{reused} {spent} {exhausted}");
}

#[test]
fn the_table_remembers_what_each_asker_could_have_asked() {
    let (mut game, random, mut offers) = (start("black-vienna", 4, 1), &mut seeded(0), Vec::new());
    while let Some(choice) = any_move(&game, random) {
        if let (Move::Ask(_), Some((seat, _))) = (choice, game.due()) {
            offers.extend(game.view(seat).on_cards());
        }
        game.play(choice).unwrap();
    }
    assert!(offers.len() > 20 && offers == piles(&game).offers);
}

#[test]
fn sleuth_goes_through_its_54_search_cards_and_shuffles_them_again() {
    let (mut game, random) = (start("sleuth", 4, 1), &mut seeded(1));
    let mut seen = searches(&game).hands.concat();
    for turn in 0..60 {
        let (seat, before) = (Seat(turn % 4), searches(&game).clone());
        for topic in game.table().rules().printed_topics() {
            let question = Question { asked: Some(seat.left_by(1, 4)), cards: topic.cards };
            let has_card = before.hands[seat].iter().any(|card| card.topics.contains(&topic.cards));
            let verdict = game.view(seat).check(Prompt::Ask, Move::Ask(question));
            assert_eq!(verdict, if has_card { Ok(()) } else { Err(Illegal::NoSearchCard) });
        }
        game.play_as(seat, any_move(&game, random).unwrap()).unwrap();
        game.play(Move::Wait).unwrap();
        let hand = &searches(&game).hands[seat];
        assert!(hand.len() == 4 && hand[..3].iter().all(|card| before.hands[seat].contains(card)));
        seen.extend((turn < 38).then(|| hand[3].clone()));
    }
    let count = |traits, is_free| {
        seen.iter().filter(|it| (it.traits.len(), it.is_free) == (traits, is_free)).count()
    };
    assert_eq!([count(1, false), count(2, false), count(1, true), count(0, true)], [10, 33, 10, 1]);
}

#[test]
fn a_last_question_takes_no_card_and_must_be_followed_by_an_accusation() {
    let mut game = start("sleuth", 3, 2);
    let (before, last) =
        (game.layout().clone(), *game.view(Seat(0)).legal_moves(Prompt::Ask, 0).last().unwrap());
    let Move::Last(question) = last else { panic!("{last} is no last question") };
    let moves = game.view(Seat(0)).legal_moves(Prompt::Ask, 0);
    let has_twin = |&it: &Move| matches!(it, Move::Ask(own) if moves.contains(&Move::Last(own)));
    assert!(!moves.iter().any(has_twin) && !moves.contains(&Move::Ask(question)));
    let free = Match::deal(game.table(), 2).unwrap();
    assert!(!free.view(Seat(0)).has_last_question());
    assert_eq!([&game, &free].map(|it| it.layout().mode()), [Mode::Boxed, Mode::Free]);
    game.play(last).unwrap();
    assert_eq!(game.play(Move::Wait), Err(Illegal::NotDue(Prompt::MustAccuse)));
    game.play(Move::Accuse(wrong_guess(&game))).unwrap();
    assert_eq!((game.layout(), game.due()), (&before, Some((Seat(1), Prompt::Ask))));

    let mut vienna = start("black-vienna", 3, 2);
    let question = vienna.view(Seat(2)).on_cards().unwrap()[0];
    assert_eq!(vienna.play(Move::Last(question)), Err(Illegal::NoLastQuestion));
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
fn programs_take_names_that_no_person_has() {
    let people = [None, Some("ann".to_owned()), None];
    let table = seat_people(Game::named("clue").unwrap().rules(), &people).unwrap();
    assert_eq!(Vec::from_iter(table.players().iter().map(|it| &*it.name)), ["Bob", "ann", "Cy"]);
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

#[test]
fn a_table_seats_from_two_to_ten() {
    let rules = Game::named("sleuth").unwrap().rules();
    let seats = [1, 2, 10, 11].map(|players| stock_setup(rules.clone(), Some(players)).is_ok());
    assert_eq!(seats, [false, true, true, false]);
}
