//! Editions, titles, and the looser match of names.

use whodunit_cards::{Cause, Game, Notebook, Seat, Table};

fn table(game: &str, players: &str) -> Table {
    format!("game: {game}\nplayers: {players}").parse::<Notebook>().unwrap().table().clone()
}

#[test]
fn a_name_is_found_without_its_accents_or_from_any_word() {
    for (game, typed, name) in [
        ("cluedo-de", "porz", "Baronin von Porz"),
        ("cluedo-de", "kueche", "Küche"),
        ("cluedo-de", "kuche", "Küche"),
        ("cluedo-fr", "salle a manger", "Salle à manger"),
        ("cluedo-fr", "manger", "Salle à manger"),
        ("clue", "gun", "Revolver"),
        ("clue", "Solicitor Peacock", "Peacock"),
        ("clue", "pi", "Pipe"),
        ("clue", "g", "Green"),
        ("clue-2023", "white", "Chef White"),
        ("black-vienna", "ö", "Ö"),
        ("black-vienna", "o", "O"),
    ] {
        let table = table(game, "Ann, Bob, Cy");
        assert_eq!(table.card_named(typed).map(|card| table.deck().name(card)), Ok(name));
    }
    let error = table("clue", "Ann, Bob, Cy").card_named("room").unwrap_err();
    assert!(
        matches!(error.cause, Cause::AmbiguousName { choices, .. } if choices == ["Billiard Room", "Dining Room"])
    );
    assert_eq!(table("clue", "Zoé, Aunt Léa, Cy").seat_named("lea"), Ok(Seat(1)));
}

#[test]
fn each_edition_is_a_whole_box_of_its_game() {
    for game in Game::all() {
        let (deck, original) = (game.deck(), game.edition_of().unwrap_or(game).deck());
        let sizes = |deck: &whodunit_cards::Deck| {
            Vec::from_iter(deck.groups().iter().map(|group| (group.cards.len(), group.hidden)))
        };
        assert_eq!(sizes(&deck), sizes(&original), "{}", game.name());
        assert_eq!(Game::named(game.name()).unwrap().title(), game.title());
    }
    let file = "names = ['ours']\ntitle = 'Ours'\nedition_of = 'clue'\n\
                [[groups]]\nname = 'all'\nhidden = 1\ncards = ['A', 'B', 'C', 'D', 'E', 'F']";
    assert_eq!(Game::check_file(file), Ok(()));
    for (right, wrong) in
        [("'ours'", "'clue'"), ("'B'", "'a'"), ("= 'clue'", "= 'who'"), (", 'E', 'F'", "")]
    {
        assert!(Game::check_file(&file.replace(right, wrong)).is_err(), "{wrong}");
    }
}

#[test]
fn a_title_or_an_initial_is_never_a_second_card() {
    for (game, typed, cards) in [
        ("master-detective", "M. Brunette", "Brunette"),
        ("master-detective", "M.Brunette", "Brunette"),
        ("master-detective", "m brunette", "Brunette"),
        ("master-detective", "M. Brunette Rope Sgt. Gray", "Gray, Brunette, Rope"),
        ("clue", "Co. Mustard, H. Green, S. Plum", "Mustard, Green, Plum"),
        ("clue", "M. Rope", "Mustard, Rope"),
        ("clue", "h plum", "Plum, Hall"),
        ("clue-2023", "Chef Green", "Mayor Green"),
        (
            "cluedo-de",
            "Herr Bloom, Frau Porz, Frl. Gloria",
            "Fräulein Gloria, Baronin von Porz, Professor Bloom",
        ),
        ("cluedo-fr", "Docteur Violet", "Professeur Violet"),
        ("cluedo-es", "Padre Mora", "Profesor Mora"),
        ("cluedo-it", "Dottor Plum", "Professor Plum"),
        ("cluedo-nl", "Dominee Pimpel", "Professor Pimpel"),
        ("detetive", "Coronel Black", "Professor Black"),
    ] {
        let table = table(game, "Ann, Bob, Cy");
        assert_eq!(
            table.cards_named(typed).map(|cards| table.describe(cards)),
            Ok(cards.into()),
            "{typed}"
        );
    }
}

#[test]
fn a_newer_box_is_entered_and_shown_with_its_own_names() {
    for (game, typed, shown, replaced) in [
        ("clue", "Dr. Orchid", "Orchid", "White"),
        ("cluedo-nl", "Li-La", "Dokter Li-La", "de Wit"),
        ("cluedo-nl", "dr. lila", "Dokter Li-La", "Mevrouw de Wit"),
        ("cluedo-de", "Orchidee, Kerzenleuchter", "Dr. Orchidee, Leuchter", "Frau Weiß"),
        ("cluedo-fr", "Dr Orchidée, couteau", "Docteur Orchidée, Poignard", "Leblanc"),
        ("cluedo-es", "orquidea, daga", "Doctora Orquídea, Puñal", "Sra. Blanco"),
        ("cluedo-it", "Dottoressa Orchid", "Dottoressa Orchid", "Bianchi"),
    ] {
        let text = format!(
            "game: {game}
players: Ann, Bob, Cy
Bob has {typed}
"
        );
        let notebook: Notebook = text.parse().unwrap_or_else(|error| panic!("{typed}: {error}"));
        assert!(
            notebook.to_string().ends_with(&format!(
                "Bob has {shown}
"
            )),
            "{notebook}"
        );
        assert!(notebook.table().rules().board().is_some() && notebook.doubts().is_empty());
        let both = format!("{text}Cy has {replaced}").parse::<Notebook>().unwrap_err();
        assert!(matches!(both.cause, Cause::BothEditions { .. }), "{typed}: {both}");
    }
    assert_eq!(Game::named("cluedo-n").unwrap().name(), "cluedo-nl");
}
