//! Whether some letters can be a word, a hand or a deal.

use std::str::FromStr;

use crate::error::{Fault, Part};
use crate::letters::Letters;

impl Letters {
    /// The set itself, if it has the `size` that `what` needs.
    pub(super) fn sized(self, part: Part, size: usize) -> Result<Self, Fault> {
        if self.len() == size {
            return Ok(self);
        }
        Err(Fault::WrongSize { part, size, letters: self })
    }
}

impl FromStr for Letters {
    type Err = Fault;

    /// Reads letters in either case and any order.
    fn from_str(word: &str) -> Result<Self, Fault> {
        word.chars().try_fold(Self::default(), |set, letter| {
            let capital @ 'A'..='R' = letter.to_ascii_uppercase() else {
                return Err(Fault::NotACard(letter));
            };
            let card = Self(1 << (capital as u8 - b'A'));
            if (set & card).is_empty() { Ok(set | card) } else { Err(Fault::Repeated(capital)) }
        })
    }
}

/// The cards dealt so far, with `more` added.
pub(super) fn deal(dealt: Letters, more: Letters) -> Result<Letters, Fault> {
    match (dealt & more).first() {
        Some(card) => Err(Fault::DealtTwice(card)),
        None => Ok(dealt | more),
    }
}
