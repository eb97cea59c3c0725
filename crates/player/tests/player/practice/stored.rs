//! Games that the first release saved. Never change the files.

use whodunit_cards::{Owner, Seat};
use whodunit_player::{Error, Practice, Prompt, Strategy, View};

macro_rules! stored {
    ($name:literal) => {
        include_str!(concat!("stored/", $name, ".txt"))
    };
}

#[test]
fn each_opens_whole_where_it_stopped_and_plays_to_its_end() {
    for (file, due) in [
        (stored!("clue"), "ask"),
        (stored!("clue-for-two"), "accuse"),
        (stored!("master-detective"), "show"),
        (stored!("sleuth"), "ask"),
        (stored!("black-vienna"), "ask"),
        (stored!("black-vienna-rival-out"), "accuse"),
        (stored!("on-paper"), "ask"),
        (stored!("clue-finished"), "over"),
        (stored!("black-vienna-rival-out-finished"), "over"),
    ] {
        let (mut practice, pencil) = Practice::open(file).unwrap();
        let stopped = match practice.due() {
            Some(Prompt::Ask) => "ask",
            Some(Prompt::Show { .. }) => "show",
            Some(_) => "accuse",
            None => "over",
        };
        assert_eq!((practice.file(pencil.as_ref()).as_str(), stopped), (file, due));
        while let Some(prompt) = practice.due() {
            let view = View::new(practice.notebook()).unwrap();
            practice.play(Strategy::Notepad.choose(view, prompt, 0).unwrap()).unwrap();
            practice = Practice::resume(practice.text()).unwrap();
        }
        let deal = practice.notebook().review().unwrap().deal;
        assert_eq!(practice.solution(), Some(deal.hand(Owner::Hidden)));
        assert!(practice.winner().is_some(), "{}", practice.text());
    }
}

#[test]
fn a_rival_who_accused_in_secret_asks_on_after_a_resume() {
    let file = format!("{}Ann asks Bob about A, C, L: 0\n", stored!("black-vienna"));
    let answered = |count| Practice::resume(&file.replace("L: 0", &format!("L: {count}"))).is_ok();
    let count = (0..=3).find(|&count| answered(count)).unwrap();
    let file = file.replace("L: 0", &format!("L: {count}")) + "Bob accuses: wrong\n";
    let mut practice = Practice::resume(&file).unwrap();
    let next = &practice.notebook().entries()[9].event;
    assert!(next.player() == Some(Seat(1)) && next.question().is_some(), "{}", practice.text());
    while let Some(prompt) = practice.due() {
        let view = View::new(practice.notebook()).unwrap();
        practice.play(Strategy::Notepad.choose(view, prompt, 0).unwrap()).unwrap();
        practice = Practice::resume(practice.text()).unwrap();
    }
    assert!(
        practice.text().starts_with(&file) && practice.winner().is_some_and(|seat| seat != Seat(1))
    );
}

#[test]
fn pencil_marks_survive_other_spaces_and_a_bad_one_names_its_line() {
    let file = stored!("on-paper");
    let marks = |file: &str| Practice::open(file).map(|game| game.1.unwrap().marks().to_vec());
    assert_eq!(marks(file).unwrap().len(), 3);
    assert_eq!(marks(&file.replace("# pencil: ", " #\u{a0}pencil:\u{a0}")), marks(file));
    assert!(matches!(marks(&file.replace("has Rope", "has Soap")), Err(Error::OnLine(11, _))));
}
