//! What is wrong with a game.

use whodunit_vienna::{Fault, MAX_TURNS, Part, ReadError};

use crate::{Language, Worded, on_line, say};

impl Worded for ReadError {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Malformed { line, fault } => on_line(language, *line, &fault.words(language)),
            Self::Io(error) => error.words(language),
        }
    }
}

impl Worded for Fault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::NotACard(letter) => {
                say!(language, vienna_not_a_card, letter = format!("{letter:?}"))
            }
            Self::Repeated(card) => say!(language, vienna_repeated, card),
            Self::DealtTwice(card) => say!(language, vienna_dealt_twice, card),
            Self::WrongSize { part, size, letters } => {
                let (part, given) = (part.words(language), letters.len());
                say!(language, vienna_wrong_size, part, size, letters = letters.to_string(), given)
            }
            Self::FalseAnswer { player, hand, question, answer } => {
                let (player, held) = (player.number(), (*hand & *question).len());
                let (hand, question) = (hand.to_string(), question.to_string());
                say!(language, vienna_false_answer, player, answer, question, hand, held)
            }
            Self::Unexpected { expected, found } => {
                say!(language, vienna_unexpected, part = expected.words(language), found)
            }
            Self::CutShort { expected } => {
                say!(language, vienna_cut_short, part = expected.words(language))
            }
            Self::TooManyTurns => say!(language, vienna_too_many_turns, most = MAX_TURNS),
            Self::Empty => say!(language, vienna_empty),
        }
    }
}

impl Worded for Part {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Length => say!(language, vienna_part_length),
            Self::Hand(player) => say!(language, vienna_part_hand, player = player.number()),
            Self::Gang => say!(language, vienna_part_gang),
            Self::Asked => say!(language, vienna_part_asked),
            Self::Question => say!(language, vienna_part_question),
            Self::Answer => say!(language, vienna_part_answer),
            Self::End => say!(language, vienna_part_end),
        }
    }
}
