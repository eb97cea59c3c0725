//! Building and editing notebooks, as values and as text.

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use whodunit_cards::{
    Answers, CardSet, Cause, Deck, Draft, Event, Fact, Game, Notebook, Owner, Response, Seat,
    Setup, Subject, Table,
};

fn table(game: &Game, random: &mut Random) -> Table {
    let mut rules = game.rules();
    if rules.answers().is_suggestion() {
        rules = rules.with_answers(Answers::HOUSE_RULES.choose(random).unwrap().0).unwrap();
        let subject = [Subject::Solution, Subject::Any(2)].choose(random).copied();
        rules = rules.with_subject(subject.unwrap()).unwrap();
    }
    let mut setup = Setup::new(rules, ["Ann", "Bob", "Cy", "Anna Lee"]);
    setup.players.iter_mut().for_each(|seat| seat.1 = None);
    setup.face_down = random.random_range(0..3);
    setup.table().unwrap()
}

/// Any event that the rules allow, true or not.
fn event(table: &Table, random: &mut Random) -> Event {
    let mut some = |cards: CardSet| CardSet::from_iter(cards.iter().filter(|_| random.random()));
    let (pool, held) = (some(table.deck().cards()), some(table.deck().cards()));
    let cards = table.rules().topics(CardSet::EMPTY, 200).choose(random).unwrap().cards;
    let asker = Seat(random.random_range(0..4));
    let asked = asker.left_by(random.random_range(1..4), 4);
    let owner = *Vec::from_iter(table.owners()).choose(random).unwrap();
    let card = *Vec::from_iter(cards.iter()).choose(random).unwrap();
    let replies =
        [Response::Shows(None), Response::Shows(Some(card)), Response::SecretlyShows(card)];
    let (least, most) = (random.random_range(0..=pool.len()), random.random_range(0..=pool.len()));
    let solution =
        table.deck().groups().iter().flat_map(|group| group.cards.iter().take(group.hidden));
    let events = [
        Event::suggestion(table, asker, cards, &[]),
        Event::suggestion(table, asker, cards, &[(asked, *replies.choose(random).unwrap())]),
        Event::Suggestion { asker, cards, responses: vec![(asked, Response::Passes)] },
        Event::Suggestion { asker, cards, responses: Vec::new() },
        Event::Accusation { accuser: asker, cards: solution.collect(), right: random.random() },
        Event::Inquiry { asker, asked, cards, count: random.random_range(0..=cards.len()) },
        Event::Search { asker, asked, cards, held: held & cards },
        Event::Showing { owner, cards: pool },
        Event::Note(Fact::between(owner, least.min(most), least.max(most), pool)),
    ];
    let legal = Vec::from_iter(events.into_iter().filter(|event| table.check(event).is_ok()));
    legal.choose(random).unwrap().clone()
}

fn events(notebook: &Notebook) -> Vec<Event> {
    notebook.entries().iter().map(|entry| entry.event.clone()).collect()
}

#[test]
fn every_event_of_every_edition_survives_writing_and_reading() {
    for (game, seed) in Game::all().iter().zip(0..) {
        let random = &mut Random::seed_from_u64(seed);
        let mut built = Notebook::new(table(game, random));
        Draft::new(built.table()).unwrap();
        (0..80).for_each(|_| built.push(event(built.table(), random)).unwrap());
        let read: Notebook = built.to_string().parse().unwrap();
        assert_eq!(read.entries(), built.entries(), "{built}");
        assert_eq!(read.table().header(), built.table().header());
        assert_eq!(read.table().players(), built.table().players());
    }
}

#[test]
fn edits_of_text_and_of_values_do_what_a_list_does() {
    let random = &mut Random::seed_from_u64(1);
    let table = table(Game::named("clue").unwrap(), random);
    let mut draft: Draft = format!("# ours\r\n{}", table.header()).parse().unwrap();
    let (mut values, mut list) = (Notebook::new(table.clone()), Vec::new());
    for _ in 0..120 {
        let (new, place) = (event(&table, random), random.random_range(0..=list.len()));
        match random.random_range(0..5) {
            0 if place < list.len() => {
                draft.remove(place).unwrap();
                assert_eq!(values.remove(place), Ok(list.remove(place)));
            }
            1 if place < list.len() => {
                draft.replace(place, &new).unwrap();
                values.remove(place).and_then(|_| values.insert(place, new.clone())).unwrap();
                list[place] = new;
            }
            2 if place < list.len() => {
                let (to, moved) = (random.random_range(0..list.len()), list.remove(place));
                draft.move_turn(place, to).unwrap();
                values.remove(place).and_then(|event| values.insert(to, event)).unwrap();
                list.insert(to, moved);
            }
            _ => {
                draft.insert(place, &new).unwrap();
                values.insert(place, new.clone()).unwrap();
                list.insert(place, new);
            }
        }
        assert_eq!(events(draft.notebook()), list);
        assert_eq!(values.to_string().parse::<Notebook>().unwrap().entries(), values.entries());
        assert_eq!(events(&values), list);
    }
    assert!(draft.text().starts_with("# ours\r\n") && draft.text().ends_with("\r\n"));
    assert_eq!(
        draft.remove(list.len()).unwrap_err().cause,
        Cause::NoSuchTurn { turns: list.len() }
    );
    assert_eq!(
        values.remove(list.len()).unwrap_err().cause,
        Cause::NoSuchTurn { turns: list.len() }
    );
}

