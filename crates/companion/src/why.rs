//! A proof in sentences that a player can follow.

use indexmap::IndexMap;
use serde::Serialize;
use whodunit_cards::{
    Card, CardSet, Claim, Deal, Error, Event, Fact, Notebook, Owner, Premise, Proof, Reason,
    Source, Step, Table, Why,
};

use crate::words::{cards, counted, holds, is, lacks, list, names, numbered};

/// What `cards why` reports.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct WhyReport {
    /// The card asked about.
    pub card: String,
    /// Who holds it, if that is settled.
    pub owner: Option<String>,
    /// The answer in a sentence.
    pub conclusion: String,
    /// Lines that prove it, none of them spare.
    pub lines: Vec<usize>,
    /// Every line without which the whole notebook no longer proves it.
    pub critical: Vec<usize>,
    /// How far a slip could matter, in a sentence. Empty if the card is not settled.
    pub caution: String,
    /// The argument. Steps refer to each other by number, from 1.
    pub steps: Vec<StepReport>,
    /// If the card is not settled, two deals that disagree about it: each owner's cards.
    pub deals: Vec<IndexMap<String, Vec<String>>>,
}

/// One step of a proof.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct StepReport {
    /// The step in words.
    pub text: String,
    /// How many suppositions it stands under.
    pub depth: usize,
}

impl WhyReport {
    /// Explains where `card` is.
    pub fn new(notebook: &Notebook, card: Card) -> Result<Self, Error> {
        let table = notebook.table();
        let blank = Self {
            card: table.deck().name(card).to_owned(),
            owner: None,
            conclusion: String::new(),
            lines: Vec::new(),
            critical: Vec::new(),
            caution: String::new(),
            steps: Vec::new(),
            deals: Vec::new(),
        };
        Ok(match notebook.why(card)? {
            Why::Settled(proof) => {
                let step = |step: &Step| StepReport {
                    text: Teller {
                        notebook,
                        proof: &proof,
                    }
                    .tell(step),
                    depth: step.depth,
                };
                Self {
                    owner: Some(table.name(proof.owner).to_owned()),
                    conclusion: holds(table, proof.owner, card.into()) + ".",
                    caution: caution(&proof),
                    steps: proof.steps.iter().map(step).collect(),
                    lines: proof.lines,
                    critical: proof.critical,
                    ..blank
                }
            }
            Why::Open(deals) => {
                let places = deals.iter().map(|deal| match deal.owner(card) {
                    Owner::Hidden => "hidden".to_owned(),
                    player => format!("with {}", table.name(player)),
                });
                let hands = |deal: &Deal| {
                    table
                        .owners()
                        .map(|owner| (table.name(owner).to_owned(), names(table, deal.hand(owner))))
                        .collect()
                };
                Self {
                    conclusion: format!(
                        "{} is not settled: it could be {}.",
                        blank.card,
                        list(places, "or")
                    ),
                    deals: deals.iter().take(2).map(hands).collect(),
                    ..blank
                }
            }
        })
    }
}

fn caution(proof: &Proof) -> String {
    match proof.critical[..] {
        _ if proof.lines.is_empty() => "The header alone proves this.".to_owned(),
        [] => "No single line is critical: without any one, the rest of the notebook still proves this.".to_owned(),
        [line] => format!("Line {line} is critical: without it, nothing proves this."),
        _ => format!("Lines {} are critical: without any one of them, nothing proves this.", list(&proof.critical, "and")),
    }
}

struct Teller<'a> {
    notebook: &'a Notebook,
    proof: &'a Proof,
}

