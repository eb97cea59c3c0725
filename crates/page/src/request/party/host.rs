//! The tables of one server. A change is kept before anybody hears of it.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Deserialize;
use whodunit_reports::{Language, Worded, say};

use super::log::{self, Entry, Terms, Token};
use super::{Party, Sitter};
use crate::request::refusal::Answer;
use crate::request::reply;
use crate::request::review::Coaching;

/// The most tables at one host.
pub const MAX_TABLES: usize = 50;

/// What a [`Host`] needs from its computer.
pub trait Keeper {
    /// Adds whole lines to a table's log, which may be new. After an error the log is as it was.
    fn append(&self, table: Token, lines: &str) -> io::Result<()>;
    /// Deletes a table's log.
    fn remove(&self, table: Token) -> io::Result<()>;
    /// Whether nobody has played at a table for so long that it may go.
    fn is_abandoned(&self, table: Token) -> bool;
    /// Bits that nobody can guess.
    fn chance(&self) -> io::Result<[Token; 2]>;
    /// Tells those who watch a table to look again.
    fn announce(&self, table: Token);
}

/// Deals and answers at the tables of friends, each on a phone of their own.
pub struct Host<K> {
    keeper: K,
    tables: Mutex<HashMap<Token, Arc<Table>>>,
    /// Coaching is long work, and one at a time leaves room for the games that go on.
    coach: Mutex<()>,
}

struct Table {
    /// `None` once it is closed.
    party: Mutex<Option<Arc<Party>>>,
    /// Held while a program chooses, which must not keep anyone from the table.
    thinking: Mutex<()>,
}

/// Who speaks, and at which table. A phone draws its own secret, so any request can be repeated.
#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Caller {
    /// The table.
    #[cfg_attr(test, ts(type = "string"))]
    pub table: Token,
    #[cfg_attr(test, ts(type = "string"))]
    secret: Token,
    #[serde(default)]
    language: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "op", rename_all = "lowercase")]
pub(in crate::request) enum Wish {
    Open {
        terms: Terms,
        name: String,
    },
    Join {
        name: String,
    },
    Claim {
        #[cfg_attr(test, ts(type = "string"))]
        ticket: Token,
    },
    Invite {
        seat: usize,
        #[cfg_attr(test, ts(type = "string"))]
        ticket: Token,
    },
    Vacate {
        seat: usize,
    },
    Deal,
    Move {
        /// How many moves this seat had made before.
        after: usize,
        made: String,
    },
    Again {
        round: usize,
    },
    Coach,
    Close,
}

impl Caller {
    /// The caller of a JSON request.
    pub fn of(request: &str) -> Option<Self> {
        serde_json::from_str(request).ok()
    }

    fn language(&self) -> Language {
        Language::named(&self.language).unwrap_or_default()
    }
}

impl<K: Keeper> Host<K> {
    /// A host with no tables.
    pub fn new(keeper: K) -> Self {
        Self { keeper, tables: Mutex::default(), coach: Mutex::default() }
    }

    /// What it was given.
    pub fn keeper(&self) -> &K {
        &self.keeper
    }

    /// Takes up a table from its log, or says why it cannot.
    pub fn restore(&self, table: Token, log: &str, language: Language) -> Result<(), String> {
        let party = Party::read(log, language).map_err(|it| it.worded(language).words)?;
        locked(&self.tables).insert(table, Table::of(party));
        Ok(())
    }

    /// Closes the abandoned tables, and counts the rest.
    pub fn tidy(&self) -> usize {
        let tables = Vec::from_iter(locked(&self.tables).keys().copied());
        for table in tables.into_iter().filter(|&table| self.keeper.is_abandoned(table)) {
            // One that cannot be deleted stays open.
            self.close(table).ok();
        }
        locked(&self.tables).len()
    }

    /// Does what a JSON request asks, and answers as [`look`](Self::look) then does, or with the
    /// coaching that it asks for.
    pub fn respond(&self, caller: &Caller, request: &str) -> String {
        let wish = serde_json::from_str(request)
            .map_err(|error| format!("the request cannot be read: {error}").into());
        if let Ok(Wish::Coach) = wish {
            return reply(caller.language(), self.coaching(caller));
        }
        match wish.and_then(|wish| self.grant(caller, wish)) {
            Ok(()) => self.look(caller),
            Err(failure) => reply::<()>(caller.language(), Err(failure)),
        }
    }

    /// All that the caller may know of the table, as JSON: `{"ok": null}` if there is no such table.
    pub fn look(&self, caller: &Caller) -> String {
        let party = self.table(caller.table).and_then(|table| table.party());
        let sight = |party: Arc<Party>| {
            party.sight(party.seat_of(Sitter::Person(caller.secret)), caller.language())
        };
        reply(caller.language(), party.map(sight).transpose())
    }

    /// Plays the programs' moves, and deals a rematch that all want, until a person is due.
    pub fn play_on(&self, name: Token) {
        let Some(table) = self.table(name) else { return };
        while table.party().is_some_and(|party| party.goes_on()) {
            // Whoever holds it looks again after letting go.
            let Ok(_thinking) = table.thinking.try_lock() else { return };
            let (Some(party), Ok(chance)) = (table.party(), self.keeper.chance()) else { return };
            let language = Language::default();
            let made = party.next_entry(chance).and_then(|entry| {
                let if_current = |now: &Party| Ok(entry.filter(|_| now.entries == party.entries));
                self.change(name, language, if_current)
            });
            if made.is_err() {
                return;
            }
        }
    }

