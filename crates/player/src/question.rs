//! The questions on offer.

use whodunit_cards::{CardSet, Error, Offer, Seat, Table};

use crate::chance::{Random, draw};
use crate::{Question, View};

/// More topics than this are sampled rather than listed.
const MAX_TOPICS: usize = 3_000;

/// The questions that `offer` lets `asker` put.
pub(crate) fn on_offer(
    table: &Table,
    asker: Seat,
    offer: &Offer,
    random: &mut Random,
) -> Result<Vec<Question>, Error> {
    let rules = table.rules();
    if let Some(&cards) = offer.topics.iter().find(|&&cards| !rules.is_legal(cards)) {
        return Err(Error::IllegalQuestion(table.describe(cards & table.deck().cards())));
    }
    let mut topics = offer.topics.clone();
    if topics.is_empty() {
        topics
            .extend(rules.topics(offer.including, MAX_TOPICS + 1).iter().map(|topic| topic.cards));
    }
    if topics.len() > MAX_TOPICS {
        let parts = rules.question_parts();
        let mut part = |&(cards, count): &(CardSet, usize)| {
            draw(count, &[cards & offer.including, cards], random)
        };
        topics = (0..MAX_TOPICS).map(|_| parts.iter().map(&mut part).collect()).collect();
    }
    topics.retain(|&cards| offer.including.is_subset(cards));

    let allowed = |seat: &Seat| offer.seats.is_empty() || offer.seats.contains(seat);
    let asked = match rules.answers().is_suggestion() {
        true => vec![None],
        false => table.seats_after(asker).filter(allowed).map(Some).collect(),
    };
    let about = |&asked: &Option<Seat>| topics.iter().map(move |&cards| Question { asked, cards });
    let questions = Vec::from_iter(asked.iter().flat_map(about));
    if questions.is_empty() { Err(Error::NoQuestion) } else { Ok(questions) }
}

/// The [fresh](fresh_in) questions that the cards on the table allow me.
pub(crate) fn open_to(
    view: View<'_>,
    rooms: CardSet,
    random: &mut Random,
) -> Result<Vec<Question>, Error> {
    let any = || on_offer(view.table(), view.seat(), &Offer::default(), random);
    fresh_in(view, rooms, view.on_cards().map_or_else(any, Ok)?)
}

/// Those of `questions` that name one of `rooms`, if any are given. None is a repeat while there is
/// another.
pub(crate) fn fresh_in(
    view: View<'_>,
    rooms: CardSet,
    mut questions: Vec<Question>,
) -> Result<Vec<Question>, Error> {
    questions.retain(|question| rooms.is_empty() || question.cards.meets(rooms));
    view.keep_fresh(&mut questions);
    if questions.is_empty() { Err(Error::NoQuestion) } else { Ok(questions) }
}

#[cfg(test)]
mod tests {
    use whodunit_cards::Notebook;

    use super::*;
    use crate::chance::seeded;

    #[test]
    fn too_many_questions_are_sampled_evenly_among_those_that_include_the_wish() {
        let notebook: Notebook =
            "game: clue\nplayers: A, B, C\nsuggestions: any 5".parse().unwrap();
        let (table, mut offer) = (notebook.table(), Offer::default());
        offer.including = table.cards_named("Hall").unwrap();
        let questions = on_offer(table, Seat(0), &offer, &mut seeded(0)).unwrap();
        assert_eq!(questions.len(), MAX_TOPICS);
        for card in (table.deck().cards() - offer.including).iter() {
            let naming = questions.iter().filter(|question| question.cards.contains(card)).count();
            assert!(naming.abs_diff(MAX_TOPICS * 4 / 20) < 90, "{card:?}: {naming}");
        }
    }
}
