use whodunit_player::{Rival, View};

use crate::clue;

fn rivals(events: &str) -> Vec<Rival> {
    whodunit_player::rivals(View::new(&clue(events)).unwrap()).unwrap()
}

#[test]
fn each_rival_has_seen_what_i_showed_them() {
    let events = "Bob suggests Plum, Rope, Lounge: Ann shows Rope\nCy suggests White, Knife, Hall: Ann shows\n\
                  Cy suggests Plum, Knife, Study: Ann shows\nAnn shows everyone Green\n\
                  Cy accuses White, Knife, Lounge: wrong";
    let notebook = clue(events);
    let seen = |rival: Rival| (notebook.table().deck().names(rival.seen).join(" "), rival.out);
    assert_eq!(
        Vec::from_iter(rivals(events).into_iter().map(seen)),
        [("Green Rope".into(), false), ("Green Hall".into(), true)]
    );
}

/// Nobody else holds these three, so Bob knows just when he holds none of them either.
#[test]
fn the_chance_that_a_rival_knows_is_their_share_of_the_deals() {
    let unanswered = "Bob has 0 to 1 of White, Knife, Lounge\nhidden has White, Knife\n\
                      Bob suggests White, Knife, Lounge: nobody shows\n";
    let notebook = clue(unanswered);
    let solution = notebook.table().cards_named("White, Knife, Lounge").unwrap();
    let share = notebook.odds().unwrap().chance_of_solution(solution);
    let [bob, cy] = rivals(unanswered)[..] else { panic!() };
    assert!((bob.knows - share).abs() < 0.07 && 0.1 < share && share < 0.9, "{bob:?} {share}");
    assert!(0.0 < cy.knows && cy.knows < 0.01);

    // Once he has let his turn go by, he probably did not know.
    let later = rivals(&format!("{unanswered}Cy suggests Plum, Rope, Hall: Ann shows Hall"));
    assert!(later[0].knows < 0.2 * share, "{later:?}");
}

#[test]
fn only_a_public_proof_makes_it_certain() {
    let knows = |events| Vec::from_iter(rivals(events).iter().map(|rival| rival.knows == 1.0));
    assert_eq!(knows("Ann accuses White, Knife, Lounge: right"), [true, true]);
    assert_eq!(knows("hidden has White, Knife, Lounge"), [false, false]);
    let bob =
        rivals("hidden has White, Knife, Lounge\nBob suggests White, Knife, Lounge: nobody shows")
            [0];
    assert!(0.99 < bob.knows && bob.knows < 1.0, "{bob:?}");
}
