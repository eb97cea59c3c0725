//! Retells a proven conclusion as the steps that a player would take.
//!
//! The search has already proved it. This only looks for an argument short enough to follow:
//! counting one fact at a time, and where that stalls, supposing something until it fails.

use super::step::{Claim, Premise, Reason, Source, Step};
use crate::answers::evidence::Line;
use crate::engine::position::{MAX_PILES, owner_of, pile_of};
use crate::{Card, CardSet, Fact, MAX_CARDS, Owner, Table};

/// Beyond this many steps, nobody would read the argument.
const MOST_STEPS: usize = 120;
/// How many suppositions are refuted before giving up on an argument.
const MOST_LEMMAS: usize = 40;

pub(super) fn derive<'a>(
    table: &Table,
    lines: impl Iterator<Item = &'a Line>,
    card: Card,
    owner: Owner,
) -> Vec<Step> {
    let mut argument = Argument::new(table, lines);
    let goal = Claim::Holds(owner, card.into());
    argument.reason_until(
        |known| known.holder[card.index()].is_some(),
        Some((owner, card)),
    );
    if argument.known.holder[card.index()].is_none() {
        argument.refute(owner, card, false, true);
    }
    let steps =
        argument.known.holder[card.index()].map(|(_, last)| argument.trimmed(last, card.into()));
    let searched = Step {
        claim: goal,
        reason: Reason::Searched,
        uses: Vec::new(),
        depth: 0,
    };
    steps
        .filter(|steps| steps.len() <= MOST_STEPS)
        .unwrap_or_else(|| vec![searched])
}

/// A step, and the card of each earlier step that it needs.
type Use = (usize, CardSet);

/// What has been established, each thing with the step that did so.
#[derive(Clone)]
struct Known {
    holder: [Option<(Owner, usize)>; MAX_CARDS],
    lacks: [[Option<usize>; MAX_CARDS]; MAX_PILES],
}

struct Argument {
    premises: Vec<Premise>,
    cards: CardSet,
    piles: usize,
    steps: Vec<(Step, Vec<Use>)>,
    known: Known,
    depth: usize,
}

