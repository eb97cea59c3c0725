//! The shuffle. Stored games are dealt again from their seeds, so what a seed deals must not change.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use whodunit_cards::{Card, CardSet, Owner, Seat, Table};

use crate::hands::Hands;

/// A source of chance that is the same on every platform.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// One whose next draws cannot be worked out from those that were seen.
pub(crate) type Chance = rand::rngs::ChaCha20Rng;

/// The source of chance that `seed` chooses.
pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

pub(crate) fn key(random: &mut impl Rng) -> [u8; 32] {
    let mut key = [0; 32];
    random.fill_bytes(&mut key);
    key
}

/// The chance that `key` holds. It leaves the next key in its place.
pub(crate) fn next_chance(key: &mut [u8; 32]) -> Chance {
    let mut chance = Chance::from_seed(*key);
    *key = self::key(&mut chance);
    chance
}

/// New hands of the sizes that `like` has, and the cards left face up.
pub(crate) fn shuffle(like: &Table, random: &mut impl Rng) -> (Hands, CardSet) {
    let (deck, mut hands) = (like.deck(), Hands::default());
    for group in deck.groups() {
        hands[Owner::Hidden] |=
            CardSet::from_iter(shuffled(group.cards, random).take(group.hidden));
    }
    let mut stock = shuffled(deck.cards() - hands.hidden(), random);
    let mut sizes = like.dealing().hands;
    let unknown = Vec::from_iter(like.seats().filter(|&seat| like.players()[seat].may_hold_extra));
    let mut theirs = Vec::from_iter(unknown.iter().map(|&seat| sizes[seat]));
    theirs.shuffle(random);
    unknown.into_iter().zip(theirs).for_each(|(seat, size)| sizes[seat] = size);
    for (seat, size) in like.seats().zip(sizes) {
        hands[Owner::Player(seat)] = stock.by_ref().take(size).collect();
    }
    hands[Owner::FaceDown] = stock.by_ref().take(like.face_down()).collect();
    (hands, stock.collect())
}

/// The order in which `seat` peeks at the cards. In deck order, each would hint at the rest.
pub(crate) fn peeks(face_down: CardSet, seat: Seat) -> std::vec::IntoIter<Card> {
    let mix = |seed: u64, card: Card| seed.rotate_left(6) ^ card.index() as u64;
    shuffled(face_down, &mut seeded(face_down.iter().fold(seat.number() as u64, mix)))
}

pub(crate) fn shuffled(cards: CardSet, random: &mut impl Rng) -> std::vec::IntoIter<Card> {
    let mut cards = Vec::from_iter(cards.iter());
    cards.shuffle(random);
    cards.into_iter()
}
