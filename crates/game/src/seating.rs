//! A table to deal to, when nobody has described one.

use whodunit_cards::{CardSet, Rules, Seat, Setup, Table};

use crate::illegal::Illegal;

const USUAL_PLAYERS: usize = 4;
const NAMES: [&str; 10] = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo"];

/// So many players, or the usual number, with stock names. I am the first.
pub fn stock_setup(rules: Rules, players: Option<usize>) -> Result<Setup, Illegal> {
    let usual = rules.seats().min_by_key(|seats| seats.abs_diff(USUAL_PLAYERS));
    let players = players.or(usual).unwrap_or(USUAL_PLAYERS);
    let names = NAMES.get(..players).filter(|names| names.len() > 1);
    let mut setup = Setup::new(rules, names.ok_or(Illegal::Seats(NAMES.len()))?.iter().copied());
    setup.me = Some(Seat::FIRST);
    Ok(setup)
}

/// A table to deal to, for these people. Each empty seat gets a stock name that none of them has.
pub fn seat_people(rules: Rules, people: &[Option<String>]) -> Result<Table, Illegal> {
    let mut setup = stock_setup(rules, Some(people.len()))?;
    let is_taken =
        |name: &str| people.iter().flatten().any(|it| it.trim().eq_ignore_ascii_case(name));
    let mut spare = NAMES.into_iter().filter(|name| !is_taken(name));
    for (seat, person) in setup.players.iter_mut().zip(people) {
        seat.0 = person.as_deref().or_else(|| spare.next()).unwrap_or_default().to_owned();
    }
    undealt(&setup)
}

/// A spectator's table with the sizes of `setup`, for the dealer to shuffle anew.
pub fn undealt(setup: &Setup) -> Result<Table, Illegal> {
    let (mut setup, deck) = (setup.clone(), setup.rules.deck());
    let held = setup.players.iter().try_fold(0, |held: usize, seat| held.checked_add(seat.1?));
    let printed = setup.rules.dealing(setup.players.len().max(1)).face_up;
    let lying = deck.hidden().saturating_add(setup.face_down);
    let left_over = held.map(|held| deck.cards().len().saturating_sub(lying.saturating_add(held)));
    let face_up = match setup.face_up.len() {
        0 => left_over.filter(|&left| left == printed).unwrap_or(0),
        named => named,
    };
    let spare = deck.groups().iter().flat_map(|group| group.cards.iter().skip(group.hidden));
    (setup.me, setup.hand, setup.face_up) = (None, CardSet::EMPTY, spare.take(face_up).collect());
    Ok(setup.table()?)
}
