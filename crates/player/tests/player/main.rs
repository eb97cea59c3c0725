//! The player through its public face.

mod advice;
mod board;
mod bot;
mod legal;
mod practice;
mod rivals;
mod series;
mod styles;

use whodunit_cards::{Answers, CardSet, Game, Notebook, Offer, Setup, Subject, Table};
use whodunit_player::{Action, Error, Plan, Reach, Verdict, View};

const CLUE: &str =
    "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Plum, Green, Rope, Hall, Study, Kitchen\n";
/// Two solutions are left.
const EVENS: &str = "hidden has White, Knife\nhidden has 1 of Lounge, Library\n";
/// All can see that only two rooms are left, and Bob or Cy holds the other.
const NEARLY_PUBLIC: &str = "Ann shows everyone Plum, Green, Rope, Hall, Study, Kitchen\n\
    Bob shows everyone Scarlet, Candlestick, Pipe, Ballroom, Conservatory\n\
    Cy shows everyone Mustard, Peacock, Revolver, Wrench, Billiard Room, Dining Room\n";
const MY_TURN: &str = "Ann suggests White, Knife, Hall: nobody shows";

fn clue(events: &str) -> Notebook {
    format!("{CLUE}{events}").parse().unwrap()
}

fn cards(list: &str) -> CardSet {
    clue("").table().cards_named(list).unwrap()
}

fn advise(notebook: &Notebook, reach: Reach) -> Result<Verdict, Error> {
    whodunit_player::advise(View::new(notebook)?, &Offer::default(), reach)
}

fn plan(verdict: &Verdict) -> Plan {
    let Action::Ask(plan) = verdict.action else { panic!("{verdict:?}") };
    plan
}

fn table(game: &str, players: usize) -> Table {
    let names = ["Ann", "Bob", "Cy", "Dee", "Eve"];
    Game::named(game).unwrap().rules().table_for(&names[..players]).unwrap()
}

/// Each kind of game, and each house rule.
fn every_kind_of_table() -> Vec<Table> {
    let house = |change: &dyn Fn(&mut Setup)| {
        let mut setup = table("clue", 4).setup();
        change(&mut setup);
        setup.table().unwrap()
    };
    vec![
        table("clue", 2),
        table("cluedo-de", 5),
        table("master-detective", 3),
        table("black-vienna", 3),
        table("vienna-contest", 3),
        table("sleuth", 3),
        house(&|setup| setup.rules = setup.rules.clone().with_answers(Answers::Right).unwrap()),
        house(&|setup| setup.rules = setup.rules.clone().with_subject(Subject::Any(2)).unwrap()),
        house(&|setup| setup.players.iter_mut().for_each(|seat| seat.1 = None)),
    ]
}
