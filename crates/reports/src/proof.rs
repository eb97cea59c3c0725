//! The steps of a proof in sentences that a player can follow.

use whodunit_cards::{CardSet, Claim, Event, Fact, Owner, Premise, Proof, Reason, Source, Step};

use crate::{Voice, say};

pub(crate) fn told(voice: Voice<'_>, proof: &Proof, step: &Step) -> String {
    let (language, claim) = (voice.language(), claim(voice, step.claim));
    let numbers = language.and(step.uses.iter().map(|used| used + 1));
    let steps = say!(language, proof_steps, count = step.uses.len(), numbers);
    match step.reason {
        Reason::Stated(premise) => stated(voice, premise, step.claim),
        Reason::Counted(premise) => counted(voice, proof, premise, step, &steps),
        Reason::Elimination if matches!(step.claim, Claim::Nowhere(_)) => {
            say!(language, proof_impossible, claim, steps)
        }
        Reason::Elimination => say!(language, proof_elimination, steps, claim),
        Reason::Gathered if step.uses.is_empty() => say!(language, proof_plainly, claim),
        Reason::Gathered => say!(language, proof_by_steps, steps, claim),
        Reason::Remainder => say!(language, proof_remainder, steps, claim),
        Reason::Supposed => say!(language, proof_supposed, claim),
        Reason::Refuted => say!(language, proof_refuted, step = step.uses[0] + 1, claim),
        Reason::Searched => {
            say!(language, proof_searched, places = voice.all_of(&step.lines), claim)
        }
    }
}

fn claim(voice: Voice<'_>, claim: Claim) -> String {
    let language = voice.language();
    match claim {
        Claim::Holds(owner, held) => voice.holds(owner, held),
        Claim::Lacks(owner, lacked) => voice.lacks(owner, lacked),
        Claim::Nowhere(lost) => {
            say!(language, claim_nowhere, count = lost.len(), cards = voice.cards(lost))
        }
        Claim::Share(fact) => share(voice, fact),
        Claim::TooFew => say!(language, claim_too_few),
        Claim::TooMany => say!(language, claim_too_many),
    }
}

/// "Bob has at least 2 of the red cards".
pub(crate) fn share(voice: Voice<'_>, Fact { owner, cards, least, most }: Fact) -> String {
    let bound = match (least, most) {
        (_, 0) => "none",
        _ if least == most => "exactly",
        (0, _) => "most",
        _ if most < cards.len() => "between",
        _ => "least",
    };
    let table = voice.table();
    let (pool, cards) = match table.deck().groups().iter().find(|group| group.cards == cards) {
        _ if cards == table.deck().cards() => ("deck", String::new()),
        Some(group) => ("group", voice.language().group(&group.name)),
        None if table.rules().topic(cards).traits.is_empty() => ("names", table.describe(cards)),
        None => ("traits", table.describe(cards)),
    };
    let (you, name) = (voice.is_you(owner), voice.name(owner));
    say!(voice.language(), claim_share, you, name, bound, least, most, pool, cards)
}

/// A step that its premise says outright.
fn stated(voice: Voice<'_>, premise: Premise, said: Claim) -> String {
    let (language, owner) = (voice.language(), premise.fact.owner);
    let (name, claim) = (voice.opening().name(owner), claim(voice, said));
    let so = || say!(language, proof_so, given = given(voice, premise), claim);
    let line = match premise.source {
        Source::Line(line) => line,
        Source::Header => return dealt(voice, owner, said),
        Source::HandSize | Source::Group(_) | Source::Remainder => return so(),
    };
    if let Owner::Player(seat) = owner
        && let Some(given) = voice.unwritten_pass(line, seat)
    {
        return say!(language, proof_unwritten, given, claim);
    }
    let place = voice.place(line);
    match (voice.notebook().event_on(line), said) {
        (Some(Event::Inquiry { .. } | Event::Accusation { .. }), _) => so(),
        (
            Some(Event::Suggestion { .. } | Event::Search { .. } | Event::Showing { .. }),
            Claim::Holds(Owner::Player(_), shown),
        ) => say!(language, proof_showed, name, cards = voice.cards(shown), place),
        (Some(Event::Suggestion { .. }), _) => say!(language, proof_passed, name, place, claim),
        (Some(Event::Search { cards, .. }), _) => {
            say!(
                language,
                proof_showed_all,
                name,
                traits = voice.table().describe(*cards),
                place,
                claim
            )
        }
        (Some(Event::Showing { .. } | Event::Note(_)) | None, _) => voice.sentence(say!(
            language,
            given_written,
            place = voice.opening().place(line),
            claim
        )),
    }
}

