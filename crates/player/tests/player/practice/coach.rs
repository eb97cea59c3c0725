use whodunit_cards::{Notebook, Offer, Seat};
use whodunit_player::{Action, Lesson, Level, Mode, Move, Point, Practice, Prompt, Reach, View};

use super::rules;

/// Its events start on line 5.
const HEADER: &str = "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\n\
    hand: Plum, Green, Rope, Hall, Study, Kitchen\n";
const PROOF: &str = "Ann suggests White, Knife, Lounge: nobody shows\n";
const ROUND: &str = "Bob suggests Peacock, Wrench, Library: Cy shows\n\
    Cy suggests Mustard, Candlestick, Ballroom: Bob shows\n";

fn points(events: &[&str]) -> Vec<Point> {
    let notebook: Notebook = format!("{HEADER}{}", events.concat()).parse().unwrap();
    whodunit_player::coach(View::new(&notebook).unwrap()).unwrap().points
}

fn passed(events: &[&str]) -> Option<Vec<usize>> {
    points(events).into_iter().find_map(|point| match point.lesson {
        Lesson::Proof { passed, .. } => Some(passed),
        _ => None,
    })
}

#[test]
fn a_turn_is_let_pass_when_it_ends_with_a_proof_and_no_accusation() {
    let accusation = "Ann accuses White, Knife, Lounge: right\n";
    assert_eq!(passed(&[ROUND]), None);
    assert_eq!(passed(&[PROOF]), Some(vec![]));
    assert_eq!(passed(&[PROOF, accusation]), Some(vec![]));
    assert_eq!(passed(&[PROOF, ROUND, PROOF, accusation]), Some(vec![5]));
    let lost = [PROOF, ROUND, PROOF, "Bob accuses White, Knife, Lounge: right\n"];
    assert_eq!(passed(&lost), Some(vec![5, 8]));
    assert_eq!((points(&lost)[0].line, points(&lost)[0].cost), (5, 2.0));
}

#[test]
fn a_wasted_question_is_set_beside_a_better_one_from_its_room() {
    let point = points(&["Ann suggests Plum, Rope, Hall: nobody shows\n"]).remove(0);
    let Lesson::Question { mine, better: Some(better), room } = point.lesson else {
        panic!("{point:?}")
    };
    assert_eq!((point.line, room.len()), (5, 1));
    assert!(room.is_subset(mine.question.cards & better.question.cards));
    assert!(mine.bits < 0.01 && better.bits > 0.2, "{point:?}");
}

#[test]
fn a_question_is_judged_alike_whatever_came_of_it() {
    let judged = |reply: &str| {
        let points = points(&["Ann suggests White, Knife, Lounge: ", reply]).into_iter();
        Vec::from_iter(points.filter(|point| matches!(point.lesson, Lesson::Question { .. })))
    };
    assert_eq!(judged("nobody shows\n").len(), 1);
    assert_eq!(
        judged("nobody shows\n"),
        judged("Bob shows Knife\nreveal hidden: White, Wrench, Lounge\n")
    );
}

#[test]
fn showing_a_new_card_is_faulted_where_a_seen_one_would_do() {
    let shows = |second: &str| {
        let first = "Cy suggests Plum, Knife, Lounge: Ann shows Plum\n";
        let points = points(&[first, "Cy suggests Plum, Rope, Lounge: Ann shows ", second]);
        let shows = points.into_iter().filter(|point| matches!(point.lesson, Lesson::Show { .. }));
        Vec::from_iter(shows.map(|point| point.line))
    };
    assert_eq!((shows("Rope\n"), shows("Plum\n")), (vec![6], vec![]));
}

#[test]
fn a_wild_guess_is_faulted_even_when_it_was_right() {
    for verdict in ["right\n", "wrong\n"] {
        let point = points(&["Ann accuses White, Knife, Lounge: ", verdict]).remove(0);
        let Lesson::Gamble { solutions: 120, chance, .. } = point.lesson else {
            panic!("{point:?}")
        };
        assert!((chance - 1.0 / 120.0).abs() < 1e-9 && point.cost > 0.1, "{point:?}");
    }
}

#[test]
fn advice_that_was_followed_is_never_faulted_and_the_counts_are_the_reviews() {
    for (game, seed) in [("clue", 1), ("clue", 2), ("black-vienna", 3)] {
        let setup = Practice::setup(rules(game), None).unwrap();
        let mut practice = Practice::start(&setup, Mode::Free, Level::Easy, seed).unwrap();
        while let Some(prompt) = practice.due() {
            let view = View::new(practice.notebook()).unwrap();
            let advice = || {
                whodunit_player::advise(view, &Offer::default(), Reach::Anywhere).unwrap().action
            };
            let choice = match prompt {
                Prompt::Show { asker, cards } => {
                    Move::Show(whodunit_player::shows(view, asker, cards).unwrap()[0].card)
                }
                _ => match advice() {
                    Action::Accuse(cards) => Move::Accuse(cards),
                    Action::Ask(plan) if prompt == Prompt::Ask => Move::Ask(plan.question),
                    _ => Move::Wait,
                },
            };
            practice.play(choice).unwrap();
        }
        let coaching = whodunit_player::coach(View::new(practice.notebook()).unwrap()).unwrap();
        assert!(coaching.points.len() > 2);
        assert!(coaching.points.iter().all(|point| point.cost == 0.0), "{coaching:#?}");
        let review = practice.notebook().review().unwrap();
        assert!(review.players[0].solutions.starts_with(&coaching.solutions));
    }
}

#[test]
fn the_winners_turning_point_needs_the_hands() {
    let game = "Ann suggests Mustard, Rope, Hall: Bob shows Mustard\n\
        Bob suggests White, Knife, Lounge: nobody shows\nBob accuses White, Knife, Lounge: right\n";
    let reveal = "reveal Bob: Mustard, Scarlet, Candlestick, Revolver, Ballroom, Conservatory\n";
    let turning = |events: &[&str]| {
        Vec::from_iter(points(events).into_iter().filter_map(|point| match point.lesson {
            Lesson::TurningPoint { seat, after, .. } => Some((seat, point.line, after)),
            _ => None,
        }))
    };
    assert!(turning(&[game]).iter().all(|point| point.0 == Seat(0)));
    assert!(turning(&[game]).contains(&(Seat(0), 5, 90)));
    assert!(turning(&[game, reveal]).contains(&(Seat(1), 6, 1)));
}
