//! Questions and their prospects, as data.

use super::reply::Reply;
use crate::rules::card::CardSet;
use crate::rules::question::Topic;
use crate::table::seat::Seat;

/// What each question on offer would tell.
#[derive(Clone, Debug)]
pub struct Prospects {
    /// Whether every question's figures are exact. If not, some are estimated from random deals.
    pub exact: bool,
    /// The solution, if it is already known. No question then has anything to add.
    pub solution: Option<CardSet>,
    /// Every question on offer.
    pub questions: Vec<Prospect>,
}

/// One question and its prospects.
#[derive(Clone, Debug)]
pub struct Prospect {
    /// The seat asked, in games where one player is.
    pub asked: Option<Seat>,
    /// What it is about.
    pub topic: Topic,
    /// Whether this question's figures are exact.
    pub exact: bool,
    /// The mutual information between its reply and the solution. A holder shows again a card
    /// that I have seen, or else any at random. A peek that the question earns is part of its reply.
    pub bits: f64,
    /// The same for the part of the reply that the whole table hears.
    pub public_bits: f64,
    /// The chance that its reply leaves one solution. It is 0 or 1 only when that is proven.
    pub settles: f64,
    /// The likeliest few replies, each with its chance.
    pub replies: Vec<(Reply, f64)>,
}
