//! The steps of an argument, as data.

use crate::rules::card::CardSet;
use crate::table::fact::Fact;
use crate::table::seat::Owner;

/// One step of a proof.
#[derive(Clone, Debug)]
pub struct Step {
    /// What it establishes.
    pub claim: Claim,
    /// On what ground.
    pub reason: Reason,
    /// The earlier steps that it builds on, counted from 0.
    pub uses: Vec<usize>,
    /// If it rests on a search, the lines that the search needs.
    pub lines: Vec<usize>,
    /// How many suppositions it stands under, its own included.
    pub depth: usize,
}

/// What a step establishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The owner holds all of these cards.
    Holds(Owner, CardSet),
    /// The owner holds none of these cards.
    Lacks(Owner, CardSet),
    /// The owner's share of some cards is within these bounds.
    Share(Fact),
    /// The owner would hold too few of the premise's cards.
    TooFew,
    /// The owner would hold too many of the premise's cards.
    TooMany,
    /// Nobody could hold these cards.
    Nowhere(CardSet),
}

/// The ground for a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The premise says so outright.
    Stated(Premise),
    /// The premise says so, given where the steps used put its other cards.
    Counted(Premise),
    /// The steps used rule out the other owners.
    Elimination,
    /// The steps used place these cards one by one, with this owner or elsewhere.
    Gathered,
    /// The steps used give the other owners' shares, and this is what they leave.
    Remainder,
    /// It is supposed, to see what follows.
    Supposed,
    /// The opposite was supposed, and failed.
    Refuted,
    /// Even the argument by cases is too long to give, but a complete search finds no deal in which it fails.
    Searched,
}

/// A fact that a proof may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Premise {
    /// The fact.
    pub fact: Fact,
    /// Where it comes from.
    pub source: Source,
}

/// Where a premise comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The event on this line.
    Line(usize),
    /// My hand, or the cards face up.
    Header,
    /// The size of a hand.
    HandSize,
    /// How many cards of this group of the deck are hidden.
    Group(usize),
    /// An earlier step, which claims a [share](Claim::Share).
    Remainder,
}
