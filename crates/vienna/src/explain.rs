//! How each player's doubt shrinks, as data.

use fearless_simd::{Level, Simd, dispatch};

use crate::game::Game;
use crate::letters::Letters;
use crate::player::Player;
use crate::view::View;

/// What each player knew, and when. Arrays are in seating order.
#[derive(Clone, Debug, PartialEq, Eq)]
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
        let mut gangs = triples(!game.hand(player));
        for (turn, counts) in game.turns.iter().zip(&mut remaining) {
            let asked = turn.player as usize;
            let before = view.possible[asked].len();
            view.hear(turn);
            if turn.player != player && view.possible[asked].len() < before {
                // A loop, since the closure of `retain` would lose the instruction set.
                for gang in std::mem::take(&mut gangs) {
                    if view.allows(player, gang) {
                        gangs.push(gang);
                    }
                }
            }
            counts[player as usize] = gangs.len();
        }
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

/// Any three of `cards`, in alphabetical order.
fn triples(cards: Letters) -> Vec<Letters> {
    let cards: Vec<_> = cards.iter().collect();
    let mut triples = Vec::new();
    for (i, &first) in cards.iter().enumerate() {
        for (j, &second) in cards.iter().enumerate().skip(i + 1) {
            triples.extend(cards[j + 1..].iter().map(|&third| first | second | third));
        }
    }
    triples
}
