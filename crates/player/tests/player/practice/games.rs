use whodunit_cards::{Answers, Event, Game, Notebook, Owner, Response, Seat, Setup, Subject};
use whodunit_player::{
    Error, Illegal, Level, Match, Mode, Move, Practice, Prompt, Question, Strategy, View,
};

use super::rules;

fn clue(level: Level, seed: u64) -> Practice {
    Practice::start(&Practice::setup(rules("clue"), None).unwrap(), Mode::Free, level, seed)
        .unwrap()
}

fn my_move(practice: &Practice) -> Option<Move> {
    let view = View::new(practice.notebook()).unwrap();
    Some(Strategy::Notepad.choose(view, practice.due()?, 1).unwrap())
}

/// The game at each of my decisions, and at its end.
fn played_out(mut practice: Practice) -> Vec<Practice> {
    let mut moments = vec![practice.clone()];
    while let Some(choice) = my_move(&practice) {
        practice.play(choice).unwrap();
        moments.push(practice.clone());
    }
    moments
}

fn tables() -> Vec<Setup> {
    let presets = Game::all().iter().map(|game| Practice::setup(game.rules(), None).unwrap());
    let house = |rules, players| Practice::setup(rules, Some(players)).unwrap();
    let mut uneven = house(rules("clue"), 5);
    uneven.players.iter_mut().for_each(|seat| seat.1 = None);
    uneven.me = Some(Seat(3));
    let houses = [
        uneven,
        house(rules("clue"), 2),
        house(rules("clue").with_answers(Answers::Everyone).unwrap(), 3),
        house(rules("clue").with_answers(Answers::Right).unwrap(), 4),
        house(rules("clue").with_subject(Subject::Any(3)).unwrap(), 3),
    ];
    presets.chain(houses).collect()
}

#[test]
fn every_table_plays_to_a_review_and_resumes_from_its_text_alone() {
    for (setup, seed) in tables().iter().zip(0..) {
        let moments = played_out(Practice::start(setup, Mode::Free, Level::Easy, seed).unwrap());
        for pair in moments.windows(2) {
            let mut resumed = Practice::resume(pair[0].text()).unwrap();
            assert_eq!((resumed.text(), resumed.due()), (pair[0].text(), pair[0].due()));
            resumed.play(my_move(&pair[0]).unwrap()).unwrap();
            assert_eq!(resumed.text(), pair[1].text());
        }
        let end = Practice::resume(moments.last().unwrap().text()).unwrap();
        let review = end.notebook().review().unwrap();
        assert_eq!(Some(review.deal.hand(Owner::Hidden)), end.solution(), "{}", end.text());
        assert!(end.winner().is_some() && end.notebook().doubts().is_empty(), "{}", end.text());
        let peeks = setup.face_down > 0;
        assert!(peeks || review.players.iter().all(|player| player.unknown_cards.is_empty()));
    }
}

#[test]
fn the_text_has_only_what_my_seat_saw_until_the_end() {
    let mut moments = played_out(clue(Level::Medium, 3));
    assert!(moments.pop().unwrap().text().contains("secretly shows"));
    for practice in moments {
        assert_eq!(practice.solution(), None);
        assert!(practice.notebook().reveals().unwrap().is_empty());
        for entry in practice.notebook().entries() {
            assert_eq!(entry.event.seen_by(Some(Seat(0))).as_ref(), Some(&entry.event));
        }
    }
}

#[test]
fn a_rival_moves_alike_in_deals_that_look_alike_from_its_seat() {
    let mut setup = Setup::new(rules("clue"), ["Ann", "Bob", "Cy"]);
    // A small first hand comes round again within a few deals.
    setup.players.iter_mut().zip([1, 8, 9]).for_each(|(seat, size)| seat.1 = Some(size));
    let like = setup.table().unwrap();
    let games = Vec::from_iter((0..60).map(|seed| Match::deal(&like, seed).unwrap()));
    let first = |game: &Match| game.cards(Owner::Player(Seat(0)));
    let twins = games.iter().enumerate().flat_map(|(place, one)| {
        let alike = games[..place].iter().filter(move |other| first(other) == first(one));
        alike.map(move |other| [one, other])
    });
    let twins = Vec::from_iter(twins.take(3));
    assert_eq!(twins.len(), 3);
    for [one, other] in twins {
        assert_ne!(one.cards(Owner::Player(Seat(1))), other.cards(Owner::Player(Seat(1))));
        for strategy in [Strategy::Notepad, Strategy::Reasoner, Strategy::Expert] {
            let choose =
                |game: &Match| strategy.choose(game.view(Seat(0)), Prompt::Ask, 5).unwrap();
            assert_eq!(choose(one), choose(other));
        }
    }
}

