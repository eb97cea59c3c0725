//! Every number that is fitted to played games.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use whodunit_cards::{Answers, Subject, Table};

use crate::Mode;
use crate::tells::SIGNS;

/// What `fitted.toml` holds.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Model {
    /// The logarithm of each sign's factor.
    pub(crate) signs: [f64; SIGNS],
    /// In a playout I accuse once my best guess has this share.
    pub(crate) gamble_at: f64,
    pub(crate) reading: Reading,
    /// What the odds of my best guess are multiplied by, since the likeliest of many solutions is
    /// often one whose tells were misread.
    pub(crate) trust: BTreeMap<Shape, f64>,
    /// What each of the [`terms`] adds to the log odds of winning.
    pub(crate) wins: BTreeMap<Shape, Terms>,
}

/// The numbers of the closer reading of suggestions.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Reading {
    /// How often a player names a card for no reason at all.
    pub(crate) whim: f64,
    /// The namings that a stranger is credited with. A turn or two of their own outweigh them.
    pub(crate) stranger: [[f64; 3]; 2],
    /// The reading counts to this power.
    pub(crate) weight: f64,
    /// It takes the place of this much of the tells. The two err in different ways, and their blend
    /// does better than either.
    pub(crate) in_place_of_tells: f64,
}

/// What a turn is like. Any deck, any house rule and any number of players has one of these. In
/// the last four, the box limits the questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub(crate) enum Shape {
    FirstShows,
    Peeks,
    EveryoneShows,
    PrintedCounts,
    FreeCounts,
    Searches,
    Board,
    BoardForTwo,
    Piles,
    SearchCards,
}

pub(crate) const TERMS: usize = 8;
pub(crate) type Terms = [f64; TERMS];

impl Model {
    pub(crate) fn fitted() -> &'static Self {
        static FITTED: LazyLock<Model> = LazyLock::new(|| {
            toml::from_str(include_str!("../fitted.toml")).expect("the fitter wrote it")
        });
        &FITTED
    }

    pub(crate) fn win_chance(&self, shape: Shape, terms: &Terms) -> f64 {
        1.0 / (1.0 + (-dot(&self.wins[&shape], terms)).exp())
    }
}

impl Shape {
    pub(crate) fn of(table: &Table, mode: Mode) -> Self {
        let rules = table.rules();
        let (free, boxed) = match rules.answers() {
            _ if table.allows_peeks() => (Self::Peeks, Self::BoardForTwo),
            Answers::Left | Answers::Right => (Self::FirstShows, Self::Board),
            Answers::Everyone => return Self::EveryoneShows,
            Answers::Asked if rules.subject() == Subject::Traits => {
                (Self::Searches, Self::SearchCards)
            }
            Answers::Asked if rules.printed_topics().is_empty() => return Self::FreeCounts,
            Answers::Asked => (Self::PrintedCounts, Self::Piles),
        };
        if mode == Mode::Free { free } else { boxed }
    }
}

/// What the chance of winning depends on. I win a `share` of playouts, but there my seat reads no
/// new tells, and every seat asks what it likes without much thought. That matters more the further
/// my best `guess` is from sure, and the fewer questions I have `asked`. Nor does any rival there
/// walk, as I do for the turns that I have `missed`.
pub(crate) fn terms(share: f64, guess: f64, players: usize, asked: usize, missed: usize) -> Terms {
    let (odds, doubt) = ((share / (1.0 - share)).ln(), 1.0 - guess);
    let (crowd, early) = ((players as f64 / 4.0).ln(), doubt / (1 + asked) as f64);
    [1.0, odds, doubt, doubt * odds, doubt * crowd, early, early * crowd, missed as f64]
}

pub(crate) fn dot(these: &[f64], those: &[f64]) -> f64 {
    these.iter().zip(those).map(|(this, that)| this * that).sum()
}