    fn table(&self, name: Token) -> Option<Arc<Table>> {
        locked(&self.tables).get(&name).cloned()
    }

    fn coaching(&self, caller: &Caller) -> Answer<Coaching> {
        let gone = || say!(caller.language(), friends_gone);
        let party = self.table(caller.table).and_then(|table| table.party()).ok_or_else(gone)?;
        let _place = locked(&self.coach);
        party.coaching(party.seat_of(Sitter::Person(caller.secret)), caller.language())
    }

    fn grant(&self, caller: &Caller, wish: Wish) -> Answer<()> {
        let (language, secret) = (caller.language(), caller.secret);
        let seat_in = |party: &Party| {
            party.seat_of(Sitter::Person(secret)).ok_or_else(|| say!(language, friends_no_seat))
        };
        let host_in = |party: &Party| {
            let is_host = party.chairs[seat_in(party)?].is_host;
            is_host.then_some(()).ok_or_else(|| say!(language, friends_host_only))
        };
        let unkept = |error| unkept(language, &error);
        match wish {
            Wish::Open { terms, name } => self.open(caller, terms, name),
            Wish::Close => {
                let party = self.table(caller.table).and_then(|table| table.party());
                party.map(|party| host_in(&party)).transpose()?;
                Ok(self.close(caller.table).map_err(unkept)?)
            }
            // What has already been granted changes nothing.
            wish => self.change(caller.table, language, |party| {
                Ok(match wish {
                    Wish::Join { .. } | Wish::Claim { .. } if seat_in(party).is_ok() => None,
                    Wish::Join { name } => Some(Entry::Sit { name, secret }),
                    Wish::Claim { ticket } => {
                        let seat = party.seat_of(Sitter::Awaited(ticket));
                        let seat = seat.ok_or_else(|| say!(language, friends_old_ticket))?;
                        Some(Entry::Claim { seat, secret })
                    }
                    Wish::Invite { seat, ticket } => {
                        host_in(party)?;
                        Some(Entry::Invite { seat, ticket })
                    }
                    Wish::Vacate { seat } => {
                        if seat != seat_in(party)? {
                            host_in(party)?;
                        }
                        Some(Entry::Vacate { seat })
                    }
                    Wish::Deal => {
                        host_in(party)?;
                        let secret = self.keeper.chance().map_err(unkept)?;
                        (party.round == 0).then_some(Entry::Deal { secret })
                    }
                    Wish::Move { after, made } => {
                        let seat = seat_in(party)?;
                        (after >= party.chairs[seat].moves).then_some(Entry::Move { seat, made })
                    }
                    Wish::Again { round } => {
                        let seat = seat_in(party)?;
                        let is_new = round == party.round && !party.chairs[seat].wants_more;
                        is_new.then_some(Entry::Again { seat })
                    }
                    Wish::Open { .. } | Wish::Coach | Wish::Close => None,
                })
            }),
        }
    }

    fn open(&self, caller: &Caller, terms: Terms, name: String) -> Answer<()> {
        let language = caller.language();
        let (mut party, opening) = Party::open(terms)?;
        let first = Entry::Sit { name, secret: caller.secret };
        party.apply(&first, language)?;
        self.tidy();
        let mut tables = locked(&self.tables);
        if tables.contains_key(&caller.table) {
            return Ok(());
        }
        if tables.len() >= MAX_TABLES {
            return Err(say!(language, friends_too_many, most = MAX_TABLES).into());
        }
        let kept = self.keeper.append(caller.table, &(opening + &log::line(&first)));
        kept.map_err(|error| unkept(language, &error))?;
        tables.insert(caller.table, Table::of(party));
        self.keeper.announce(caller.table);
        Ok(())
    }

    fn close(&self, name: Token) -> io::Result<()> {
        let Some(table) = self.table(name) else { return Ok(()) };
        let mut party = locked(&table.party);
        self.keeper.remove(name)?;
        *party = None;
        locked(&self.tables).remove(&name);
        self.keeper.announce(name);
        Ok(())
    }

    fn change(
        &self,
        name: Token,
        language: Language,
        entry: impl FnOnce(&Party) -> Answer<Option<Entry>>,
    ) -> Answer<()> {
        let gone = || say!(language, friends_gone);
        let table = self.table(name).ok_or_else(gone)?;
        let mut place = locked(&table.party);
        let party = place.as_deref().ok_or_else(gone)?;
        let Some(entry) = entry(party)? else { return Ok(()) };
        let mut next = party.clone();
        next.apply(&entry, language)?;
        self.keeper.append(name, &log::line(&entry)).map_err(|error| unkept(language, &error))?;
        *place = Some(Arc::new(next));
        self.keeper.announce(name);
        Ok(())
    }
}

impl Table {
    fn of(party: Party) -> Arc<Self> {
        Arc::new(Self { party: Mutex::new(Some(Arc::new(party))), thinking: Mutex::new(()) })
    }

    fn party(&self) -> Option<Arc<Party>> {
        locked(&self.party).clone()
    }
}

fn unkept(language: Language, error: &io::Error) -> String {
    say!(language, friends_not_kept, reason = error.words(language))
}

/// A value is only ever replaced whole, so a panic leaves none half changed.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
