//! An argument under construction: its premises, its steps, and what they have established.

use super::step::{Claim, Premise, Reason, Source, Step};
use crate::answers::evidence::Line;
use crate::engine::layout::Layout;
use crate::engine::pile::{MAX_PILES, Pile};
use crate::engine::position::{NO_CARDS, Piles, Position};
use crate::rules::card::{Card, CardSet, MAX_CARDS};
use crate::table::fact::Fact;
use crate::table::seat::Owner;
use crate::table::seated::Table;

/// An earlier step, and which of its cards are needed.
pub(super) type Use = (usize, CardSet);

/// A premise, and the step that gave it if it was derived or supposed.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Given {
    pub(super) premise: Premise,
    pub(super) step: Option<Use>,
}

/// What has been established. It is put back when a supposition ends.
#[derive(Clone)]
pub(super) struct Known {
    pub(super) settled: CardSet,
    held: Piles,
    lacked: Piles,
    pub(super) givens: Vec<Given>,
}

#[derive(Clone)]
pub(super) struct Argument {
    pub(super) cards: CardSet,
    pub(super) face_up: CardSet,
    pub(super) owners: Vec<Owner>,
    layout: Layout,
    pub(super) steps: Vec<(Claim, Reason, Vec<Use>)>,
    pub(super) known: Known,
    /// The step that settled each card, and that kept it from each pile, where that is known.
    settled_by: [usize; MAX_CARDS],
    denied_by: [[usize; MAX_CARDS]; MAX_PILES],
    /// Whether separate counts may be added up.
    pub(super) packing: bool,
    /// Steps of the budget that have not been paid for yet.
    pub(super) work: usize,
}

impl Argument {
    /// Starts from what the header and `lines` say outright.
    pub(super) fn new(table: &Table, lines: &[Line]) -> Self {
        let (deck, cards, face_up) = (table.deck(), table.deck().cards(), table.face_up());
        let mine = table.me().map(|me| table.whole_hand(Owner::Player(me), table.hand()));
        let seen =
            [Fact::has(Owner::FaceUp, face_up)].into_iter().chain(mine.into_iter().flatten());
        let seen = seen.map(|fact| (fact, Source::Header));
        let written = lines.iter().flat_map(|line| {
            line.facts.iter().map(|&fact| (fact, Source::Line(line.number.get())))
        });
        let groups = deck.groups().iter().enumerate();
        let groups = groups.map(|(place, group)| {
            (Fact::exactly(Owner::Hidden, group.hidden, group.cards), Source::Group(place))
        });
        let sizes = table.owners().filter(|&owner| owner != Owner::Hidden);
        let sizes = sizes.map(|owner| (table.size(owner), Source::HandSize));

        let mut argument = Self {
            cards,
            face_up,
            owners: table.owners().collect(),
            layout: Position::opening(table).layout,
            steps: Vec::new(),
            known: Known {
                settled: CardSet::EMPTY,
                held: NO_CARDS,
                lacked: NO_CARDS,
                givens: Vec::new(),
            },
            settled_by: [0; MAX_CARDS],
            denied_by: [[0; MAX_CARDS]; MAX_PILES],
            packing: false,
            work: 0,
        };
        for (fact, source) in seen.chain(written).chain(groups).chain(sizes) {
            let premise = Premise { fact, source };
            let claim = match fact.most {
                0 => Claim::Lacks(fact.owner, fact.cards),
                _ if fact.least == fact.cards.len() => Claim::Holds(fact.owner, fact.cards),
                _ => {
                    argument.known.givens.push(Given { premise, step: None });
                    continue;
                }
            };
            argument.establish(claim, Reason::Stated(premise), Vec::new());
        }
        argument
    }

    /// A copy to go on from, with or without `packing`.
    pub(super) fn copy(&self, packing: bool) -> Self {
        Self { packing, ..self.clone() }
    }

    pub(super) fn held(&self, owner: Owner) -> CardSet {
        self.layout.pile_of(owner).map_or(self.face_up, |pile| self.known.held[pile])
    }

    pub(super) fn lacked(&self, owner: Owner) -> CardSet {
        self.layout.pile_of(owner).map_or(CardSet::EMPTY, |pile| self.known.lacked[pile])
    }

    /// The cards that `owner` may or may not hold.
    pub(super) fn open(&self, owner: Owner) -> CardSet {
        self.cards - self.held(owner) - self.lacked(owner)
    }

