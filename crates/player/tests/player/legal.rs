//! Advice is a legal move that can teach something: in every preset, house rule, room and roll.

use whodunit_cards::{Card, CardSet, Game, Notebook, Offer, Owner, Seat, Table};
use whodunit_player::{
    Action, Match, Move, Plan, Prompt, Reach, Reason, Series, Strategy, Verdict, Way,
    odds_with_tells,
};

use crate::{advise, clue, every_kind_of_table};

const NAMES: [&str; 10] = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"];

/// A game between notepad players, at the start of each turn.
fn turns(table: Table, number: u64) -> Vec<Match> {
    let (mut series, mut turns) = (Series::new(table), Vec::new());
    (series.challenger, series.rivals) = (Strategy::Notepad, Vec::new());
    let is_asking = |game: &Match| matches!(game.due(), Some((_, Prompt::Ask)));
    series.play(number, |game| turns.extend(is_asking(game).then(|| game.clone()))).unwrap();
    turns
}

fn plans(verdict: &Verdict) -> impl Iterator<Item = &Plan> {
    let advised = if let Action::Ask(plan) = &verdict.action { Some(plan) } else { None };
    advised.into_iter().chain(&verdict.alternatives).chain(&verdict.rooms)
}

/// By the engine's own measure, which shares no code with the adviser's.
fn teaches(notebook: &Notebook, plan: &Plan) -> bool {
    let (topics, seats) = (vec![plan.question.cards], Vec::from_iter(plan.question.asked));
    notebook.ask(&Offer { topics, seats, ..Offer::default() }).unwrap().questions[0].bits > 0.0
}

#[test]
fn in_every_preset_and_house_rule_the_dealer_takes_the_advice_and_it_teaches() {
    let presets = Game::all().iter().flat_map(|game| {
        let rules = game.rules();
        rules.seats().map(move |players| rules.table_for(&NAMES[..players]).unwrap())
    });
    for (table, number) in presets.chain(every_kind_of_table()).zip(0..) {
        let mut turns = turns(table, number);
        let game = turns.swap_remove(turns.len() * (2 + number as usize % 3) / 5);
        let notebook = game.view(game.due().unwrap().0).notebook();
        let verdict = advise(notebook, Reach::Anywhere).unwrap();
        for plan in plans(&verdict) {
            game.clone().play(Move::Ask(plan.question)).unwrap();
        }
        match verdict.action {
            Action::Ask(plan) => {
                let is_sure = verdict.win_chance <= 0.0 || verdict.win_chance >= 1.0;
                assert!(!is_sure && plan.bits > 0.0, "{notebook}{verdict:?}");
                assert!(teaches(notebook, &plan), "{notebook}{verdict:?}");
            }
            Action::Accuse(cards) if verdict.reason == Reason::Proven => {
                assert_eq!(cards, game.cards(Owner::Hidden));
            }
            Action::Accuse(_) => assert!(verdict.win_chance < 1.0, "{notebook}{verdict:?}"),
            Action::Last(_) | Action::Wait => panic!("only a match has these: {verdict:?}"),
        }
    }
}

#[test]
fn tells_never_change_what_is_proven() {
    for table in every_kind_of_table() {
        let game = turns(table, 0).swap_remove(5);
        let notebook = game.view(Seat(0)).notebook();
        let (plain, tells) = (notebook.odds().unwrap(), odds_with_tells(notebook).unwrap());
        assert_eq!((&tells.certainties, tells.solutions), (&plain.certainties, plain.solutions));
        assert_eq!((tells.margin, plain.margin), (None, None));
    }
}

#[test]
fn from_every_room_and_with_every_roll_the_rulebook_allows_the_move() {
    let late = "hidden has White, Knife\nhidden lacks Ballroom, Conservatory, Dining Room";
    for (dice, rolls) in [(1, 1..=6), (2, 2..=12)] {
        let notebook = clue(&format!("dice: {dice}\n{late}"));
        let (deck, board) = (
            notebook.table().deck(),
            whodunit_player::Board::of(notebook.table().rules()).unwrap(),
        );
        let places = (deck.groups()[0].cards | board.rooms()).iter();
        let rolls = Vec::from_iter(rolls.map(Some).chain([None, None]));
        let moves = places.flat_map(|at| rolls.iter().map(move |&roll| (at, roll)));
        for ((at, roll), moved) in moves.zip([false, true].into_iter().cycle()) {
            let walks_to = |&room: &Card| room != at && board.squares(at, room) <= roll;
            let mut now = CardSet::from_iter(board.rooms().iter().filter(walks_to));
            if roll.is_none() {
                now |= CardSet::from_iter(board.passage(at).into_iter().chain(moved.then_some(at)));
            }
            let verdict = advise(&notebook, Reach::From { at, roll, moved }).unwrap();
            assert_eq!(verdict.rooms.len(), board.rooms().len());
            for plan in plans(&verdict) {
                let route = plan.route.unwrap();
                let is_legal = match route.way {
                    Way::There => route.room == at && moved && roll.is_none(),
                    Way::Passage => roll.is_none() && board.passage(at).is_some(),
                    Way::Walk => route.room != at,
                    Way::Via(entry) => board.passage(entry) == Some(route.room),
                    Way::OutAndBack => route.room == at,
                };
                let is_timely = (route.turns == 1.0) == now.contains(route.room);
                let names_it = plan.question.cards.contains(route.room);
                assert!(is_legal && is_timely && names_it, "{at:?} {roll:?} {moved}: {plan:?}");
            }
            if let Action::Ask(plan) = verdict.action {
                assert!(teaches(&notebook, &plan), "{at:?} {roll:?} {moved}: {plan:?}");
            }
        }
    }
}
