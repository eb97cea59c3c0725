//! Matches by the box's rules, checked against what the rulebooks say.

use rand::RngExt;
use rand::seq::IndexedRandom;
use whodunit_cards::{CardSet, Event, Game, Owner, Rules, Seat, Table};
use whodunit_game::{
    Illegal, Layout, Match, Mode, Move, Piles, Prompt, Question, Random, Searches,
};
use whodunit_game::{seat_people, seeded, stock_setup};

pub(crate) fn table(rules: Rules, players: usize) -> Table {
    seat_people(rules, &vec![None; players]).unwrap()
}

pub(crate) fn start(game: &str, players: usize, seed: u8) -> Match {
    Match::deal_in_secret(
        &table(Game::named(game).unwrap().rules(), players),
        Mode::Boxed,
        [seed; 32],
    )
    .unwrap()
}

pub(crate) fn wrong_guess(game: &Match) -> CardSet {
    let (hidden, group) = (game.cards(Owner::Hidden), game.table().deck().groups()[0].cards);
    (hidden - (group & hidden).first().unwrap()) | (group - hidden).first().unwrap()
}

/// A listed move, but no last question.
pub(crate) fn any_move(game: &Match, random: &mut Random) -> Option<Move> {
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
fn programs_take_names_that_no_person_has() {
    let people = [None, Some("ann".to_owned()), None];
    let table = seat_people(Game::named("clue").unwrap().rules(), &people).unwrap();
    assert_eq!(Vec::from_iter(table.players().iter().map(|it| &*it.name)), ["Bob", "ann", "Cy"]);
}

#[test]
fn a_table_seats_from_two_to_ten() {
    let rules = Game::named("sleuth").unwrap().rules();
    let seats = [1, 2, 10, 11].map(|players| stock_setup(rules.clone(), Some(players)).is_ok());
    assert_eq!(seats, [false, true, true, false]);
}

#[test]
fn a_deck_with_too_few_search_cards_to_go_round_is_played_free() {
    let text = "game: sleuth\ndeck gems (1 hidden): red opal, red pearl, red jade, red onyx, \
        blue opal, blue pearl, blue jade, blue onyx\nplayers: A, B, C, D, E, F, G";
    let notebook: whodunit_cards::Notebook = text.parse().unwrap();
    let game = Match::deal_in_secret(notebook.table(), Mode::Boxed, [1; 32]).unwrap();
    assert!(game.layout().is_free());
}
