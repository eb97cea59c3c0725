//! The players at a table, their rules, and what is known once the cards are dealt.

use super::fact::Fact;
use super::seat::{Owner, Seat};
use crate::rules::card::CardSet;
use crate::rules::deck::Deck;

use crate::rules::house::{Dealing, Rules};
use crate::rules::question::Answers;

/// One seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// The name, as the header spells it.
    pub name: String,
    /// How many cards they hold, or at least hold.
    pub hand_size: usize,
    /// Whether they may hold one more: I do not know who got the extra cards.
    pub may_hold_extra: bool,
}

impl Player {
    /// How many cards they may hold.
    pub fn hand_sizes(&self) -> std::ops::RangeInclusive<usize> {
        self.hand_size..=self.hand_size + usize::from(self.may_hold_extra)
    }
}

/// What a notebook's header says, checked. A [`Setup`](crate::Setup) makes one.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) rules: Rules,
    pub(crate) players: Vec<Player>,
    pub(crate) me: Option<Seat>,
    pub(crate) hand: CardSet,
    pub(crate) face_up: CardSet,
    pub(crate) face_down: usize,
}

impl Table {
    /// The rules that it plays by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The deck in use.
    pub fn deck(&self) -> &Deck {
        self.rules.deck()
    }

    /// The players in seat order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The seat of whoever keeps the notebook. A spectator has none.
    pub fn me(&self) -> Option<Seat> {
        self.me
    }

    /// My cards.
    pub fn hand(&self) -> CardSet {
        self.hand
    }

    /// The leftovers that all can see.
    pub fn face_up(&self) -> CardSet {
        self.face_up
    }

    /// How many leftovers lie face down.
    pub fn face_down(&self) -> usize {
        self.face_down
    }

    /// How the cards were shared out. Extra cards in unknown hands go to the earliest of them.
    pub fn dealing(&self) -> Dealing {
        let mut extras = self.extra_cards();
        let size = |player: &Player| {
            let extra = usize::from(player.may_hold_extra && extras > 0);
            extras -= extra;
            player.hand_size + extra
        };
        let hands = self.players.iter().map(size).collect();
        Dealing { hands, face_up: self.face_up.len(), face_down: self.face_down }
    }

    /// How many of the hands of unknown size have the larger one.
    pub(crate) fn extra_cards(&self) -> usize {
        let least: usize = self.players.iter().map(|player| player.hand_size).sum();
        (self.deck().cards() - self.face_up).len() - self.deck().hidden() - self.face_down - least
    }

    /// How many have the smaller one.
    pub(crate) fn short_hands(&self) -> usize {
        self.players.iter().filter(|player| player.may_hold_extra).count() - self.extra_cards()
    }

    /// Each player, then the face-down cards if there are any, then the hidden pile.
    pub fn owners(&self) -> impl Iterator<Item = Owner> + use<> {
        let face_down = (self.face_down > 0).then_some(Owner::FaceDown);
        self.seats().map(Seat::owner).chain(face_down).chain([Owner::Hidden])
    }

    /// Every seat, in order.
    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players.len())
    }

    /// Every seat, from `first` round to the left.
    pub fn seats_from(&self, first: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        let players = self.players.len();
        (0..players).map(move |steps| first.left_by(steps, players))
    }

    /// Whether the table has `seat`.
    pub fn has_seat(&self, seat: Seat) -> bool {
        seat.number() < self.players.len()
    }

    /// The name of the player in `seat`.
    ///
    /// # Panics
    /// If there is no such seat.
    pub fn player(&self, seat: Seat) -> &str {
        &self.players[seat].name
    }

    /// A player's name, `hidden`, `face up` or `face down`.
    ///
    /// # Panics
    /// If there is no such seat.
    pub fn name(&self, owner: Owner) -> &str {
        match owner {
            Owner::Player(seat) => &self.players[seat].name,
            Owner::Hidden => "hidden",
            Owner::FaceUp => "face up",
            Owner::FaceDown => "face down",
        }
    }

    /// How many cards `owner` holds, as a fact about the whole deck.
    pub(crate) fn size(&self, owner: Owner) -> Fact {
        let (least, most) = match owner {
            Owner::Player(seat) => self.players[seat].hand_sizes().into_inner(),
            Owner::Hidden => (self.deck().hidden(), self.deck().hidden()),
            Owner::FaceUp => (self.face_up.len(), self.face_up.len()),
            Owner::FaceDown => (self.face_down, self.face_down),
        };
        Fact::between(owner, least, most, self.deck().cards())
    }

    /// That `owner` holds `hand` and nothing else.
    pub(crate) fn whole_hand(&self, owner: Owner, hand: CardSet) -> [Fact; 2] {
        [Fact::has(owner, hand), Fact::lacks(owner, self.deck().cards() - hand)]
    }

    /// The other seats, in the order in which they answer `seat`.
    pub fn seats_after(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        let (seats, backwards) = (self.players.len(), self.rules.answers() == Answers::Right);
        (1..seats).map(move |step| seat.left_by(if backwards { seats - step } else { step }, seats))
    }

    /// The seat that asks after `asker` has put a question, to `asked` if to one player.
    pub fn next_asker(&self, asker: Seat, asked: Option<Seat>) -> Seat {
        let answerer = asked.filter(|_| self.rules.answerer_asks_next());
        answerer.unwrap_or(asker.left_by(1, self.players.len()))
    }
}
