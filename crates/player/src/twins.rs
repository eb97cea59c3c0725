//! The crate's quick paths, each against a plain way to the same answer.

use std::collections::HashMap;

use whodunit_cards::{Answer, CardSet, Event, Fact, Game, Notebook, Offer, Owner, Seat};

use crate::chance::seeded;
use crate::model::Model;
use crate::notepad::Notepad;
use crate::prospects::{Sample, peeked};
use crate::question::on_offer;
use crate::series::Series;
use crate::strategy::Strategy;
use crate::worlds::History;
use crate::{Hands, Prompt, Question, View};
use crate::{Match, tells};

/// A game between notepad players, at the start of each turn.
fn moments(game: &str, players: usize, number: u64) -> Vec<Match> {
    let table = Game::named(game).unwrap().rules().table_for(&["A", "B", "C", "D"][..players]);
    let (mut series, mut moments) = (Series::new(table.unwrap()), Vec::new());
    (series.challenger, series.rivals) = (Strategy::Notepad, Vec::new());
    let starts_turn = |game: &Match| matches!(game.due(), Some((_, Prompt::Ask)));
    series.play(number, |game| moments.extend(starts_turn(game).then(|| game.clone()))).unwrap();
    moments
}

const GAMES: [(&str, usize); 5] =
    [("clue", 4), ("clue", 2), ("master-detective", 4), ("black-vienna", 4), ("sleuth", 3)];

#[test]
fn a_notepad_never_marks_what_the_engine_leaves_open_and_misses_little_in_clue() {
    let (mut complete, mut all) = (0, 0);
    for (name, players) in GAMES {
        for game in moments(name, players, 1).iter().take(16) {
            let notebook = game.view(Seat(0)).notebook();
            let (pad, odds) = (Notepad::of(notebook), notebook.certainties().unwrap());
            assert!(
                notebook
                    .table()
                    .owners()
                    .all(|owner| odds.possible(owner).is_subset(pad.may[owner]))
            );
            if name == "clue" {
                let solutions = pad.solutions(notebook.table().deck().groups());
                let exact = notebook.odds().unwrap().solutions as f64;
                assert!(solutions >= exact);
                complete += usize::from(pad.suspects() == odds.possible(Owner::Hidden));
                all += 1;
            }
        }
    }
    assert!(complete * 10 >= all * 7, "{complete} of {all}");
}

#[test]
fn in_the_true_deal_a_rival_is_given_the_cards_that_they_could_have_seen() {
    for (name, players) in GAMES {
        let game = moments(name, players, 2).swap_remove(8);
        let (view, rival) = (game.view(Seat(0)), game.view(Seat(1)).notebook());
        let history = History::new(view, true);
        let hands = Hands::new(view.table(), |owner| game.cards(owner));
        let matches = |seed| {
            let mut pad = history.notepad(&history.world(hands, &mut seeded(seed)), Seat(1));
            pad.think();
            pad.may == Notepad::of(rival).may
        };
        assert!((0..200).any(matches), "{name}");
    }
}

/// What I get back and what all hear, where a holder shows their first card.
fn reply(
    view: View<'_>,
    deal: &Hands,
    Question { asked, cards }: Question,
) -> [Vec<(Seat, usize, CardSet)>; 2] {
    let mine = view.table().answers(view.seat(), asked, cards, |owner| deal[owner]);
    let mine = Vec::from_iter(mine.map(|answer| match answer {
        Answer::Passes(seat) => (seat, 0, CardSet::EMPTY),
        Answer::ShowsOne(seat, held) => (seat, 1, held.iter().take(1).collect()),
        Answer::Counts(seat, count) => (seat, count, CardSet::EMPTY),
        Answer::ShowsAll(seat, held) => (seat, held.len(), held),
        Answer::Peek(face_down) => (view.seat(), 1, face_down - peeked(view)),
    }));
    let heard = mine.iter().map(|&(seat, count, _)| (seat, count, CardSet::EMPTY)).collect();
    [mine, heard]
}

