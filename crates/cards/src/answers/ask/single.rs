//! Scores one question exactly, in a position of any size and under any rules.

use std::collections::BTreeMap;

use super::probe::{Probe, Rivals};
use super::reply::{Code, Kind};
use super::score::{Score, Scorer, Weights};
use crate::answers::narrowed::Narrowed;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::count::tally::Wanted;
use crate::engine::count::{self, placements};
use crate::engine::factors::Factors;
use crate::engine::pile::HIDDEN;
use crate::engine::position::{Bound, Position};
use crate::rules::card::CardSet;

/// What it takes to set up the count of one reply.
const REPLY_STEPS: usize = 2_000;
/// A few replies cost about the same. If one needs over this share of the steps, they will not do.
const REPLY_SHARE: u64 = 3;
/// So that the last question leaves no core idle.
const REPLIES_AT_ONCE: usize = 4;

pub(super) fn score(
    known: &Narrowed,
    rivals: &Rivals,
    probe: &Probe,
    budget: &mut Budget,
) -> Result<Score, TooHard> {
    let mut scorer = Scorer::new(probe, Weights::Deals);
    budget.spend(probe.shape.numbering.len())?;
    match probe.kind() {
        Kind::Count(turn) | Kind::Cards(turn) => {
            count_each_reply(known, rivals, probe, turn, &mut scorer, budget)?
        }
        Kind::FirstShown | Kind::AllShown => {
            place_each_card(known, rivals, probe, &mut scorer, budget)?
        }
        // A peek tells alike solutions apart, which these counts merge.
        Kind::ShownOrPeek => return Err(TooHard::Work),
    }
    Ok(scorer.finish())
}

/// One player has few replies, and each is one more bound on their hand.
fn count_each_reply(
    known: &Narrowed,
    rivals: &Rivals,
    probe: &Probe,
    turn: usize,
    scorer: &mut Scorer<'_>,
    budget: &mut Budget,
) -> Result<(), TooHard> {
    let (pile, counted) = (rivals.piles[turn], matches!(probe.kind(), Kind::Count(_)));
    let (asked, mut whole) = (probe.set() & known.open.may[pile], known.open.clone());
    match counted {
        true => whole.marked.push(asked),
        false => whole.marked.extend(asked.iter().map(CardSet::from)),
    }
    // Cards can become alike under one reply, but its solutions must add up with the others'.
    let classes = whole.classes();
    whole.marked.clone_from(&classes.0);
    let most = budget.left() / REPLY_SHARE;
    let mut replies = (0..=asked.len().min(whole.sizes[pile]))
        .flat_map(|count| asked.choose(count).take(if counted { 1 } else { usize::MAX }));
    let weigh = |&held: &CardSet, budget: &mut Budget| {
        let mut bounds = [&whole.bounds[..], &[Bound::exactly(pile, held.len(), asked)]].concat();
        bounds.extend((!counted).then_some(Bound::exactly(pile, held.len(), held)));
        let Some((open, settled)) = (Position { bounds, ..whole.clone() }).reduced() else {
            return Ok(Vec::new());
        };
        let tally = count::tally(&open, &Factors::default(), Wanted::Shares, budget)?;
        let solutions = tally.solutions.into_iter();
        Ok(solutions.map(|(solution, deals)| (solution | settled[HIDDEN], deals)).collect())
    };
    let mut rows = BTreeMap::<CardSet, Vec<(Code, f64)>>::new();
    while let batch @ [_, ..] = &Vec::from_iter(replies.by_ref().take(REPLIES_AT_ONCE))[..] {
        budget.spend(REPLY_STEPS * batch.len())?;
        for (&held, solutions) in batch.iter().zip(budget.each(batch, most, weigh)) {
            let places = probe.places(held | known.held[pile]);
            let code = places
                .fold(Code::NOTHING, |code, place| code + probe.shape.numbering.part(turn, place));
            for (solution, deals) in solutions? {
                rows.entry(classes.first_like(solution)).or_default().push((code, deals));
            }
        }
    }
    for (solution, row) in rows {
        row.into_iter().for_each(|(code, deals)| scorer.add(code, deals));
        scorer.end_solution(classes.count_like(solution) > 1);
    }
    Ok(())
}

/// A suggestion has few cards, and its replies follow from who holds each.
fn place_each_card(
    known: &Narrowed,
    rivals: &Rivals,
    probe: &Probe,
    scorer: &mut Scorer<'_>,
    budget: &mut Budget,
) -> Result<(), TooHard> {
    let asked = probe.set() & known.open.cards;
    let settled = |&card| rivals.piles.iter().position(|&pile| known.held[pile].contains(card));
    let mut turns = Vec::from_iter(probe.cards.iter().map(settled));
    let places = Vec::from_iter(asked.iter().flat_map(|card| probe.places(card.into())));
    let mut replies = vec![None; placements::numbers(&known.open, asked)?];
    placements::each_solution(&known.open, asked, budget, |row| {
        for &(number, deals) in row.deals {
            let codes: &Vec<Code> = replies[number].get_or_insert_with(|| {
                for (&place, pile) in
                    places.iter().zip(placements::holders(&known.open, asked, number))
                {
                    turns[place] = rivals.turn_of(pile);
                }
                probe.shape.numbering.shows(&turns)
            });
            codes.iter().for_each(|&code| scorer.add(code, deals / codes.len() as f64));
        }
        scorer.end_solution(row.several);
    })
}
