use super::*;
use crate::table::seat::Seat;

/// Three hands of two each need one of three cards, so the fourth cannot have any.
#[test]
fn a_search_stands_in_for_an_argument_that_is_too_long() {
    let notebook: Notebook = "game: clue\ndeck all (1 hidden): a, b, c, d, e, f, g, h, i\n\
        players: Ann, Bob, Cy, Dee\nAnn has at least 1 of abc\nBob has at least 1 of abc\n\
        Cy has at least 1 of abc"
        .parse()
        .unwrap();
    let (evidence, card) =
        (Evidence::new(&notebook).unwrap(), notebook.table().card_named("a").unwrap());
    let goal = Goal { owner: Owner::Player(Seat(3)), card, holds: false };
    let start = Argument::new(notebook.table(), &evidence.lines);
    let reasons = |steps| {
        let steps = derive::derive(&start, goal, &mut Budget::new(steps)).unwrap();
        assert_eq!(steps.last().unwrap().claim, goal.claim());
        Vec::from_iter(steps.iter().map(|step| step.reason))
    };
    assert!(!reasons(u64::MAX).contains(&Reason::Searched));
    let searched = derive::by_search(&start, goal).unwrap();
    assert_eq!(
        Vec::from_iter(searched.iter().map(|step| (step.claim, step.reason))),
        [(goal.claim(), Reason::Searched)]
    );
}
