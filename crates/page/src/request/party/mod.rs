//! Friends at one table, with programs in the empty seats. A party is its log, played again.
//!
//! A [`Host`](host::Host) keeps the log where each friend has a phone, and the page keeps it where
//! they pass one round.

pub(crate) mod host;
pub(crate) mod log;
pub(super) mod round;
pub(super) mod sight;

use whodunit_cards::{Rules, Table};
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
}

#[derive(Clone, Default)]
struct Chair {
    /// Empty until somebody sits here, or the cards are dealt.
    name: String,
    sitter: Sitter,
    is_host: bool,
    /// Only a person's seat can get a new link, or the host could look into a program's hand.
    was_taken: bool,
    wants_more: bool,
    /// In all games so far. By this a repeated tap is known.
    moves: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Sitter {
    #[default]
    Program,
    /// With their secret.
    Person(Token),
    /// Whoever brings this ticket.
    Awaited(Token),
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
        };
        party.table()?;
        Ok((party, log::line(&Opening { version: VERSION, terms })))
    }

    fn read(log: &str, language: Language) -> Answer<Self> {
        let damaged = |line: usize| Failure::from(say!(language, friends_damaged, line));
        let mut lines = log.lines();
        let first = lines.next().and_then(|line| serde_json::from_str(line).ok());
        let first: serde_json::Value = first.ok_or_else(|| damaged(1))?;
        if first["version"].as_u64().is_some_and(|version| version > VERSION.into()) {
            return Err(say!(language, friends_newer).into());
        }
        let opening: Opening = serde_json::from_value(first).map_err(|_| damaged(1))?;
        let (mut party, _) = Self::open(opening.terms)?;
        for (line, number) in lines.zip(2..) {
            let entry = serde_json::from_str(line).map_err(|_| damaged(number))?;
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
            Entry::Invite { seat, ticket } => self.guest(seat)?.sitter = Sitter::Awaited(ticket),
            Entry::Claim { seat, secret } => self.guest(seat)?.sitter = Sitter::Person(secret),
            Entry::Vacate { seat } if self.round == 0 => *self.guest(seat)? = Chair::default(),
            Entry::Vacate { seat } => self.guest(seat)?.sitter = Sitter::Program,
            Entry::Deal { secret } => self.deal(secret)?,
            Entry::Move { seat, ref made } => {
                self.chair(seat)?.moves += 1;
                let game = self.game.as_mut().ok_or("the cards are not dealt")?;
                let made = Move::read(made, game.table()).map_err(illegal)?;
                game.play_as(seat, made).map_err(illegal)?;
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
        let seat = self.seat_of(Sitter::Program).ok_or_else(|| say!(language, friends_full))?;
        let (name, sitter) = (name.to_owned(), Sitter::Person(secret));
        self.chairs[seat] =
            Chair { name, sitter, is_host: seat == 0, was_taken: true, ..Chair::default() };
        self.chairs[seat].name = self.table()?.players()[seat].name.clone();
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
        self.game = Some(Match::start(&table, Mode::Boxed, bytes).map_err(illegal)?);
        self.round += 1;
        Ok(())
    }

    /// The table to deal to, with stock names in the empty seats.
    fn table(&self) -> Answer<Table> {
        let name = |chair: &Chair| Some(chair.name.clone()).filter(|name| !name.is_empty());
        let people = Vec::from_iter(self.chairs.iter().map(name));
        seat_people(self.rules.clone(), &people).map_err(illegal)
    }

    fn chair(&mut self, seat: usize) -> Answer<&mut Chair> {
        self.chairs.get_mut(seat).ok_or_else(|| illegal(Illegal::NoSuchSeat))
    }

    fn guest(&mut self, seat: usize) -> Answer<&mut Chair> {
        let guest = Some(self.chair(seat)?).filter(|chair| chair.was_taken && !chair.is_host);
        Ok(guest.ok_or("that is no guest's seat")?)
    }

    fn seat_of(&self, sitter: Sitter) -> Option<usize> {
        self.chairs.iter().position(|chair| chair.sitter == sitter)
    }

    fn is_over(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.due().is_none())
    }

    /// Whether there is something to do that needs no person.
    fn goes_on(&self) -> bool {
        let is_program = |chair: &Chair| chair.sitter == Sitter::Program;
        self.game.as_ref().is_some_and(|game| match game.due() {
            Some((seat, _)) => is_program(&self.chairs[seat]),
            None => self.chairs.iter().all(|chair| chair.wants_more || is_program(chair)),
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

fn illegal(illegal: Illegal) -> Failure {
    whodunit_player::Error::from(illegal).into()
}
