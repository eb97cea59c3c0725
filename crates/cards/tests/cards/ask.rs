use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use whodunit_cards::{
    Answer, Card, CardSet, Error, Event, Notebook, Offer, Owner, Prospect, Reply, Seat, Table,
};

use crate::plain::{Deal, all_deals, fitting, hand, played, small_notebook};

/// A reply, and the card peeked at.
type Heard = (Reply, Option<Card>);

/// What the first seat can hear of `question` in `deal` by the rules; all are equally likely. A
/// holder shows the one of `seen` that they can, and a peek is at none of those.
fn replies(table: &Table, deal: &Deal, question: &Prospect, seen: CardSet) -> Vec<Heard> {
    let mut ways = vec![Vec::new()];
    for answer in
        table.answers(Seat(0), question.asked, question.topic.cards, |it| hand(table, deal, it))
    {
        match answer {
            Answer::Counts(_, count) => return vec![(Reply::Count(count), None)],
            Answer::ShowsAll(_, held) => return vec![(Reply::Cards(held), None)],
            Answer::Peek(cards) if !cards.is_subset(seen) => {
                return (cards - seen).iter().map(|card| (Reply::Peek, Some(card))).collect();
            }
            Answer::Peek(_) | Answer::Passes(_) => {}
            Answer::ShowsOne(seat, held) => {
                let choice = (held & seen).first().map_or(held, CardSet::from);
                let with = |way: Vec<_>| {
                    choice.iter().map(move |card| [&way[..], &[(seat, card)]].concat())
                };
                ways = ways.into_iter().flat_map(with).collect();
            }
        }
    }
    ways.iter_mut().for_each(|shown| shown.sort_unstable());
    ways.into_iter().map(|shown| (Reply::Shown(shown), None)).collect()
}

/// What the rest of the table hears of a reply.
fn public((reply, _): Heard) -> Vec<usize> {
    match reply {
        Reply::Count(count) => vec![count],
        Reply::Cards(cards) => vec![cards.len()],
        Reply::Shown(shown) => shown.iter().map(|shown| shown.0.number()).collect(),
        Reply::Peek => Vec::new(),
    }
}

/// The mutual information and the chance to settle, from chances of a reply with a solution.
fn plain_figures<R: Clone + Eq + Hash>(
    cases: impl Iterator<Item = (R, CardSet, f64)>,
) -> (f64, f64) {
    let mut joint = HashMap::<(R, CardSet), f64>::new();
    let (mut by_reply, mut by_solution) = (HashMap::<_, f64>::new(), HashMap::<_, f64>::new());
    for (reply, solution, chance) in cases {
        *joint.entry((reply.clone(), solution)).or_default() += chance;
        *by_reply.entry(reply).or_default() += chance;
        *by_solution.entry(solution).or_default() += chance;
    }
    let (mut bits, mut settles) = (0.0, 0.0);
    for ((reply, solution), chance) in &joint {
        bits += chance * (chance / by_reply[reply] / by_solution[solution]).log2();
        settles += chance * f64::from(joint.keys().filter(|cell| cell.0 == *reply).count() == 1);
    }
    (bits, settles)
}