/// What the header says of my hand, or of the cards face up.
fn dealt(voice: Voice<'_>, owner: Owner, said: Claim) -> String {
    let (language, is_named) = (voice.language(), voice.pile(owner) == "player");
    let (holds, cards) = match said {
        Claim::Holds(_, held) if is_named => (true, voice.cards(held)),
        Claim::Lacks(_, lacked) if is_named => {
            (false, language.or(voice.table().deck().names(lacked)))
        }
        _ => return voice.sentence(claim(voice.opening(), said)),
    };
    say!(language, proof_own_hand, holds, name = voice.name(owner), cards)
}

/// A premise, as the clause that starts a sentence.
fn given(voice: Voice<'_>, Premise { fact, source }: Premise) -> String {
    let (language, table, Fact { owner, least, most, .. }) =
        (voice.language(), voice.table(), fact);
    let (name, cards) = (voice.opening().name(owner), table.describe(fact.cards));
    let line = match source {
        Source::Line(line) => line,
        Source::Group(group) => {
            return say!(
                language,
                given_group,
                count = most,
                group = table.deck().groups()[group].name
            );
        }
        Source::Remainder => return say!(language, given_known, claim = share(voice, fact)),
        Source::HandSize => {
            let (you, size) = (voice.is_you(owner), language.or(least..=most));
            return say!(language, given_hand, you, name, size, most);
        }
        Source::Header => return share(voice.opening(), fact),
    };
    let place = voice.place(line);
    match voice.notebook().event_on(line) {
        Some(Event::Suggestion { .. }) => say!(language, given_showed, name, cards, place),
        Some(Event::Inquiry { .. }) => {
            say!(language, given_answered, name, count = most, cards, place)
        }
        Some(Event::Accusation { right, .. }) => say!(language, given_accused, cards, place, right),
        Some(Event::Note(_) | Event::Search { .. } | Event::Showing { .. }) | None => {
            say!(
                language,
                given_written,
                place = voice.opening().place(line),
                claim = share(voice, fact)
            )
        }
    }
}

/// The premise, where its other cards are, and what follows.
fn counted(voice: Voice<'_>, proof: &Proof, premise: Premise, step: &Step, steps: &str) -> String {
    let (language, owner) = (voice.language(), premise.fact.owner);
    let (given, claim) = (given(voice, premise), claim(voice, step.claim));
    match (step.claim, step.uses.is_empty()) {
        (Claim::Share(share), true) if share.cards == premise.fact.cards => {
            return voice.sentence(given);
        }
        (_, true) => return say!(language, proof_so, given, claim),
        (Claim::Share(_), false) => return say!(language, proof_allowing, given, steps, claim),
        _ => {}
    }
    let by_holding = matches!(step.claim, Claim::Lacks(..) | Claim::TooMany);
    let clashes = matches!(step.claim, Claim::TooFew | Claim::TooMany);
    let used = || step.uses.iter().map(|&used| proof.steps[used].claim);
    if used().any(|used| matches!(used, Claim::Share(part) if part != premise.fact)) {
        return match (clashes, by_holding) {
            (true, _) => say!(language, proof_add_up, given, steps, claim),
            (false, true) => say!(language, proof_already, given, steps, claim),
            (false, false) => say!(language, proof_one_way, given, steps, claim),
        };
    }
    let cited = used().filter_map(|used| match used {
        Claim::Holds(holder, held) => ((holder == owner) == by_holding).then_some(held),
        Claim::Lacks(_, lacked) => (!by_holding).then_some(lacked),
        Claim::Share(_) | Claim::TooFew | Claim::TooMany | Claim::Nowhere(_) => None,
    });
    let cited = CardSet::from_iter(cited) & premise.fact.cards;
    let others = match by_holding {
        _ if cited.is_empty() => return say!(language, proof_by_steps, steps, claim),
        true => voice.holds(owner, cited),
        false if cited.len() > 6 => say!(language, claim_ruled_out, count = cited.len()),
        false => voice.lacks(owner, cited),
    };
    say!(language, proof_since, clashes, given, others, steps, claim)
}
