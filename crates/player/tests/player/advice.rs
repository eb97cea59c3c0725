use std::collections::HashSet;

use whodunit_cards::{CardSet, Notebook, Offer, Owner, Seat};
use whodunit_player::{
    Action, Error, Merit, Mode, Plan, Question, Reach, Reason, View, odds_with_tells, ranking,
};

use crate::{EVENS, MY_TURN, NEARLY_PUBLIC, advise, cards, clue, plan};

#[test]
fn a_proof_is_the_only_certainty() {
    let verdict =
        advise(&clue("Ann suggests White, Knife, Lounge: nobody shows"), Reach::Anywhere).unwrap();
    assert_eq!(verdict.action, Action::Accuse(cards("White, Knife, Lounge")));
    assert_eq!((verdict.reason, verdict.win_chance), (Reason::Proven, 1.0));
}

#[test]
fn a_limit_on_the_rooms_makes_the_chance_that_of_a_game_on_a_board() {
    let notebook = clue("");
    let [free, boxed] = [Reach::Anywhere, Reach::Rooms(cards("Lounge"))]
        .map(|reach| advise(&notebook, reach).unwrap());
    assert_eq!((free.mode, boxed.mode), (Mode::Free, Mode::Boxed));
    assert!(boxed.win_chance < free.win_chance, "{boxed:?} {free:?}");
}

#[test]
fn it_gambles_only_when_waiting_would_lose() {
    let calm = format!("{EVENS}Ann suggests Plum, Rope, Hall: nobody shows");
    let calm = advise(&clue(&calm), Reach::Anywhere).unwrap();
    assert!(calm.reason == Reason::Wait && calm.win_chance > 0.7, "{calm:?}");

    let urgent =
        advise(&clue(&format!("{NEARLY_PUBLIC}{EVENS}{MY_TURN}")), Reach::Anywhere).unwrap();
    let Reason::Gamble { waiting, threat } = urgent.reason else { panic!("{urgent:?}") };
    assert!(waiting < 0.15 && (urgent.win_chance - 0.5).abs() < 0.1, "{urgent:?}");
    assert!(matches!(threat, Some((Seat(1), 0.99..1.0))), "{urgent:?}");

    // With a question still to put, I can find out.
    let mine = advise(&clue(&format!("{NEARLY_PUBLIC}{EVENS}")), Reach::Anywhere).unwrap();
    assert!(plan(&mine).guess_after > 0.99 && mine.win_chance > 0.9, "{mine:?}");
    assert_eq!(mine.reason, Reason::Finish);
}

#[test]
fn a_card_that_would_be_shown_again_is_worth_nothing() {
    let notebook = clue("Ann suggests White, Knife, Lounge: Bob shows Lounge");
    let stuck = advise(&notebook, Reach::Rooms(cards("Lounge"))).unwrap();
    assert_eq!(
        (stuck.reason, plan(&stuck).bits, stuck.alternatives.len()),
        (Reason::NothingToLearn, 0.0, 0)
    );
    let free = advise(&notebook, Reach::Rooms(cards("Lounge, Library"))).unwrap();
    assert!(plan(&free).question.cards.meets(cards("Library")) && free.rooms.len() == 2);
}

#[test]
fn a_question_worth_next_to_nothing_is_not_praised() {
    let notebook = clue("hidden has White, Knife\nhidden has 1 of Library, Lounge");
    let verdict = advise(&notebook, Reach::Rooms(cards("Ballroom"))).unwrap();
    assert_eq!((verdict.reason, plan(&verdict).bits), (Reason::NothingToLearn, 0.0));
}

#[test]
fn with_two_players_a_question_that_cannot_be_answered_earns_a_peek() {
    let notebook: Notebook = "game: clue\nplayers: Ann 7, Bob 7\nface down: 4\nme: Ann\n\
        hand: Scarlet, Peacock, Pipe, Revolver, Conservatory, Kitchen, Library\n\
        Bob has White, Green, Knife, Rope, Ballroom, Dining Room, Hall"
        .parse()
        .unwrap();
    let verdict = advise(&notebook, Reach::Anywhere).unwrap();
    let his = cards("White, Green, Knife, Rope, Ballroom, Dining Room, Hall");
    assert_eq!(
        (verdict.reason, plan(&verdict).question.cards.meets(his)),
        (Reason::Peek(Seat(1)), false)
    );
}

#[test]
fn in_black_vienna_a_wrong_accuser_asks_and_never_accuses() {
    let notebook: Notebook = "game: black-vienna\nplayers: Ann, Bob, Cy\nme: Ann\nhand: ABCDEFGI\n\
        Ann accuses: wrong\nBob asks Ann about APQ: 1\nhidden has X, Y, Z"
        .parse()
        .unwrap();
    let verdict = advise(&notebook, Reach::Anywhere).unwrap();
    assert_eq!((verdict.reason, verdict.win_chance), (Reason::Out, 0.0));
    assert!(plan(&verdict).question.asked.is_some());
}

#[test]
fn the_ranking_has_every_question_once_and_starts_with_the_advice() {
    let notebook = clue("Bob suggests White, Knife, Lounge: Cy shows");
    let ranked = ranking(&notebook, &Offer::default()).unwrap();
    assert_eq!([ranked.len(), HashSet::<_>::from_iter(&ranked).len()], [6 * 6 * 9; 2]);
    assert_eq!(ranked[0], plan(&advise(&notebook, Reach::Anywhere).unwrap()).question);
}

