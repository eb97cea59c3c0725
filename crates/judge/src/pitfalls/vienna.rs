//! What wrong programs for Black Vienna print.

use std::cmp::Reverse;

use whodunit_vienna::{Game, Letters, Player, Reader};

use super::{Pitfall, Predictions};

const PITFALLS: [Pitfall; 5] = [
    Pitfall::WholeDeal,
    Pitfall::NearGangs,
    Pitfall::OneSwap,
    Pitfall::OpponentsApart,
    Pitfall::CardByCard,
];

/// An opponent's hands, each with the number of turns that it fits, the longest-lived first.
type Hands = Vec<(Letters, usize)>;

pub(super) fn predictions(input: &str) -> Predictions {
    let mut predictions = Vec::from(PITFALLS.map(|mistake| (mistake, Vec::new())));
    for game in Reader::new(input.as_bytes()).flatten() {
        let doubts = Player::ALL.map(|player| turns_in_doubt(&game, player));
        for (at, (_, words)) in predictions.iter_mut().enumerate() {
            let doubt = doubts.iter().map(|each| each[at]).min().unwrap_or_default();
            words.push(if doubt < game.turns().len() {
                (doubt + 1).to_string()
            } else {
                "?".into()
            });
        }
    }
    predictions
}

/// For each of [`PITFALLS`], the last turn after which it has `player` still in doubt.
fn turns_in_doubt(game: &Game, player: Player) -> [usize; 5] {
    let (unseen, gang) = (!game.hand(player), game.gang());
    let opponents = [1, 2].map(|ahead| Player::ALL[(player as usize + ahead) % 3]);
    let hands = opponents.map(|opponent| possible_hands(game, opponent, unseen));
    let [left, right] = opponents.map(|opponent| game.hand(opponent));
    let moved = |one: Letters, other: Letters| (one & !left).len() + (other & !right).len();
    let freed = |one: Letters, other: Letters| ((one | other) & gang).len();

    let without = |rival: Letters, hands: &Hands| {
        hands.iter().find(|hand| (hand.0 & rival).is_empty()).map_or(0, |hand| hand.1)
    };
    let rivals = subsets(unseen, 3).into_iter().filter(|&rival| rival != gang);
    let apart = rivals.map(|rival| without(rival, &hands[0]).min(without(rival, &hands[1])));
    [
        longest(&hands, |one, other| moved(one, other) > 0),
        longest(&hands, |one, other| matches!(freed(one, other), 1 | 2)),
        longest(&hands, |one, other| (moved(one, other), freed(one, other)) == (1, 1)),
        apart.max().unwrap_or_default(),
        card_by_card(game, player),
    ]
}

fn subsets(cards: Letters, size: usize) -> Vec<Letters> {
    let mut subsets = vec![Letters::default()];
    for card in cards.iter() {
        let grown = subsets.iter().filter(|set| set.len() < size).map(|&set| set | card);
        subsets.extend(Vec::from_iter(grown));
    }
    subsets.retain(|set| set.len() == size);
    subsets
}

fn possible_hands(game: &Game, holder: Player, unseen: Letters) -> Hands {
    let lasts = |hand: Letters| {
        let fitting = game.turns().iter().take_while(|turn| {
            turn.player != holder || (hand & turn.question).len() == usize::from(turn.answer)
        });
        (hand, fitting.count())
    };
    let mut hands = Vec::from_iter(subsets(unseen, 5).into_iter().map(lasts));
    hands.sort_by_key(|hand| Reverse(hand.1));
    hands
}

/// The most turns that any deal fits, of those that the program `tries`.
fn longest([lefts, rights]: &[Hands; 2], tries: impl Fn(Letters, Letters) -> bool) -> usize {
    lefts.iter().fold(0, |longest, &(left, lasts)| {
        let mut rights = rights.iter().take_while(|right| right.1.min(lasts) > longest);
        let right = rights.find(|right| (left & right.0).is_empty() && tries(left, right.0));
        right.map_or(longest, |right| right.1.min(lasts))
    })
}

fn card_by_card(game: &Game, player: Player) -> usize {
    const GANG: usize = 3;
    // Each fact is that an owner has so many of some cards.
    let mut facts =
        Vec::from_iter((0..).zip([5, 5, 5, 3]).map(|(it, size)| (it, Letters::ALL, size)));
    facts.push((player as usize, game.hand(player), 5));
    let mut possible = [Letters::ALL; 4];
    let sure = |possible: &[Letters; 4], owner: usize| {
        !Letters::from_iter((0..4).filter(|&other| other != owner).map(|other| possible[other]))
    };
    let in_doubt = game.turns().iter().take_while(|turn| {
        facts.push((turn.player as usize, turn.question, turn.answer.into()));
        let mut before = None;
        while before.replace(possible) != Some(possible) {
            for &(owner, cards, count) in &facts {
                let (held, open) = (sure(&possible, owner) & cards, possible[owner] & cards);
                if held.len() == count {
                    possible[owner] = possible[owner] & !(open & !held);
                } else if open.len() == count {
                    let others = (0..4).filter(|&other| other != owner);
                    others.for_each(|other| possible[other] = possible[other] & !open);
                }
            }
        }
        sure(&possible, GANG).len() < 3
    });
    in_doubt.count()
}