#[test]
fn prospects_are_those_of_sorting_the_deals_by_reply() {
    for (name, players) in GAMES {
        let game = moments(name, players, 3).swap_remove(6);
        // Which card I peek at is left to chance, so leave me only one.
        let mut notebook = game.view(Seat(0)).notebook().clone();
        let unseen = game.cards(Owner::FaceDown) - peeked(game.view(Seat(0)));
        for card in unseen.iter().skip(1) {
            notebook.push(Event::Note(Fact::has(Owner::FaceDown, card.into()))).unwrap();
        }
        let (view, random) = (View::new(&notebook).unwrap(), &mut seeded(0));
        let deals = view.notebook().random_deals(300, 0).unwrap();
        let deals = Vec::from_iter(deals.iter().map(|deal| Hands::of_deal(view.table(), deal)));
        for question in on_offer(view.table(), Seat(0), &Offer::default(), random)
            .unwrap()
            .into_iter()
            .step_by(29)
        {
            // Which of several cards is shown is left to chance, so keep the deals with no choice.
            let no_choice = |deal: &&Hands| {
                Seat::all(players).skip(1).all(|seat| (deal.of(seat) & question.cards).len() < 2)
            };
            let deals = Vec::from_iter(
                deals.iter().filter(|deal| question.asked.is_some() || no_choice(deal)).copied(),
            );
            if deals.is_empty() {
                continue;
            }
            let piles = |side: Option<Seat>| {
                let mut piles = HashMap::<_, Vec<CardSet>>::new();
                for deal in &deals {
                    let key = side.map(|side| reply(view, deal, question)[side].clone());
                    piles.entry(key).or_default().push(deal.hidden());
                }
                Vec::from_iter(piles.into_values())
            };
            let doubt = |side| -> f64 {
                let pile = |pile: &Vec<CardSet>| -> f64 {
                    let times =
                        |card| pile.iter().filter(|hidden| hidden.contains(card)).count() as f64;
                    let counts =
                        view.table().deck().cards().iter().map(times).filter(|&times| times > 0.0);
                    counts.map(|times| times * (pile.len() as f64 / times).log2()).sum()
                };
                piles(side).iter().map(pile).sum::<f64>() / deals.len() as f64
            };
            let counts = |pile: &Vec<CardSet>| {
                let mut counts = HashMap::<CardSet, usize>::new();
                pile.iter().for_each(|&hidden| *counts.entry(hidden).or_default() += 1);
                (counts.len(), counts.into_values().max().unwrap())
            };
            let mine = Vec::from_iter(piles(Some(Seat(0))).iter().map(counts));
            let guess = mine.iter().map(|pile| pile.1).sum::<usize>() as f64 / deals.len() as f64;

            let mut sample = Sample::new(view, &deals, random);
            let quick = sample.prospect(question);
            assert!((quick.bits - (doubt(None) - doubt(Some(Seat(0))))).abs() < 1e-8, "{name}");
            assert!(
                (quick.public_bits - (doubt(None) - doubt(Some(Seat(1))))).abs() < 1e-8,
                "{name}"
            );
            assert_eq!(
                (quick.guess, Some(sample.worst(question).into())),
                (guess, mine.iter().map(|pile| pile.0).max())
            );
        }
    }
}

#[test]
fn odds_with_tells_are_those_of_weighing_every_deal() {
    let notebook: Notebook = "game: clue\ndeck x (1 hidden): A, B, C, D\ndeck y (1 hidden): E, F, G, H, I\n\
        players: Ann 1, Bob 3, Cy 3\nme: Ann\nhand: A\nBob suggests B, E: Cy shows\nCy suggests C, F: Bob shows\n\
        Ann suggests D, G: Bob shows G\nBob suggests B, H: Cy shows\nCy suggests D, F: Bob shows"
        .parse()
        .unwrap();
    let (table, factors) = (
        notebook.table(),
        tells::factors(&notebook, &crate::Layout::Free, Model::fitted()).unwrap(),
    );
    let facts =
        Vec::from_iter(notebook.entries().iter().flat_map(|entry| entry.event.facts(table)));
    let (rest, mut weighed) = (table.deck().cards() - table.hand(), Vec::new());
    for hidden in
        table.rules().topics(CardSet::EMPTY, 99).iter().filter(|pair| pair.cards.is_subset(rest))
    {
        for bob in (rest - hidden.cards).choose(3) {
            let hands = [table.hand(), bob, rest - hidden.cards - bob];
            let deal = Hands::new(table, |owner| {
                if let Owner::Player(seat) = owner { hands[seat] } else { hidden.cards }
            });
            let held =
                table.owners().flat_map(|owner| deal[owner].iter().map(move |card| (owner, card)));
            let weight: f64 = held.map(|(owner, card)| factors.get(owner, card)).product();
            weighed.extend(
                facts.iter().all(|fact| fact.allows(deal[fact.owner])).then_some((deal, weight)),
            );
        }
    }
    let total: f64 = weighed.iter().map(|deal| deal.1).sum();
    let (odds, plain) = (tells::odds_with_tells(&notebook).unwrap(), notebook.odds().unwrap());
    let mut moved = 0.0f64;
    for (owner, card) in table.owners().flat_map(|owner| rest.iter().map(move |card| (owner, card)))
    {
        let holding = weighed.iter().filter(|deal| deal.0[owner].contains(card));
        assert!(
            (odds.chance(card, owner) - holding.map(|deal| deal.1).sum::<f64>() / total).abs()
                < 1e-12
        );
        moved = moved.max((odds.chance(card, owner) - plain.chance(card, owner)).abs());
    }
    assert!(moved > 0.05);
}
