//! Steps toward one short game with an easy deal.

use whodunit_cards::contest::{Game, Letters, Player, Turn};

use super::TURNS;
use crate::shrink::{stretches, without};

/// Fewer games; then, in each game, fewer turns or plainer letters.
pub(super) fn inputs(games: &[Game]) -> Vec<Vec<Game>> {
    let fewer = stretches(games.len()).map(|cut| without(games, cut));
    let mut inputs: Vec<_> = fewer.collect();
    for (at, game) in games.iter().enumerate() {
        let shorter = stretches(game.turns().len())
            .map(|cut| without(game.turns(), cut))
            .filter(|turns| TURNS.contains(&turns.len()))
            .map(|turns| replay(game, &turns, |letters| letters));
        for simpler in shorter.chain(relabelled(game)) {
            let mut games = games.to_vec();
            games[at] = simpler;
            inputs.push(games);
        }
    }
    inputs
}

/// The same game on the deal `ABCDE FGHIJ KLMNO PQR`, unless it is there already.
fn relabelled(game: &Game) -> Option<Game> {
    let hands = Player::ALL.map(|player| game.hand(player));
    let piles = hands.into_iter().chain([game.gang()]);
    let renames: Vec<_> = piles.flat_map(Letters::iter).zip(Letters::ALL.iter()).collect();
    let rename = |letters: Letters| {
        let renamed = renames.iter().filter(|(old, _)| !(*old & letters).is_empty());
        renamed.map(|&(_, new)| new).collect()
    };
    Some(replay(game, game.turns(), rename)).filter(|plain| plain != game)
}

fn replay(game: &Game, turns: &[Turn], rename: impl Fn(Letters) -> Letters) -> Game {
    let hands = Player::ALL.map(|player| rename(game.hand(player)));
    let mut copy = Game::new(hands).expect("renaming keeps a deal legal");
    for turn in turns {
        let asked = copy.ask(turn.player, rename(turn.question));
        asked.expect("renaming keeps a question legal");
    }
    copy
}
