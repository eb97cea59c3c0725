//! After the game: when could each player have known?

use super::deal::Deal;
use super::evidence::Evidence;
use super::narrowed::Narrowed;
use super::view::{starting_view, view};
use crate::engine::budget::{Budget, TooHard};
use crate::engine::position::Position;
use crate::engine::search::Search;
use crate::error::{Conflict, Error};
use crate::notebook::book::Notebook;
use crate::notebook::error::NotebookError;
use crate::notebook::lines::LineNumber;
use crate::parallel;
use crate::table::event::{Event, Response};
use crate::table::fact::Fact;
use crate::table::seat::{Owner, Seat};

/// A finished game from every seat.
#[derive(Clone, Debug)]
pub struct Review {
    /// How the cards lay.
    pub deal: Deal,
    /// The moments compared: the header's last line, then each event's line.
    pub lines: Vec<usize>,
    /// One for each seat.
    pub players: Vec<Hindsight>,
}

/// What one player could have worked out. The winning accusation tells nobody anything: it ends
/// the game.
#[derive(Clone, Debug)]
pub struct Hindsight {
    /// How many solutions they could not rule out, at each of the review's lines.
    pub solutions: Vec<u64>,
    /// The first line after which only one remained, even if they were out by then.
    pub knew_after: Option<usize>,
    /// Lines on which they were shown a card that the notebook cannot name. They may have known
    /// more from then on.
    pub unknown_cards: Vec<usize>,
    /// The line of their wrong accusation.
    pub out_since: Option<usize>,
}

impl Hindsight {
    /// The line after which they could have named the solution and won.
    pub fn could_win_after(&self) -> Option<usize> {
        self.knew_after.filter(|&knew| self.out_since.is_none_or(|out| knew < out))
    }
}

impl Review {
    /// The seats that could have known first while still in the game: one, unless they tie.
    pub fn first_to_know(&self) -> Vec<Seat> {
        let first = self.players.iter().filter_map(Hindsight::could_win_after).min();
        let knew_then =
            |&seat: &Seat| first.is_some() && self.players[seat].could_win_after() == first;
        Seat::all(self.players.len()).filter(knew_then).collect()
    }
}

impl Notebook {
    /// Replays the game from every seat, with the hands that the `reveal` lines give.
    pub fn review(&self) -> Result<Review, Error> {
        let deal = self.revealed_deal()?;
        let events = self.entries().iter().map(|entry| entry.line);
        let lines = Vec::from_iter([self.last_header_line()].into_iter().chain(events));
        let seats = Vec::from_iter(self.table().seats());
        let players = parallel::map(&seats, |&seat| self.hindsight(seat, &deal, &lines));
        Ok(Review { players: players.into_iter().collect::<Result<_, _>>()?, deal, lines })
    }

    /// Lines that cannot all be right, revealed hands included, if any are found within the limit.
    pub fn slip(&self) -> Option<Conflict> {
        let (mut evidence, budget) = (Evidence::new(self).ok()?, &mut Budget::generous());
        for (line, facts) in self.hindsight_facts().unwrap_or_default() {
            evidence.add(LineNumber::new(line), facts);
        }
        match evidence.deal(budget) {
            Err(Error::Impossible(conflict)) => Some(conflict),
            _ => None,
        }
    }

    /// How many solutions remain, or 0 if no deal fits. Quicker than the odds.
    pub fn solutions(&self) -> Result<u64, Error> {
        Ok(solutions(&Evidence::new(self)?.position(), &mut Budget::generous())?)
    }

    /// What I learned only after the game, by line: whole hands, and cards shown in secret.
    pub(super) fn hindsight_facts(&self) -> Result<Vec<(usize, Vec<Fact>)>, NotebookError> {
        let hand = |&(line, hand): &(usize, Fact)| {
            (line, self.table().whole_hand(hand.owner, hand.cards).to_vec())
        };
        let mut lines = Vec::from_iter(self.reveals()?.iter().map(hand));
        for entry in self.entries() {
            if let Event::Suggestion { responses, .. } = &entry.event {
                lines.extend(responses.iter().filter_map(|&(seat, response)| match response {
                    Response::SecretlyShows(card) => {
                        Some((entry.line, vec![Fact::has(Owner::Player(seat), card.into())]))
                    }
                    _ => None,
                }));
            }
        }
        Ok(lines)
    }

    fn revealed_deal(&self) -> Result<Deal, Error> {
        let (mut evidence, budget) = (Evidence::new(self)?, &mut Budget::generous());
        for (line, facts) in self.hindsight_facts()? {
            evidence.add(LineNumber::new(line), facts);
        }
        let (piles, position) = (evidence.deal(budget)?, evidence.position());
        let open = Narrowed::new(&position, budget)?.map(|narrowed| narrowed.open);
        let unsettled = |owner| {
            let pile = position.layout.pile_of(owner).zip(open.as_ref());
            pile.is_some_and(|(pile, open)| !open.may[pile].is_subset(open.layout.blanks))
        };
        let missing = self.table().seats().filter(|seat| unsettled(seat.owner()));
        match Vec::from_iter(missing) {
            missing if !missing.is_empty() => Err(Error::HandsMissing(missing)),
            _ if unsettled(Owner::Hidden) => Err(Error::SolutionMissing),
            _ => Ok(Deal::new(piles, position.layout)),
        }
    }

    fn hindsight(&self, seat: Seat, deal: &Deal, lines: &[usize]) -> Result<Hindsight, TooHard> {
        let (table, budget) = (self.table(), &mut Budget::generous());
        let mut position = starting_view(table, seat, deal);
        let (mut remaining, mut unknown_cards) = (solutions(&position, budget)?, Vec::new());
        let mut solutions_by_line = vec![remaining];
        let end = self.winning_accusation().map_or(usize::MAX, |entry| entry.line);
        for entry in self.entries().iter().take_while(|entry| entry.line < end) {
            let (mut facts, complete) = view(table, &entry.event, seat, deal);
            if table.me() == Some(seat) {
                facts.extend(entry.event.facts(table));
            }
            unknown_cards.extend((!complete).then_some(entry.line));
            if remaining > 1 && facts.iter().any(|fact| fact.owner != seat.owner()) {
                position.add(facts);
                remaining = solutions(&position, budget)?;
            }
            solutions_by_line.push(remaining);
        }
        solutions_by_line.resize(lines.len(), remaining);
        let knew_after =
            solutions_by_line.iter().position(|&count| count == 1).map(|moment| lines[moment]);
        let out_since = self.out_since(seat);
        Ok(Hindsight { solutions: solutions_by_line, knew_after, unknown_cards, out_since })
    }
}

fn solutions(position: &Position, budget: &mut Budget) -> Result<u64, TooHard> {
    let Some(Narrowed { open, .. }) = Narrowed::new(position, budget)? else {
        return Ok(0);
    };
    let classes = open.classes();
    let shapes = Search::new(&open).solutions(budget)?;
    Ok(shapes.into_iter().map(|shape| classes.count_like(shape)).sum())
}
