//! Reads the contest's input, one game at a time.

use std::io::Read;
use std::iter::FusedIterator;

use crate::error::{Fault, Part, ReadError};
use crate::game::{Game, Turn};
use crate::legal::deal;
use crate::letters::Letters;
use crate::player::Player;
use crate::sizes::{DECK, GANG, HAND, MAX_TURNS, QUESTION};
use crate::words::Words;

/// Streams games from UTF-8 text in the contest's format, in flat memory.
///
/// Any white space separates words, letters may come in either case and any order, and the
/// closing `0` may be missing. Nothing follows an error. The source needs no buffer of its own.
///
/// ```
/// use whodunit_vienna::Reader;
///
/// let text = "2\nABCDE FGHIJ KLMNO PQR\n2 PQR 0\n3 PQR 0\n0\n";
/// for game in Reader::new(text.as_bytes()) {
///     assert_eq!(game?.solve(), Some(2));
/// }
/// # Ok::<(), whodunit_vienna::ReadError>(())
/// ```
pub struct Reader<R> {
    words: Words<R>,
    started: bool,
    finished: bool,
}

impl<R: Read> Reader<R> {
    /// A reader at the start of `source`.
    pub fn new(source: R) -> Self {
        Self { words: Words::new(source), started: false, finished: false }
    }

    fn game(&mut self) -> Result<Option<Game>, ReadError> {
        let Some(turns) = self.turn_count()? else {
            return Ok(None);
        };
        let hands = match self.words.tidy_line(tidy_deal) {
            Some(hands) => hands,
            None => self.deal()?,
        };
        let mut game = Game { hands, turns: Vec::with_capacity(turns) };
        for _ in 0..turns {
            match self.words.tidy_line(|line| tidy_turn(line, &hands)) {
                Some(turn) => game.turns.push(turn),
                None => self.turn(&mut game)?,
            }
        }
        Ok(Some(game))
    }

    /// The length of the next game, if there is one.
    fn turn_count(&mut self) -> Result<Option<usize>, ReadError> {
        let started = std::mem::replace(&mut self.started, true);
        let fault = match self.words.next()? {
            None if started => return Ok(None),
            None => Fault::Empty,
            Some(word) => match number(word) {
                Some(0) => match self.words.next()? {
                    None => return Ok(None),
                    Some(word) => unexpected(Part::End, word),
                },
                Some(turns @ ..=MAX_TURNS) => return Ok(Some(turns)),
                Some(_) => Fault::TooManyTurns,
                None => unexpected(Part::Length, word),
            },
        };
        Err(self.here(fault))
    }

    fn deal(&mut self) -> Result<[Letters; 3], ReadError> {
        let mut dealt = Letters::default();
        let mut next = |part, size| {
            let cards = self.letters(part, size)?;
            dealt = deal(dealt, cards).map_err(|fault| self.here(fault))?;
            Ok::<_, ReadError>(cards)
        };
        let hands = [
            next(Part::Hand(Player::One), HAND)?,
            next(Part::Hand(Player::Two), HAND)?,
            next(Part::Hand(Player::Three), HAND)?,
        ];
        next(Part::Gang, GANG)?;
        Ok(hands)
    }

    fn turn(&mut self, game: &mut Game) -> Result<(), ReadError> {
        let player = self.word(Part::Asked, |word| {
            let seat = number(word)?.checked_sub(1)?;
            Player::ALL.get(seat).copied()
        })?;
        let question = self.letters(Part::Question, QUESTION)?;
        let answer =
            self.word(Part::Answer, |word| number(word).filter(|&answer| answer <= QUESTION))?;
        let truth = game.ask(player, question).map_err(|fault| self.here(fault))?;
        if answer == truth.into() {
            return Ok(());
        }
        Err(self.here(Fault::FalseAnswer { player, hand: game.hand(player), question, answer }))
    }

    fn letters(&mut self, part: Part, size: usize) -> Result<Letters, ReadError> {
        let letters = self.word(part, |word| {
            let is_word = word.starts_with(char::is_alphabetic);
            is_word.then(|| word.parse::<Letters>()?.sized(part, size))
        })?;
        letters.map_err(|fault| self.here(fault))
    }

    fn word<T>(
        &mut self,
        expected: Part,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, ReadError> {
        let parsed = match self.words.next()? {
            Some(word) => parse(word).ok_or_else(|| unexpected(expected, word)),
            None => Err(Fault::CutShort { expected }),
        };
        parsed.map_err(|fault| self.here(fault))
    }

    fn here(&self, fault: Fault) -> ReadError {
        let line = self.words.word_line;
        ReadError::Malformed { line, fault }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let game = self.game().transpose();
        self.finished = !matches!(game, Some(Ok(_)));
        game
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

fn unexpected(expected: Part, word: &str) -> Fault {
    let found = word.to_owned();
    Fault::Unexpected { expected, found }
}

/// Decimal digits alone, saturating.
fn number(word: &str) -> Option<usize> {
    word.chars().try_fold(0usize, |sum, digit| {
        let digit = digit.to_digit(10)? as usize;
        Some(sum.saturating_mul(10).saturating_add(digit))
    })
}

// The fast path: a faultless line in the judge's own layout is taken whole. Any other line is
// read word by word above, which is where every error is found.

/// The card that each byte names, or a bit outside the deck.
static CARD: [u32; 256] = {
    let mut cards = [1 << DECK; 256];
    let mut card = 0;
    while card < DECK {
        cards[b'A' as usize + card] = 1 << card;
        cards[b'a' as usize + card] = 1 << card;
        card += 1;
    }
    cards
};

#[inline]
fn tidy_deal(line: &[u8; 21]) -> Option<[Letters; 3]> {
    let word = |bytes: &[u8]| Letters(bytes.iter().fold(0, |set, &b| set | CARD[usize::from(b)]));
    let hands = [word(&line[..5]), word(&line[6..11]), word(&line[12..17])];
    // Eighteen letters cover the deck only if they all differ.
    let dealt = hands[0] | hands[1] | hands[2] | word(&line[18..]);
    (dealt == Letters::ALL && [line[5], line[11], line[17]] == [b' '; 3]).then_some(hands)
}

#[inline]
fn tidy_turn(line: &[u8; 7], hands: &[Letters; 3]) -> Option<Turn> {
    let &[player, b' ', a, b, c, b' ', answer] = line else {
        return None;
    };
    let player = *Player::ALL.get(usize::from(player.wrapping_sub(b'1')))?;
    let [a, b, c] = [a, b, c].map(|letter| CARD[usize::from(letter)]);
    let question = Letters(a | b | c);
    let held = |card| u8::from(hands[player as usize].0 & card != 0);
    let truth = held(a) + held(b) + held(c);
    let distinct_cards = a + b + c == question.0 && question.0 <= Letters::ALL.0;
    (distinct_cards && answer == b'0' + truth).then_some(Turn { player, question, answer: truth })
}
