//! A notebook, a line `===`, and edits: a letter, two digits and some text on each line.
//!
//! The plain twin of a draft is a list of its turns.

#![no_main]

use whodunit_cards::{Draft, Event, NotebookError};
use whodunit_fuzz::facts;

type Edited = Result<(), NotebookError>;

/// The lines that each turn is written as.
fn turns(draft: &Draft) -> Vec<Vec<String>> {
    let notebook = draft.notebook();
    let written = |line: &usize| {
        let entry = notebook.entries().iter().find(|entry| entry.line == *line).unwrap();
        notebook.table().line(&entry.event)
    };
    notebook.turns().iter().map(|turn| turn.lines.iter().map(written).collect()).collect()
}

fn comments(draft: &Draft) -> Vec<&str> {
    let comments = draft.text().split(['\r', '\n']).filter_map(|line| line.split_once('#'));
    comments.map(|(_, comment)| comment.trim()).collect()
}

fn event(draft: &Draft, said: &str) -> Option<Event> {
    let table = draft.notebook().table();
    let alone: Draft = (table.header() + said).parse().ok()?;
    let entry = alone.notebook().entries().first()?;
    (alone.notebook().table().header() == table.header()).then(|| entry.event.clone())
}

fn edit_turns(draft: &mut Draft, letter: u8, [turn, other]: [usize; 2], said: &str) -> Edited {
    let (mut plain, table) = (turns(draft), draft.notebook().table().clone());
    match (letter, event(draft, said)) {
        (b'p', Some(event)) => draft.push(&event).map(|()| plain.push(vec![table.line(&event)]))?,
        (b'i', Some(event)) => {
            draft.insert(turn, &event)?;
            plain.insert(turn, vec![table.line(&event)]);
        }
        (b'r', Some(event)) => {
            draft.replace(turn, &event)?;
            plain[turn] = vec![table.line(&event)];
        }
        (b'd', _) => draft.remove(turn).map(|()| drop(plain.remove(turn)))?,
        (b'm', _) => {
            draft.move_turn(turn, other)?;
            let moved = plain.remove(turn);
            plain.insert(other, moved);
        }
        (b'v', _) => {
            let owner = table.owners().nth(turn % table.owners().count()).unwrap();
            let hand = table.cards_named(said).ok();
            draft.reveal(owner, hand)?;
            let reveals = draft.notebook().reveals().unwrap().iter().map(|reveal| reveal.1);
            let theirs = reveals.filter(|fact| fact.owner == owner).map(|fact| fact.cards);
            assert_eq!(Vec::from_iter(theirs), hand.as_slice());
        }
        _ => {}
    }
    assert_eq!(draft.notebook().table().header(), table.header());
    assert_eq!(turns(draft).concat(), plain.concat());
    Ok(())
}

/// Starts the list of players further round the table and then goes back, which changes no fact.
fn turn_table(draft: &mut Draft, by: usize) -> Edited {
    let (table, mut turned) = (draft.notebook().table().clone(), draft.clone());
    let (mut setup, seats) = (table.setup(), table.players().len());
    let shift = |by: usize| Vec::from_iter(table.seats().map(|seat| Some(seat.left_by(by, seats))));
    setup.players.rotate_right(by % seats);
    setup.me = setup.me.map(|seat| seat.left_by(by, seats));
    turned.reseat(&setup.table().unwrap(), &shift(by))?;
    turned.reseat(&table, &shift(seats - by % seats))?;
    assert_eq!(facts(turned.notebook()), facts(draft.notebook()));
    *draft = turned;
    Ok(())
}

fn type_in(draft: &mut Draft, next: usize, typed: &str) -> Edited {
    let (before, header) = (facts(draft.notebook()), draft.notebook().table().header());
    let next = draft.notebook().table().seats().nth(next);
    draft.type_in(&draft.spell_out(typed, next)?)?;
    if draft.notebook().table().header() == header {
        assert!(facts(draft.notebook()).starts_with(&before));
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((Ok(mut draft), edits)) =
        text.split_once("===\n").map(|(notebook, edits)| (notebook.parse::<Draft>(), edits))
    else {
        return;
    };
    for (head, said) in edits.split(['\r', '\n']).take(12).filter_map(|it| it.split_at_checked(3)) {
        let &[letter, first, second] = head.as_bytes() else { unreachable!() };
        let numbers = [first, second].map(|digit| usize::from(digit % 16));
        let before = draft.clone();
        let edited = match letter {
            b't' => type_in(&mut draft, numbers[0], said),
            b's' => turn_table(&mut draft, numbers[0]),
            b'x' => draft.strike(numbers[0]),
            b'w' => draft.rewrite(numbers[0], said),
            _ => edit_turns(&mut draft, letter, numbers, said),
        };
        if edited.is_err() {
            assert_eq!(draft.text(), before.text());
        }
        for comment in comments(&before) {
            assert!(draft.text().contains(comment), "`{comment}` is lost");
        }
    }
});
