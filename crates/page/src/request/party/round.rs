//! Friends who pass one phone round. The page keeps the log, and sends it with each request.

use serde::{Deserialize, Serialize};
use whodunit_reports::Language;

use super::Party;
use super::log::{self, Entry, Terms, Token};
use super::sight::Sight;
use crate::request::refusal::Answer;
use crate::request::review::Coaching;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::request) struct Gathering {
    terms: Terms,
    names: Vec<String>,
    #[cfg_attr(test, ts(type = "string[]"))]
    chance: [Token; 2],
}

/// Who has the phone, at which table.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::request) struct Holder {
    log: String,
    seat: usize,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::request) struct Passing {
    #[serde(flatten)]
    holder: Holder,
    /// A move, or `again` for a rematch. With none, the holder only looks.
    pub(in crate::request) made: Option<String>,
    #[cfg_attr(test, ts(type = "string[]"))]
    chance: [Token; 2],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::request) struct Passed {
    log: String,
    sight: Sight,
}

impl Gathering {
    pub(in crate::request) fn answer(&self, language: Language) -> Answer<Passed> {
        let (mut party, mut log) = Party::open(self.terms.clone())?;
        let sit =
            |(name, seat): (&String, _)| Entry::Sit { name: name.clone(), secret: Token(seat) };
        for entry in self.names.iter().zip(0..).map(sit) {
            party.apply(&entry, language)?;
            log += &log::line(&entry);
        }
        let deal = Entry::Deal { secret: self.chance };
        go_on(party, Holder { log, seat: 0 }, Some(deal), self.chance, language)
    }
}

impl Passing {
    pub(in crate::request) fn answer(&self, language: Language) -> Answer<Passed> {
        let Holder { ref log, seat } = self.holder;
        let entry = self.made.clone().map(|made| match made.as_str() {
            "again" => Entry::Deal { secret: self.chance },
            _ => Entry::Move { seat, made },
        });
        let holder = Holder { log: log.clone(), seat };
        go_on(Party::read(log, language)?, holder, entry, self.chance, language)
    }
}

impl Holder {
    pub(in crate::request) fn coaching(&self, language: Language) -> Answer<Coaching> {
        Party::read(&self.log, language)?.coaching(Some(self.seat), language)
    }
}

/// Makes `next` and the programs' moves after it. The phone stays with its holder, whose seat a
/// rematch moves.
fn go_on(
    mut party: Party,
    Holder { mut log, seat }: Holder,
    mut next: Option<Entry>,
    chance: [Token; 2],
    language: Language,
) -> Answer<Passed> {
    let holder = party.chair(seat)?.sitter;
    if holder == super::Sitter::Program {
        return Err("a program does not hold the phone".into());
    }
    while let Some(entry) = next {
        party.apply(&entry, language)?;
        log += &log::line(&entry);
        next = party.next_entry(chance)?;
    }
    Ok(Passed { log, sight: party.sight(party.seat_of(holder), language)? })
}