/// Checks the prospects of the first seat against `deals`, which are all that fit.
pub(crate) fn assert_exact_prospects(notebook: &Notebook, deals: &[&Deal]) {
    let (table, prospects) = (notebook.table(), notebook.ask(&Offer::default()).unwrap());
    assert!(
        prospects.exact && prospects.questions.is_sorted_by(|a, b| a.bits > b.bits - 1e-8),
        "{notebook}"
    );
    let seen = CardSet::from_iter(notebook.entries().iter().flat_map(|entry| match &entry.event {
        Event::Suggestion { asker: Seat(0), responses, .. } => {
            responses.iter().filter_map(|reply| reply.1.card()).collect()
        }
        Event::Showing { cards, .. } => Vec::from_iter(cards.iter()),
        Event::Note(fact) if fact.owner == Owner::FaceDown => Vec::from_iter(fact.cards.iter()),
        _ => Vec::new(),
    }));
    for question in prospects.questions.iter().step_by(3) {
        let (mut cases, mut listed) = (Vec::new(), HashMap::<Reply, f64>::new());
        for deal in deals {
            let replies = replies(table, deal, question, seen);
            let chance = 1.0 / (deals.len() * replies.len()) as f64;
            for heard in replies {
                *listed.entry(heard.0.clone()).or_default() += chance;
                cases.push((heard, hand(table, deal, Owner::Hidden), chance));
            }
        }
        let (bits, settles) = plain_figures(cases.iter().cloned());
        let (public_bits, _) =
            plain_figures(cases.into_iter().map(|it| (public(it.0), it.1, it.2)));
        let context = format!("{bits}, {public_bits}, {settles}: {question:?} in\n{notebook}");
        for (got, wanted) in [
            (question.bits, bits),
            (question.public_bits, public_bits),
            (question.settles, settles),
        ] {
            assert!((got - wanted).abs() < 1e-9 && (got == 0.0) == (wanted < 1e-12), "{context}");
        }
        assert_eq!(question.replies.len(), listed.len().min(8), "{context}");
        let is_right = |(reply, chance): &(Reply, f64)| (chance - listed[reply]).abs() < 1e-9;
        assert!(question.replies.iter().all(is_right), "{context}");
    }
}

#[test]
fn bits_are_the_mutual_information_of_reply_and_solution() {
    // The notebooks whose seed is a multiple of five are spectators'.
    for seed in (0..60).filter(|seed| seed % 5 != 0) {
        let notebook = small_notebook(seed, u32::MAX);
        assert_exact_prospects(
            &notebook,
            &fitting(&notebook, &all_deals(notebook.table()), |_| true),
        );
    }
}

const SHOWN_THE_ROPE: &str = "game: clue\nplayers: Ann, Bo, Cy\nme: Ann\n\
    hand: Plum, Green, Knife, Hall, Study, Kitchen\nAnn suggests White, Rope, Lounge: Bo shows Rope";

#[test]
fn a_holder_is_expected_to_show_again_what_i_have_seen() {
    let (notebook, mut offer) = (SHOWN_THE_ROPE.parse::<Notebook>().unwrap(), Offer::default());
    let rope = notebook.table().card_named("rope").unwrap();
    offer.including = rope.into();
    for question in notebook.ask(&offer).unwrap().questions {
        assert_eq!(question.bits, 0.0);
        assert_eq!(question.replies, [(Reply::Shown(vec![(Seat(1), rope)]), 1.0)]);
    }
}

/// My own cards go unanswered, so the peek is all that they tell. It shows each of the 11 open cards
/// that are not hidden equally often.
#[test]
fn a_question_about_my_own_cards_is_worth_its_peek() {
    let notebook: Notebook = "game: clue\nplayers: Ann 7, Bob 7\nface down: 4\nme: Ann\n\
        hand: Scarlet, Peacock, Pipe, Revolver, Conservatory, Kitchen, Library"
        .parse()
        .unwrap();
    let including = notebook.table().cards_named("Scarlet, Pipe, Kitchen").unwrap();
    let question =
        notebook.ask(&Offer { including, ..Offer::default() }).unwrap().questions.remove(0);
    // Four suspects, four weapons and six rooms are open.
    let group = |open: f64| (open - 1.0) / 11.0 * (open / (open - 1.0)).log2();
    assert!(question.exact && (question.bits - 2.0 * group(4.0) - group(6.0)).abs() < 1e-9);
    assert_eq!((question.replies, question.public_bits), (vec![(Reply::Peek, 1.0)], 0.0));
}

#[test]
fn a_peek_in_a_large_deck_is_estimated() {
    let cards = Vec::from_iter((0..64).map(|card| format!("c{card:02}")));
    let text = format!(
        "game: clue\ndeck all (1 hidden): {}\nsuggestions: any 1\nplayers: Ann 24, Bob 24\n\
        face down: 15\nme: Ann\nhand: {}",
        cards.join(", "),
        cards[..24].join(", ")
    );
    let questions = text.parse::<Notebook>().unwrap().ask(&Offer::default()).unwrap().questions;
    let own = questions.last().unwrap();
    assert!(!own.exact && (own.bits - (40.0f64 / 39.0).log2()).abs() < 0.005, "{own:?}");
}

