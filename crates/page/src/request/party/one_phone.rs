//! Friends who pass one phone round. The page keeps the log, and sends it with each request.

use serde::{Deserialize, Serialize};
use whodunit_cards::Seat;
use whodunit_reports::Language;

use super::Party;
use super::log::{self, Entry, Terms, Token};
use super::sight::Sight;
use crate::request::refusal::Answer;
use crate::request::review::Coaching;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Gathering {
    terms: Terms,
    names: Vec<String>,
    #[cfg_attr(test, ts(type = "string[]"))]
    chance: [Token; 2],
}

/// Who has the phone, at which table.
#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Holder {
    log: String,
    seat: Seat,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Passing {
    #[serde(flatten)]
    holder: Holder,
    /// A move, or `again` for a rematch.
    made: String,
    #[cfg_attr(test, ts(type = "string[]"))]
    chance: [Token; 2],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Passed {
    log: String,
    sight: Sight,
}

impl Gathering {
    pub(crate) fn answer(&self, language: Language) -> Answer<Passed> {
        let (mut party, mut log) = Party::open(self.terms.clone())?;
        let sit =
            |(name, seat): (&String, _)| Entry::Sit { name: name.clone(), secret: Token(seat) };
        for entry in self.names.iter().zip(0..).map(sit) {
            party.apply(&entry, language)?;
            log += &log::line(&entry);
        }
        let deal = Entry::Deal { secret: self.chance };
        go_on(party, Holder { log, seat: Seat(0) }, deal, self.chance, language)
    }
}

impl Passing {
    pub(crate) fn answer(&self, language: Language) -> Answer<Passed> {
        let entry = match self.made.as_str() {
            "again" => Entry::Deal { secret: self.chance },
            made => Entry::Move { seat: self.holder.seat, made: made.to_owned() },
        };
        go_on(self.holder.party(language)?, self.holder.clone(), entry, self.chance, language)
    }
}

impl Holder {
    pub(crate) fn look(&self, language: Language) -> Answer<Sight> {
        self.party(language)?.sight(Some(self.seat), language)
    }

    pub(crate) fn coaching(&self, language: Language) -> Answer<Coaching> {
        self.party(language)?.coaching(self.seat, language)
    }

    fn party(&self, language: Language) -> Answer<Party> {
        let mut party = Party::read(&self.log, language)?;
        party.chair(self.seat)?.secret.ok_or("a program does not hold the phone")?;
        Ok(party)
    }
}

/// Makes `first` and the programs' moves after it. The phone stays with its holder, whose seat a
/// rematch moves.
fn go_on(
    mut party: Party,
    Holder { mut log, seat }: Holder,
    first: Entry,
    chance: [Token; 2],
    language: Language,
) -> Answer<Passed> {
    let holder = party.chair(seat)?.secret.ok_or("nobody holds the phone")?;
    let mut next = Some(first);
    while let Some(entry) = next {
        party.apply(&entry, language)?;
        log += &log::line(&entry);
        next = party.next_entry(chance)?;
    }
    Ok(Passed { log, sight: party.sight(party.seat_of(holder), language)? })
}
