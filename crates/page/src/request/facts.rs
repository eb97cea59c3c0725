//! What the answers say outright, with nothing deduced: the marks that anyone would copy down.

use whodunit_cards::{Card, Fact, Notebook, Owner};

use super::places::grid;

/// For each card and owner: whether they have it, if that was said or shown.
pub(super) fn facts(notebook: &Notebook) -> Vec<Vec<Option<bool>>> {
    let table = notebook.table();
    let told = Vec::from_iter(notebook.entries().iter().flat_map(|it| it.event.facts(table)));
    let mark = |card: Card, owner: Owner| {
        let mut about = told.iter().filter(|fact| fact.cards.contains(card));
        about.find_map(|fact: &Fact| match fact.owner == owner {
            is_theirs if fact.least == fact.cards.len() => Some(is_theirs),
            is_theirs => (is_theirs && fact.most == 0).then_some(false),
        })
    };
    grid(table, mark)
}
