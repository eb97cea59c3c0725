use std::collections::HashSet;

use whodunit_cards::{CardSet, Seat};
use whodunit_player::{Lever, Match, Move, Prompt, Strategy, View};

use crate::{EVENS, MY_TURN, NEARLY_PUBLIC, cards, clue, table};

fn moves(strategy: Strategy, events: &str, prompt: Prompt, seeds: u64) -> Vec<Move> {
    let notebook = clue(events);
    let view = View::new(&notebook).unwrap();
    (0..seeds).map(|seed| strategy.choose(view, prompt, seed).unwrap()).collect()
}

fn questions(strategy: Strategy, events: &str, seeds: u64) -> Vec<CardSet> {
    let named = |choice| match choice {
        Move::Ask(question) => question.cards,
        other => panic!("{other:?}"),
    };
    moves(strategy, events, Prompt::Ask, seeds).into_iter().map(named).collect()
}

fn hand() -> CardSet {
    clue("").table().hand()
}

#[test]
fn a_notepad_player_names_only_open_cards() {
    let (events, placed) = ("Bob has White, Knife, Lounge", cards("White, Knife, Lounge") | hand());
    let asked = questions(Strategy::Notepad, events, 12);
    assert!(asked.iter().all(|named| !named.meets(placed)), "{asked:?}");
    assert!(HashSet::<_>::from_iter(&asked).len() > 6, "{asked:?}");
}

#[test]
fn an_isolator_names_one_open_card_beside_two_of_its_own() {
    for named in questions(Strategy::Isolator, "Bob has White, Knife, Lounge", 12) {
        assert_eq!((named & hand()).len(), 2);
        assert!(!named.meets(cards("White, Knife, Lounge")));
    }
}

#[test]
fn a_bluffer_often_names_again_what_it_holds_and_was_shown() {
    let events = "Ann suggests Plum, Knife, Lounge: Bob shows Knife";
    let asked = questions(Strategy::Bluffer, events, 16);
    let bluffs = asked.iter().filter(|&&named| cards("Plum, Knife").is_subset(named));
    assert!((4..=12).contains(&bluffs.count()), "{asked:?}");
    let honest = questions(Strategy::Reasoner, events, 8);
    assert!(!honest.iter().any(|named| named.meets(cards("Knife"))), "{honest:?}");
}

#[test]
fn a_reasoner_asks_what_settles_the_game() {
    let first = questions(Strategy::Reasoner, EVENS, 4);
    assert!(first.iter().all(|named| named.meets(cards("Lounge, Library"))), "{first:?}");
}

#[test]
fn all_but_the_notepad_player_show_again_what_they_have_shown() {
    let events = "Bob suggests White, Rope, Lounge: Ann shows Rope";
    let prompt = Prompt::Show { asker: Seat(1), cards: cards("Plum, Rope, Hall") };
    let shown = |strategy, seeds| {
        let card = |choice| if let Move::Show(card) = choice { card } else { panic!() };
        CardSet::from_iter(moves(strategy, events, prompt, seeds).into_iter().map(card))
    };
    for strategy in [Strategy::Reasoner, Strategy::Isolator, Strategy::Bluffer, Strategy::Expert] {
        assert_eq!(shown(strategy, 6), cards("Rope"), "{strategy:?}");
    }
    for strategy in [Strategy::Notepad, Strategy::ExpertWithout(Lever::Showing)] {
        assert_eq!(shown(strategy, 24), cards("Plum, Rope, Hall"), "{strategy:?}");
    }
}

#[test]
fn only_the_expert_accuses_without_proof() {
    let events = format!("{NEARLY_PUBLIC}{EVENS}{MY_TURN}");
    let accuses =
        |strategy| matches!(moves(strategy, &events, Prompt::Accuse, 1)[0], Move::Accuse(_));
    assert!(accuses(Strategy::Expert) && accuses(Strategy::ExpertWithout(Lever::Tells)));
    assert!(!accuses(Strategy::Reasoner) && !accuses(Strategy::ExpertWithout(Lever::Gambling)));
}

#[test]
fn a_notepad_player_misses_a_proof_that_takes_two_facts_at_once() {
    let events = "hidden has White, Knife\nBob has Ballroom, Conservatory, Billiard Room\n\
                  Bob has 1 of Lounge, Library\nCy has 1 of Lounge, Library";
    let ends_turn = |strategy| moves(strategy, events, Prompt::Accuse, 1)[0];
    assert_eq!(ends_turn(Strategy::Reasoner), Move::Accuse(cards("White, Knife, Dining Room")));
    assert_eq!(ends_turn(Strategy::Notepad), Move::Wait);
}

#[test]
fn in_sleuth_the_simple_styles_ask_about_few_cards() {
    let game = Match::deal(&table("sleuth", 5), 1).unwrap();
    for strategy in [Strategy::Notepad, Strategy::Isolator] {
        let choice = strategy.choose(game.view(Seat(0)), Prompt::Ask, 0).unwrap();
        assert!(matches!(choice, Move::Ask(question) if question.cards.len() <= 4), "{choice:?}");
    }
}