    /// The steps by which `owner` holds those of `among` that they are known to.
    pub(super) fn cite_held(&self, owner: Owner, among: CardSet) -> impl Iterator<Item = Use> {
        (self.held(owner) & among).iter().map(|card| (self.settled_by[card.index()], card.into()))
    }

    pub(super) fn cite_lacked(&self, owner: Owner, among: CardSet) -> impl Iterator<Item = Use> {
        let pile = self.layout.pile_of(owner);
        let denial = move |card: Card| Some((self.denied_by[pile?][card.index()], card.into()));
        (self.lacked(owner) & among).iter().filter_map(denial)
    }

    /// Adds a step and returns its number.
    pub(super) fn establish(&mut self, claim: Claim, reason: Reason, uses: Vec<Use>) -> usize {
        let step = self.steps.len();
        debug_assert!(uses.iter().all(|used| used.0 < step));
        self.work += 10;
        self.steps.push((claim, reason, uses));
        let (Claim::Holds(owner, cards) | Claim::Lacks(owner, cards)) = claim else {
            return step;
        };
        let (holds, theirs) = (matches!(claim, Claim::Holds(..)), self.layout.pile_of(owner));
        if holds {
            (cards - self.known.settled)
                .iter()
                .for_each(|card| self.settled_by[card.index()] = step);
            theirs.into_iter().for_each(|pile| self.known.held[pile] |= cards - self.known.settled);
            self.known.settled |= cards;
        }
        for pile in Pile::all(self.owners.len()).filter(|&pile| (theirs == Some(pile)) != holds) {
            (cards - self.known.lacked[pile])
                .iter()
                .for_each(|card| self.denied_by[pile][card.index()] = step);
            self.known.lacked[pile] |= cards;
        }
        step
    }

    /// Adds a step that later ones can count with, if it is a share.
    pub(super) fn conclude(&mut self, claim: Claim, reason: Reason, uses: Vec<Use>) -> usize {
        let step = self.establish(claim, reason, uses);
        if let Claim::Share(fact) = claim {
            let outdone = |Given { premise: Premise { fact: old, .. }, step }: &Given| {
                step.is_some()
                    && (old.owner, old.cards) == (fact.owner, fact.cards)
                    && old.least <= fact.least
                    && fact.most <= old.most
            };
            self.known.givens.retain(|given| !outdone(given));
            let premise = Premise { fact, source: Source::Remainder };
            self.known.givens.push(Given { premise, step: Some((step, self.cards)) });
        }
        step
    }

    /// For each step up to `last`, which of its cards `last` needs for `cards`.
    pub(super) fn needed(&self, last: usize, cards: CardSet) -> Vec<CardSet> {
        let mut needed = vec![CardSet::EMPTY; last + 1];
        needed[last] = cards;
        for step in (0..=last).rev() {
            if !needed[step].is_empty() {
                self.steps[step].2.iter().for_each(|&(used, cards)| needed[used] |= cards);
            }
        }
        needed
    }

    /// How many steps `last` needs from `first` on.
    pub(super) fn length(&self, first: usize, last: usize) -> usize {
        self.needed(last, self.cards).iter().skip(first).filter(|cards| !cards.is_empty()).count()
    }

    /// The steps that `last` needs for `cards`, each about the cards that matter alone.
    pub(super) fn trimmed(&self, last: usize, cards: CardSet) -> Vec<Step> {
        let needed = self.needed(last, cards);
        let (kept, mut depth) =
            (Vec::from_iter((0..=last).filter(|&step| !needed[step].is_empty())), 0);
        let trim = |&step: &usize| {
            let (claim, reason, ref uses) = self.steps[step];
            let mut uses =
                Vec::from_iter(uses.iter().filter_map(|used| kept.binary_search(&used.0).ok()));
            uses.sort_unstable();
            uses.dedup();
            let claim = match claim {
                Claim::Holds(owner, cards) => Claim::Holds(owner, cards & needed[step]),
                Claim::Lacks(owner, cards) => Claim::Lacks(owner, cards & needed[step]),
                other => other,
            };
            depth = depth + usize::from(reason == Reason::Supposed)
                - usize::from(reason == Reason::Refuted);
            Step { claim, reason, uses, lines: Vec::new(), depth }
        };
        kept.iter().map(trim).collect()
    }
}
