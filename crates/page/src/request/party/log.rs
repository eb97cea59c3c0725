//! A table as it is kept: one JSON object a line. The first has the version and the table's terms.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use whodunit_cards::Seat;

use crate::request::header::Header;

pub(super) const VERSION: u32 = 1;

/// 128 random bits, written as 32 hexadecimal digits: a table's name, or the secret of a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Token(pub u128);

impl FromStr for Token {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let token = u128::from_str_radix(text, 16).ok().map(Self);
        token.filter(|token| token.to_string() == text).ok_or("a token has 32 hexadecimal digits")
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl fmt::Display for Token {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:032x}", self.0)
    }
}

impl From<Token> for String {
    fn from(token: Token) -> Self {
        token.to_string()
    }
}

/// How much of the grid is worked out for the players.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Help {
    Pencil,
    Facts,
    Grid,
}

/// Only the header's rules and its number of players count.
#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Terms {
    pub(super) header: Box<Header>,
    pub(super) level: String,
    pub(super) help: Help,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Opening {
    pub(super) version: u32,
    pub(super) terms: Terms,
}

/// One change. Seats count from the one that begins the present game.
#[derive(Deserialize, Serialize)]
#[serde(tag = "do", rename_all = "lowercase")]
pub(super) enum Entry {
    /// Takes the first empty seat. Whoever sits first is the host.
    Sit {
        name: String,
        secret: Token,
    },
    /// Makes a link by which another phone can claim a seat.
    Invite {
        seat: Seat,
        ticket: Token,
        by: Seat,
    },
    /// Uses that link, which shuts the old phone out.
    Claim {
        seat: Seat,
        secret: Token,
    },
    /// Leaves a seat to a program.
    Vacate {
        seat: Seat,
    },
    /// Takes a seat back from its program, and voids any link to it.
    Return {
        seat: Seat,
    },
    Deal {
        secret: [Token; 2],
    },
    Move {
        seat: Seat,
        made: String,
    },
    /// Wants a rematch.
    Again {
        seat: Seat,
    },
}

pub(super) fn line(entry: &impl Serialize) -> String {
    serde_json::to_string(entry).expect("an entry has no maps") + "\n"
}
