//! The plain twin: try all 72,072 deals that each player has to consider.

use super::game::{GANG, HAND};
use super::{Game, Letters, Player};

impl Game {
    /// [`Game::solve`] by plain enumeration, for tests and benchmarks.
    #[doc(hidden)]
    pub fn solve_plainly(&self) -> Option<usize> {
        let knows_after = |player| {
            let false_gangs = self
                .lifetimes(player)
                .filter(|&(gang, _)| gang != self.gang());
            false_gangs.fold(0, |longest, (_, turns)| longest.max(turns)) + 1
        };
        let first = Player::ALL.into_iter().map(knows_after).min();
        first.filter(|&turn| turn <= self.turns.len())
    }

    /// Each gang that `player` considers at the start, and how many turns it survives.
    pub(super) fn lifetimes(&self, player: Player) -> impl Iterator<Item = (Letters, usize)> {
        let [left, right] = player.opponents();
        let unseen = !self.hand(player);
        subsets(unseen, GANG).map(move |gang| {
            let held = unseen & !gang;
            let lifetime = |hand| {
                let mut hands = self.hands;
                hands[left as usize] = hand;
                hands[right as usize] = held & !hand;
                let fitting = self.turns.iter().take_while(|turn| {
                    (hands[turn.player as usize] & turn.question).len() == turn.answer.into()
                });
                fitting.count()
            };
            (gang, subsets(held, HAND).map(lifetime).fold(0, usize::max))
        })
    }
}

fn subsets(set: Letters, size: usize) -> impl Iterator<Item = Letters> {
    std::iter::successors(Some(set.0), move |&subset| {
        subset.checked_sub(1).map(|below| below & set.0)
    })
    .map(Letters)
    .filter(move |subset| subset.len() == size)
}
