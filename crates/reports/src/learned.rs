//! What one more line has proven.

use indexmap::IndexMap;
use whodunit_cards::{CardSet, Certainties, Owner, Seat};

use crate::{Voice, say};

/// What is certain `after` that was not `before`, in sentences such as "Bob has Rope."
pub fn learned(voice: Voice<'_>, before: &Certainties, after: &Certainties) -> Vec<String> {
    let (table, language, voice) = (voice.table(), voice.language(), voice.opening());
    let all = table.deck().cards().iter();
    let settled = CardSet::from_iter(all.filter(|&card| after.owner(card).is_some()));
    let fresh = CardSet::from_iter(settled.iter().filter(|&card| before.owner(card).is_none()));
    let (mut news, mut lacked) = (Vec::new(), IndexMap::<CardSet, Vec<Seat>>::new());
    let mut piles = Vec::new();
    for owner in table.owners() {
        let held = after.possible(owner) & fresh;
        news.extend((!held.is_empty()).then(|| voice.sentence(voice.holds(owner, held))));
        // That the others lack a card goes without saying once its holder is known.
        match (owner, before.possible(owner) - after.possible(owner) - settled) {
            (_, CardSet::EMPTY) => {}
            (Owner::Player(seat), cards) => lacked.entry(cards).or_default().push(seat),
            (pile, cards) => piles.push(voice.sentence(voice.lacks(pile, cards))),
        }
    }
    news.extend(lacked.into_iter().map(|(cards, seats)| match seats[..] {
        [seat] => voice.sentence(voice.lacks(Owner::Player(seat), cards)),
        _ => {
            let cards = language.or(table.deck().names(cards));
            say!(language, voice_several_lack, names = voice.names(seats), cards)
        }
    }));
    [news, piles].concat()
}
