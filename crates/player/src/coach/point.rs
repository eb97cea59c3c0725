//! What the coach can say about one line of a game.

use whodunit_cards::{CardSet, Seat};

use crate::Plan;
use crate::show::Show;

/// One remark on a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    /// The line that it is about.
    pub line: usize,
    /// What it says.
    pub lesson: Lesson,
    /// What my choice cost me, or 0: turns if I was late, chance of winning if I gambled, and else
    /// bits. All but the turns are estimates.
    pub cost: f64,
}

/// What a point says.
#[derive(Clone, Debug, PartialEq)]
pub enum Lesson {
    /// I could prove the solution.
    Proof {
        /// The solution.
        solution: CardSet,
        /// The line that completed the proof.
        since: usize,
        /// The questions after which I could have accused, and did not.
        passed: Vec<usize>,
    },
    /// I accused without a proof.
    Gamble {
        /// How many solutions were open.
        solutions: u64,
        /// The share of the deals that fit in which I was right.
        chance: f64,
        /// An estimate of how often I would have won by waiting, if the rules let me wait.
        waiting: Option<f64>,
    },
    /// I asked a question.
    Question {
        /// The one that I asked.
        mine: Plan,
        /// A better one from a room in reach, if there was one.
        better: Option<Plan>,
        /// Those rooms, in a game with rooms.
        room: CardSet,
    },
    /// I showed a card where another would have given less away.
    Show {
        /// To whom.
        asker: Seat,
        /// The card that I showed.
        mine: Show,
        /// The best one.
        better: Show,
    },
    /// The line cut a player's solutions more than others did.
    TurningPoint {
        /// My seat, or the winner's.
        seat: Seat,
        /// How many they had before it.
        before: u64,
        /// And after.
        after: u64,
    },
}

impl Point {
    /// Whether it can lose the game by itself, unlike a bit more or less.
    pub(super) fn is_decisive(&self) -> bool {
        self.cost > 0.0 && matches!(self.lesson, Lesson::Proof { .. } | Lesson::Gamble { .. })
    }
}
