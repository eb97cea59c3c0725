//! After the game: when could each player have known?

use super::evidence::Evidence;
use super::odds::Narrowed;
use crate::engine::budget::{Budget, TooHard};
use crate::engine::position::{Position, pile_of};
use crate::engine::search::Search;
use crate::{CardSet, Deal, Error, Event, Fact, Notebook, Owner, Response, Table, parallel};

/// A finished game from every seat.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// How the cards lay.
    pub deal: Deal,
    /// The moments compared: the header's last line, then each event's line.
    pub lines: Vec<usize>,
    /// One for each seat.
    pub players: Vec<Hindsight>,
}

/// What one player could have worked out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hindsight {
    /// How many solutions they could not rule out, at each of the review's lines.
    pub solutions: Vec<u64>,
    /// The first line after which only one remained.
    pub knew_after: Option<usize>,
    /// Lines on which they were shown a card that the notebook cannot name. They may have known
    /// more from then on.
    pub unknown_cards: Vec<usize>,
}

impl Notebook {
    /// Replays the game from every seat, with the hands that the `reveal` lines give.
    pub fn review(&self) -> Result<Review, Error> {
        let deal = self.revealed_deal()?;
        let lines = Vec::from_iter(
            [self.last_header_line]
                .into_iter()
                .chain(self.entries().iter().map(|entry| entry.line)),
        );
        let seats = Vec::from_iter(0..self.table().players().len());
        let players = parallel::map(&seats, |&seat| self.hindsight(seat, &deal, &lines));
        Ok(Review { players: players.into_iter().collect::<Result<_, _>>()?, deal, lines })
    }

    fn revealed_deal(&self) -> Result<Deal, Error> {
        let (mut evidence, budget) = (Evidence::new(self), &mut Budget::generous());
        evidence.lines.extend(self.reveals()?.iter().map(|&(line, hand)| (line, vec![hand])));
        evidence.lines.sort_by_key(|line| line.0);
        let deal = evidence.deal(budget)?;
        let open = Narrowed::new(&evidence.position(), budget)?.map(|narrowed| narrowed.open.sizes);
        let unsettled = |&seat: &usize| {
            pile_of(Owner::Player(seat))
                .zip(open.as_ref())
                .is_some_and(|(pile, sizes)| sizes[pile] > 0)
        };
        match Vec::from_iter((0..self.table().players().len()).filter(unsettled)) {
            missing if missing.is_empty() => Ok(Deal(deal)),
            missing => Err(Error::HandsMissing(missing)),
        }
    }

    fn hindsight(&self, seat: usize, deal: &Deal, lines: &[usize]) -> Result<Hindsight, TooHard> {
        let (table, budget) = (self.table(), &mut Budget::generous());
        let mut position = starting_view(table, seat, deal);
        let (mut remaining, mut unknown_cards) = (solutions(&position, budget)?, Vec::new());
        let mut solutions_by_line = vec![remaining];
        for entry in self.entries() {
            let (mut facts, complete) = view(table, &entry.event, seat, deal);
            if table.me() == Some(seat) {
                facts.extend(entry.event.facts(table));
            }
            unknown_cards.extend((!complete).then_some(entry.line));
            if remaining > 1 && facts.iter().any(|fact| fact.owner != Owner::Player(seat)) {
                position.add(facts);
                remaining = solutions(&position, budget)?;
            }
            solutions_by_line.push(remaining);
        }
        let knew_after =
            solutions_by_line.iter().position(|&count| count == 1).map(|moment| lines[moment]);
        Ok(Hindsight { solutions: solutions_by_line, knew_after, unknown_cards })
    }
}

fn solutions(position: &Position, budget: &mut Budget) -> Result<u64, TooHard> {
    let Some(Narrowed { open, .. }) = Narrowed::new(position, budget)? else {
        return Ok(0);
    };
    let classes = open.classes();
    Ok(Search::new(&open)
        .solutions(budget)?
        .into_iter()
        .map(|shape| classes.count_like(shape))
        .sum())
}

/// What `seat` knows once the cards are dealt.
pub(super) fn starting_view(table: &Table, seat: usize, deal: &Deal) -> Position {
    let owner = Owner::Player(seat);
    Position::public(table).with([Fact::has(owner, deal.hand(owner))])
}

/// What `seat` learns from `event`, and whether that includes every card that they were shown.
pub(super) fn view(table: &Table, event: &Event, seat: usize, deal: &Deal) -> (Vec<Fact>, bool) {
    let (mut facts, mut complete) = (event.public_facts(table), true);
    let matching = |holder: usize, cards: CardSet| deal.hand(Owner::Player(holder)) & cards;
    match *event {
        Event::Suggestion { asker, cards, ref responses } if asker == seat => {
            for &(holder, response) in responses {
                let Response::Shows(recorded) = response else {
                    continue;
                };
                let candidates = recorded.map_or(matching(holder, cards), CardSet::from);
                match candidates.len() {
                    1 => facts.push(Fact::has(Owner::Player(holder), candidates)),
                    _ => complete = false,
                }
            }
        }
        Event::Inquiry { asker, asked, cards, count }
            if asker == seat && count > 0 && table.topic(cards).shows_cards() =>
        {
            facts.push(Fact::has(Owner::Player(asked), matching(asked, cards)));
        }
        _ => {}
    }
    (facts, complete)
}
