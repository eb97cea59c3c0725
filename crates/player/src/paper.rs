//! Checks a grid that was marked by hand.

use whodunit_cards::{Card, Certainties, Event, Notebook, Owner, Proof, Table, Why};

use crate::Illegal;
use crate::error::Error;
use crate::pencil::Mark;

/// How my marks differ from what my notebook proves.
#[derive(Clone, Debug)]
pub struct Paper {
    /// Marks whose opposite is proven, each with that proof.
    pub false_marks: Vec<(Mark, Proof)>,
    /// Marks that may or may not be true, each with everywhere that its card could be.
    pub unfounded: Vec<(Mark, Vec<Owner>)>,
    /// Marks that I could have made, the shortest proof first.
    pub missed: Vec<(Mark, Proof)>,
}

impl Paper {
    /// Checks `marks` against what I knew before the accusation that ended my game, if one did.
    ///
    /// A tick stands for the crosses in its row, and crosses in all but one cell for the tick. My
    /// own hand and the cards face up need no marks.
    pub fn check(notebook: &Notebook, marks: &[Mark]) -> Result<Self, Error> {
        let (notebook, table) = (&before_the_end(notebook), notebook.table());
        if marks.iter().any(|mark| !table.deck().cards().contains(mark.card)) {
            return Err(Illegal::ForeignCard.into());
        } else if marks.iter().any(|mark| table.owners().all(|owner| owner != mark.owner)) {
            return Err(Illegal::NoSuchSeat.into());
        }
        let proven = notebook.certainties()?;
        let (mut false_marks, mut unfounded, mut missed) = (Vec::new(), Vec::new(), Vec::new());
        for card in table.deck().cards().iter() {
            let places = Vec::from_iter(
                table.owners().filter(|&owner| proven.possible(owner).contains(card)),
            );
            let cells =
                table.owners().flat_map(|owner| [true, false].map(|has| Mark { card, owner, has }));
            for mark in cells.filter(|mark| marks.contains(mark)) {
                let opposite = Mark { has: !mark.has, ..mark };
                if is_proven(&proven, opposite) {
                    false_marks.push((mark, proof(notebook, opposite)?));
                } else if !is_proven(&proven, mark) {
                    unfounded.push((mark, places.clone()));
                }
            }
            for mark in overlooked(table, &proven, marks, card) {
                missed.push((mark, proof(notebook, mark)?));
            }
        }
        missed.sort_by_key(|(_, proof)| proof.steps.len());
        Ok(Self { false_marks, unfounded, missed })
    }
}

/// Once I have heard the solution, or looked at it, every mark would be easy.
fn before_the_end(notebook: &Notebook) -> Notebook {
    let me = notebook.table().me();
    let end = notebook.entries().iter().position(|entry| {
        matches!(entry.event, Event::Accusation { accuser, right, .. } if right || Some(accuser) == me)
    });
    notebook.until(end.unwrap_or(usize::MAX))
}

fn is_proven(proven: &Certainties, Mark { card, owner, has }: Mark) -> bool {
    if has { proven.owner(card) == Some(owner) } else { !proven.possible(owner).contains(card) }
}

/// The proven marks in the row of `card` that mine neither have, imply nor contradict.
fn overlooked(table: &Table, proven: &Certainties, marks: &[Mark], card: Card) -> Vec<Mark> {
    let is_marked = |owner, has| marks.contains(&Mark { card, owner, has });
    let others = table.owners().filter(|&owner| Some(owner) != table.me().map(Owner::Player));
    let uncrossed = others.filter(|&owner| !is_marked(owner, false));
    let ticked = table.owners().find(|&owner| is_marked(owner, true));
    match (proven.owner(card), &Vec::from_iter(uncrossed)[..]) {
        _ if (table.hand() | table.face_up()).contains(card) => Vec::new(),
        (Some(owner), uncrossed) if is_marked(owner, true) || uncrossed == [owner] => Vec::new(),
        (Some(owner), _) if is_marked(owner, false) => Vec::new(),
        (Some(owner), _) => vec![Mark { card, owner, has: true }],
        (None, _) if ticked.is_some() => Vec::new(),
        (None, uncrossed) => {
            let crosses = uncrossed.iter().map(|&owner| Mark { card, owner, has: false });
            crosses.filter(|&cross| is_proven(proven, cross)).collect()
        }
    }
}

fn proof(notebook: &Notebook, mark: Mark) -> Result<Proof, Error> {
    let proof = match mark.has {
        false => notebook.why_not(mark.card, mark.owner)?,
        true => match notebook.why(mark.card)? {
            Why::Settled(proof) => Some(proof),
            Why::Open(_) => None,
        },
    };
    Ok(proof.expect("whatever is certain has a proof"))
}
