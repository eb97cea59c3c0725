use whodunit_cards::{Notebook, Owner, Seat};
use whodunit_player::{Mark, Paper};

const GAME: &str = "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\n\
    hand: Plum, Green, Rope, Hall, Study, Kitchen\n\
    Bob suggests Plum, Knife, Hall: Cy shows\n\
    Ann suggests White, Rope, Lounge: Bob passes, Cy shows White\n";

fn mark(notebook: &Notebook, card: &str, owner: &str, has: bool) -> Mark {
    let table = notebook.table();
    Mark { card: table.card_named(card).unwrap(), owner: table.owner_named(owner).unwrap(), has }
}

fn marks<T>(found: &[(Mark, T)]) -> Vec<Mark> {
    let mut marks = Vec::from_iter(found.iter().map(|found| found.0));
    marks.sort_by_key(|mark| mark.card.index());
    marks
}

#[test]
fn an_empty_grid_misses_each_fact_once_whatever_the_end_of_the_game_told() {
    for ending in ["", "Bob accuses Mustard, Wrench, Lounge: right\n"] {
        let notebook: Notebook = format!("{GAME}{ending}").parse().unwrap();
        let paper = Paper::check(&notebook, &[]).unwrap();
        let expected = [("White", "Cy", true), ("Knife", "Cy", true), ("Lounge", "Bob", false)];
        let expected = expected.map(|(card, owner, has)| mark(&notebook, card, owner, has));
        assert_eq!(marks(&paper.missed), expected);
        assert!(paper.missed.iter().all(|(_, proof)| !proof.steps.is_empty()));
        assert!(paper.missed.is_sorted_by_key(|(_, proof)| proof.steps.len()));
    }
}

#[test]
fn marks_are_proven_false_or_unfounded() {
    let notebook: Notebook = GAME.parse().unwrap();
    let mark = |card, owner, has| mark(&notebook, card, owner, has);
    let by_crosses = [mark("Knife", "Bob", false), mark("Knife", "hidden", false)];
    let (wrong, hunch) = (mark("White", "Cy", false), mark("Lounge", "hidden", true));
    let paper =
        Paper::check(&notebook, &[&by_crosses[..], &[wrong, hunch, hunch]].concat()).unwrap();
    assert_eq!((marks(&paper.false_marks), marks(&paper.missed)), (vec![wrong], vec![]));
    assert_eq!(paper.false_marks[0].1.lines, [6]);
    assert_eq!(paper.unfounded, [(hunch, vec![Owner::Player(Seat(2)), Owner::Hidden])]);
    assert!(Paper::check(&notebook, &[Mark { owner: Owner::Player(Seat(3)), ..hunch }]).is_err());
}
