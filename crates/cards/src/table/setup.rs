//! A table as someone describes it, before it is checked.

use super::seat::{MAX_PLAYERS, Seat};
use super::seated::{Player, Table};
use crate::rules::card::{CardSet, MAX_CARDS};
use crate::rules::house::{Rules, spread};
use crate::rules::mistake::{Cause, Limit, Mistake, Part, Sizes};
use crate::rules::name::{fold, new_name, repeated};

/// Words that mean something else where a player's name could stand.
const RESERVED: [&str; 4] = ["hidden", "nobody", "no one", "face up"];

/// What a header says, unchecked. Change its fields, then ask for the [table](Setup::table).
///
/// ```
/// use whodunit_cards::{Game, Setup};
///
/// let table = Setup::new(Game::named("clue")?.rules(), ["Ann", "Bob"]).table()?;
/// assert_eq!(table.header(), "game: clue\nplayers: Ann 7, Bob 7\nface down: 4\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Setup {
    /// The rules.
    pub rules: Rules,
    /// Each name and hand size, in seat order. Hands of no stated size share the rest of the
    /// cards as evenly as can be, and I do not know who got the extra ones.
    pub players: Vec<(String, Option<usize>)>,
    /// My seat. A spectator has none.
    pub me: Option<Seat>,
    /// My cards.
    pub hand: CardSet,
    /// The leftovers that all can see.
    pub face_up: CardSet,
    /// How many leftovers lie face down.
    pub face_down: usize,
}

impl Setup {
    /// These players, dealt to by the rules. Where those leave cards face up, say which.
    pub fn new(rules: Rules, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let names = Vec::from_iter(names.into_iter().map(Into::into));
        let dealing = rules.dealing(names.len());
        let players = names.into_iter().zip(dealing.hands.into_iter().map(Some)).collect();
        let (hand, face_up) = (CardSet::EMPTY, CardSet::EMPTY);
        Self { rules, players, me: None, hand, face_up, face_down: dealing.face_down }
    }

    /// The table, if all of this can be.
    pub fn table(self) -> Result<Table, Mistake> {
        self.check_seen()?;
        let names = self.names()?;
        let (share, uneven) = self.share()?;
        let player = |(name, (_, size)): (String, &(String, Option<usize>))| Player {
            name,
            hand_size: size.unwrap_or(share),
            may_hold_extra: size.is_none() && uneven,
        };
        let players = Vec::from_iter(names.into_iter().zip(&self.players).map(player));
        let me = self.my_seat(&players)?;
        let Self { rules, hand, face_up, face_down, .. } = self;
        let table = Table { rules, players, me, hand, face_up, face_down };
        // The engine fills each short hand with a blank card.
        if table.deck().cards().len() + table.short_hands() > MAX_CARDS {
            return Err(Cause::Over(Limit::CardsAndShortHands, MAX_CARDS).into());
        }
        Ok(table)
    }

    /// The header is trusted later on, so it must allow a deal by itself.
    fn check_seen(&self) -> Result<(), Mistake> {
        let (deck, seen) = (self.rules.deck(), self.hand | self.face_up);
        let short = deck.groups().iter().find(|group| (group.cards - seen).len() < group.hidden);
        let cause = if !seen.is_subset(deck.cards()) {
            Cause::OtherDeck
        } else if let Some(card) = (self.hand & self.face_up).first() {
            Cause::InHandAndFaceUp(deck.name(card).to_owned())
        } else if let Some(group) = short {
            Cause::NoneLeftToHide(group.name.clone())
        } else {
            return Ok(());
        };
        Err(cause.at(Part::Hand))
    }

    fn names(&self) -> Result<Vec<String>, Mistake> {
        if self.players.len() > MAX_PLAYERS {
            return Err(Cause::Over(Limit::Players, MAX_PLAYERS).at(Part::Player(MAX_PLAYERS)));
        }
        if self.players.len() < 2 {
            return Err(Cause::TooFewPlayers.into());
        }
        let name = |(seat, (name, _)): (usize, &(String, _))| {
            self.unreserved(name).map_err(|cause| cause.at(Part::Player(seat)))
        };
        let names = self.players.iter().enumerate().map(name).collect::<Result<Vec<_>, _>>()?;
        match repeated(names.iter().map(String::as_str)) {
            Some(seat) => Err(Cause::PlayerTwice(names[seat].clone()).at(Part::Player(seat))),
            None => Ok(names),
        }
    }

