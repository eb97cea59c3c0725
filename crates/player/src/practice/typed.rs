//! Reads my move as it is typed.

use whodunit_cards::{Card, CardSet, Table};

use super::Practice;
use crate::error::Error;
use crate::{Illegal, Move, Prompt, Question, Strategy};

impl Practice {
    /// The move that `line` means now; none if it is empty and means nothing. `auto` is the
    /// adviser's move.
    pub fn read(&self, line: &str) -> Result<Option<Move>, Error> {
        let (table, due) = (self.notebook().table(), self.due().ok_or(Illegal::Over)?);
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (verb, rest) = (verb.to_lowercase(), rest.trim());
        let after = |verbs: &[&str]| if verbs.contains(&verb.as_str()) { rest } else { line };
        Ok(Some(match (due, verb.as_str()) {
            (_, "auto") if rest.is_empty() => Strategy::Expert.choose(self.view(), due, 0)?,
            (Prompt::Accuse, "" | "wait" | "end" | "pass" | "n" | "no")
            | (Prompt::LastCall, "pass") => Move::Wait,
            (Prompt::Move, "" | "roll") if rest.is_empty() => Move::Roll,
            (Prompt::Move, "passage" | "secret") => Move::Passage,
            (Prompt::Move, "stay") => Move::Stay,
            (_, "") => return Ok(None),
            (Prompt::Show { cards, .. }, _) => {
                let held = cards & table.hand();
                let refusal = || Error::ShowOneOf(table.deck().owned_names(held));
                Move::Show(among(table, held, after(&["show"])).ok_or_else(refusal)?)
            }
            (_, "accuse") if rest.is_empty() => return Err(Illegal::EmptyAccusation.into()),
            (_, "accuse") => Move::Accuse(table.solution_named(rest).map_err(Error::Name)?),
            (Prompt::Accuse, _) => return Err(Error::EndOrAccuse),
            (Prompt::Move | Prompt::MustAccuse | Prompt::LastCall, _) => {
                return Err(Illegal::NotDue(due).into());
            }
            (Prompt::Walk, _) => {
                let rooms =
                    self.game.layout().pawns().map_or(CardSet::EMPTY, |it| it.board.rooms());
                Move::Walk(
                    among(table, rooms, after(&["walk", "go", "enter"]))
                        .ok_or(Illegal::NotARoom)?,
                )
            }
            (Prompt::Ask, "last") if self.view().has_last_question() => {
                Move::Last(self.question(rest)?)
            }
            (Prompt::Ask, _) => Move::Ask(self.question(after(&["suggest", "ask"]))?),
        }))
    }

    /// The room that I am in may be left out.
    fn question(&self, typed: &str) -> Result<Question, Error> {
        let table = self.notebook().table();
        let named = |typed: &str| table.question_named(self.me, typed);
        let with_room = |error| match self.view().room().first() {
            Some(room) => {
                named(&format!("{typed}, {}", table.deck().name(room))).map_err(|_| error)
            }
            None => Err(error),
        };
        let (asked, cards) = named(typed).or_else(with_room).map_err(Error::Name)?;
        Ok(Question { asked, cards })
    }
}

/// The start of a name need only tell these `cards` apart.
fn among(table: &Table, cards: CardSet, typed: &str) -> Option<Card> {
    let starts =
        |&card: &Card| table.deck().name(card).to_lowercase().starts_with(&typed.to_lowercase());
    let fitting = CardSet::from_iter(cards.iter().filter(starts));
    let named = table.card_named(typed).ok().filter(|&card| cards.contains(card));
    named.or(fitting.first().filter(|_| fitting.len() == 1))
}