impl Argument {
    fn new<'a>(table: &Table, lines: impl Iterator<Item = &'a Line>) -> Self {
        let (deck, cards) = (table.deck(), table.deck().cards());
        let seen = table
            .me()
            .map(|me| Fact::has(Owner::Player(me), table.hand()));
        let seen = seen
            .into_iter()
            .chain([Fact::has(Owner::FaceUp, table.face_up())])
            .map(|fact| (fact, Source::Header));
        let written = lines
            .flat_map(|(number, facts)| facts.iter().map(|&fact| (fact, Source::Line(*number))));
        let groups = deck.groups().iter().enumerate();
        let groups = groups.map(|(place, group)| {
            (
                Fact::exactly(Owner::Hidden, group.hidden, group.cards),
                Source::Group(place),
            )
        });
        let sizes = table.players().iter().enumerate();
        let sizes = sizes.map(|(seat, player)| {
            (
                Fact::exactly(Owner::Player(seat), player.hand_size, cards),
                Source::HandSize,
            )
        });
        let premises = seen
            .chain(written)
            .chain(groups)
            .chain(sizes)
            .map(|(fact, source)| Premise { fact, source });
        let known = Known {
            holder: [None; MAX_CARDS],
            lacks: [[None; MAX_CARDS]; MAX_PILES],
        };
        let mut argument = Self {
            premises: premises.collect(),
            cards,
            piles: table.players().len() + 1,
            steps: Vec::new(),
            known,
            depth: 0,
        };
        for premise in argument.premises.clone() {
            let Fact {
                owner,
                cards,
                least,
                most,
            } = premise.fact;
            if most == 0 || least == cards.len() {
                let claim = if most == 0 {
                    Claim::Lacks(owner, cards)
                } else {
                    Claim::Holds(owner, cards)
                };
                argument.establish(claim, Reason::Stated(premise), Vec::new());
            }
        }
        argument
    }

    fn establish(&mut self, claim: Claim, reason: Reason, uses: Vec<Use>) -> usize {
        let step = self.steps.len();
        self.steps.push((
            Step {
                claim,
                reason,
                uses: Vec::new(),
                depth: self.depth,
            },
            uses,
        ));
        let (Claim::Holds(owner, cards) | Claim::Lacks(owner, cards)) = claim else {
            return step;
        };
        let holds = matches!(claim, Claim::Holds(..));
        for card in cards.iter().map(Card::index) {
            if holds {
                self.known.holder[card].get_or_insert((owner, step));
            }
            for pile in (0..self.piles).filter(|&pile| (pile_of(owner) == Some(pile)) != holds) {
                self.known.lacks[pile][card].get_or_insert(step);
            }
        }
        step
    }

    /// Takes every plain step until `done`, and returns the step that meets a contradiction, if any.
    fn count_until(&mut self, done: &impl Fn(&Known) -> bool) -> Option<usize> {
        loop {
            let before = self.steps.len();
            for place in 0..self.premises.len() {
                if done(&self.known) {
                    return None;
                }
                if let Some(clash) = self.count(self.premises[place]) {
                    return Some(clash);
                }
            }
            for card in self.cards.iter() {
                if let Some(clash) = self.eliminate(card) {
                    return Some(clash);
                }
            }
            if self.steps.len() == before {
                return None;
            }
        }
    }

    fn count(&mut self, premise: Premise) -> Option<usize> {
        let Fact {
            owner,
            cards,
            least,
            most,
        } = premise.fact;
        let pile = pile_of(owner)?;
        let holds = |card: Card| {
            self.known.holder[card.index()]
                .filter(|held| held.0 == owner)
                .map(|held| held.1)
        };
        let lacks = |card: Card| self.known.lacks[pile][card.index()];
        let those = |test: &dyn Fn(Card) -> Option<usize>| {
            CardSet::from_iter(cards.iter().filter(|&card| test(card).is_some()))
        };
        let (held, lacked) = (those(&holds), those(&lacks));
        let (open, possible) = (cards - held - lacked, (cards - lacked).len());
        let (claim, cited): (_, &dyn Fn(Card) -> Option<usize>) = match () {
            () if held.len() > most => (Claim::TooMany, &holds),
            () if possible < least => (Claim::TooFew, &lacks),
            () if open.is_empty() => return None,
            () if held.len() == most => (Claim::Lacks(owner, open), &holds),
            () if possible == least => (Claim::Holds(owner, open), &lacks),
            () => return None,
        };
        let uses = cards
            .iter()
            .filter_map(|card| Some((cited(card)?, card.into())))
            .collect();
        let step = self.establish(claim, Reason::Counted(premise), uses);
        matches!(claim, Claim::TooFew | Claim::TooMany).then_some(step)
    }

    fn eliminate(&mut self, card: Card) -> Option<usize> {
        if self.known.holder[card.index()].is_some() {
            return None;
        }
        let lacks = |pile: usize| self.known.lacks[pile][card.index()];
        let mut owners = (0..self.piles).filter(|&pile| lacks(pile).is_none());
        let claim = match (owners.next(), owners.next()) {
            (None, _) => Claim::Nowhere(card.into()),
            (Some(pile), None) => Claim::Holds(owner_of(pile), card.into()),
            _ => return None,
        };
        let uses = (0..self.piles)
            .filter_map(|pile| Some((lacks(pile)?, card.into())))
            .collect();
        let step = self.establish(claim, Reason::Elimination, uses);
        matches!(claim, Claim::Nowhere(_)).then_some(step)
    }

    /// Counts, and refutes the easiest supposition whenever counting stalls.
    fn reason_until(
        &mut self,
        done: impl Fn(&Known) -> bool,
        goal: Option<(Owner, Card)>,
    ) -> Option<usize> {
        for _ in 0..MOST_LEMMAS {
            let clash = self.count_until(&done);
            if clash.is_some() || done(&self.known) {
                return clash;
            }
            if goal.is_some_and(|(owner, card)| self.refute(owner, card, false, false).is_some()) {
                return None;
            }
            let (owner, card, holds) = self.easiest_to_refute()?;
            self.refute(owner, card, holds, false);
        }
        self.count_until(&done)
    }

    fn easiest_to_refute(&mut self) -> Option<(Owner, Card, bool)> {
        let (known, length) = (self.known.clone(), self.steps.len());
        let unsettled = self
            .cards
            .iter()
            .filter(|card| known.holder[card.index()].is_none());
        let cells = unsettled.flat_map(|card| (0..self.piles).map(move |pile| (pile, card)));
        let open =
            Vec::from_iter(cells.filter(|&(pile, card)| known.lacks[pile][card.index()].is_none()));
        let suppositions = open
            .into_iter()
            .flat_map(|(pile, card)| [true, false].map(|holds| (owner_of(pile), card, holds)));
        let refuted = suppositions.filter_map(|(owner, card, holds)| {
            let steps = self
                .refute(owner, card, holds, false)
                .map(|last| self.trimmed(last, card.into()).len());
            self.steps.truncate(length);
            self.known = known.clone();
            Some((steps?, (owner, card, holds)))
        });
        refuted
            .min_by_key(|&(steps, _)| steps)
            .map(|(_, supposition)| supposition)
    }

    /// Supposes that `owner` `holds` `card` or not. If that fails, establishes the opposite.
    fn refute(
        &mut self,
        owner: Owner,
        card: Card,
        holds: bool,
        with_lemmas: bool,
    ) -> Option<usize> {
        let claim = |holds| {
            if holds {
                Claim::Holds(owner, card.into())
            } else {
                Claim::Lacks(owner, card.into())
            }
        };
        let known = self.known.clone();
        self.depth += 1;
        let supposed = self.establish(claim(holds), Reason::Supposed, Vec::new());
        let clash = if with_lemmas {
            self.reason_until(|_| false, None)
        } else {
            self.count_until(&|_| false)
        };
        self.depth -= 1;
        self.known = known;
        let Some(clash) = clash else {
            self.steps.truncate(supposed);
            return None;
        };
        Some(self.establish(
            claim(!holds),
            Reason::Refuted,
            vec![(supposed, card.into()), (clash, self.cards)],
        ))
    }

    /// The steps that `last` needs for `cards`, each about the cards that matter alone.
    fn trimmed(&self, last: usize, cards: CardSet) -> Vec<Step> {
        let mut needed = vec![CardSet::EMPTY; last + 1];
        needed[last] = cards;
        for step in (0..=last).rev() {
            if !needed[step].is_empty() {
                self.steps[step]
                    .1
                    .iter()
                    .for_each(|&(used, cards)| needed[used] |= cards);
            }
        }
        let kept = Vec::from_iter((0..=last).filter(|&step| !needed[step].is_empty()));
        let trim = |&step: &usize| {
            let (whole, uses) = &self.steps[step];
            let mut uses = Vec::from_iter(
                uses.iter()
                    .filter_map(|used| kept.binary_search(&used.0).ok()),
            );
            uses.sort_unstable();
            uses.dedup();
            let claim = match whole.claim {
                Claim::Holds(owner, _) => Claim::Holds(owner, needed[step]),
                Claim::Lacks(owner, _) => Claim::Lacks(owner, needed[step]),
                clash => clash,
            };
            Step {
                claim,
                uses,
                ..*whole
            }
        };
        kept.iter().map(trim).collect()
    }
}