    fn unreserved(&self, name: &str) -> Result<String, Cause> {
        let name = new_name(name)?;
        let folded = fold(&name);
        if RESERVED.contains(&folded.as_str()) || self.face_down > 0 && folded == "face down" {
            return Err(Cause::ReservedName(name));
        }
        Ok(name)
    }

    /// How many cards are neither hidden nor face up.
    pub(crate) fn cards_to_deal(&self) -> usize {
        let deck = self.rules.deck();
        (deck.cards() - self.face_up).len().saturating_sub(deck.hidden())
    }

    /// The smaller size of the hands that have none stated, and whether some are larger.
    fn share(&self) -> Result<(usize, bool), Mistake> {
        let (dealt, face_down) = (self.cards_to_deal(), self.face_down);
        if face_down > dealt {
            return Err(Cause::TooManyFaceDown { face_down, dealt }.at(Part::FaceDown));
        }
        let stated = self.players.iter().filter_map(|seat| seat.1).fold(0, usize::saturating_add);
        let open = Vec::from_iter(self.players.iter().filter(|seat| seat.1.is_none()));
        match ((dealt - face_down).checked_sub(stated), open.first()) {
            (Some(0), None) => Ok((0, false)),
            (Some(0), Some((name, _))) => {
                Err(Cause::NoneLeftFor { player: name.clone(), dealt, sizes: self.sizes() }.into())
            }
            (Some(left), Some(_)) => Ok((left / open.len(), left % open.len() > 0)),
            _ => Err(Cause::WrongSum { stated, face_down, dealt, sizes: self.sizes() }.into()),
        }
    }

    /// Advice for hands that do not come out right.
    pub(crate) fn sizes(&self) -> Box<Sizes> {
        let (seats, held) = (self.players.len(), self.cards_to_deal() - self.face_down);
        let sizes = self.players.iter().zip(spread(held, seats));
        let example = Vec::from_iter(sizes.map(|((name, _), size)| format!("{name} {size}")));

        let printed = self.rules.dealing(seats);
        let stated = self.players.iter().filter_map(|seat| seat.1).fold(0, usize::saturating_add);
        let by_the_rules: usize = printed.hands.iter().sum();
        let (face_up, face_down) = match printed.face_down {
            _ if by_the_rules >= held || ![0, by_the_rules].contains(&stated) => (0, 0),
            0 => (held - by_the_rules, 0),
            face_down => (0, face_down),
        };
        Box::new(Sizes { example: example.join(", "), face_up, face_down })
    }

    fn my_seat(&self, players: &[Player]) -> Result<Option<Seat>, Mistake> {
        let cause = match self.me.map(|seat| (seat, players.get(seat.number()))) {
            None if self.hand.is_empty() => return Ok(None),
            None => Cause::WhoseHand { example: players[0].name.clone() },
            Some((seat, None)) => Cause::NoSuchSeat(seat),
            Some((seat, Some(me))) if me.hand_sizes().contains(&self.hand.len()) => {
                return Ok(Some(seat));
            }
            Some((_, Some(me))) => {
                let (least, most) = me.hand_sizes().into_inner();
                Cause::HandSize { owner: me.name.clone(), least, most, named: self.hand.len() }
            }
        };
        Err(cause.at(Part::Hand))
    }
}

impl Rules {
    /// A spectator's table of these players, dealt to by the rules, for a dealer to shuffle anew.
    /// Where leftovers lie face up, they are the last cards of the deck.
    pub fn table_for(&self, names: &[impl AsRef<str>]) -> Result<Table, Mistake> {
        let mut setup = Setup::new(self.clone(), names.iter().map(AsRef::as_ref));
        let cards = self.deck().cards();
        setup.face_up = cards - cards.take(cards.len() - self.dealing(names.len()).face_up);
        setup.table()
    }
}

impl Table {
    /// This table, to be changed and checked again.
    pub fn setup(&self) -> Setup {
        let seat = |player: &Player| {
            (player.name.clone(), (!player.may_hold_extra).then_some(player.hand_size))
        };
        Setup {
            rules: self.rules.clone(),
            players: self.players.iter().map(seat).collect(),
            me: self.me(),
            hand: self.hand,
            face_up: self.face_up,
            face_down: self.face_down,
        }
    }
}
