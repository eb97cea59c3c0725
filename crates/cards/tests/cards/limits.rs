use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use whodunit_cards::{Error, Notebook, Offer, Watch};

fn deck(cards: usize, hidden: usize, rest: &str) -> Notebook {
    let names = Vec::from_iter((0..cards).map(|card| format!("c{card:02}"))).join(", ");
    format!("game: clue\ndeck all ({hidden} hidden): {names}\n{rest}").parse().unwrap()
}

/// Wrong accusations that tell every card apart, and rule out next to nothing.
fn marked(cards: usize, hidden: usize) -> String {
    let accusation = |first: usize| {
        let named = (first..first + hidden).map(|card| format!("c{:02}", card % cards));
        format!("Ann accuses {}: wrong\n", Vec::from_iter(named).join(", "))
    };
    (0..cards).map(accusation).collect()
}

#[test]
fn too_many_kinds_of_solution_are_refused() {
    let notebook = deck(26, 12, &format!("players: Ann, Bob\n{}", marked(26, 12)));
    assert_eq!(notebook.odds().unwrap_err(), Error::TooManySolutions(2_000_000));
    assert!(notebook.certainties().unwrap().solution().is_none());
}

#[test]
fn a_request_past_the_work_limit_is_refused() {
    let notebook = deck(40, 2, "players: Ann, Bob");
    assert_eq!(notebook.random_deals(1 << 40, 0).unwrap_err(), Error::TooHard);
}

#[test]
fn a_listener_hears_of_progress_and_can_cancel() {
    let (notebook, calls) = (
        deck(26, 12, &format!("players: Ann, Bob\n{}", marked(26, 12))),
        Arc::new(AtomicUsize::new(0)),
    );
    let heard = Arc::clone(&calls);
    let watch = Watch::with_listener(move |progress| {
        assert!(progress > 0.0 && progress < 0.1);
        match heard.fetch_add(1, Ordering::Relaxed) {
            0 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    });
    assert_eq!(watch.run(|| notebook.odds()).unwrap_err(), Error::Cancelled);
    assert_eq!(calls.load(Ordering::Relaxed), 2);

    let seated: Notebook =
        "game: clue\nplayers: Ann, Bob, Cy\nme: Ann\nhand: Plum, Green, Rope, Hall, Study, Kitchen"
            .parse()
            .unwrap();
    let card = seated.table().card_named("rope").unwrap();
    assert_eq!(watch.run(|| seated.ask(&Offer::default())).unwrap_err(), Error::Cancelled);
    assert_eq!(watch.run(|| seated.why(card)).unwrap_err(), Error::Cancelled);
    assert!(seated.why(card).is_ok());
}
