//! Friends at one table, with programs in the empty seats. A party is its log, played again.
//!
//! A [`Host`](host::Host) keeps the log where each friend has a phone, and the page keeps it where
//! they pass one round.

pub(super) mod host;
pub(super) mod log;
pub(super) mod one_phone;
mod sight;

use serde::Deserialize;
use serde_json::Value;
use whodunit_cards::{Rules, Seat, Table};
use whodunit_game::seat_people;
use whodunit_player::{Illegal, Level, Match, Mode, Move};
use whodunit_reports::{Language, say};

use self::log::{Entry, Help, Opening, Terms, Token, VERSION};
use super::refusal::{Answer, Failure};

/// Scores of games.
const MAX_ENTRIES: usize = 20_000;

#[derive(Clone)]
struct Party {
    rules: Rules,
    level: Level,
    help: Help,
    chairs: Vec<Chair>,
    /// How many games have been dealt.
    round: usize,
    game: Option<Match>,
    entries: usize,
    /// Each time in this game that a seat changed hands, or nearly did. Everyone is told.
    handovers: Vec<(Seat, Handover)>,
}

#[derive(Clone, Default)]
struct Chair {
    /// Empty until somebody sits here, or the cards are dealt.
    name: String,
    /// That of its person's phone. A seat that never had one gets no link, which would show a
    /// program's hand.
    secret: Option<Token>,
    /// Whether its person plays it, and not a program.
    is_played: bool,
    /// That of a link to it which has not been used.
    ticket: Option<Token>,
    is_host: bool,
    wants_more: bool,
    /// In all games so far. By this a repeated tap is known.
    moves: usize,
}

#[derive(Clone, Copy)]
enum Handover {
    Linked { by: Seat },
    Claimed,
    Vacated,
    Returned,
}

impl Party {
    /// An empty table, and the first line of its log.
    fn open(terms: Terms) -> Answer<(Self, String)> {
        let party = Self {
            rules: terms.header.rules()?,
            level: terms.level.parse()?,
            help: terms.help,
            chairs: vec![Chair::default(); terms.header.seats()],
            round: 0,
            game: None,
            entries: 0,
            handovers: Vec::new(),
        };
        party.table()?;
        Ok((party, log::line(&Opening { version: VERSION, terms })))
    }

    fn read(log: &str, language: Language) -> Answer<Self> {
        let damaged = |line: usize| Failure::from(say!(language, friends_damaged, line));
        let lines = log.trim_start_matches('\u{feff}').lines().zip(1..);
        let mut lines = (lines.filter(|(line, _)| !line.trim().is_empty()))
            .map(|(line, number)| (serde_json::from_str(line).unwrap_or(Value::Null), number));
        let (first, _) = lines.next().unwrap_or_default();
        if first["version"].as_u64().is_some_and(|version| version > VERSION.into()) {
            return Err(say!(language, friends_newer).into());
        }
        let opening = Opening::deserialize(&first).map_err(|_| damaged(1))?;
        let (mut party, _) = Self::open(opening.terms)?;
        for (line, number) in lines {
            let entry = Entry::deserialize(&line).map_err(|_| damaged(number))?;
            party.apply(&entry, language).map_err(|_| damaged(number))?;
        }
        Ok(party)
    }

    /// After an error the party is of no more use.
    fn apply(&mut self, entry: &Entry, language: Language) -> Answer<()> {
        if self.entries >= MAX_ENTRIES {
            return Err(say!(language, friends_too_long).into());
        }
        self.entries += 1;
        match *entry {
            Entry::Sit { ref name, secret } => self.sit(name, secret, language)?,
            Entry::Invite { seat, ticket, by } => {
                self.chair(by)?;
                self.hand_over(seat, Handover::Linked { by })?.ticket = Some(ticket);
            }
            Entry::Claim { seat, secret } => {
                let chair = self.hand_over(seat, Handover::Claimed)?;
                (chair.secret, chair.is_played) = (Some(secret), true);
            }
            Entry::Vacate { seat } if self.chair(seat)?.is_host => {
                return Err("the host cannot leave".into());
            }
            Entry::Vacate { seat } if self.round == 0 => {
                self.chairs[seat] = Chair::default();
                self.handovers.clear();
            }
            Entry::Vacate { seat } => self.hand_over(seat, Handover::Vacated)?.is_played = false,
            Entry::Return { seat } => self.hand_over(seat, Handover::Returned)?.is_played = true,
            Entry::Deal { secret } => self.deal(secret)?,
            Entry::Move { seat, ref made } => {
                self.chair(seat)?.moves += 1;
                let game = self.game.as_mut().ok_or("the cards are not dealt")?;
                game.play_as(seat, Move::read(made, game.table())?)?;
            }
            Entry::Again { seat } if self.is_over() => self.chair(seat)?.wants_more = true,
            Entry::Again { .. } => return Err("the game is not over".into()),
        }
        Ok(())
    }

