//! Reads a move as it is typed.

use whodunit_cards::{Card, CardSet, Notebook, Offer, Table};
use whodunit_player::{Action, Move, Prompt as Due, Question, Reach, View};
use whodunit_reports::words::list;

use crate::cards::consult::{Usage, split};
use crate::cards::deal::refusal;
use crate::cards::source::bad_name;
use crate::failure::Failure;

pub(super) const USAGES: [Usage; 3] = [
    ("accuse CARDS", "name the solution; if you are wrong, the game is over"),
    ("hint", "hear the best move, and why"),
    ("auto", "make that move"),
];

/// The move that `line` means when `due` is asked of me; none if it is empty and means nothing.
pub(super) fn read(notebook: &Notebook, due: Due, line: &str) -> Result<Option<Move>, Failure> {
    let (table, (command, rest)) = (notebook.table(), split(line));
    let after = |verbs: &[&str]| if verbs.contains(&command.as_str()) { rest } else { line };
    Ok(Some(match (due, command.as_str()) {
        (_, "auto") if rest.is_empty() => advised(notebook, due)?,
        (Due::Accuse, "" | "wait" | "end" | "pass" | "n" | "no") => Move::Wait,
        (_, "") => return Ok(None),
        (Due::Show { cards, .. }, _) => {
            Move::Show(shown(table, cards & table.hand(), after(&["show"]))?)
        }
        (_, "accuse") if rest.is_empty() => return Err(Failure::new("type `accuse CARDS`")),
        (_, "accuse") => Move::Accuse(table.solution_named(rest).map_err(bad_name)?),
        (Due::Accuse, _) => {
            return Err(Failure::new("press Enter to end your turn, or type `accuse CARDS`"));
        }
        _ => Move::Ask(question(table, after(&["suggest", "ask"]))?),
    }))
}

pub(super) fn question(table: &Table, typed: &str) -> Result<Question, Failure> {
    let me = table.me().unwrap_or_default();
    let (asked, cards) = table.question_named(me, typed).map_err(bad_name)?;
    Ok(Question { asked, cards })
}

/// The start of a name need only tell the `held` cards apart.
fn shown(table: &Table, held: CardSet, typed: &str) -> Result<Card, Failure> {
    let starts =
        |&card: &Card| table.deck().name(card).to_lowercase().starts_with(&typed.to_lowercase());
    let fitting = CardSet::from_iter(held.iter().filter(starts));
    let named = table.card_named(typed).ok().filter(|&card| held.contains(card));
    named
        .or(fitting.first().filter(|_| fitting.len() == 1))
        .ok_or_else(|| Failure::new(format!("show {}", list(table.deck().names(held), "or"))))
}

/// What `hint` would say.
fn advised(notebook: &Notebook, due: Due) -> Result<Move, Failure> {
    let view = View::new(notebook).map_err(refusal)?;
    if let Due::Show { asker, cards } = due {
        let best = whodunit_player::shows(view, asker, cards)
            .map_err(refusal)?
            .first()
            .map(|show| show.card);
        return best.map(Move::Show).ok_or_else(|| Failure::new("you hold none of these cards"));
    }
    let verdict =
        whodunit_player::advise(view, &Offer::default(), Reach::Anywhere).map_err(refusal)?;
    Ok(match verdict.action {
        Action::Accuse(cards) => Move::Accuse(cards),
        Action::Ask(plan) if due == Due::Ask => Move::Ask(plan.question),
        _ => Move::Wait,
    })
}
