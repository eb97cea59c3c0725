use whodunit_cards::CardSet;
use whodunit_player::{Action, Error, Reach, Reason, Route, Way};

use crate::{EVENS, NEARLY_PUBLIC, advise, cards, clue, plan};

fn from(at: &str, roll: usize, moved: bool) -> Reach {
    Reach::From { at: cards(at).first().unwrap(), roll: Some(roll), moved }
}

/// The mean number of rolls, as the sum of the chances of being short after each.
fn rolls_to_cover(squares: usize) -> f64 {
    let (mut short, mut rolls) = (vec![0.0; squares], 0.0);
    short[0] = 1.0;
    for _ in 0..squares {
        rolls += short.iter().sum::<f64>();
        let ways = |roll: usize| (6 - roll.abs_diff(7)) as f64 / 36.0;
        let after = |at: usize| (2..=at.min(12)).map(|roll| short[at - roll] * ways(roll)).sum();
        short = (0..squares).map(after).collect();
    }
    rolls
}

#[test]
fn the_board_decides_what_is_in_reach() {
    let notebook = clue("");
    let now = |reach| {
        let routes =
            advise(&notebook, reach).unwrap().rooms.into_iter().filter_map(|plan| plan.route);
        CardSet::from_iter(routes.filter(|route| route.turns == 1.0).map(|route| route.room))
    };
    assert_eq!(now(from("Hall", 7, false)), cards("Study, Library"));
    assert_eq!(now(from("Hall", 8, true)), cards("Study, Library, Lounge, Dining Room"));
    assert_eq!(now(from("Kitchen", 2, false)), CardSet::EMPTY);
    assert_eq!(now(from("Peacock", 7, false)), cards("Conservatory"));

    let walking = advise(&notebook, from("Scarlet", 2, false)).unwrap();
    let route = plan(&walking).route.unwrap();
    assert!(walking.reason == Reason::Travel && cards("Lounge, Dining Room").contains(route.room));
    assert!(2.0 < route.turns && route.turns < 2.6, "{route:?}");
    assert_eq!(advise(&notebook, from("Rope", 2, false)), Err(Error::NotARoom("Rope".into())));
}

#[test]
fn a_route_is_the_quickest_of_a_walk_and_a_passage_before_or_after_it() {
    let check = |at: &str, roll: Option<usize>, ways: &[(&str, f64, Way)]| {
        let reach = Reach::From { at: cards(at).first().unwrap(), roll, moved: false };
        let plans = advise(&clue(""), reach).unwrap().rooms;
        for &(room, turns, way) in ways {
            let leads_there = |route: &Route| cards(room).contains(route.room);
            let route = plans.iter().filter_map(|plan| plan.route).find(leads_there).unwrap();
            assert!((route.turns - turns).abs() < 1e-9, "{at} to {room}: {route:?}");
            assert_eq!(route.way, way, "{at} to {room}");
        }
    };
    let walk = rolls_to_cover;
    let study = Way::Via(cards("Study").first().unwrap());
    check("Hall", None, &[("Ballroom", walk(13), Way::Walk), ("Kitchen", walk(4) + 1.0, study)]);
    check(
        "Study",
        None,
        &[("Kitchen", 1.0, Way::Passage), ("Ballroom", 1.0 + walk(7), Way::Passage)],
    );
    check("Study", Some(7), &[("Kitchen", 3.0, study), ("Library", 1.0, Way::Walk)]);
    check(
        "Hall",
        Some(5),
        &[("Ballroom", 1.0 + walk(8), Way::Walk), ("Hall", 2.0, Way::OutAndBack)],
    );
}

#[test]
fn one_die_walks_more_slowly_and_shows_at_most_six() {
    let (notebook, hall) = (clue("dice: 1"), cards("Hall").first().unwrap());
    let rooms =
        advise(&notebook, Reach::From { at: hall, roll: None, moved: false }).unwrap().rooms;
    let study = rooms.iter().find(|plan| plan.question.cards.meets(cards("Study"))).unwrap();
    // Up to six squares, each one more takes a sixth more rolls.
    assert!((study.turns() - (7.0f64 / 6.0).powi(3)).abs() < 1e-9, "{study:?}");
    assert_eq!(advise(&notebook, from("Hall", 7, false)), Err(Error::Roll(6)));
}

#[test]
fn it_gambles_when_a_rival_would_win_during_the_walk() {
    let verdict = advise(&clue(&format!("{NEARLY_PUBLIC}{EVENS}")), from("White", 2, false));
    let verdict = verdict.unwrap();
    assert!(matches!(verdict.reason, Reason::Gamble { .. }), "{verdict:?}");
    assert_eq!(verdict.action, Action::Accuse(verdict.guess.0));
    assert_eq!(verdict.alternatives[0], verdict.rooms[0]);
}

#[test]
fn a_reach_names_rooms() {
    let refusal = |reach| advise(&clue(""), reach).unwrap_err();
    assert_eq!(refusal(Reach::Rooms(cards("Hall, Rope"))), Error::NotARoom("Rope".into()));
    assert_eq!(refusal(Reach::Rooms(CardSet::EMPTY)), whodunit_cards::Error::NoQuestion.into());
}

#[test]
fn a_question_that_need_name_no_room_has_no_route() {
    let one_group = "game: clue\ndeck things (1 hidden): Key, Map, Pen, Cup, Hat\n\
                     players: Ann, Bob\nme: Ann\nhand: Key, Map";
    for notebook in [clue("suggestions: any 2"), one_group.parse().unwrap()] {
        let verdict = advise(&notebook, Reach::Anywhere).unwrap();
        assert_eq!((plan(&verdict).route, verdict.rooms), (None, Vec::new()));
    }
}