#[test]
fn the_best_questions_are_exact_where_the_rest_are_estimates() {
    let text = Vec::from_iter(played("sleuth", 7, 0).lines().take(16)).join("\n");
    let (notebook, mut offer) = (text.parse::<Notebook>().unwrap(), Offer::default());
    let prospects = notebook.ask(&offer).unwrap();
    assert!(!prospects.exact && prospects.questions[..5].iter().all(|question| question.exact));
    let guessed = prospects.questions.iter().find(|question| !question.exact).unwrap();
    let reordered = notebook.ask_in_order(&offer, &[(guessed.asked, guessed.topic.cards)]).unwrap();
    let first = &reordered.questions[0];
    assert!(
        first.exact && (first.asked, first.topic.cards) == (guessed.asked, guessed.topic.cards)
    );
    (offer.topics, offer.seats) = (vec![guessed.topic.cards], Vec::from_iter(guessed.asked));
    let alone = notebook.ask(&offer).unwrap();
    assert!(alone.exact && (alone.questions[0].bits - guessed.bits).abs() < 0.01);
}

#[test]
fn a_free_choice_offers_each_search_that_it_allows() {
    let notebook = late("sleuth", 3);
    let named = |card| notebook.table().topics_named(card).map(|topics| topics.len()).ok();
    let cards = [
        "red",
        "red pearl",
        "Red free choice",
        "free choice: pair",
        "free choice",
        "red pearl free choice",
    ];
    assert_eq!(cards.map(named), [Some(1), Some(1), Some(6), Some(7), Some(43), None]);
    assert!(late("clue", 3).table().topics_named("free choice").is_err());
}

#[test]
fn a_spectator_has_nothing_to_ask() {
    let notebook: Notebook = "game: clue\nplayers: Ann, Bo, Cy".parse().unwrap();
    assert_eq!(notebook.ask(&Offer::default()).unwrap_err(), Error::NoSeat);
}

fn late(game: &str, players: usize) -> Notebook {
    played(game, players, 0).parse().unwrap()
}

#[test]
fn every_legal_question_is_listed_once_and_a_known_solution_is_named() {
    let games = [
        ("clue", 324),
        ("black-vienna", 2 * 36),
        ("vienna-contest", 2 * 816),
        ("sleuth", 2 * 43),
        ("master-detective", 960),
    ];
    for (game, count) in games {
        let prospects = late(game, 3).ask(&Offer::default()).unwrap();
        let distinct = HashSet::<_>::from_iter(
            prospects.questions.iter().map(|question| (question.asked, question.topic.cards)),
        );
        assert_eq!((prospects.questions.len(), distinct.len()), (count, count), "{game}");
        assert!(
            prospects.solution.is_some()
                && prospects.questions.iter().all(|question| question.bits == 0.0),
            "{game}"
        );
    }
}

#[test]
fn an_offer_narrows_the_list() {
    let (clue, mut offer) = (late("clue", 3), Offer::default());
    offer.including = clue.table().cards_named("hall").unwrap();
    let questions = clue.ask(&offer).unwrap().questions;
    assert!(
        questions.len() == 36
            && questions.iter().all(|question| offer.including.is_subset(question.topic.cards))
    );
    offer.including = clue.table().cards_named("hall, study").unwrap();
    assert_eq!(clue.ask(&offer).unwrap_err(), Error::NoQuestion);

    let (vienna, mut offer) = (late("black-vienna", 4), Offer::default());
    offer.topics = ["ACL", "XYZ"].map(|cards| vienna.table().cards_named(cards).unwrap()).into();
    let mut illegal = offer.clone();
    illegal.topics[0] |= offer.topics[1];
    assert!(matches!(vienna.ask(&illegal), Err(Error::IllegalQuestion(_))));
    offer.seats = vec![Seat(2)];
    let questions = vienna.ask(&offer).unwrap().questions;
    assert_eq!(
        Vec::from_iter(questions.iter().map(|question| (question.asked, question.topic.cards))),
        [(Some(Seat(2)), offer.topics[0]), (Some(Seat(2)), offer.topics[1])]
    );
}
