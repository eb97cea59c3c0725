//! How to play, for the rules in force.

use whodunit_cards::{Answers, Subject};
use whodunit_game::{Layout, View};

use crate::{Language, say};

pub(crate) fn how_to_play(language: Language, view: View<'_>) -> Vec<String> {
    let rules = view.table().rules();
    let mut told = vec![say!(language, rules_aim, hidden = rules.deck().hidden())];
    told.push(match rules.answers() {
        Answers::Left | Answers::Right => say!(language, rules_first_shows),
        Answers::Everyone => say!(language, rules_everyone_shows),
        Answers::Asked if rules.subject() == Subject::Traits => say!(language, rules_search),
        Answers::Asked => say!(language, rules_count, asks_next = rules.answerer_asks_next()),
    });
    told.extend(view.table().allows_peeks().then(|| say!(language, rules_peek)));
    match view.layout() {
        Layout::Free => told.push(say!(language, rules_free)),
        Layout::Piles(piles) => told.extend([
            say!(language, rules_piles),
            say!(language, rules_chips, stop = piles.rules.stop_at, points = piles.rules.points),
        ]),
        Layout::Searches(_) => {
            told.push(say!(language, rules_search_cards, count = rules.search_cards()));
            told.extend(view.has_last_question().then(|| say!(language, rules_last_question)));
        }
        Layout::Pawns(_) => {
            told.extend([say!(language, rules_walk), say!(language, rules_summons)])
        }
    }
    told.push(say!(language, rules_accuse, asks = rules.wrong_accuser_asks()));
    told
}
