use whodunit_cards::{Claim, Fact, Notebook, Owner, Premise, Proof, Reason, Source, Step, Why};

use crate::plain::{Deal, all_deals, fitting, holds, played, small_notebook};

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
                Reason::Supposed => continue,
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

/// The proof's lines are enough and none is spare, and its steps lead from them to `claim`.
fn assert_proves(notebook: &Notebook, all: &[Deal], proof: &Proof, claim: Claim) {
    let proves = |keep: &dyn Fn(usize) -> bool| {
        fitting(notebook, all, keep).iter().all(|deal| bears_out(deal, claim))
    };
    assert!(proves(&|line| proof.lines.contains(&line)), "{claim:?} in\n{notebook}");
    for spare in &proof.lines {
        assert!(
            !proves(&|line| line != *spare && proof.lines.contains(&line)),
            "{claim:?} in\n{notebook}"
        );
    }
    let lines = notebook.entries().iter().map(|entry| entry.line);
    assert_eq!(proof.critical, Vec::from_iter(lines.filter(|&gone| !proves(&|line| line != gone))));
    assert_sound(notebook, proof, claim);
    assert_follows(&proof.steps, all);
}

/// Every premise is one of the header or of the proof's lines, no step looks into a supposition
/// that has ended, and the last step says `claim` under none.
fn assert_sound(notebook: &Notebook, proof: &Proof, claim: Claim) {
    let (table, steps) = (notebook.table(), &proof.steps);
    let (mut open, mut visible) = (Vec::new(), Vec::new());
    for (number, step) in steps.iter().enumerate() {
        assert!(step.uses.iter().all(|used| visible.contains(used)), "step {number} of {steps:#?}");
        match step.reason {
            Reason::Supposed => open.push(number),
            Reason::Refuted => {
                assert_eq!(open.pop(), Some(step.uses[0]));
                visible.retain(|&earlier| earlier < step.uses[0]);
            }
            Reason::Stated(Premise { fact, source, .. })
            | Reason::Counted(Premise { fact, source, .. }) => {
                let is_given = match source {
                    Source::Line(line) => {
                        let entry = notebook.entries().iter().find(|entry| entry.line == line);
                        proof.lines.contains(&line)
                            && entry.unwrap().event.facts(table).contains(&fact)
                    }
                    Source::Remainder => {
                        step.uses.iter().any(|&used| steps[used].claim == Claim::Share(fact))
                    }
                    _ => {
                        let header: Notebook = table.header().parse().unwrap();
                        header.random_deals(3, 0).unwrap().iter().all(|deal| match fact.owner {
                            Owner::FaceUp => fact.allows(table.face_up()),
                            owner => fact.allows(deal.hand(owner)),
                        })
                    }
                };
                assert!(is_given, "{step:?} in\n{notebook}");
            }
            reason => assert_ne!(reason, Reason::Searched, "{claim:?} in\n{notebook}"),
        }
        assert_eq!(step.depth, open.len());
        visible.push(number);
    }
    assert_eq!(steps.last().map(|last| (last.claim, last.depth)), Some((claim, 0)));
}

#[test]
fn every_mark_has_a_minimal_proof_whose_steps_follow() {
    let (mut reasons, mut open) = (Vec::new(), 0);
    let shared_out = "game: clue\ndeck all (1 hidden): a, b, c, d, e, f, g, h, i\nplayers: Ann, Bob, Cy, Dee\n\
        Ann has at least 1 of abc\nBob has at least 1 of abc\nCy has at least 1 of abc\nDee has at least 1 of abcd";
    for notebook in (0..100).map(|seed| small_notebook(seed, u32::MAX)).chain(shared_out.parse()) {
        let (table, all) = (notebook.table(), all_deals(notebook.table()));
        let fits = fitting(&notebook, &all, |_| true);
        for (card, asked) in
            table.deck().cards().iter().zip(Vec::from_iter(table.owners()).into_iter().cycle())
        {
            let may_hold = |owner| fits.iter().any(|deal| deal[card.index()] == owner);
            let owners = Vec::from_iter(
                table.owners().chain([Owner::FaceUp]).filter(|&owner| may_hold(owner)),
            );
            match notebook.why(card).unwrap() {
                Why::Settled(proof) => {
                    assert_eq!(owners, [proof.owner], "{notebook}");
                    assert_proves(&notebook, &all, &proof, Claim::Holds(proof.owner, card.into()));
                    reasons.extend(proof.steps.iter().map(|step| step.reason));
                }
                Why::Open(deals) => {
                    let shown =
                        |owner| deals.iter().filter(|deal| deal.owner(card) == owner).count() == 1;
                    assert!(
                        owners.len() > 1
                            && deals.len() == owners.len()
                            && owners.into_iter().all(shown)
                    );
                    for deal in deals {
                        let owners =
                            table.deck().cards().iter().map(|card| deal.owner(card)).collect();
                        assert!(fits.contains(&&owners), "{notebook}");
                    }
                    open += 1;
                }
            }
            let denial = notebook.why_not(card, asked).unwrap();
            assert_eq!(denial.is_none(), may_hold(asked), "{notebook}");
            if let Some(proof) = denial {
                assert_proves(&notebook, &all, &proof, Claim::Lacks(asked, card.into()));
            }
        }
    }
    assert!(open > 100);
    for reason in [Reason::Refuted, Reason::Remainder, Reason::Elimination] {
        assert!(reasons.contains(&reason), "{reason:?}");
    }
}

/// Brute force is out of reach, so the steps are tried on random deals of ever more of the lines.
#[test]
fn late_positions_of_sleuth_get_an_argument_by_cases() {
    let text = include_str!("late-sleuth.txt");
    let notebook: Notebook = text.parse().unwrap();
    let card = notebook.certainties().unwrap().solution().unwrap().iter().next().unwrap();
    let Why::Settled(proof) = notebook.why(card).unwrap() else { panic!("it is the solution") };
    assert_sound(&notebook, &proof, Claim::Holds(Owner::Hidden, card.into()));
    assert!(proof.steps.iter().any(|step| step.reason == Reason::Remainder && step.depth > 0));
    let draws = [4, 12, 20].into_iter().flat_map(|lines| {
        let start: Notebook = Vec::from_iter(text.lines().take(lines)).join("\n").parse().unwrap();
        start.random_deals(300, 0).unwrap()
    });
    let cards = notebook.table().deck().cards();
    assert_follows(
        &proof.steps,
        &Vec::from_iter(draws.map(|deal| cards.iter().map(|card| deal.owner(card)).collect())),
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
        assert_eq!(notebook.critical_lines(&notebook.odds().unwrap()).unwrap(), Some(critical));
    }
}

/// Eighty counts of one trait, from which the solution follows only by adding them up.
#[test]
fn a_spectator_of_sleuth_gets_a_proof_from_counts_alone() {
    let notebook: Notebook = include_str!("sleuth-counts.txt").parse().unwrap();
    let gem = notebook.table().card_named("yellow opal cluster").unwrap();
    let Ok(Why::Settled(proof)) = notebook.why(gem) else { panic!("refused, or left open") };
    assert_eq!(proof.owner, Owner::Hidden);
}
