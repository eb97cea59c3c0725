//! What a player can be asked for, what they can do, and how that is written.

use std::fmt;

use whodunit_cards::{Card, CardSet, Seat, Table};

use crate::illegal::Illegal;

/// What a player asks, and whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    /// The seat asked. A suggestion goes to the whole table, and has none.
    pub asked: Option<Seat>,
    /// The cards named.
    pub cards: CardSet,
}

/// What is asked of a player. At all but `Show`, one who is still in may accuse instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Their turn begins on a board: they roll, take a passage, or stay where they were brought.
    Move,
    /// They have rolled, and choose a room.
    Walk,
    /// They put a question.
    Ask,
    /// They hold some of the cards suggested, and show one.
    Show {
        /// Who suggested them.
        asker: Seat,
        /// All the cards suggested.
        cards: CardSet,
    },
    /// Their question has been answered: an accusation, or the end of their turn.
    Accuse,
    /// Their last question has been answered, and they have to accuse.
    MustAccuse,
    /// The asking has stopped: they accuse now or never.
    LastCall,
}

/// What a player does.
///
/// As text, cards are their places in the deck and seats theirs at the table, from 0: `roll`,
/// `passage`, `stay`, `walk 16`, `ask 0,7,12`, `ask 0,2,11 of 1`, `last 0,1,2 of 1`, `show 7`,
/// `accuse 0,7,12` and `wait`. Stored games have these, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Roll the dice.
    Roll,
    /// Take the secret passage.
    Passage,
    /// Stay in the room that a suggestion brought me to.
    Stay,
    /// Enter this room if the roll allows, and else walk towards it. If I am in it, wait outside.
    Walk(Card),
    /// Put a question.
    Ask(Question),
    /// Put a question with no card, and then accuse.
    Last(Question),
    /// Show this card.
    Show(Card),
    /// Name the solution.
    Accuse(CardSet),
    /// End the turn without accusing.
    Wait,
}

impl Move {
    /// The move that prints as `text` at `table`. It need not be legal.
    pub fn read(text: &str, table: &Table) -> Result<Self, Illegal> {
        let number = |word: &str| word.parse::<usize>().map_err(|_| Illegal::Unreadable);
        let card =
            |word: &str| table.deck().cards().iter().nth(number(word)?).ok_or(Illegal::ForeignCard);
        let cards = |list: &str| list.split(',').map(card).collect::<Result<CardSet, _>>();
        let of = |list, seat| {
            Ok::<_, Illegal>(Question { asked: Some(Seat(number(seat)?)), cards: cards(list)? })
        };
        Ok(match Vec::from_iter(text.split_whitespace())[..] {
            ["roll"] => Self::Roll,
            ["passage"] => Self::Passage,
            ["stay"] => Self::Stay,
            ["walk", room] => Self::Walk(card(room)?),
            ["ask", list] => Self::Ask(Question { asked: None, cards: cards(list)? }),
            ["ask", list, "of", seat] => Self::Ask(of(list, seat)?),
            ["last", list] => Self::Last(Question { asked: None, cards: cards(list)? }),
            ["last", list, "of", seat] => Self::Last(of(list, seat)?),
            ["show", shown] => Self::Show(card(shown)?),
            ["accuse"] => return Err(Illegal::EmptyAccusation),
            ["accuse", list] => Self::Accuse(cards(list)?),
            ["wait"] => Self::Wait,
            _ => return Err(Illegal::Unreadable),
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |cards: CardSet| {
            Vec::from_iter(cards.iter().map(|it| it.index().to_string())).join(",")
        };
        let put = |Question { asked, cards }| match asked {
            Some(seat) => format!("{} of {}", list(cards), seat.number()),
            None => list(cards),
        };
        match *self {
            Self::Roll => f.write_str("roll"),
            Self::Passage => f.write_str("passage"),
            Self::Stay => f.write_str("stay"),
            Self::Walk(room) => write!(f, "walk {}", room.index()),
            Self::Ask(question) => write!(f, "ask {}", put(question)),
            Self::Last(question) => write!(f, "last {}", put(question)),
            Self::Show(card) => write!(f, "show {}", card.index()),
            Self::Accuse(cards) => write!(f, "accuse {}", list(cards)),
            Self::Wait => f.write_str("wait"),
        }
    }
}