impl Teller<'_> {
    fn table(&self) -> &Table {
        self.notebook.table()
    }

    fn tell(&self, step: &Step) -> String {
        let claim = self.claim(step.claim);
        let steps = numbered(
            "step",
            &Vec::from_iter(step.uses.iter().map(|used| used + 1)),
        );
        match (step.reason, step.claim) {
            (Reason::Stated(premise), _) => self.stated(premise, step.claim),
            (Reason::Counted(premise), _) if step.uses.is_empty() => {
                format!("{}, so {claim}.", self.premise(premise))
            }
            (Reason::Counted(premise), _) => self.counted(premise, step, &steps),
            (Reason::Elimination, Claim::Nowhere(_)) => {
                format!("Then {claim} ({steps}), which is impossible.")
            }
            (Reason::Elimination, _) => {
                format!("Every other place is ruled out ({steps}), so {claim}.")
            }
            (Reason::Supposed, _) => format!("Suppose that {claim}."),
            (Reason::Refuted, _) => format!("So step {} was wrong: {claim}.", step.uses[0] + 1),
            _ => format!(
                "There is no short argument, but in every deal that fits these lines {claim}."
            ),
        }
    }

    fn claim(&self, claim: Claim) -> String {
        match claim {
            Claim::Holds(owner, held) => holds(self.table(), owner, held),
            Claim::Lacks(owner, lacked) => lacks(self.table(), owner, lacked),
            Claim::Nowhere(lost) => {
                format!("{} {} nowhere", cards(self.table(), lost, "and"), is(lost))
            }
            Claim::TooFew => "too few are left".to_owned(),
            _ => "that is too many".to_owned(),
        }
    }

    fn event(&self, line: usize) -> Option<&Event> {
        self.notebook
            .entries()
            .iter()
            .find(|entry| entry.line == line)
            .map(|entry| &entry.event)
    }

    fn stated(&self, premise: Premise, claim: Claim) -> String {
        let (name, said) = (self.table().name(premise.fact.owner), self.claim(claim));
        let Source::Line(line) = premise.source else {
            return match (premise.source, claim) {
                (Source::Header, Claim::Holds(Owner::Player(_), held)) => {
                    format!(
                        "{name}'s own hand has {}.",
                        cards(self.table(), held, "and")
                    )
                }
                (Source::Header, _) => format!("{said}."),
                _ => format!("{}, so {said}.", self.premise(premise)),
            };
        };
        match (self.event(line), claim) {
            (Some(Event::Suggestion { .. }), Claim::Holds(_, shown)) => {
                format!(
                    "{name} showed {} on line {line}.",
                    cards(self.table(), shown, "and")
                )
            }
            (Some(Event::Suggestion { .. }), _) => {
                format!("{name} passed on line {line}, so {said}.")
            }
            (Some(Event::Note(_)), _) => format!("Line {line} says that {said}."),
            _ => format!("{}, so {said}.", self.premise(premise)),
        }
    }

    fn premise(&self, Premise { fact, source, .. }: Premise) -> String {
        let (
            table,
            Fact {
                owner, least, most, ..
            },
        ) = (self.table(), fact);
        let (name, pool) = (table.name(owner), table.describe(fact.cards));
        let line = match source {
            Source::Line(line) => line,
            Source::Group(group) => {
                let verb = if most == 1 { "is" } else { "are" };
                return format!(
                    "Exactly {most} of the {} {verb} hidden",
                    table.deck().groups()[group].name
                );
            }
            _ => return format!("{name} holds {}", counted(most, "card")),
        };
        let amount = match (least, most) {
            _ if least == most => format!("exactly {most}"),
            (0, _) => format!("at most {most}"),
            _ => format!("at least {least}"),
        };
        match self.event(line) {
            Some(Event::Suggestion { .. }) => format!("{name} showed one of {pool} on line {line}"),
            Some(Event::Inquiry { .. }) => {
                format!("{name} answered {most} about {pool} on line {line}")
            }
            Some(Event::Accusation { right, .. }) => {
                format!(
                    "The accusation of {pool} on line {line} was {}",
                    if *right { "right" } else { "wrong" }
                )
            }
            _ if owner == Owner::Hidden => {
                format!("Line {line} says that the hidden pile has {amount} of {pool}")
            }
            _ => format!("Line {line} says that {name} has {amount} of {pool}"),
        }
    }

    /// The premise, where its other cards are, and what follows.
    fn counted(&self, premise: Premise, step: &Step, steps: &str) -> String {
        let (table, owner) = (self.table(), premise.fact.owner);
        let by_holding = matches!(step.claim, Claim::Lacks(..) | Claim::TooMany);
        let cited = step
            .uses
            .iter()
            .filter_map(|&used| match self.proof.steps[used].claim {
                Claim::Holds(holder, held) if (holder == owner) == by_holding => Some(held),
                Claim::Lacks(_, lacked) if !by_holding => Some(lacked),
                _ => None,
            });
        let cited = CardSet::from_iter(cited) & premise.fact.cards;
        let others = match by_holding {
            true => holds(table, owner, cited),
            false if cited.len() > 6 => format!("{} are ruled out", counted(cited.len(), "card")),
            false => lacks(table, owner, cited),
        };
        let (premise, claim) = (self.premise(premise), self.claim(step.claim));
        match step.claim {
            Claim::TooFew | Claim::TooMany => {
                format!("{premise}. But {others} ({steps}): {claim}.")
            }
            _ => format!("{premise}. Since {others} ({steps}), {claim}."),
        }
    }
}
