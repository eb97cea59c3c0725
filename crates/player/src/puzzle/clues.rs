//! A few true turns of a game that just prove its solution.
//!
//! No strategy chooses them, so that a shared puzzle does not change when one is tuned.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use whodunit_cards::{CardSet, Event, Fact, Notebook, Owner, Seat, Table};

use crate::chance::{Random, draw, one_of};
use crate::error::Error;
use crate::{Match, Mode};

/// A deal whose solution so many turns leave open is given up.
const MOST_TURNS: usize = 120;

/// My notebook of a new deal at `table`, with no turn to spare. `aim` is the chance that a question
/// goes straight for a hidden card: the more do, the shorter the argument.
pub(super) fn just_enough(
    table: &Table,
    aim: f64,
    random: &mut Random,
) -> Result<Option<(Notebook, CardSet)>, Error> {
    let game = Match::deal_by(table, Mode::Free, random)?;
    let (mut notebook, solution) =
        (game.view(Seat::FIRST).notebook().clone(), game.cards(Owner::Hidden));
    let another = [Fact::between(Owner::Hidden, 0, solution.len() - 1, solution)];
    while notebook.allows(&another)? {
        if notebook.entries().len() >= MOST_TURNS {
            return Ok(None);
        }
        for asker in table.seats() {
            let aimed = if random.random_bool(aim) { solution } else { CardSet::EMPTY };
            let turn = turn(&game, asker, aimed, random);
            // A turn that nobody answers would give the solution away.
            let is_plain = turn.is_unanswered(table) && turn.question() == Some((None, solution));
            turn.seen_by(Some(Seat::FIRST))
                .filter(|_| !is_plain)
                .map(|seen| notebook.push(seen))
                .transpose()?;
        }
    }
    let mut spare = Vec::from_iter(0..notebook.entries().len());
    spare.shuffle(random);
    while let Some(place) = spare.pop() {
        let event = notebook.remove(place)?;
        if notebook.allows(&another)? {
            notebook.insert(place, event)?;
        } else {
            spare.iter_mut().for_each(|later| *later -= usize::from(*later > place));
        }
    }
    Ok(Some((notebook, solution)))
}

/// A question from `asker` that names one of `aimed`, with its true reply.
fn turn(game: &Match, asker: Seat, aimed: CardSet, random: &mut Random) -> Event {
    let table = game.view(Seat::FIRST).table();
    let (rules, target) = (table.rules(), draw(1, &[aimed], random));
    let printed = rules.printed_topics().iter().filter(|topic| target.is_subset(topic.cards));
    let cards = match Vec::from_iter(printed).choose(random) {
        Some(topic) => topic.cards,
        None => {
            let part = |(cards, count)| draw(count, &[cards & target, cards], random);
            rules.question_parts().into_iter().map(part).collect()
        }
    };
    let rivals = Vec::from_iter(table.seats_after(asker).filter(|&seat| seat != Seat::FIRST));
    let asked = if rules.answers().is_suggestion() { None } else { rivals.choose(random).copied() };
    table.answered(asker, asked, cards, |owner| game.cards(owner), |held| one_of(held, random))
}