    fn sit(&mut self, name: &str, secret: Token, language: Language) -> Answer<()> {
        if self.round > 0 {
            return Err(say!(language, friends_begun).into());
        }
        if name.trim().is_empty() {
            return Err(say!(language, friends_no_name).into());
        }
        let seat = self.chairs.iter().position(|chair| !chair.is_played).map(Seat);
        let seat = seat.ok_or_else(|| say!(language, friends_full))?;
        let (name, secret) = (name.to_owned(), Some(secret));
        self.chairs[seat] = Chair {
            name,
            secret,
            is_played: true,
            is_host: seat == Seat::FIRST,
            ..Chair::default()
        };
        self.chairs[seat].name = self.table()?.player(seat).to_owned();
        Ok(())
    }

    fn deal(&mut self, secret: [Token; 2]) -> Answer<()> {
        if self.is_over() {
            // The next player begins.
            self.chairs.rotate_left(1);
        } else if self.round > 0 {
            return Err("the game is not over".into());
        }
        let (table, mut bytes) = (self.table()?, [0; 32]);
        for (chair, player) in self.chairs.iter_mut().zip(table.players()) {
            (chair.name, chair.wants_more) = (player.name.clone(), false);
        }
        bytes.copy_from_slice(secret.map(|half| half.0.to_be_bytes()).as_flattened());
        self.game = Some(Match::deal_in_secret(&table, Mode::Boxed, bytes)?);
        self.handovers.clear();
        self.round += 1;
        Ok(())
    }

    /// The table to deal to, with stock names in the empty seats.
    fn table(&self) -> Answer<Table> {
        let name = |chair: &Chair| Some(chair.name.clone()).filter(|name| !name.is_empty());
        let people = Vec::from_iter(self.chairs.iter().map(name));
        Ok(seat_people(self.rules.clone(), &people)?)
    }

    fn chair(&mut self, seat: Seat) -> Answer<&mut Chair> {
        Ok(self.chairs.get_mut(seat.number()).ok_or(Illegal::NoSuchSeat)?)
    }

    /// Any handover voids the link that was out.
    fn hand_over(&mut self, seat: Seat, how: Handover) -> Answer<&mut Chair> {
        self.handovers.push((seat, how));
        let chair = self.chair(seat)?;
        chair.secret.ok_or("that seat was always a program's")?;
        chair.ticket = None;
        Ok(chair)
    }

    fn seat_of(&self, secret: Token) -> Option<Seat> {
        self.chairs.iter().position(|chair| chair.secret == Some(secret)).map(Seat)
    }

    fn is_over(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.due().is_none())
    }

    /// Whether there is something to do that needs no person.
    fn goes_on(&self) -> bool {
        self.game.as_ref().is_some_and(|game| match game.due() {
            Some((seat, _)) => !self.chairs[seat].is_played,
            None => self.chairs.iter().all(|chair| chair.wants_more || !chair.is_played),
        })
    }

    /// That thing: a program's move, or the deal of a rematch.
    fn next_entry(&self, chance: [Token; 2]) -> Answer<Option<Entry>> {
        let Some(game) = self.game.as_ref().filter(|_| self.goes_on()) else { return Ok(None) };
        let Some((seat, prompt)) = game.due() else {
            return Ok(Some(Entry::Deal { secret: chance }));
        };
        let seed = chance[0].0 as u64;
        let choose = |level: Level| level.strategy().choose(game.view(seat), prompt, seed);
        // A position too hard to count must not stop the game.
        let made = choose(self.level).or_else(|_| choose(Level::Easy))?;
        Ok(Some(Entry::Move { seat, made: made.to_string() }))
    }
}
