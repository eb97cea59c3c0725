//! What one more line has proven.

use whodunit_cards::{CardSet, Certainties, Table};

use crate::words::{holds, lacks};

/// What is certain `after` that was not `before`, as clauses such as "Bob has Rope".
pub fn learned(table: &Table, before: &Certainties, after: &Certainties) -> Vec<String> {
    let all = table.deck().cards().iter();
    let settled = CardSet::from_iter(all.filter(|&card| after.owner(card).is_some()));
    let fresh = CardSet::from_iter(settled.iter().filter(|&card| before.owner(card).is_none()));
    let held = table
        .owners()
        .map(|owner| (owner, after.possible(owner) & fresh));
    // That the others lack a card goes without saying once its holder is known.
    let lacked = table.owners().map(|owner| {
        (
            owner,
            before.possible(owner) - after.possible(owner) - settled,
        )
    });
    let held = held
        .filter(|(_, cards)| !cards.is_empty())
        .map(|(owner, cards)| holds(table, owner, cards));
    let lacked = lacked
        .filter(|(_, cards)| !cards.is_empty())
        .map(|(owner, cards)| lacks(table, owner, cards));
    held.chain(lacked).collect()
}
