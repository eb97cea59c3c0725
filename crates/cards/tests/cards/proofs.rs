use whodunit_cards::{Claim, Fact, Owner, Reason, Step, Why};

use crate::plain::{Deal, all_deals, fitting, hand, holds, played, small_notebook};

fn bears_out(deal: &Deal, claim: Claim) -> bool {
    match claim {
        Claim::Holds(owner, cards) => {
            holds(deal, &Fact::between(owner, cards.len(), cards.len(), cards))
        }
        Claim::Lacks(owner, cards) => holds(deal, &Fact::between(owner, 0, 0, cards)),
        Claim::Share(fact) => holds(deal, &fact),
        _ => false,
    }
}

/// Each step must follow from its own premise and the steps that it cites, and from nothing else.
fn assert_follows(steps: &[Step], deals: &[Deal]) {
    for (number, step) in steps.iter().enumerate() {
        assert!(step.uses.iter().all(|&used| used < number));
        let premise =
            match step.reason {
                Reason::Stated(premise) | Reason::Counted(premise) => Some(premise.fact),
                Reason::Supposed | Reason::Searched => continue,
                Reason::Refuted => {
                    let [supposed, clash] = step.uses[..] else { panic!("{step:?}") };
                    assert_eq!(steps[supposed].reason, Reason::Supposed);
                    assert!(deals.iter().all(|deal| !bears_out(deal, steps[clash].claim)));
                    assert!(deals.iter().all(|deal| bears_out(deal, step.claim)
                        != bears_out(deal, steps[supposed].claim)));
                    continue;
                }
                _ => None,
            };
        let granted = |deal: &&Deal| {
            premise.is_none_or(|fact| holds(deal, &fact))
                && step.uses.iter().all(|&used| bears_out(deal, steps[used].claim))
        };
        assert!(
            deals.iter().filter(granted).all(|deal| bears_out(deal, step.claim)),
            "{step:?} in {steps:#?}"
        );
    }
}

#[test]
fn proofs_are_minimal_and_each_step_follows() {
    let mut reasons = Vec::new();
    let shared_out = "game: clue\ndeck all (1 hidden): a, b, c, d, e, f, g, h, i\nplayers: Ann, Bob, Cy, Dee\n\
        Ann has at least 1 of abc\nBob has at least 1 of abc\nCy has at least 1 of abc\nDee has at least 1 of abcd";
    let notebooks = (0..150).map(|seed| small_notebook(seed, u32::MAX)).chain(shared_out.parse());
    for (seed, notebook) in notebooks.enumerate() {
        let (table, all) = (notebook.table(), all_deals(notebook.table()));
        for card in table.deck().cards().iter() {
            let proof = match notebook.why(card).unwrap() {
                Why::Settled(proof) => proof,
                Why::Open(deals) => {
                    let fits = fitting(&notebook, &all, |_| true);
                    let same = |deal: &whodunit_cards::Deal, plain: &Deal| {
                        table.owners().all(|owner| deal.hand(owner) == hand(table, plain, owner))
                    };
                    assert!(
                        deals.iter().all(|deal| fits.iter().any(|plain| same(deal, plain))),
                        "seed {seed}"
                    );
                    assert_ne!(deals[0].owner(card), deals[1].owner(card), "seed {seed}");
                    continue;
                }
            };
            let proves = |keep: &dyn Fn(usize) -> bool| {
                fitting(&notebook, &all, keep).iter().all(|deal| deal[card.index()] == proof.owner)
            };
            assert!(proves(&|line| proof.lines.contains(&line)), "seed {seed}");
            assert!(
                proof
                    .lines
                    .iter()
                    .all(|spare| !proves(&|line| line != *spare && proof.lines.contains(&line))),
                "seed {seed}"
            );
            let lines = notebook.entries().iter().map(|entry| entry.line);
            assert_eq!(
                proof.critical,
                Vec::from_iter(lines.filter(|&gone| !proves(&|line| line != gone))),
                "seed {seed}"
            );

            let last = proof.steps.last().unwrap();
            assert_eq!(
                (last.claim, last.depth),
                (Claim::Holds(proof.owner, card.into()), 0),
                "seed {seed}"
            );
            assert_follows(&proof.steps, &all);
            reasons.extend(proof.steps.iter().map(|step| step.reason));
        }
    }
    assert!(
        [Reason::Refuted, Reason::Remainder, Reason::Elimination]
            .iter()
            .all(|reason| reasons.contains(reason))
    );
}

#[test]
fn the_solution_rests_on_the_lines_whose_loss_reopens_it() {
    for number in 0..4 {
        let text = played("clue", 4, number);
        let notebook: whodunit_cards::Notebook = text.parse().unwrap();
        let reopens = |&gone: &usize| {
            let lines = text.lines().zip(1..).map(|(line, at)| if at == gone { "" } else { line });
            let shorter: whodunit_cards::Notebook =
                Vec::from_iter(lines).join("\n").parse().unwrap();
            shorter.certainties().unwrap().possible(Owner::Hidden).len() > 3
        };
        let critical =
            Vec::from_iter(notebook.entries().iter().map(|entry| entry.line).filter(reopens));
        assert_eq!(notebook.solution_rests_on().unwrap(), Some(critical));
    }
}
