//! Notebooks to start a game from, with comments that explain them.

use whodunit_cards::{CardSet, Game, Mistake, Seat, Table};

use crate::screen::widest;
use crate::text::left;
use crate::{Language, examples, say};

const NAMES: [&str; 5] = ["Ann", "Bob", "Cy", "Dee", "Eve"];

/// Every game's name, beside its title.
pub fn games() -> String {
    let width = 2 + widest(Game::all().iter().map(|game| game.name()));
    let row = |game: &&Game| format!("{}{}\n", left(game.name(), width), game.title());
    Game::all().iter().map(row).collect()
}

/// It reads as it stands, as a spectator's notebook, and also with its examples uncommented.
pub fn first_game(language: Language, game: &Game) -> Result<String, Mistake> {
    let rules = game.rules();
    let deals_all =
        |&seats: &usize| rules.dealing(seats).face_up + rules.dealing(seats).face_down == 0;
    let seats = rules.seats().find(deals_all).unwrap_or(3);
    let (table, deck) = (rules.table_for(&NAMES[..seats.min(NAMES.len())])?, rules.deck());

    // Cards from the middle of the deck, so that my hand and the examples agree.
    let spare =
        deck.groups().iter().flat_map(|group| group.cards.iter().skip(2 * group.hidden + 1));
    let hand = CardSet::from_iter(spare.take(table.players()[0].hand_size));
    let groups = deck.groups().iter().map(|group| {
        comment(&format!(
            "{} ({} hidden): {}",
            group.name,
            group.hidden,
            deck.names(group.cards).join(", ")
        ))
    });
    let paragraphs = [
        comment(&say!(language, starter_title, title = game.title())) + &String::from_iter(groups),
        comment(&say!(language, starter_players)) + &table.header(),
        comment(&say!(language, starter_seat))
            + &format!("# me: {}\n# hand: {}\n", NAMES[0], deck.names(hand).join(", ")),
        comment(&say!(language, starter_leftovers)),
        comment(&say!(language, starter_events))
            + &String::from_iter(examples::lines(&table).iter().map(|line| format!("# {line}\n"))),
    ];
    Ok(paragraphs.join("\n"))
}

/// The header of `table` before the cards are dealt. It reads as it stands, as a spectator's.
pub fn next_game(language: Language, table: &Table) -> Result<String, Mistake> {
    let (mut setup, face_up) = (table.setup(), table.face_up().len());
    (setup.me, setup.hand, setup.face_up) = Default::default();
    // Until the new leftovers are named, they are as good as face down.
    setup.face_down += face_up;
    let mut paragraphs = vec![setup.table()?.header()];
    if face_up > 0 {
        let face_down = table.face_down();
        paragraphs
            .push(comment(&say!(language, starter_face_up, face_up, face_down)) + "# face up:\n");
    }
    let me = &table.players()[table.me().unwrap_or(Seat(0))].name;
    paragraphs.push(comment(&say!(language, starter_hand)) + &format!("# me: {me}\n# hand:\n"));
    Ok(paragraphs.join("\n"))
}

fn comment(text: &str) -> String {
    textwrap::fill(text, textwrap::Options::new(80).initial_indent("# ").subsequent_indent("#   "))
        + "\n"
}
