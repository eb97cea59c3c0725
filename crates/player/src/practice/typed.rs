//! Reads my move as it is typed.

use whodunit_cards::{Card, CardSet, Offer, Table};

use super::Practice;
use crate::error::Error;
use crate::{Action, Illegal, Move, Prompt, Question, Reach, View, advise, shows};

impl Practice {
    /// The move that `line` means now; none if it is empty and means nothing. `auto` is the
    /// adviser's move.
    pub fn read(&self, line: &str) -> Result<Option<Move>, Error> {
        let (table, due) = (self.notebook().table(), self.due().ok_or(Illegal::Over)?);
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (verb, rest) = (verb.to_lowercase(), rest.trim());
        let after = |verbs: &[&str]| if verbs.contains(&verb.as_str()) { rest } else { line };
        Ok(Some(match (due, verb.as_str()) {
            (_, "auto") if rest.is_empty() => advised(View::new(self.notebook())?, due)?,
            (Prompt::Accuse, "" | "wait" | "end" | "pass" | "n" | "no") => Move::Wait,
            (_, "") => return Ok(None),
            (Prompt::Show { cards, .. }, _) => {
                Move::Show(shown(table, cards & table.hand(), after(&["show"]))?)
            }
            (_, "accuse") if rest.is_empty() => return Err(Illegal::EmptyAccusation.into()),
            (_, "accuse") => Move::Accuse(table.solution_named(rest).map_err(Error::Name)?),
            (Prompt::Accuse, _) => return Err(Error::EndOrAccuse),
            (Prompt::Ask, _) => {
                let named = table.question_named(self.me, after(&["suggest", "ask"]));
                named
                    .map(|(asked, cards)| Move::Ask(Question { asked, cards }))
                    .map_err(Error::Name)?
            }
        }))
    }
}

/// The start of a name need only tell the `held` cards apart.
fn shown(table: &Table, held: CardSet, typed: &str) -> Result<Card, Error> {
    let starts =
        |&card: &Card| table.deck().name(card).to_lowercase().starts_with(&typed.to_lowercase());
    let fitting = CardSet::from_iter(held.iter().filter(starts));
    let named = table.card_named(typed).ok().filter(|&card| held.contains(card));
    let names = || table.deck().names(held).into_iter().map(str::to_owned).collect();
    named
        .or(fitting.first().filter(|_| fitting.len() == 1))
        .ok_or_else(|| Error::ShowOneOf(names()))
}

fn advised(view: View<'_>, due: Prompt) -> Result<Move, Error> {
    if let Prompt::Show { asker, cards } = due {
        let best = shows(view, asker, cards)?.first().map(|show| show.card);
        return Ok(Move::Show(best.ok_or(Illegal::NotYourCard)?));
    }
    Ok(match advise(view, &Offer::default(), Reach::Anywhere)?.action {
        Action::Accuse(cards) => Move::Accuse(cards),
        Action::Ask(plan) if due == Prompt::Ask => Move::Ask(plan.question),
        _ => Move::Wait,
    })
}