const THREE: &str = "game: clue\nplayers: Noah, Ian, Cy\n";

#[test]
fn an_illegal_event_changes_nothing() {
    let mut draft: Draft = THREE.parse().unwrap();
    let cards = draft.notebook().table().cards_named("Plum, Rope").unwrap();
    for event in [
        Event::Suggestion { asker: Seat(0), cards, responses: Vec::new() },
        Event::Showing { owner: Owner::Player(Seat(3)), cards },
        Event::Note(Fact::has(Owner::FaceDown, cards)),
        Event::Note(Fact::between(Owner::Hidden, 2, 1, cards)),
    ] {
        let cause = draft.push(&event).unwrap_err().cause;
        assert_eq!(draft.notebook().clone().push(event).unwrap_err().cause, cause);
    }
    assert_eq!(draft.text(), THREE);
}

#[test]
fn a_search_on_two_lines_is_one_turn() {
    let text = "game: sleuth\nplayers: Ann, Bob, Cy, Dee, Eve\n\
                Ann asks Bob about red pearl: 1\nBob has red pearl pair # seen\nCy lacks red\n";
    let draft: Draft = text.parse().unwrap();
    let turns = draft.notebook().turns();
    assert_eq!(Vec::from_iter(turns.iter().map(|turn| turn.lines.len())), [2, 1]);
    let after = |edit: &dyn Fn(&mut Draft)| {
        let mut draft = draft.clone();
        edit(&mut draft);
        Vec::from_iter(draft.text().lines().skip(2)).join("|")
    };
    assert_eq!(after(&|draft| draft.remove(0).unwrap()), "# seen|Cy lacks red");
    assert_eq!(
        after(&|draft| draft.replace(0, &turns[0].event).unwrap()),
        "Ann asks Bob about red pearl: red pearl pair|# seen|Cy lacks red"
    );
    assert_eq!(
        after(&|draft| draft.move_turn(0, 1).unwrap()),
        "Cy lacks red|Ann asks Bob about red pearl: 1|Bob has red pearl pair # seen"
    );
    assert!(after(&|draft| draft.strike(3).unwrap()).contains("|# Bob has"));
}

#[test]
fn passes_follow_a_mended_order_of_seats() {
    let text = "game: clue # ours\nplayers: Ann 5, Bob 5, Cy 4, Dee 4\n\
                Ann suggests Plum, Rope, Hall: Bob passes, Cy shows # late\n\
                Bob suggests Plum, Rope, Study: nobody shows\nreveal Cy: Plum, Green, White, Pipe\n";
    let mut draft: Draft = text.parse().unwrap();
    let mut setup = draft.notebook().table().setup();
    setup.players.swap(1, 3);
    setup.players[2].0 = "Cyril".into();
    draft.reseat(&setup.table().unwrap(), &[0, 3, 2, 1].map(Seat).map(Some)).unwrap();
    assert_eq!(
        draft.text(),
        "# ours\ngame: clue\nplayers: Ann 5, Dee 4, Cyril 4, Bob 5\n\
         Ann suggests Plum, Rope, Hall: Cyril shows # late\n\
         Bob suggests Plum, Rope, Study: nobody shows\nreveal Cyril: White, Green, Plum, Pipe\n"
    );
    let notebook = draft.notebook();
    assert_eq!(notebook.entries()[0].event.implied_passes(notebook.table()), [Seat(1)]);
    let table = notebook.table().clone();
    assert_eq!(
        draft
            .reseat(&table, &[Some(Seat(0)), Some(Seat(1)), None, Some(Seat(3))])
            .unwrap_err()
            .line,
        4
    );
}

#[test]
fn odd_names_work_or_are_refused_at_set_up() {
    let start = |players: [&str; 2], card: &str| {
        let deck = Deck::new([("all", 1, vec![card, "Rope", "Pipe"])]).unwrap();
        let rules = Game::named("clue").unwrap().rules().with_deck(deck).unwrap();
        Draft::new(&Setup::new(rules, players).table().unwrap())
    };
    let mut draft = start(["Deck (Jr)", "Reveal"], "a card").unwrap();
    let cards = draft.notebook().table().cards_named("a card").unwrap();
    let responses = vec![(Seat(1), Response::Shows(cards.first()))];
    let shown = Event::Suggestion { asker: Seat(0), cards, responses };
    draft.push(&shown).unwrap();
    assert_eq!(events(draft.notebook()), [shown]);
    assert!(matches!(start(["Ann", "No-one"], "Axe").unwrap_err().cause, Cause::LineMisread(_)));
}

#[test]
fn the_next_player_skips_those_who_are_out() {
    let next = |events: &str| format!("{THREE}{events}").parse::<Notebook>().unwrap().next_player();
    let wrong = "Ian accuses Plum, Rope, Hall: wrong\n";
    assert_eq!(next(""), None);
    assert_eq!(
        next(&format!("{wrong}Noah suggests Plum, Rope, Study\nCy has Rope")),
        Some(Seat(2))
    );
    assert_eq!(next("Ian accuses Plum, Rope, Hall: right"), None);
}
