//! A table as someone describes it, before it is checked.

use super::players::{Player, Table};
use super::seat::{MAX_PLAYERS, Seat};
use crate::rules::card::{CardSet, MAX_CARDS};
use crate::rules::house::{Rules, spread};
use crate::rules::mistake::{ErrorKind, Mistake, Part};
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
    pub me: Option<usize>,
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
            let cause = format!(
                "the cards, with one more for each `?` hand that gets no extra card, may be at most {MAX_CARDS}"
            );
            return Err(Mistake::new(ErrorKind::Limit, cause).with_fix("give some hands' sizes"));
        }
        Ok(table)
    }

    /// The header is trusted later on, so it must allow a deal by itself.
    fn check_seen(&self) -> Result<(), Mistake> {
        let (deck, seen) = (self.rules.deck(), self.hand | self.face_up);
        let short = deck.groups().iter().find(|group| (group.cards - seen).len() < group.hidden);
        let mistake = if !seen.is_subset(deck.cards()) {
            bad_deal("these cards are from another deck")
        } else if let Some(card) = (self.hand & self.face_up).first() {
            bad_deal(format!("{} is both in my hand and face up", deck.name(card)))
                .with_fix("remove it from one of the two")
        } else if let Some(group) = short {
            bad_deal(format!("this leaves too few {} for the hidden pile", group.name))
                .with_fix("check the cards in my hand and face up")
        } else {
            return Ok(());
        };
        Err(mistake.at(Part::Hand))
    }

    fn names(&self) -> Result<Vec<String>, Mistake> {
        if self.players.len() > MAX_PLAYERS {
            let cause = format!("a table seats at most {MAX_PLAYERS} players");
            return Err(Mistake::new(ErrorKind::Limit, cause).at(Part::Player(MAX_PLAYERS)));
        }
        if self.players.len() < 2 {
            return Err(bad_deal("a game needs at least two players")
                .with_fix("list them in seat order, with commas between them"));
        }
        let name = |(seat, (name, _)): (usize, &(String, _))| {
            self.unreserved(name).map_err(|mistake| mistake.at(Part::Player(seat)))
        };
        let names = self.players.iter().enumerate().map(name).collect::<Result<Vec<_>, _>>()?;
        match repeated(names.iter().map(String::as_str)) {
            Some(seat) => {
                let cause = format!("two players are called {}", names[seat]);
                Err(Mistake::new(ErrorKind::BadName, cause)
                    .with_fix("add an initial to one of them")
                    .at(Part::Player(seat)))
            }
            None => Ok(names),
        }
    }

    fn unreserved(&self, name: &str) -> Result<String, Mistake> {
        let name = new_name(name)?;
        let folded = fold(&name);
        if RESERVED.contains(&folded.as_str()) || self.face_down > 0 && folded == "face down" {
            let cause = format!("`{name}` has another meaning in a notebook");
            return Err(Mistake::new(ErrorKind::BadName, cause)
                .with_fix("choose another name for this player"));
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
            let cause = format!("{face_down} cards cannot lie face down when {dealt} are dealt");
            return Err(bad_deal(cause).with_fix("write how many there are").at(Part::FaceDown));
        }
        let stated = self.players.iter().filter_map(|seat| seat.1).fold(0, usize::saturating_add);
        let open = Vec::from_iter(self.players.iter().filter(|seat| seat.1.is_none()));
        match ((dealt - face_down).checked_sub(stated), open.first()) {
            (Some(0), None) => Ok((0, false)),
            (Some(0), Some((name, _))) => {
                let cause =
                    format!("this leaves none of the {dealt} cards that are dealt for {name}");
                Err(bad_deal(cause).with_fix(self.how_to_add_up()))
            }
            (Some(left), Some(_)) => Ok((left / open.len(), left % open.len() > 0)),
            _ => {
                let lying = match face_down {
                    0 => String::new(),
                    _ => format!(" and {face_down} lie face down"),
                };
                let cause =
                    format!("these hands add up to {stated} cards{lying}, but {dealt} are dealt");
                Err(bad_deal(cause).with_fix(self.how_to_add_up()))
            }
        }
    }

    /// Advice for hands that do not come out right.
    pub(crate) fn how_to_add_up(&self) -> String {
        let (seats, held) = (self.players.len(), self.cards_to_deal() - self.face_down);
        let sizes = self.players.iter().zip(spread(held, seats));
        let example = Vec::from_iter(sizes.map(|((name, _), size)| format!("{name} {size}")));
        let fix = format!("give each hand's size, as in `players: {}`", example.join(", "));

        let printed = self.rules.dealing(seats);
        let stated = self.players.iter().filter_map(|seat| seat.1).fold(0, usize::saturating_add);
        let by_the_rules: usize = printed.hands.iter().sum();
        if by_the_rules >= held || ![0, by_the_rules].contains(&stated) {
            format!(
                "{fix}, or `?` where you don't know it; leftovers go on a `face up:` or `face down:` line"
            )
        } else if printed.face_down > 0 {
            format!("write `face down: {}` for the leftover cards, or {fix}", printed.face_down)
        } else {
            format!(
                "list the {} leftover cards on a `face up:` line, or {fix}",
                held - by_the_rules
            )
        }
    }

    fn my_seat(&self, players: &[Player]) -> Result<Option<Seat>, Mistake> {
        let mistake = match self.me.map(|seat| (seat, players.get(seat))) {
            None if self.hand.is_empty() => return Ok(None),
            None => bad_deal("the header does not say whose hand this is")
                .with_fix(format!("add a line such as `me: {}`", players[0].name)),
            Some((seat, None)) => bad_deal(format!("the table has no seat {seat}")),
            Some((seat, Some(me))) if me.hand_sizes().contains(&self.hand.len()) => {
                return Ok(Some(Seat::new(seat)));
            }
            Some((_, Some(me))) => {
                let (name, size, named) = (&me.name, me.size_in_words(), self.hand.len());
                bad_deal(format!("{name} holds {size} cards, but this names {named}"))
                    .with_fix("list the whole hand, or correct its size")
            }
        };
        Err(mistake.at(Part::Hand))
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

fn bad_deal(cause: impl Into<String>) -> Mistake {
    Mistake::new(ErrorKind::BadDeal, cause)
}