#[test]
fn the_other_plans_follow_the_best_and_each_room_has_one() {
    let notebook = clue("Bob suggests White, Knife, Lounge: Cy shows");
    let verdict = advise(&notebook, Reach::Anywhere).unwrap();
    let named = verdict.alternatives.iter().map(|other| other.question);
    let questions = HashSet::<_>::from_iter(named.chain([plan(&verdict).question]));
    assert_eq!(questions.len(), 4);

    let room = |plan: &Plan| plan.route.unwrap().room;
    assert_eq!((verdict.rooms[0], verdict.rooms.len()), (plan(&verdict), 9));
    assert_eq!(CardSet::from_iter(verdict.rooms.iter().map(room)).len(), 9);
    assert!(verdict.rooms.iter().all(|plan| plan.question.cards.contains(room(plan))));
}

#[test]
fn a_guess_is_as_likely_as_its_share_of_the_deals() {
    let even = advise(&clue(EVENS), Reach::Anywhere).unwrap().guess;
    assert!(even.0.is_subset(cards("White, Knife, Lounge, Library")), "{even:?}");
    assert!((even.1 - 0.5).abs() < 0.05, "{even:?}");
}

#[test]
fn only_questions_on_offer_are_advised() {
    let game = "game: black-vienna\nplayers: Ann, Bob, Cy\nme: Ann\nhand: A B C D E F G H";
    let notebook: Notebook = game.parse().unwrap();
    let (view, mut offer) = (View::new(&notebook).unwrap(), Offer::default());
    (offer.seats, offer.topics) = notebook.table().choices_named("cy ACL BHV").unwrap();
    let verdict = whodunit_player::advise(view, &offer, Reach::Anywhere).unwrap();
    let plans = verdict.alternatives.iter().copied().chain([plan(&verdict)]);
    assert_eq!(
        HashSet::<_>::from_iter(plans.map(|plan| plan.question)),
        offer.topics.iter().map(|&cards| Question { asked: Some(Seat(2)), cards }).collect()
    );

    offer.topics = vec![notebook.table().cards_named("A, B").unwrap()];
    let illegal = whodunit_cards::Error::IllegalQuestion("A, B".into());
    assert_eq!(whodunit_player::advise(view, &offer, Reach::Anywhere), Err(illegal.into()));
}

#[test]
fn there_is_no_advice_without_a_turn_to_come() {
    let refusal = |notebook: &Notebook| advise(notebook, Reach::Anywhere).unwrap_err();
    assert_eq!(
        refusal(&clue("Ann accuses White, Knife, Lounge: wrong")),
        whodunit_player::Illegal::Out.into()
    );
    assert_eq!(
        refusal(&clue("Bob accuses White, Knife, Lounge: right")),
        whodunit_player::Illegal::Over.into()
    );
    let spectator = "game: clue\nplayers: Ann, Bob, Cy".parse().unwrap();
    assert_eq!(refusal(&spectator), whodunit_cards::Error::NoSeat.into());
}

#[test]
fn the_card_to_show_is_the_one_that_gives_least_away() {
    let best = |events: &str| {
        let shows = whodunit_player::shows(
            View::new(&clue(events)).unwrap(),
            Seat(1),
            cards("Plum, Rope, Hall"),
        )
        .unwrap();
        (CardSet::from(shows[0].card), shows[0].merit)
    };
    assert_eq!(best("Bob suggests White, Rope, Lounge: Ann shows"), (cards("Rope"), Merit::Seen));
    let worked_out = "Bob shows everyone White, Knife\nCy suggests Plum, Knife, Lounge: Ann shows\n\
                      Cy shows everyone Lounge";
    assert_eq!(best(worked_out), (cards("Plum"), Merit::Public));
    // There are more rooms than weapons or suspects to rule out.
    assert_eq!(best(""), (cards("Hall"), Merit::New));
    assert_eq!(
        whodunit_player::shows(
            View::new(&clue("")).unwrap(),
            Seat(1),
            cards("White, Knife, Lounge")
        ),
        Ok(Vec::new())
    );
}

#[test]
fn a_show_counts_the_solutions_that_it_leaves_the_asker() {
    // Bob cannot place two suspects, two weapons and five rooms.
    let notebook = clue(
        "Bob shows everyone Scarlet, Mustard, Peacock, Candlestick, Pipe, Revolver\n\
         Cy shows everyone Wrench, Ballroom, Conservatory, Billiard Room\n\
         Ann shows everyone Green, Study",
    );
    let view = View::new(&notebook).unwrap();
    let shows = whodunit_player::shows(view, Seat(1), cards("Plum, Rope, Hall")).unwrap();
    let left = shows.iter().map(|show| (show.solutions_left * 1e6).round() / 1e6);
    assert_eq!(Vec::from_iter(left), [16.0, 10.0, 10.0]);
    for nobody_else in [0, 3].map(Seat) {
        assert!(matches!(
            whodunit_player::shows(view, nobody_else, cards("Plum")),
            Err(Error::Illegal(_))
        ));
    }
}

#[test]
fn a_card_that_a_rival_keeps_naming_was_not_the_one_shown() {
    let notebook = clue(
        "Bob suggests White, Knife, Lounge: Cy shows\nBob suggests White, Pipe, Library: Cy shows\n\
         Bob suggests White, Wrench, Ballroom: Cy shows",
    );
    let white = cards("White").first().unwrap();
    let [plain, tells] = [notebook.odds(), odds_with_tells(&notebook)].map(Result::unwrap);
    assert!(
        tells.chance(white, Owner::Player(Seat(2)))
            < 0.5 * plain.chance(white, Owner::Player(Seat(2)))
    );
    assert!(
        tells.chance(white, Owner::Player(Seat(1))) > plain.chance(white, Owner::Player(Seat(1)))
    );
}
