//! A deal and the turns played on it.

use std::fmt;

use crate::error::{Fault, Part};
use crate::legal::deal;
use crate::letters::Letters;
use crate::player::Player;
use crate::sizes::{HAND, QUESTION};

/// A question and its true answer. It prints as a line of the contest's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// Who was asked.
    pub player: Player,
    /// The three letters shown to them.
    pub question: Letters,
    /// How many of those they hold.
    pub answer: u8,
}

impl fmt::Display for Turn {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {} {}", self.player, self.question, self.answer)
    }
}

/// A legal deal and truthfully answered turns. It prints in the contest's input format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(super) hands: [Letters; 3],
    pub(super) turns: Vec<Turn>,
}

impl Game {
    /// A game with no turns yet. The three cards in nobody's hand are the gang.
    ///
    /// # Errors
    /// If a hand does not have five cards, or two share one.
    pub fn new(hands: [Letters; 3]) -> Result<Self, Fault> {
        let mut dealt = Letters::default();
        for (player, hand) in Player::ALL.into_iter().zip(hands) {
            dealt = deal(dealt, hand.sized(Part::Hand(player), HAND)?)?;
        }
        Ok(Self { hands, turns: Vec::new() })
    }

    /// Plays a turn, and returns the player's answer.
    ///
    /// # Errors
    /// If the question does not have three letters.
    pub fn ask(&mut self, player: Player, question: Letters) -> Result<u8, Fault> {
        let answer = (self.hand(player) & question.sized(Part::Question, QUESTION)?).len() as u8;
        self.turns.push(Turn { player, question, answer });
        Ok(answer)
    }

    /// A player's five cards.
    #[inline]
    pub fn hand(&self, player: Player) -> Letters {
        self.hands[player as usize]
    }

    /// The three hidden cards.
    #[inline]
    pub fn gang(&self) -> Letters {
        !(self.hands[0] | self.hands[1] | self.hands[2])
    }

    /// The game as it stood after so many turns.
    #[must_use]
    pub fn until(&self, turns: usize) -> Self {
        Self { hands: self.hands, turns: self.turns.iter().take(turns).copied().collect() }
    }

    /// The turns so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }
}

impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [one, two, three] = self.hands;
        writeln!(out, "{}", self.turns.len())?;
        writeln!(out, "{one} {two} {three} {}", self.gang())?;
        self.turns.iter().try_for_each(|turn| writeln!(out, "{turn}"))
    }
}
