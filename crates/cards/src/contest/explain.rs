//! How each player's doubt shrinks, as data.

use fearless_simd::{Level, Simd, dispatch};

use super::hands::{Hand, UNSEEN};
use super::view::View;
use super::{Game, Letters, Player};

/// What each player knew, and when. Arrays are in seating order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// For each turn, how many gangs each player still considers after it. All start at 286.
    pub remaining: Vec<[usize; 3]>,
    /// What [`Game::solve`] returns.
    pub known_after: Option<usize>,
    /// Everyone who knows the gang after that turn.
    pub knowers: Vec<Player>,
    /// The gangs that each player cannot rule out after the last turn, in alphabetical order.
    pub candidates: [Vec<Letters>; 3],
}

impl Game {
    /// Counts every player's candidate gangs after every turn. Far slower than [`Game::solve`].
    pub fn explain(&self) -> Explanation {
        dispatch!(Level::new(), simd => explain(simd, self))
    }
}

#[inline(always)]
fn explain<S: Simd>(simd: S, game: &Game) -> Explanation {
    let mut remaining = vec![[0; 3]; game.turns.len()];
    let mut candidates: [Vec<Letters>; 3] = Default::default();
    for player in Player::ALL {
        let mut view = View::new(simd, game, player);
        let mut gangs = None;
        for (turn, counts) in game.turns.iter().zip(&mut remaining) {
            let asked = turn.player as usize;
            let before = view.possible[asked].len();
            view.hear(turn);
            if turn.player != player && view.possible[asked].len() < before {
                gangs = None;
            }
            counts[player as usize] = gangs
                .get_or_insert_with(|| open_gangs(&view, game, player))
                .len();
        }
        let mut gangs = gangs.unwrap_or_else(|| open_gangs(&view, game, player));
        // The lowest bit is A, so the reversed masks descend as the words ascend.
        gangs.sort_unstable_by_key(|gang| !gang.0.reverse_bits());
        candidates[player as usize] = gangs;
    }

    let known = remaining.iter().position(|counts| counts.contains(&1));
    let knows = |player: &Player| known.is_some_and(|at| remaining[at][*player as usize] == 1);
    Explanation {
        knowers: Player::ALL.into_iter().filter(knows).collect(),
        known_after: known.map(|at| at + 1),
        remaining,
        candidates,
    }
}

fn open_gangs<S: Simd>(view: &View<S>, game: &Game, player: Player) -> Vec<Letters> {
    let [left, right] = player
        .opponents()
        .map(|other| &view.possible[other as usize]);
    let mask = |hand: Hand| hand.slots().iter().map(|slot| 1 << slot).sum::<usize>();
    let mut listed = [false; 1 << UNSEEN];
    let mut gangs = vec![game.gang()];
    for one in left.members(view.simd) {
        for other in right.misleading_with(view.simd, one).members(view.simd) {
            let held = mask(one) | mask(other);
            if !std::mem::replace(&mut listed[held], true) {
                let hidden = (0..UNSEEN).filter(|slot| held >> slot & 1 == 0);
                gangs.push(hidden.map(|slot| Letters(1 << view.cards[slot])).collect());
            }
        }
    }
    gangs
}