#[test]
fn each_rival_question_follows_from_that_rivals_own_notebook() {
    let levels = [Strategy::Notepad, Strategy::Reasoner, Strategy::Expert];
    for (level, strategy) in Level::ALL.into_iter().zip(levels) {
        let end = played_out(clue(level, 11)).pop().unwrap();
        let (notebook, deal) = (end.notebook(), end.notebook().review().unwrap().deal);
        for (place, entry) in notebook.entries().iter().enumerate().take(8) {
            let Event::Suggestion { asker: seat @ Seat(1..), cards, .. } = entry.event else {
                continue;
            };
            let mut setup = notebook.table().setup();
            (setup.me, setup.hand) = (Some(seat), deal.hand(Owner::Player(seat)));
            let mut theirs = Notebook::new(setup.table().unwrap());
            for earlier in &notebook.entries()[..place] {
                theirs.push(earlier.event.seen_by(Some(seat)).unwrap()).unwrap();
            }
            let chosen = strategy.choose(View::new(&theirs).unwrap(), Prompt::Ask, 11).unwrap();
            assert_eq!(chosen, Move::Ask(Question { asked: None, cards }), "{level}, {entry:?}");
        }
    }
}

#[test]
fn a_game_resumes_though_its_rivals_would_now_ask_otherwise() {
    for practice in played_out(clue(Level::Easy, 6)) {
        let retuned = practice.text().replace("level easy", "level hard");
        let resumed = Practice::resume(&retuned).unwrap();
        assert_eq!((resumed.text(), resumed.due()), (&retuned[..], practice.due()));
    }
}

/// Saved games depend on this, whatever the version of the random generator.
#[test]
fn a_seed_always_deals_the_same_hand() {
    let header = "# practice: level easy, seed 7\ngame: clue\nplayers: Ann 5, Bob 5, Cy 4, Dee 4\n\
        me: Ann\nhand: Knife, Wrench, Ballroom, Conservatory, Lounge\n";
    assert_eq!(clue(Level::Easy, 7).text(), header);
}

#[test]
fn a_notebook_that_does_not_fit_its_deal_is_refused_by_line() {
    let moments = played_out(clue(Level::Easy, 6));
    let (text, notebook) = (moments[6].text(), moments[6].notebook());
    let refusal = |text: &str| Practice::resume(text).unwrap_err();
    assert_eq!(refusal(&text.replace("seed 6", "seed 5")), Error::OtherDeal);
    assert_eq!(refusal(&text.replace("seed 6", "seed four")), Error::BadLabel(1));
    assert_eq!(refusal(&text.replace("# practice:", "#")), Error::NotPractice);

    let entry = &notebook.entries()[1];
    let Event::Suggestion { asker, cards, .. } = entry.event else { panic!("{text}") };
    let said = notebook.table().line(&entry.event);
    let wrong_reply = Event::suggestion(notebook.table(), asker, cards, &[]);
    assert_ne!(wrong_reply, entry.event);
    let unanswered = Event::Suggestion { asker, cards, responses: Vec::<(_, Response)>::new() };
    for slip in [wrong_reply, unanswered].map(|event| notebook.table().line(&event)) {
        assert_eq!(refusal(&text.replacen(&said, &slip, 1)), Error::Misfit(entry.line));
    }
    assert_eq!(refusal(&text.replacen(&(said + "\n"), "", 1)), Error::Misfit(entry.line));
}

#[test]
fn a_file_as_an_editor_saves_it_resumes_and_keeps_its_comments() {
    let moments = played_out(clue(Level::Easy, 6));
    let saved = format!("\u{feff}{}# mine", moments[5].text().replace("# practice", "#  Practice"));
    let end = played_out(Practice::resume(&saved.replace('\n', " \r\n")).unwrap()).pop().unwrap();
    assert!(end.text().contains("# mine\r\n"));
    assert_eq!(end.notebook().to_string(), moments.last().unwrap().notebook().to_string());
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut practice = clue(Level::Easy, 7);
    let (text, hand) = (practice.text().to_owned(), practice.notebook().table().hand());
    for choice in [Move::Wait, Move::Accuse(hand), Move::Show(hand.first().unwrap())] {
        assert!(practice.play(choice).is_err());
        assert_eq!((practice.text(), practice.due()), (&text[..], Some(Prompt::Ask)));
    }
    assert_eq!(Practice::setup(rules("clue"), Some(11)).unwrap_err(), Illegal::Seats(10).into());
}

#[test]
fn resigning_or_accusing_wrongly_lays_the_cards_open() {
    let games = (0..9).flat_map(|seed| played_out(clue(Level::Easy, seed)));
    let showing = |game: &Practice| matches!(game.due(), Some(Prompt::Show { .. }));
    let mut resigned = games.into_iter().find(showing).unwrap();
    resigned.resign().unwrap();

    let mut wrong = clue(Level::Easy, 7);
    let (table, hand) = (wrong.notebook().table(), wrong.notebook().table().hand());
    let mine = |group: &whodunit_cards::Group| (group.cards & hand).first().or(group.cards.first());
    let guess = table.deck().groups().iter().filter_map(mine).collect();
    wrong.play(Move::Accuse(guess)).unwrap();

    for over in [resigned, wrong] {
        let mut resumed = Practice::resume(over.text()).unwrap();
        assert_eq!((resumed.text(), resumed.due(), resumed.winner()), (over.text(), None, None));
        assert!(resumed.notebook().review().is_ok());
        assert_eq!(resumed.play(Move::Wait), Err(Illegal::Over.into()));
    }
}
