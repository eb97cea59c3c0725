//! What lay on the table at each of my choices.

use whodunit_cards::{CardSet, Seat};

use crate::{Illegal, Layout, Match, Move, Prompt};

/// Just before a question or an accusation of mine.
pub(super) struct Moment {
    /// How many events I had seen.
    pub(super) place: usize,
    pub(super) prompt: Prompt,
    pub(super) layout: Layout,
    /// The rooms that I could have entered instead, and the one that I did.
    pub(super) rooms: CardSet,
    pub(super) is_last_question: bool,
}

/// None in a free game.
pub(super) fn of(game: &Match, me: Seat) -> Result<Vec<Moment>, Illegal> {
    let (mut again, mut moments, mut reach) = (game.rewound(), Vec::new(), CardSet::EMPTY);
    for &(seat, choice) in game.log().iter().filter(|_| !game.layout().is_free()) {
        let (view, layout) = (again.view(me), again.layout());
        let rooms = std::mem::take(&mut reach) | view.room();
        match choice {
            _ if seat != me => {}
            Move::Walk(_) => reach = layout.pawns().map_or(reach, |pawns| pawns.in_reach(me)),
            Move::Ask(_) | Move::Last(_) | Move::Accuse(_) => moments.push(Moment {
                place: view.notebook().entries().len(),
                prompt: again.due().ok_or(Illegal::Over)?.1,
                layout: layout.clone(),
                rooms,
                is_last_question: matches!(choice, Move::Last(_)),
            }),
            _ => {}
        }
        again.play(choice)?;
    }
    Ok(moments)
}
