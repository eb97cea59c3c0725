//! The tables of one server. A change is kept before anybody hears of it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use serde::Deserialize;
use whodunit_cards::Seat;
use whodunit_reports::{Language, Worded, say};

use super::Party;
use super::log::{self, Entry, Terms, Token};
use crate::request::refusal::Answer;
use crate::request::reply;
use crate::request::review::Coaching;

/// The most tables at one host.
pub const MAX_TABLES: usize = 50;
/// A seat's old phone gets this long to say that it is not lost, before a new link is let in.
const LAST_WORD: Duration = Duration::from_secs(2);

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
pub(crate) enum Wish {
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
        seat: Seat,
        #[cfg_attr(test, ts(type = "string"))]
        ticket: Token,
    },
    Vacate {
        seat: Seat,
    },
    Return,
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

    fn seat_in(&self, party: &Party) -> Answer<Seat> {
        Ok(party.seat_of(self.secret).ok_or_else(|| say!(self.language(), friends_no_seat))?)
    }

    fn as_host_of(&self, party: &Party) -> Answer<()> {
        match party.chairs[self.seat_in(party)?].is_host {
            true => Ok(()),
            false => Err(say!(self.language(), friends_host_only).into()),
        }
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
        let done = match serde_json::from_str(request) {
            Ok(Wish::Coach) => return reply(caller.language(), self.coaching(caller)),
            Ok(wish) => self.grant(caller, wish),
            Err(error) => Err(error.into()),
        };
        done.map_or_else(
            |failure| reply::<()>(caller.language(), Err(failure)),
            |()| self.look(caller),
        )
    }

    /// All that the caller may know of the table, as JSON: `{"ok": null}` if there is no such table.
    pub fn look(&self, caller: &Caller) -> String {
        let sight =
            |party: Arc<Party>| party.sight(party.seat_of(caller.secret), caller.language());
        reply(caller.language(), self.party(caller).ok().map(sight).transpose())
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

    fn party(&self, caller: &Caller) -> Answer<Arc<Party>> {
        let party = self.table(caller.table).and_then(|table| table.party());
        Ok(party.ok_or_else(|| say!(caller.language(), friends_gone))?)
    }

    fn coaching(&self, caller: &Caller) -> Answer<Coaching> {
        let party = self.party(caller)?;
        let _place = locked(&self.coach);
        party.coaching(caller.seat_in(&party)?, caller.language())
    }

    fn grant(&self, caller: &Caller, wish: Wish) -> Answer<()> {
        let language = caller.language();
        match wish {
            Wish::Open { terms, name } => self.open(caller, terms, name),
            Wish::Claim { ticket } => self.claim(caller, ticket),
            Wish::Close => {
                self.party(caller).ok().map(|party| caller.as_host_of(&party)).transpose()?;
                Ok(self.close(caller.table).map_err(|error| unkept(language, &error))?)
            }
            wish => self.change(caller.table, language, |party| self.entry(caller, wish, party)),
        }
    }

    /// What has already been granted makes none.
    fn entry(&self, caller: &Caller, wish: Wish, party: &Party) -> Answer<Option<Entry>> {
        if let Wish::Join { name } = wish {
            let is_new = party.seat_of(caller.secret).is_none();
            return Ok(is_new.then_some(Entry::Sit { name, secret: caller.secret }));
        }
        let mine = caller.seat_in(party)?;
        let chair = &party.chairs[mine];
        Ok(match wish {
            Wish::Invite { seat, ticket } => {
                // The host has nobody else to turn to.
                if !party.chairs.get(seat.number()).is_some_and(|chair| chair.is_host) {
                    caller.as_host_of(party)?;
                }
                Some(Entry::Invite { seat, ticket, by: mine })
            }
            Wish::Vacate { seat } => {
                if seat != mine {
                    caller.as_host_of(party)?;
                }
                Some(Entry::Vacate { seat })
            }
            Wish::Return => {
                (chair.ticket.is_some() || !chair.is_played).then_some(Entry::Return { seat: mine })
            }
            Wish::Deal => {
                caller.as_host_of(party)?;
                let secret = self.keeper.chance().map_err(|it| unkept(caller.language(), &it))?;
                (party.round == 0).then_some(Entry::Deal { secret })
            }
            Wish::Move { after, made } => {
                (after >= chair.moves).then_some(Entry::Move { seat: mine, made })
            }
            Wish::Again { round } => {
                (round == party.round && !chair.wants_more).then_some(Entry::Again { seat: mine })
            }
            Wish::Open { .. }
            | Wish::Join { .. }
            | Wish::Claim { .. }
            | Wish::Coach
            | Wish::Close => None,
        })
    }

    fn claim(&self, caller: &Caller, ticket: Token) -> Answer<()> {
        let (before, language, secret) = (self.party(caller)?, caller.language(), caller.secret);
        let linked =
            |party: &Party| party.chairs.iter().position(|it| it.ticket == Some(ticket)).map(Seat);
        if linked(&before).is_some() {
            thread::sleep(LAST_WORD);
        }
        self.change(caller.table, language, |party| {
            if party.seat_of(secret).is_some() {
                return Ok(None);
            }
            // A link that was voided meanwhile, and made again, has not had its wait.
            let seat = linked(party).filter(|_| party.handovers.len() == before.handovers.len());
            let seat = seat.ok_or_else(|| say!(language, friends_old_ticket))?;
            Ok(Some(Entry::Claim { seat, secret }))
        })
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
